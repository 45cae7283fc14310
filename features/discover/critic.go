package discover

import (
	"slices"

	"zenith/ltu"
	"zenith/theory/game"
)

// endingShare is the last part in this many of a game, which a solver plays.
const endingShare = 12

// lesson is what a critic makes of one game.
type lesson struct {
	states   []game.State
	values   []float64    // of each state for its mover, in points; or else
	moments  []int        // with the values of a group of examples: each state's progress and mover
	games    []int        // and the number of its game
	pairs    []ltu.Pair   // among the states; or else
	rankings ltu.Rankings // of the states, in turn
}

// replay checks an episode's moves against the rules.
func replay(g game.Game, episode Episode) (*game.Record, error) {
	record := game.NewRecord(g)
	if len(episode) > 0 && g.Rules().Varies() {
		record = game.NewProblem(g, episode[0].Problem)
	}
	for _, step := range episode {
		if err := record.Play(g, step.Move); err != nil {
			return nil, err
		}
	}
	return record, nil
}

// returns gives the positions of a game their λ-returns.
func returns(g game.Game, episode Episode, lambda float64, solved bool) (lesson, error) {
	record, err := replay(g, episode)
	if err != nil {
		return lesson{}, err
	}
	return returnsOf(g, record, episode, lambda, solved)
}

// returnsOf is returns for the last steps of a finished game. The last few are left out if a solver
// will play them. Otherwise a search must judge such positions at its leaves.
func returnsOf(g game.Game, record *game.Record, steps Episode, lambda float64, solved bool) (lesson, error) {
	payoff, err := g.Payoff(record.Last())
	kept := len(steps)
	if solved {
		kept -= len(record.Moves) / endingShare
	}
	return backUp(g, record.States[len(record.Moves)-len(steps):], steps, float64(payoff)/game.Unit, lambda, kept), err
}

// backUp walks some steps backwards from the value of the last state, and keeps the first few.
// A position is worth its search where that was exact, and otherwise a blend of its search and of the
// next position. Where another move than the best was played, only the next position's surprise, its
// value less its own search, is passed back.
func backUp(g game.Game, states []game.State, steps Episode, value, lambda float64, kept int) (l lesson) {
	var surprise float64
	for i, step := range slices.Backward(steps) {
		searched := float64(step.Score) / game.Unit
		if i+1 < len(states) && g.Rules().Mover(states[i]) != g.Rules().Mover(states[i+1]) {
			value, surprise = -value, -surprise
		}
		if step.Exact {
			value = searched
		} else if !step.Best {
			value = searched + float64(lambda*surprise)
		} else {
			value = float64(lambda*value) + float64((1-lambda)*searched)
		}
		if surprise = value - searched; i < kept && g.Turn(states[i]) != game.Chance {
			l.states, l.values = append(l.states, states[i]), append(l.values, value)
		}
	}
	return l
}

// winnersMoves prefers the state after each of the winner's moves to those after its alternatives.
// In self-play it leaves out a move that the search did not choose, since that was made at random.
func winnersMoves(g game.Game, episode Episode, selfPlayed bool) (lesson, error) {
	record, err := replay(g, episode)
	if err != nil {
		return lesson{}, err
	}
	payoff, err := g.Payoff(record.Last())
	if err != nil || payoff == 0 {
		return lesson{}, err
	}
	rules, winner := g.Rules(), g.Rules().Mover(record.Last())
	if payoff < 0 && !rules.Solo {
		winner = 1 - winner
	}
	var l lesson
	for i, step := range episode {
		if g.Turn(record.States[i]) != winner || selfPlayed && !step.Best {
			continue
		}
		chosen := len(l.states)
		l.states = append(l.states, record.States[i+1])
		for _, move := range g.Moves(record.States[i], nil) {
			sibling := make(game.State, rules.Words)
			if err := g.Play(record.States[i], move, sibling); err != nil {
				return l, err
			}
			if move == step.Move || rules.Mover(sibling) != rules.Mover(l.states[chosen]) {
				continue
			}
			pair := ltu.Pair{Better: chosen, Worse: len(l.states), Margin: 1, Weight: 1}
			if rules.Mover(sibling) != winner { // a score is for the side to move
				pair.Better, pair.Worse = pair.Worse, pair.Better
			}
			l.states, l.pairs = append(l.states, sibling), append(l.pairs, pair)
		}
	}
	return l, nil
}
