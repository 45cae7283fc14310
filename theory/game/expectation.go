package game

// leastOdds is how unlikely a run of chance's moves may be before only one way on from it is searched.
// Without it, the deal of a pack of cards would never end.
const leastOdds = 1.0 / 100

// expectation returns the mean score of a state of chance. It stops once the moves that are left could
// not bring the mean inside the window, even if all were won or lost outright.
func (t *Thread) expectation(f *frame, depth, alpha, beta int) int {
	odds, moves, guessed := 1.0, f.moves, false
	if f.parent != nil && f.parent.turn == Chance {
		odds = f.odds
	}
	if odds < leastOdds && len(moves) > 1 {
		moves, guessed = moves[keyOf(f.state)>>32%uint64(len(moves)):][:1], true
	}
	f.counts = Weights(t.game, f.state, moves, f.counts[:0])
	stakes, all := t.kind.Stakes, sum(f.counts)
	total, left, slowest := 0, all, win
	for i, move := range moves {
		t.play(f, move)
		f.next.odds = odds * float64(f.counts[i]) / float64(all)
		score := t.child(f, depth, -infinity, infinity)
		total, left = total+f.counts[i]*t.bounded(score), left-f.counts[i]
		guessed, slowest = guessed || t.guessed, min(slowest, max(score, -score))
		t.guessed = guessed
		if most := (total + left*stakes) / all; left > 0 && most <= alpha && most < stakes && most > -stakes {
			return most
		}
		if least := (total - left*stakes) / all; left > 0 && least >= beta && least > -stakes && least < stakes {
			return least
		}
	}
	if max(total, -total) == all*stakes && len(moves) == len(f.moves) {
		return total / (all * stakes) * slowest
	}
	return total / all
}
