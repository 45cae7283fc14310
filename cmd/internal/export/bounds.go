package export

import (
	"fmt"
	"math"
	"slices"

	"zenith/features"
	"zenith/theory/game"
)

// checkRange refuses a model whose score might not fit the 32 bits in which Go, C and Python keep its parts.
func checkRange(m *features.Model) error {
	c := m.Rules.NewCompiler()
	total, largest, heaviest := max(slices.Max(m.Offsets), -slices.Min(m.Offsets)), -1, ""
	for _, f := range features.Itemised(m.Active()) {
		most := 0
		if f.Table != nil {
			for phase := range m.Offsets {
				weights := f.Table.Weights(phase)
				most = max(most, m.Rules.Symmetries.Len()*f.Table.Step()*max(int(slices.Max(weights)), -int(slices.Min(weights))))
			}
		} else {
			c.Recycle()
			count, err := f.Compile(c)
			if err != nil {
				return err
			}
			most = mostAdded(f, count.Most(), len(m.Offsets))
		}
		if total += most; most > largest {
			largest, heaviest = most, f.Name
		}
	}
	if total > math.MaxInt32 {
		return fmt.Errorf("the model's score could reach %d points, and an export's is limited to %d; the feature %s could add %d, so give it smaller weights, or export Prolog",
			total/game.Unit, math.MaxInt32/game.Unit, heaviest, largest/game.Unit)
	}
	return nil
}

// mostAdded bounds the size of what a feature with some terms adds to a score, for both sides together.
func mostAdded(f *features.Feature, terms, phases int) int {
	most := 0
	for phase := range phases {
		for count := range terms + 1 {
			most = max(most, abs(f.Adds(phase, count, true)), abs(f.Adds(phase, count, false)))
		}
		for i := 0; f.Clause.Shape.IsMap() && i < len(f.Entries); i++ {
			w := f.Entries[i].Weights[phase]
			most = max(most, terms*abs(w.Own), terms*abs(w.Other))
		}
	}
	return 2 * most
}

func abs(n int) int { return max(n, -n) }
