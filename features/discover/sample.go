package discover

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// The sample is samplePerGame positions from each of sampleGames random games, whatever the run's seed.
const (
	sampleGames   = 512
	samplePerGame = 8
)

// sample is the fixed positions on which features are compared.
type sample struct {
	rules    *compile.Rules
	states   []game.State
	batch    *compile.Batch
	turned   *compile.Batch // see images
	progress *compile.Circuit

	endingGates int // of the test for the end, or zero if it cannot be grounded

	borrow      float64 // how much a phase learns from the phase beside it
	threads     int     // that train on its examples
	usualLength int     // of a random game
	usualMoves  int     // in a state
	outcomes    int     // how many different scores the games ended with
}

// newSample also shows that the theory's games end, and end with a payoff.
func newSample(ctx context.Context, g game.Game, threads int) (*sample, error) {
	var plies, moves atomic.Int64
	scores := make([]int, sampleGames)
	picks, err := harness.MapWith(ctx, sampleGames, harness.Workers(threads, g.Clone), func(g game.Game, i int) ([]game.State, error) {
		rng := harness.Rand(0, "sample", i)
		record, err := game.RandomGame(ctx, g, rng)
		if err != nil {
			return nil, err
		}
		plies.Add(int64(len(record.Moves)))
		states := make([]game.State, samplePerGame)
		for k := range states {
			states[k] = record.States[rng.IntN(len(record.States))]
			moves.Add(int64(len(g.Moves(states[k], nil))))
		}
		scores[i], err = record.Finish(ctx, g, [compile.Roles]game.Player{})
		return states, err
	})
	if err != nil {
		return nil, err
	}
	s := &sample{rules: g.Rules(), borrow: borrow, states: slices.Concat(picks...), usualLength: int(plies.Load() / sampleGames)}
	s.usualMoves, s.outcomes = int(moves.Load())/len(s.states), len(slices.Compact(slices.Sorted(slices.Values(scores))))
	return s, s.prepare()
}

// prepare compiles what a sample needs besides its states.
func (s *sample) prepare() (err error) {
	s.batch, s.turned = s.rules.NewBatch(s.states), s.images()
	c := s.rules.NewCompiler()
	if over, err := c.Count(compile.Query{Conditions: []theory.Term{theory.Terminal.Goal()}}, compile.MaxWork); err == nil && !s.rules.Solo {
		s.endingGates = c.Gates(over.Terms[0])
	}
	progress, err := c.Count(features.ProgressQuery(s.rules.Theory), compile.MaxWork)
	s.progress = c.Circuit(progress.Terms)
	return err
}

// progressOf returns how far the game has gone in each of some states.
func (s *sample) progressOf(states []game.State) []uint16 {
	var counts compile.Counts
	s.progress.Run(s.rules.NewBatch(states), &counts)
	return counts.Own
}

// phases splits the sample's range of progress into at most n equal parts, and returns their starts.
func (s *sample) phases(n int) []int {
	progress := s.progressOf(s.states)
	low, width := int(slices.Min(progress)), max(1, int(slices.Max(progress)-slices.Min(progress)))
	if width < n && slices.Max(progress) > slices.Min(progress) {
		width++ // each value can have a phase of its own
	}
	starts := make([]int, n)
	for i := range starts {
		starts[i] = low + i*width/n
	}
	return slices.Compact(starts)
}

// shapedValues returns the value of each count up to most.
func shapedValues(shape features.Shape, most int) []float32 {
	values := make([]float32, most+1)
	for n := range values {
		values[n] = float32(shape.Of(n))
	}
	return values
}

func hashValues(counts []uint16, values []float32) uint64 {
	var h uint64
	for _, n := range counts {
		h = (h^h>>31)*0x9e3779b97f4a7c15 + uint64(math.Float32bits(values[n]))
	}
	return h
}

// Known is a feature that people have a name for. It only labels what discovery has found.
type Known struct {
	Name  string
	Count func(s game.State, role int) int
}

// label is a known name, and whether it is the name of a feature's value for the other side.
type label struct {
	name     string
	mirrored bool
}

// labels maps the signatures of the known features, for either side, to their names.
func (s *sample) labels(known []Known) map[uint64]label {
	labels := map[uint64]label{}
	for _, k := range known {
		own, other := make([]uint16, len(s.states)), make([]uint16, len(s.states))
		for i, state := range s.states {
			mover := s.rules.Mover(state)
			own[i], other[i] = uint16(k.Count(state, mover)), uint16(k.Count(state, 1-mover))
		}
		values := shapedValues(features.Shape{}, int(max(slices.Max(own), slices.Max(other))))
		a, b := hashValues(own, values), hashValues(other, values)
		labels[theory.Mix(b, a)] = label{k.Name, true}
		labels[theory.Mix(a, b)] = label{k.Name, false}
	}
	return labels
}

// apply names a feature. A feature counts for both sides, so one that matches for the other side is
// written the other way round, which changes no score. A person's own clause is left as it is.
func (l label) apply(f *features.Feature) {
	switch {
	case !l.mirrored:
		f.KnownAs = l.name
	case f.Derivations[0].Transformation == UserFeature:
		f.KnownAs = "opponent's " + l.name
	default:
		*f = *f.Reweighed(func(w features.Weight) features.Weight { return features.Weight{Own: w.Other, Other: w.Own} })
		f.KnownAs, f.Clause, f.Derivations = l.name, f.Clause.Mirror(), slices.Clone(f.Derivations)
		for i, d := range f.Derivations {
			f.Derivations[i].Clause = d.Clause.Mirror()
		}
	}
}
