package discover

import (
	"context"
	"math"

	"zenith/theory/game"
)

// sparringOneIn is how many pairs of games there are for each pair of sparring games.
//
// A model that plays only itself never sees how a greedy player punishes it, since its search steers
// round such positions, and so its evaluation stays blind to them. In a sparring game it looks only one
// move ahead, and its opponent grabs whatever pays at once. The usual search still gives the scores.
const sparringOneIn = 12

// spar returns the move to make in a sparring game.
func spar(ctx context.Context, t *seat, r *game.Record, moves []game.Move, learnersTurn bool) (game.Move, error) {
	search, searches := t.learner.(*game.Minimax)
	scorer, scores := t.game.(game.Scorer)
	switch {
	case !searches:
		choice, err := t.learner.Choose(ctx, r)
		return choice.Move, err
	case learnersTurn || !scores:
		choice, err := search.Search(ctx, r, game.Limits{Depth: 1})
		return choice.Move, err
	}
	rules, next := t.game.Rules(), make(game.State, len(r.Last()))
	best, most := moves[0], math.MinInt
	for _, move := range moves {
		if err := t.game.Play(r.Last(), move, next); err != nil {
			return 0, err
		}
		score, _ := scorer.Standing(next) // a state that has no payoff yet counts as zero
		if rules.Mover(next) != rules.Mover(r.Last()) {
			score = -score
		}
		if score > most {
			best, most = move, score
		}
	}
	return best, nil
}
