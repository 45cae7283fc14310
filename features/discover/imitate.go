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

// imitation holds the first rate, which falls evenly to nothing.
var imitation = ltu.Imitation{Temperature: 1.5, Rate: 0.03, CountRate: 0.01, Anchor: 0.02}

// decisions is the choices that players made in one phase.
type decisions struct {
	states []uint64 // end to end
	moves  []game.Move
}

// imitate ends a run on given games. So far it has learned what their positions are worth; now the
// position after each move that a player chose is preferred to those after the other moves.
func (t *tabulator) imitate(ctx context.Context, episodes []Episode) error {
	t.window = nil
	if err := t.loadUnit(); err != nil {
		return err
	}
	byPhase, err := t.decisionsIn(ctx, episodes)
	if err != nil {
		return err
	}
	_, err = harness.Map(ctx, len(byPhase), t.options.Threads, func(phase int) (struct{}, error) {
		return struct{}{}, t.show(ctx, phase, byPhase[phase])
	})
	if err != nil {
		return err
	}
	return t.storeUnit(ctx)
}

// decisionsIn sorts the moves that were not forced by the phase that they lead to.
func (t *tabulator) decisionsIn(ctx context.Context, episodes []Episode) ([]decisions, error) {
	byPhase, model := make([]decisions, len(t.Phases)), features.Model{Phases: t.Phases}
	g := t.options.StandIn.Clone()
	var moves []game.Move
	for some := range slices.Chunk(episodes, gamesAtOnce) {
		var before, after []game.State
		var played []game.Move
		for _, episode := range some {
			record, err := replay(g, episode)
			if err != nil {
				return nil, err
			}
			for i, move := range record.Moves {
				if moves = g.Moves(record.States[i], moves[:0]); len(moves) > 1 && g.Turn(record.States[i]) != game.Chance && len(moves) <= ltu.MaxOptions/2 {
					before, after, played = append(before, record.States[i]), append(after, record.States[i+1]), append(played, move)
				}
			}
		}
		for i, progress := range t.Pool.sample.progressOf(after) {
			d := &byPhase[model.Phase(int(progress))]
			d.states, d.moves = append(d.states, before[i]...), append(d.moves, played[i])
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return byPhase, nil
}

// show takes one phase of the unit through its decisions, once and in a random order.
func (t *tabulator) show(ctx context.Context, phase int, all decisions) error {
	imitator, b, how := t.unit.NewImitator(phase), t.newChoiceBatch(phase), imitation
	for n, i := range harness.Rand(t.Settings.Seed, "imitation", phase).Perm(len(all.moves)) {
		if err := b.add(all.states[i*b.rules.Words:][:b.rules.Words], all.moves[i]); err != nil {
			return err
		}
		if len(b.Values) >= ltu.MaxOptions/2 || n == len(all.moves)-1 {
			imitator.Learn(b.finish(), how)
			how.Rate = imitation.Rate * float32(len(all.moves)-n) / float32(len(all.moves))
			if b.clear(); ctx.Err() != nil {
				return ctx.Err()
			}
		}
	}
	imitator.Finish()
	return nil
}

// choiceBatch describes the states that some decisions could have led to.
type choiceBatch struct {
	ltu.Choices
	rules  *compile.Rules
	game   game.Game
	reader *digitReader
	counts []*codedCount
	worker worker
	words  []uint64 // the states, end to end
	moves  []game.Move
}

func (t *tabulator) newChoiceBatch(phase int) *choiceBatch {
	rules := t.Pool.rules
	b := &choiceBatch{rules: rules, game: t.options.StandIn.Clone(), reader: newDigitReader(rules, t.grid), counts: t.counts}
	b.Phase, b.words = phase, make([]uint64, ltu.MaxOptions*rules.Words)
	b.Digits = ltu.NewDigits(t.grid.Radix, t.grid.Digits(), ltu.MaxOptions)
	return b
}

func (b *choiceBatch) add(s game.State, chosen game.Move) error {
	b.moves = b.game.Moves(s, b.moves[:0])
	at := slices.Index(b.moves, chosen)
	b.moves[0], b.moves[at] = chosen, b.moves[0]
	for _, move := range b.moves {
		n := len(b.Values)
		next := game.State(b.words[n*b.rules.Words:][:b.rules.Words])
		if err := b.game.Play(s, move, next); err != nil {
			return err
		}
		sign := float32(-1) // a score is for the side to move
		if b.rules.Mover(next) == b.rules.Mover(s) {
			sign = 1
		}
		b.Values = append(b.Values, sign)
		if err := b.reader.read(next, b.Digits, n); err != nil {
			return err
		}
	}
	b.Ends = append(b.Ends, len(b.Values))
	return nil
}

func (b *choiceBatch) finish() *ltu.Choices {
	batch := b.rules.NewBatch(slices.Collect(slices.Chunk(game.State(b.words[:len(b.Values)*b.rules.Words]), b.rules.Words)))
	for _, count := range b.counts {
		b.Counts = append(b.Counts, count.codes(&b.worker, batch)...)
	}
	return &b.Choices
}

func (b *choiceBatch) clear() {
	b.Digits.Clear()
	b.Values, b.Ends, b.Counts = b.Values[:0], b.Ends[:0], b.Counts[:0]
}
