package game

import (
	"context"
	"math"
	"math/rand/v2"

	"zenith/internal/harness"
)

// What a Calibration measures. Other depths and stages of the game borrow the nearest figure.
const (
	calibratedStages = 6
	pliesInAStage    = 10
	shallowestPruned = 2
	deepestMeasured  = 7
	earliestEnding   = 18
	// LatestPrunedEnding is the fewest remaining plies at which a solver may prune on a prediction.
	LatestPrunedEnding = 10
)

// UnmeasuredError is the greatest figure of a Calibration. Nothing is pruned by it.
const UnmeasuredError = maxEstimate

// Calibration holds the root-mean-square errors with which an evaluator's shallow searches predict
// its deep ones. A figure that could not be measured is UnmeasuredError.
type Calibration struct {
	// Midgame is by the plies that remain (1–10, 11–20, …), then by the depth predicted (2 to 7). A
	// game that is not Solvable does not know how many remain, and uses the first row.
	Midgame [calibratedStages][deepestMeasured - shallowestPruned + 1]int `json:"midgame"`
	// Ending is for predicting the exact score of a Solvable game, with 10, 12, … 18 plies to go.
	Ending [(earliestEnding-LatestPrunedEnding)/2 + 1]int `json:"ending"`
}

func (t *Thread) stage(s State) int {
	if t.solvable == nil {
		return 0
	}
	return min((t.solvable.Remaining(s)-1)/pliesInAStage, calibratedStages-1)
}

func (c *Calibration) midgameError(stage, depth int) int {
	if depth > deepestMeasured {
		depth = deepestMeasured - (depth-deepestMeasured)%2
	}
	return c.Midgame[stage][max(0, depth-shallowestPruned)]
}

// EndingError returns the usual error in predicting the exact score with some plies to go.
func (c *Calibration) EndingError(remaining int) int {
	return c.Ending[(max(LatestPrunedEnding, min(remaining, earliestEnding))-LatestPrunedEnding)/2]
}

// depthPredictingEnd is the depth that predicts the exact score.
func depthPredictingEnd(remaining int) int { return max(0, remaining-LatestPrunedEnding) / 2 }

func (c *Calibration) figures() (all []*int) {
	for stage := range c.Midgame {
		for depth := range c.Midgame[stage] {
			all = append(all, &c.Midgame[stage][depth])
		}
	}
	for stage := range c.Ending {
		all = append(all, &c.Ending[stage])
	}
	return all
}

// Figures lists the errors, as a model stores them.
func (c *Calibration) Figures() (figures []int) {
	for _, figure := range c.figures() {
		figures = append(figures, *figure)
	}
	return figures
}

// CalibrationOf reads what Figures gave. It returns nil for any other list.
func CalibrationOf(figures []int) *Calibration {
	c := new(Calibration)
	if len(figures) != len(c.figures()) {
		return nil
	}
	for i, figure := range c.figures() {
		*figure = figures[i]
	}
	return c
}

// UniformCalibration returns the calibration in which every error is the same.
func UniformCalibration(usualError int) *Calibration {
	c := new(Calibration)
	for _, figure := range c.figures() {
		*figure = usualError
	}
	return c
}

// Calibrate measures a search on positions from games that it plays against itself from a start.
// Fifty games give each figure to about a tenth. The result does not depend on threads.
func Calibrate(ctx context.Context, newSearch func() *Minimax, start func(*rand.Rand) *Record, seed uint64, games, threads int) (*Calibration, error) {
	searches := harness.Workers(threads, newSearch)
	samples, err := harness.MapWith(ctx, games, searches, func(m *Minimax, game int) (misses, error) {
		rng := harness.Rand(seed, "calibration", game)
		return m.sampleErrors(ctx, start(rng), rng)
	})
	if err != nil {
		return nil, err
	}
	var squares, counts Calibration
	for _, sample := range samples {
		for _, miss := range sample {
			*miss.figure(&squares) += miss.size * miss.size
			*miss.figure(&counts)++
		}
	}
	const fewestSamples = 2
	c := UniformCalibration(UnmeasuredError)
	for i, figure := range c.figures() {
		if n := *counts.figures()[i]; n >= min(games, fewestSamples) {
			*figure = min(UnmeasuredError, int(math.Sqrt(float64(*squares.figures()[i]/n))))
		}
	}
	for stage := range c.Midgame {
		for depth, row := 2, &c.Midgame[stage]; depth < len(row); depth++ {
			if row[depth] == UnmeasuredError {
				row[depth] = row[depth-2]
			}
		}
	}
	return c, nil
}

// miss is the error of one prediction.
type miss struct {
	figure func(*Calibration) *int
	size   int
}

type misses []miss

// sampleErrors plays one game, with some random moves as in a search tree, and measures predictions on the way.
func (m *Minimax) sampleErrors(ctx context.Context, r *Record, rng *rand.Rand) (misses, error) {
	const openingPlies, playDepth, randomOneIn, mostPlies = 8, 2, 8, 120
	var all misses
	offset := rng.IntN(pliesInAStage)
	for moves := m.game.Moves(r.Last(), nil); len(moves) > 0 && len(r.Moves) < mostPlies; moves = m.game.Moves(r.Last(), moves[:0]) {
		move := DrawMove(m.game, r.Last(), moves, rng)
		if m.game.Turn(r.Last()) != Chance && len(moves) > 1 {
			if err := m.measure(ctx, r, len(r.Moves)%pliesInAStage == offset, &all); err != nil {
				return nil, err
			}
			if len(r.Moves) >= openingPlies && rng.IntN(randomOneIn) != 0 {
				choice, err := m.Search(ctx, r, Limits{Depth: playDepth})
				if err != nil {
					return nil, err
				}
				move = choice.Move
			}
		}
		if err := r.Play(m.game, move); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// measure adds the errors of the predictions in a game's last state: of its exact score if that is
// near, and of deeper searches if it is a sampled state.
func (m *Minimax) measure(ctx context.Context, r *Record, sampled bool, all *misses) error {
	s, t := r.Last(), m.threads[0]
	// These are for the search before the deepest. One more ply multiplies it by up to the number of moves.
	mostNodes := min(25_000, 600_000/len(m.game.Moves(s, nil)))
	scoreAt := func(depth int) (score, nodes int, err error) {
		if depth == 0 {
			m.Threads(ctx, m.deadline, 1, tableSize(plan{}))
			t.begin(s)
			t.selective = true
			return t.search(t.root, 0, -infinity, infinity), t.Nodes, t.err
		}
		c, err := m.Search(ctx, r.Prefix(len(r.Moves)), Limits{Depth: depth, Selective: t.solvable == nil})
		return c.Estimate, c.Nodes, err
	}
	limit := 2 * m.kind.Stakes
	difference := func(a, b int) int { return max(-limit, min(limit, a)) - max(-limit, min(limit, b)) }
	if t.solvable != nil {
		if n := t.solvable.Remaining(s); n >= LatestPrunedEnding && n <= earliestEnding && n%2 == 0 {
			predicted, _, err := scoreAt(depthPredictingEnd(n))
			if err != nil {
				return err
			}
			exact, err := m.Search(ctx, r, Limits{Exact: n})
			if err != nil {
				return err
			}
			*all = append(*all, miss{func(c *Calibration) *int { return &c.Ending[(n-LatestPrunedEnding)/2] }, exact.Score - t.bounded(predicted)})
		}
	}
	var scores [deepestMeasured + 1]int
	stage := t.stage(s)
	for depth, nodes := 0, 0; sampled && depth < len(scores) && nodes < mostNodes; depth++ {
		var err error
		if scores[depth], nodes, err = scoreAt(depth); err != nil {
			return err
		}
		// Only the errors of positions that look open decide anything.
		if predicted := scores[predictingDepth(max(1, depth))]; depth >= shallowestPruned && max(predicted, -predicted) < m.kind.Stakes {
			size := difference(scores[depth], predicted)
			if t.solvable != nil {
				size = t.bounded(scores[depth]) - predicted
			}
			*all = append(*all, miss{func(c *Calibration) *int { return &c.Midgame[stage][depth-shallowestPruned] }, size})
		}
	}
	return nil
}
