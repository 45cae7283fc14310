package discover

import (
	"slices"

	"zenith/theory/compile"
	"zenith/theory/game"
)

// A feature is lopsided if it counts differently in two positions that the rules treat alike, as "the
// left end of a line" does. Such a feature can lead to others, but it teaches nothing.

// imagedStates is how many states of the sample are compared with an image.
const imagedStates = 512

// images returns the first states of the sample, each turned by one of the symmetries, or nil if there are none.
func (s *sample) images() *compile.Batch {
	symmetries := s.rules.Symmetries
	if symmetries.Len() == 1 {
		return nil
	}
	images := make([]game.State, min(len(s.states), imagedStates))
	for i := range images {
		images[i] = make(game.State, s.rules.Words)
		for _, fact := range s.rules.Describe(s.states[i]) {
			bit, ok := s.rules.Bit(fact.With(symmetries.Apply(1+i%(symmetries.Len()-1), fact.Args)))
			if !ok {
				return nil
			}
			images[i].Set(bit)
		}
	}
	return s.rules.NewBatch(images)
}

// isLopsided compares what a circuit has counted on the sample with what it counts on the images.
func (s *sample) isLopsided(w *worker, circuit *compile.Circuit) bool {
	if s.turned == nil {
		return false
	}
	circuit.Run(s.turned, &w.imageCounts)
	n := s.turned.Len()
	return !slices.Equal(w.counts.Own[:n], w.imageCounts.Own) || !slices.Equal(w.counts.Other[:n], w.imageCounts.Other)
}
