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
	states    [][]uint64 // end to end, for each block
	counted   []string   // the features whose counts the blocks hold
}

var errCrowdedCell = errors.New("a cell holds two things at once, so it cannot be part of a table")

// gamesAtOnce bounds the memory that unpacked games take.
const gamesAtOnce = 500

func (t *tabulator) newChunk(ctx context.Context, episodes []Episode) (*chunk, error) {
	c := &chunk{states: make([][]uint64, len(t.Phases))}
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
	_, err := harness.Map(ctx, len(c.blocks), t.options.Threads, func(phase int) (struct{}, error) {
		c.states[phase] = slices.Clone(c.states[phase]) // drops spare capacity
		return struct{}{}, t.readDigits(c.blocks[phase], c.statesOf(t.Pool.rules, phase))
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

func (t *tabulator) readDigits(b *ltu.Block, states []game.State) error {
	rules := t.Pool.rules
	b.Digits = make([][]uint8, t.grid.Digits())
	for cell := range b.Digits {
		b.Digits[cell] = make([]uint8, (len(states)+7)&^7)
		for i, s := range states {
			digit, single := t.grid.Digit(s, rules.Mover(s), cell)
			if b.Digits[cell][i] = uint8(digit); !single {
				return errCrowdedCell
			}
		}
	}
	return nil
}

// count gives the blocks two columns for each of some features: the mover's count and the other's.
func (t *tabulator) count(ctx context.Context, c *chunk, list []*candidate) error {
	names := make([]string, len(list))
	for i, f := range list {
		names[i] = f.Name
		if err := t.Pool.workers[0].compile(f); err != nil {
			return err
		}
	}
	if slices.Equal(names, c.counted) {
		return nil
	}
	_, err := harness.MapWith(ctx, len(c.blocks), t.Pool.workers, func(w *worker, phase int) (struct{}, error) {
		b, batch := c.blocks[phase], t.Pool.rules.NewBatch(c.statesOf(t.Pool.rules, phase))
		old := b.Counts
		b.Counts = nil
		for _, f := range list {
			if at := slices.Index(c.counted, f.Name); at >= 0 {
				b.Counts = append(b.Counts, old[2*at:2*at+2]...)
				continue
			}
			f.circuit.Run(batch, &w.counts)
			b.Counts = append(b.Counts, slices.Clone(w.counts.Own), slices.Clone(w.counts.Other))
		}
		return struct{}{}, nil
	})
	c.counted = names
	return err
}
