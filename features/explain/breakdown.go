package explain

import (
	"context"
	"math"

	"zenith/features"
	"zenith/theory/game"
)

// Breakdown accounts for how much better one state is than another for a role. Its parts sum to the
// difference of the two scores.
type Breakdown struct {
	Parts  []Part  `json:"parts"`  // the largest first
	Offset float64 `json:"offset"` // from the offsets of the states' phases
	Result float64 `json:"result"` // from the payoff of either state in which the game is over
}

// Part is what one feature adds to a Breakdown.
type Part struct {
	ID   string  `json:"id"`
	Adds float64 `json:"adds"`
	// Own and Other are what it counts in each state, for the role and for its opponent. A table has
	// only Own: the copy that differs most, and what that adds.
	Own   [2]Glimpse `json:"own"`
	Other [2]Glimpse `json:"other"`
}

// Breakdown compares two states. Features play no part in the score of a finished game.
func (j *Judge) Breakdown(ctx context.Context, role int, states [2]game.State) (Breakdown, error) {
	readings, err := j.meter.Read(ctx, states[:])
	if err != nil {
		return Breakdown{}, err
	}
	c, account := Breakdown{Parts: []Part{}}, newAccount(j.model, j.active)
	var signs [2]float64 // by which each state's score for its mover counts for the role
	for i, s := range states {
		forMover, share := j.model.Rules.Mover(s) == role, float64(1-2*i)
		if signs[i] = 1; !forMover {
			signs[i] = -1
		}
		if len(j.game.Moves(s, nil)) > 0 {
			account.add(j.model, readings[i], forMover, share)
			continue
		}
		payoff, err := j.game.Payoff(s)
		if err != nil {
			return c, err
		}
		c.Result += share * signs[i] * Points(payoff)
	}
	c.Offset = account.Offset
	for _, item := range account.sorted().Felt().Items {
		part := Part{ID: item.Name, Adds: item.Adds}
		if item.Table != nil {
			var cells []int
			var adds [2]float64
			cells, adds, err = j.tellingCopy(j.model, item.Feature, states, readings, signs)
			part.Own = [2]Glimpse{{Value: hundredths(adds[0]), Cells: cells}, {Value: hundredths(adds[1]), Cells: cells}}
		} else {
			err = j.light(&part, item.Feature, role, states)
		}
		if err != nil {
			return c, err
		}
		c.Parts = append(c.Parts, part)
	}
	return c, nil
}

func (j *Judge) light(part *Part, f *features.Feature, role int, states [2]game.State) error {
	light, err := j.spotlight(f)
	if err != nil {
		return err
	}
	for i, s := range states {
		part.Own[i], part.Other[i] = light.Glimpse(role, s), light.Glimpse(1-role, s)
	}
	return nil
}

// tellingCopy finds the copy of a table that does most to make its difference between two states, and
// what that copy adds in each. Each state's score for its mover is taken with one of the signs.
func (j *Judge) tellingCopy(m *features.Model, f *features.Feature, states [2]game.State, readings []features.Reading, signs [2]float64) (cells []int, adds [2]float64, err error) {
	grid, shape, err := shapeOf(m.Rules, f)
	if err != nil {
		return nil, adds, err
	}
	var scores [2][]int
	for i, s := range states {
		scores[i] = copyScores(grid, shape, f.Table.Weights(m.Phase(readings[i].Progress)), s)
	}
	whole, most := signs[0]*Points(total(scores[0]))-signs[1]*Points(total(scores[1])), math.Inf(-1)
	for k, image := range shape.Copies {
		first, second := signs[0]*Points(scores[0][k]), signs[1]*Points(scores[1][k])
		if lean := (first - second) * math.Copysign(1, whole); lean > most {
			most, cells, adds = lean, image, [2]float64{first, second}
		}
	}
	return cells, adds, nil
}
