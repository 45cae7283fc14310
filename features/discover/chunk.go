package discover

import (
	"context"
	"math/bits"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// chunk is the positions of some games of one cycle, packed for training tables: a block for each phase.
type chunk struct {
	cycle, number int // it is that part of the cycle's games, from zero
	positions     int // in the games
	halved        bool
	blocks        []*ltu.Block
	games         []packedGames             // which give the states again, and take far less room
	codes         []map[weighing][][]uint16 // for each block, those of the unit's counts
}

// These bound the memory that unpacked games and states take.
const gamesAtOnce, gamesInAChunk = 500, 40_000

func (t *tabulator) newChunk(ctx context.Context, episodes []Episode, cycle, number int) (*chunk, error) {
	c, phases := &chunk{cycle: cycle, number: number}, make([]phasePositions, len(t.Phases))
	for some := range slices.Chunk(episodes, gamesAtOnce) {
		if err := t.addPositions(ctx, some, phases); err != nil {
			return nil, err
		}
		c.games = append(c.games, packGames(some))
	}
	for _, p := range phases {
		c.positions += len(p.values)
	}
	return c, t.fill(ctx, c, phases)
}

// fill gives a chunk the blocks of some positions, as yet without codes.
func (t *tabulator) fill(ctx context.Context, c *chunk, phases []phasePositions) (err error) {
	reader := newDigitReader(t.Pool.rules, t.grid)
	c.codes = make([]map[weighing][][]uint16, len(phases))
	c.blocks, err = harness.Map(ctx, len(phases), t.options.Threads, func(phase int) (*ltu.Block, error) {
		values := slices.Clone(phases[phase].values) // drops spare capacity
		b := &ltu.Block{Phase: phase, Values: values, Digits: ltu.NewDigits(t.grid.Radix, t.grid.Digits(), len(values))}
		for i, s := range phases[phase].states(t.Pool.rules) {
			if err := reader.read(s, b.Digits, i); err != nil {
				return nil, err
			}
		}
		return b, nil
	})
	return err
}

// halve lets go of every other position of a chunk.
func (t *tabulator) halve(ctx context.Context, c *chunk) error {
	c.halved = true
	phases, err := t.unpack(ctx, c)
	if err != nil {
		return err
	}
	for phase, b := range c.blocks {
		phases[phase].values = everyOther(b.Values, 1)
	}
	return t.fill(ctx, c, phases)
}

// everyOther keeps one of each two items of some width, in place. Which one varies, lest all have the same mover.
func everyOther[T uint64 | float32](list []T, width int) []T {
	kept := list[:0]
	for i := range len(list) / width {
		if bits.OnesCount(uint(i))%2 == 0 {
			kept = append(kept, list[i*width:][:width]...)
		}
	}
	return kept
}

// unpack gives the states of a chunk's blocks again, without their values.
func (t *tabulator) unpack(ctx context.Context, c *chunk) ([]phasePositions, error) {
	phases := make([]phasePositions, len(c.blocks))
	for _, some := range c.games {
		if err := t.addPositions(ctx, some.episodes(), phases); err != nil {
			return nil, err
		}
	}
	for i, p := range phases {
		if c.halved {
			p.words = everyOther(p.words, t.Pool.rules.Words)
		}
		phases[i] = phasePositions{words: p.words} // packed games have no scores to give values
	}
	return phases, nil
}

// phasePositions is the positions of one phase.
type phasePositions struct {
	words  []uint64 // of the states, end to end
	values []float32
}

func (p phasePositions) states(rules *compile.Rules) []game.State {
	return slices.AppendSeq(make([]game.State, 0, len(p.words)/rules.Words), slices.Chunk(game.State(p.words), rules.Words))
}

// addPositions adds the positions of some games to their phases.
func (t *tabulator) addPositions(ctx context.Context, episodes []Episode, phases []phasePositions) error {
	lessons, err := t.lessons(ctx, episodes)
	if err != nil {
		return err
	}
	var states []game.State
	var values []float64
	for _, l := range lessons {
		states, values = append(states, l.states...), append(values, l.values...)
	}
	model := features.Model{Phases: t.Phases}
	for i, progress := range t.Pool.sample.progressOf(states) {
		p := &phases[model.Phase(int(progress))]
		p.words, p.values = append(p.words, states[i]...), append(p.values, float32(values[i]))
	}
	return nil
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

// count gives the blocks the codes of the unit's counts.
func (t *tabulator) count(ctx context.Context, c *chunk) (err error) {
	var phases []phasePositions
	if slices.ContainsFunc(t.counts, func(count *codedCount) bool { return c.codes[0][count.weighing] == nil }) {
		if phases, err = t.unpack(ctx, c); err != nil {
			return err
		}
	}
	_, err = harness.MapWith(ctx, len(c.blocks), t.Pool.workers, func(w *worker, phase int) (struct{}, error) {
		b, old := c.blocks[phase], c.codes[phase]
		b.Counts, c.codes[phase] = nil, map[weighing][][]uint16{}
		var batch *compile.Batch
		for _, count := range t.counts {
			codes := old[count.weighing]
			if codes == nil {
				if batch == nil {
					batch = t.Pool.rules.NewBatch(phases[phase].states(t.Pool.rules))
				}
				codes = count.codes(w, batch)
			}
			b.Counts, c.codes[phase][count.weighing] = append(b.Counts, codes...), codes
		}
		return struct{}{}, nil
	})
	return err
}
