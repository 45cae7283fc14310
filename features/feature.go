package features

import (
	"fmt"
	"math"
	"slices"

	"zenith/theory/compile"
)

// Feature is a clause with its history and its standing.
type Feature struct {
	Name        string
	Title       string // what a person has chosen to call it, if anything
	Clause      Clause // the cheapest of the clauses that have its values
	Derivations []Derivation
	Unloaded    int      // how many more derivations Model.LoadInactive would add
	Weights     []Weight // of an active count or table: one for each phase
	Entries     []Entry  // of an active curve or map
	Table       *Table   // of an active table

	Min, Max float64 // the range of its values on a sample
	Cost     int     // word operations for one side in one position
	Benefit  float64 // what it adds to the accuracy of the unit; an estimate if it is inactive
	KnownAs  string  // the name that people use for a feature with these values
}

// Weight is what one unit of a feature's value adds to the mover's score, in game.Unit to a point,
// when the mover has it and when its opponent has it.
type Weight struct{ Own, Other int }

// Derivation is one way in which a feature was made.
type Derivation struct {
	Transformation string
	Parents        []Parent // none for a feature that comes from the goal or from a person
	Clause         Clause   // the clause that it made
}

// Parent names a clause that was transformed: the one made by a derivation of a feature.
type Parent struct {
	Name       string
	Derivation int
}

// Active reports whether the model plays with the feature.
func (f *Feature) Active() bool { return len(f.Weights) > 0 || len(f.Entries) > 0 }

// Retire takes away the feature's weights.
func (f *Feature) Retire() { f.Weights, f.Entries, f.Table = nil, nil, nil }

// Reweighed returns a copy of a count, curve or map in which change has been applied to every weight.
func (f Feature) Reweighed(change func(Weight) Weight) *Feature {
	changed := func(weights []Weight) []Weight {
		weights = slices.Clone(weights)
		for phase, w := range weights {
			weights[phase] = change(w)
		}
		return weights
	}
	f.Weights, f.Entries = changed(f.Weights), slices.Clone(f.Entries)
	for i, entry := range f.Entries {
		f.Entries[i].Weights = changed(entry.Weights)
	}
	return &f
}

// Worth is benefit over cost.
func (f *Feature) Worth() float64 { return f.Benefit / float64(max(1, f.Cost)) }

// Model is a set of features with the weights that make them an evaluation.
type Model struct {
	Rules    *compile.Rules
	Phases   []int // the progress at which each phase begins
	Offsets  []int // the score in each phase when every value is zero
	Features []*Feature

	// SearchErrors is what a game's own engine has measured of the model, to prune its searches by.
	SearchErrors []int

	readable func() (*Model, error) // nil if the model is readable itself
}

// Readable returns the few features that explain the model's moves. For a model that plays with
// large tables they are a model of their own, and otherwise they are m.
func (m *Model) Readable() (*Model, error) {
	if m.readable == nil {
		return m, nil
	}
	return m.readable()
}

// SetReadable names the model that explains m. Its features must be among m's, active or not.
func (m *Model) SetReadable(readable *Model) {
	m.readable = func() (*Model, error) { return readable, nil }
}

// Phase returns the phase for a game's progress.
func (m *Model) Phase(progress int) int { return phaseOf(m.Phases, progress) }

func phaseOf(starts []int, progress int) int {
	after, _ := slices.BinarySearch(starts, progress+1)
	return max(0, after-1)
}

// Active lists the features that have weights.
func (m *Model) Active() []*Feature {
	return slices.DeleteFunc(slices.Clone(m.Features), func(f *Feature) bool { return !f.Active() })
}

// ByName indexes the features.
func (m *Model) ByName() map[string]*Feature {
	index := make(map[string]*Feature, len(m.Features))
	for _, f := range m.Features {
		index[f.Name] = f
	}
	return index
}

// Adds returns what a count adds to the mover's score in a phase, if the mover has it or else its
// opponent. A map adds nothing for its whole count; see Model.Term.
func (f *Feature) Adds(phase, count int, own bool) int {
	var w Weight
	value := 1.0
	switch {
	case len(f.Weights) > 0:
		w, value = f.Weights[phase], f.Clause.Shape.Of(count)
	case len(f.Entries) > 0 && f.Clause.Shape.Kind == Curve:
		w = f.Entries[min(count, len(f.Entries)-1)].Weights[phase]
	}
	if own {
		return int(math.Round(float64(w.Own) * value))
	}
	return int(math.Round(float64(w.Other) * value))
}

// Compile grounds the feature's clause.
func (f *Feature) Compile(c *compile.Compiler) (compile.Count, error) {
	count, err := c.Count(f.Clause.Query(), compile.MaxWork)
	if err != nil {
		return count, fmt.Errorf("feature %s: %w", f.Name, err)
	}
	return count, nil
}

// MainDerivations lists the derivations that best explain a feature: its first, the first that
// made its cheapest clause, and the first that made one with no example in it.
func (f *Feature) MainDerivations() []int {
	var main []int
	for _, suits := range []func(Derivation) bool{
		func(Derivation) bool { return true },
		func(d Derivation) bool { return d.Clause.Equal(f.Clause) },
		func(d Derivation) bool { return !d.Clause.HasExample() },
	} {
		if i := slices.IndexFunc(f.Derivations, suits); i >= 0 && !slices.Contains(main, i) {
			main = append(main, i)
		}
	}
	return main
}

// Lineage returns the names of some features and of every step in their main derivations.
func (m *Model) Lineage(of []*Feature) map[string]bool {
	names := map[string]bool{}
	for step := range m.mainSteps(of) {
		names[step.Name] = true
	}
	return names
}

func (m *Model) mainSteps(of []*Feature) map[Parent]bool {
	index, seen := m.ByName(), map[Parent]bool{}
	var climb func(p Parent)
	climb = func(p Parent) {
		f := index[p.Name]
		if f == nil || seen[p] {
			return
		}
		seen[p] = true
		climb(Parent{Name: p.Name})
		if p.Derivation < len(f.Derivations) {
			for _, parent := range f.Derivations[p.Derivation].Parents {
				climb(parent)
			}
		}
	}
	for _, f := range of {
		climb(Parent{Name: f.Name})
		for _, i := range f.MainDerivations() {
			climb(Parent{f.Name, i})
		}
	}
	return seen
}
