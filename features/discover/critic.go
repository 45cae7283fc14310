package discover

import (
	"context"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

const (
	// lambda is the weight of the next position's value in a position's own; the rest is its search's.
	lambda = 0.85
	// borrow is how much a phase learns from the phase beside it.
	borrow = 0.25
	// The last part in this many of a game is left out: a search sees the end from there.
	endingShare = 12
)

// foldOf deals games into folds: one game in nine tests, and the others make four folds to train on.
func foldOf(gameNumber int) int { return (gameNumber%9 + 1) / 2 }

const folds = 5

// lesson is what a critic makes of one game.
type lesson struct {
	states   []game.State
	values   []float64    // of each state for its mover, in points; or else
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

// returns walks a game backwards from its end. A position is worth its search where that was exact,
// and otherwise a blend of its search and of the next position. Where another move than the best was
// played, only the next position's surprise, its value less its own search, is passed back.
func returns(g game.Game, episode Episode, lambda float64) (lesson, error) {
	return returnsBefore(g, episode, lambda, len(episode)-len(episode)/endingShare)
}

// returnsBefore is returns for the states before some ply in which a player is to move.
func returnsBefore(g game.Game, episode Episode, lambda float64, end int) (lesson, error) {
	record, err := replay(g, episode)
	if err != nil {
		return lesson{}, err
	}
	payoff, err := g.Payoff(record.Last())
	rules, value := g.Rules(), float64(payoff)/game.Unit
	var surprise float64
	var l lesson
	for i, step := range slices.Backward(episode) {
		state, searched := record.States[i], float64(step.Score)/game.Unit
		if rules.Mover(state) != rules.Mover(record.States[i+1]) {
			value, surprise = -value, -surprise
		}
		if step.Exact {
			value = searched
		} else if !step.Best {
			value = searched + float64(lambda*surprise)
		} else {
			value = float64(lambda*value) + float64((1-lambda)*searched)
		}
		surprise = value - searched
		if i < end && g.Turn(state) != game.Chance {
			l.states, l.values = append(l.states, state), append(l.values, value)
		}
	}
	return l, err
}

// winnersMoves prefers the state after each of the winner's moves to those after its alternatives.
func winnersMoves(g game.Game, episode Episode) (lesson, error) {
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
		if rules.Mover(record.States[i]) != winner || !step.Best {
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

func (c Critic) lessons(ctx context.Context, g game.Game, episodes []Episode, threads int, lambda float64) ([]lesson, error) {
	return harness.MapWith(ctx, len(episodes), harness.Workers(threads, g.Clone), func(g game.Game, i int) (lesson, error) {
		if c == WinnersMoves {
			return winnersMoves(g, episodes[i])
		}
		return returns(g, episodes[i], lambda)
	})
}

// examples is the positions that the unit trains on, in the order of its groups.
type examples struct {
	*ltu.Data
	states []game.State
	batch  *compile.Batch
	phases []int
	values []float64 // empty if the critic gives pairs
}

// newExamples sorts lessons into groups by phase and by the fold that each is given.
func newExamples(s *sample, model *features.Model, lessons []lesson, foldOf func(lesson int) int) *examples {
	var all []game.State
	for _, l := range lessons {
		all = append(all, l.states...)
	}
	progress := s.progressOf(all)
	groups := make([]lesson, len(model.Phases)*folds)
	for i, l := range lessons {
		fold := foldOf(i)
		for _, p := range l.pairs {
			base := len(groups[fold].states)
			p.Better, p.Worse = p.Better+base, p.Worse+base
			groups[fold].pairs = append(groups[fold].pairs, p)
		}
		groups[fold].rankings = append(groups[fold].rankings, l.rankings...)
		for k, state := range l.states {
			if l.values == nil {
				groups[fold].states = append(groups[fold].states, state)
				continue
			}
			group := &groups[model.Phase(int(progress[k]))*folds+fold]
			group.states, group.values = append(group.states, state), append(group.values, l.values[k])
		}
		progress = progress[len(l.states):]
	}
	e, all := &examples{}, all[:0]
	var list []ltu.Group
	for i, group := range groups {
		var pairs ltu.Pairs = ltu.Ranking(group.values)
		if group.rankings != nil {
			pairs, group.values = group.rankings, slices.Concat(group.rankings...)
		} else if group.values == nil {
			pairs = ltu.List{Size: len(group.states), Pairs: group.pairs}
		}
		list = append(list, ltu.Group{Phase: i / folds, Fold: i % folds, Pairs: pairs})
		all, e.values = append(all, group.states...), append(e.values, group.values...)
		e.phases = append(e.phases, slices.Repeat([]int{i / folds}, len(group.states))...)
	}
	e.Data, e.states, e.batch = ltu.NewData(list, len(model.Phases), borrow), all, s.rules.NewBatch(all)
	return e
}
