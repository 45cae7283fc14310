package discover

import (
	"context"
	"errors"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// chunk is the positions of one cycle's games, packed for training tables: a block for each phase.
type chunk struct {
	positions int
	blocks    []*ltu.Block
	states    [][]uint64                // end to end, for each block
	codes     []map[weighing][][]uint16 // for each block, those of the unit's counts
}

var errCrowdedCell = errors.New("a cell holds two things at once, so it cannot be part of a table")

// gamesAtOnce bounds the memory that unpacked games take.
const gamesAtOnce = 500

func (t *tabulator) newChunk(ctx context.Context, episodes []Episode) (*chunk, error) {
	c := &chunk{states: make([][]uint64, len(t.Phases)), codes: make([]map[weighing][][]uint16, len(t.Phases))}
	for phase := range t.Phases {
		c.blocks = append(c.blocks, &ltu.Block{Phase: phase})
	}
	model := features.Model{Phases: t.Phases}
	for some := range slices.Chunk(episodes, gamesAtOnce) {
		lessons, err := t.lessons(ctx, some)
		if err != nil {
			return nil, err
		}
		var states []game.State
		var values []float64
		for _, l := range lessons {
			states, values = append(states, l.states...), append(values, l.values...)
		}
		for i, progress := range t.Pool.sample.progressOf(states) {
			phase := model.Phase(int(progress))
			c.states[phase], c.blocks[phase].Values = append(c.states[phase], states[i]...), append(c.blocks[phase].Values, float32(values[i]))
		}
		c.positions += len(states)
	}
	reader := newDigitReader(t.Pool.rules, t.grid)
	_, err := harness.Map(ctx, len(c.blocks), t.options.Threads, func(phase int) (struct{}, error) {
		b := c.blocks[phase]
		c.states[phase], b.Values = slices.Clone(c.states[phase]), slices.Clone(b.Values) // drops spare capacity
		b.Digits = ltu.NewDigits(t.grid.Radix, t.grid.Digits(), len(b.Values))
		for i, s := range c.statesOf(t.Pool.rules, phase) {
			if err := reader.read(s, b.Digits, i); err != nil {
				return struct{}{}, err
			}
		}
		return struct{}{}, nil
	})
	return c, err
}

// lessons gives the positions of some games their λ-returns.
func (t *tabulator) lessons(ctx context.Context, episodes []Episode) ([]lesson, error) {
	return harness.MapWith(ctx, len(episodes), harness.Workers(t.options.Threads, t.options.StandIn.Clone), func(g game.Game, i int) (lesson, error) {
		if t.schedule.solved {
			// A sudden end takes a search by surprise, so the positions before it are kept.
			return returns(g, episodes[i], solvedLambda, len(episodes[i]) > t.Pool.sample.usualLength*3/4)
		}
		return returns(g, episodes[i], lambda, false)
	})
}

func (c *chunk) statesOf(rules *compile.Rules, phase int) []game.State {
	return slices.Collect(slices.Chunk(game.State(c.states[phase]), rules.Words))
}

// digitReader reads states as the digits of a grid.
type digitReader struct {
	rules   *compile.Rules
	digitOf [compile.Roles][]cellDigit // by mover and bit
}

// cellDigit is what a fact makes its cell read. It is zero for a fact of no cell.
type cellDigit struct{ cell, digit int }

func newDigitReader(rules *compile.Rules, grid *features.Grid) *digitReader {
	r := &digitReader{rules: rules}
	for mover := range r.digitOf {
		r.digitOf[mover] = make([]cellDigit, 64*rules.Words)
		for cell := range grid.Digits() {
			for i, bit := range grid.Bits(mover, cell) {
				r.digitOf[mover][bit] = cellDigit{cell, 1 + i}
			}
		}
	}
	return r
}

func (r *digitReader) read(s game.State, into ltu.Digits, example int) (err error) {
	digitOf := r.digitOf[r.rules.Mover(s)]
	s.Each(func(bit int) {
		if d := digitOf[bit]; d.digit > 0 && !into.Set(d.cell, example, d.digit) {
			err = errCrowdedCell
		}
	})
	return err
}

// count gives the blocks the codes of the unit's counts.
func (t *tabulator) count(ctx context.Context, c *chunk) error {
	_, err := harness.MapWith(ctx, len(c.blocks), t.Pool.workers, func(w *worker, phase int) (struct{}, error) {
		b, old := c.blocks[phase], c.codes[phase]
		b.Counts, c.codes[phase] = nil, map[weighing][][]uint16{}
		var batch *compile.Batch
		for _, count := range t.counts {
			codes := old[count.weighing]
			if codes == nil {
				if batch == nil {
					batch = t.Pool.rules.NewBatch(c.statesOf(t.Pool.rules, phase))
				}
				codes = count.codes(w, batch)
			}
			b.Counts, c.codes[phase][count.weighing] = append(b.Counts, codes...), codes
		}
		return struct{}{}, nil
	})
	return err
}
