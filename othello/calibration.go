package othello

import (
	"context"
	"math"
	"math/rand/v2"

	"zenith/internal/harness"
)

// What a Calibration measures. Other depths and stages of the game borrow the nearest figure.
const (
	calibratedPhases = 6 // ten empties each
	shallowestPruned = 2
	deepestMeasured  = 7
	earliestEnding   = 18
	latestEnding     = 10
)

// Calibration holds the root-mean-square errors, in thousandths of a disc,
// with which an evaluator's shallow searches predict its deep ones.
type Calibration struct {
	// Midgame is by empties (1–10, 11–20, …), then by the depth predicted (2 to 7).
	Midgame [calibratedPhases][deepestMeasured - shallowestPruned + 1]int `json:"midgame"`
	// Ending is for predicting the exact score, at 10, 12, … 18 empties.
	Ending [(earliestEnding-latestEnding)/2 + 1]int `json:"ending"`
}

func (c *Calibration) midgameError(empties, depth int) int {
	if depth > deepestMeasured {
		depth = deepestMeasured - (depth-deepestMeasured)%2
	}
	return c.Midgame[min((empties-1)/10, calibratedPhases-1)][depth-shallowestPruned]
}

func (c *Calibration) endingError(empties int) int {
	return c.Ending[(min(empties, earliestEnding)-latestEnding)/2]
}

// figures lists every figure, so that calibrations can be averaged.
func (c *Calibration) figures() (all []*int) {
	for phase := range c.Midgame {
		for depth := range c.Midgame[phase] {
			all = append(all, &c.Midgame[phase][depth])
		}
	}
	for stage := range c.Ending {
		all = append(all, &c.Ending[stage])
	}
	return all
}

// Calibrate measures an evaluator on positions from games that it plays against itself.
// Fifty games give each figure to about a tenth. The result does not depend on threads.
func Calibrate(ctx context.Context, newEvaluator func() Evaluator, seed uint64, games, threads int) (*Calibration, error) {
	searchers := harness.Workers(threads, func() *Searcher { return NewSearcher(newEvaluator, nil) })
	samples, err := harness.MapWith(ctx, games, searchers, func(s *Searcher, game int) ([]*int, error) {
		return s.sampleErrors(ctx, harness.Rand(seed, "calibration", game)).figures(), ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	calibration := new(Calibration)
	for i, figure := range calibration.figures() {
		var squares, measured int64
		for _, sample := range samples {
			if miss := int64(*sample[i]); miss != unmeasured {
				squares, measured = squares+miss*miss, measured+1
			}
		}
		*figure = maxScore // without evidence, never prune
		if measured > 0 {
			*figure = int(math.Sqrt(float64(squares / measured)))
		}
	}
	return calibration, nil
}

// unmeasured marks the figures that a game ended too soon to give.
const unmeasured = math.MinInt32

// sampleErrors plays one game, with some random moves as
// in a search tree, and returns the error of each prediction.
func (s *Searcher) sampleErrors(ctx context.Context, rng *rand.Rand) *Calibration {
	const openingEmpties, playDepth, randomOneIn = 52, 2, 8
	sample := new(Calibration)
	for _, figure := range sample.figures() {
		*figure = unmeasured
	}
	p, evaluator := Start(), s.newEvaluator[player]()
	search := func(limits Limits) Result {
		if limits == (Limits{}) {
			return Result{Score: estimate(evaluator, p.Board, p.Mover)}
		}
		result, _ := s.Search(ctx, p, limits) // the only error is ctx's, which the caller sees
		return result
	}
	offset := 1 + rng.IntN(6) // where in each phase this game is sampled
	for ; !p.Over() && ctx.Err() == nil; p = p.SkipPass() {
		empties := p.Empties()
		if empties > 10 && empties%10 == offset || empties == 10 {
			var scores [deepestMeasured + 1]int
			for depth := range scores {
				scores[depth] = search(Limits{Depth: depth}).Score
				if depth >= shallowestPruned {
					sample.Midgame[(empties-1)/10][depth-shallowestPruned] = scores[depth] - scores[midgameProbeDepth(depth)]
				}
			}
		}
		if empties >= latestEnding && empties <= earliestEnding && empties%2 == 0 {
			sample.Ending[(empties-latestEnding)/2] = search(Limits{Exact: empties}).Score - search(Limits{Depth: endingProbeDepth(empties)}).Score
		}
		if empties > openingEmpties || rng.IntN(randomOneIn) == 0 {
			p = p.Play(p.RandomMove(rng))
		} else {
			p = p.Play(search(Limits{Depth: playDepth}).Move)
		}
	}
	return sample
}
