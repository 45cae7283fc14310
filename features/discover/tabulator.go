package discover

import (
	"context"
	"errors"
	"math"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory/game"
	"zenith/transform"
)

// The settings of the cycles that train tables.
const (
	tablePhases   = 14
	solvedLambda  = 0.7 // less than usual, since a solver brings the result closer
	trainingSteps = 16
)

var penalties = ltu.Penalties{Ridge: 3, Phase: 250, Opposite: 20, Digit: 2}

// tabulator carries out the cycles of a long run, in which tables do most of the work. The features
// that the first cycles proved give the tables their cells.
type tabulator struct {
	*Discovery
	grid      *features.Grid // nil if the run can have no tables
	bound     float32        // of the unit, if it is logistic
	knowledge *transform.Knowledge
	window    []*chunk // oldest first

	tables []*candidate  // the active ones, in the order of the unit's
	counts []*codedCount // likewise
	unit   *ltu.Sparse
}

func newTabulator(d *Discovery, knowledge *transform.Knowledge) *tabulator {
	t := &tabulator{Discovery: d, knowledge: knowledge}
	if d.method.Critic != Returns {
		return t
	}
	grid, err := features.GridFor(d.options.Game)
	if err != nil || slices.ContainsFunc(d.Pool.sample.states, grid.IsCrowded) {
		return t
	}
	// Where chance moves, scores are averaged, so they must be payoffs themselves.
	if kind := d.options.Game.Kind(); d.Pool.sample.outcomes <= fewOutcomes && !kind.Chance {
		t.bound = float32(kind.Stakes) / game.Unit
	}
	t.grid = grid
	return t
}

// fewerCopies is how many times fewer copies a table has than on a square board with every symmetry.
// A model then has that many more tables, and that many fewer phases.
func (t *tabulator) fewerCopies() int { return max(1, 8/t.grid.Symmetries.Len()) }

func isTable(c *candidate) bool { return c.Clause.Shape.Kind == features.Tabulated }

// learn trains on a cycle's games, and returns the accuracy that the model had on them beforehand.
func (t *tabulator) learn(ctx context.Context, episodes []Episode) (float64, error) {
	accuracy, err := t.accuracy(ctx, episodes)
	if err != nil {
		return 0, err
	}
	rounds, small := 1, t.mostCells() < t.grid.MostCells()
	if len(t.window) == 0 {
		t.retireAll()
		rounds = firstRounds
	}
	if err := t.loadUnit(); err != nil {
		return 0, err
	}
	fresh, err := t.remember(ctx, episodes)
	if err != nil {
		return 0, err
	}
	episodes = slices.Clone(episodes[:min(len(episodes), gamesToJudge)]) // lets go of the rest
	for round := range rounds {
		if err := t.count(ctx, fresh); err != nil {
			return 0, err
		}
		judged := t.playable(t.snapshot())
		if err := t.improve(ctx, fresh, rounds == 1); err != nil {
			return 0, err
		}
		// Counts that were chosen beside small tables would stay for what the full ones can hold.
		if small && t.mostCells() == t.grid.MostCells() {
			if err := errors.Join(t.setCounts(nil), t.train(ctx)); err != nil {
				return 0, err
			}
			judged, small = t.playable(t.snapshot()), false
		}
		if rounds == 1 || round == rounds-1 {
			if err := t.chooseCounts(ctx, judged, episodes, fresh.positions); err != nil {
				return 0, err
			}
		}
		if err := t.train(ctx); err != nil {
			return 0, err
		}
	}
	return accuracy, nil
}

// firstRounds is how many times the first games are used to choose features, starting from none.
const firstRounds = 3

// retireAll clears the model. Tables will hold what most of its features said.
func (t *tabulator) retireAll() {
	for _, c := range t.Pool.filter((*candidate).Active) {
		c.Proven, t.Pool.weighingOf(c).Proven = true, true
		c.Retire()
	}
	t.Phases = t.Pool.sample.phases(max(2, tablePhases/t.fewerCopies()))
	t.Offsets = make([]int, len(t.Phases))
}

// accuracyGames is how many of a cycle's games measure the model that played them.
const accuracyGames = 450

func (t *tabulator) accuracy(ctx context.Context, episodes []Episode) (float64, error) {
	lessons, err := t.lessons(ctx, episodes[:min(len(episodes), accuracyGames)])
	if err != nil {
		return 0, err
	}
	model := t.playable(t.snapshot())
	examples := newExamples(t.Pool.sample, model, lessons, func(int) int { return ltu.TestFold })
	scores, err := scoresOf(ctx, model, examples.states)
	return examples.Accuracy(scores), err
}

// scoresOf returns a model's scores for some states, in points.
func scoresOf(ctx context.Context, m *features.Model, states []game.State) ([]float64, error) {
	active := m.Active()
	meter, err := features.NewMeter(m.Rules, active)
	if err != nil {
		return nil, err
	}
	readings, err := meter.Read(ctx, states)
	scores := make([]float64, len(readings))
	for i, r := range readings {
		scores[i] = float64(m.Score(active, r)) / game.Unit
	}
	return scores, err
}

// loadUnit starts from the weights as they were saved, so that a resumed run goes the same way.
func (t *tabulator) loadUnit() error {
	t.unit, t.tables, t.counts = &ltu.Sparse{Bound: t.bound, Threads: t.options.Threads}, nil, nil
	for _, offset := range t.Offsets {
		t.unit.Offsets = append(t.unit.Offsets, float32(offset)/game.Unit)
	}
	var counts []weighing
	for _, c := range t.Pool.filter((*candidate).Active) {
		if !isTable(c) {
			counts = append(counts, t.Pool.weighingOf(c))
			continue
		}
		table, err := t.grid.Indexed(c.Clause.Cells())
		if err != nil {
			return err
		}
		for phase := range t.Phases {
			weights := make([]float32, table.Entries())
			for i, weight := range c.Table.Weights(phase) {
				weights[i] = float32(int(weight)*c.Table.Step()) / game.Unit
			}
			table.Weights = append(table.Weights, weights)
		}
		t.tables, t.unit.Tables = append(t.tables, c), append(t.unit.Tables, table)
	}
	return t.setCounts(counts)
}

// train fits the unit to the window, and makes it the model.
func (t *tabulator) train(ctx context.Context) error {
	var blocks []*ltu.Block
	for _, c := range t.window {
		if err := t.count(ctx, c); err != nil {
			return err
		}
		blocks = append(blocks, c.blocks...)
	}
	p := penalties
	p.Ridge *= float32(t.fewerCopies()) // since it is paid once for each phase
	if err := t.unit.Train(ctx, blocks, p, trainingSteps); err != nil {
		return err
	}
	return t.storeUnit(ctx)
}

func (t *tabulator) storeUnit(ctx context.Context) error {
	t.Offsets = make([]int, len(t.Phases))
	for phase, offset := range t.unit.Offsets {
		t.Offsets[phase] = score(float64(offset))
	}
	for _, c := range t.counts {
		if err := c.store(t.Pool); err != nil {
			return err
		}
	}
	step := float64(t.grid.Step())
	_, err := harness.Map(ctx, len(t.tables), t.options.Threads, func(i int) (struct{}, error) {
		c, table := t.tables[i], t.unit.Tables[i]
		steps := make([][]int16, len(table.Weights))
		least, greatest := int16(0), int16(0)
		for phase, weights := range table.Weights {
			steps[phase] = make([]int16, len(weights))
			for entry, weight := range weights {
				steps[phase][entry] = int16(max(math.MinInt16, min(math.MaxInt16, math.Round(float64(weight)*game.Unit/step))))
			}
			least, greatest = min(least, slices.Min(steps[phase])), max(greatest, slices.Max(steps[phase]))
		}
		c.SetTable(t.grid.NewTable(t.Phases, steps))
		c.Min, c.Max = float64(least)*step/game.Unit, float64(greatest)*step/game.Unit
		return struct{}{}, nil
	})
	return err
}

// fewOutcomes is how many ways a game can end in if it is only won, drawn or lost.
const fewOutcomes = 3
