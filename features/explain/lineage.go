package explain

import (
	"slices"

	"zenith/features"
)

// Step is one derivation of a feature.
type Step struct {
	ID             string   `json:"id"` // of the feature that it made
	Transformation string   `json:"transformation"`
	Parents        []string `json:"parents"`
	Clause         string   `json:"clause"`

	Derivation features.Derivation `json:"-"`
	number     int                 // of the derivation among the feature's
}

func newStep(f *features.Feature, number int) Step {
	d := features.Derivation{Transformation: writtenByHand, Clause: f.Clause}
	if number < len(f.Derivations) {
		d = f.Derivations[number]
	}
	return Step{f.Name, d.Transformation, parentNames(d), d.Clause.String(), d, number}
}

// writtenByHand stands for the transformation of a feature that has no derivation.
const writtenByHand = "user"

func parentNames(d features.Derivation) []string {
	names := make([]string, len(d.Parents))
	for i, p := range d.Parents {
		names[i] = p.Name
	}
	return names
}

// Lines traces a model's features back to the rules. In a line, each step transforms the very
// clause that the step before it made.
type Lines struct{ index map[string]*features.Feature }

// NewLines covers the features that the model has now.
func NewLines(m *features.Model) Lines { return Lines{m.ByName()} }

// Of returns the line from the rules to a feature. It ends in the feature's own clause, if any does.
func (l Lines) Of(f *features.Feature) []Step { return l.Main(f)[0] }

// Main returns the line of each of a feature's main derivations. The first is Of.
func (l Lines) Main(f *features.Feature) [][]Step {
	main := f.MainDerivations()
	if len(main) == 0 {
		return [][]Step{{newStep(f, 0)}}
	}
	if own := slices.IndexFunc(main, func(i int) bool { return f.Derivations[i].Clause.Equal(f.Clause) }); own > 0 {
		main[0], main[own] = main[own], main[0]
	}
	lines := make([][]Step, len(main))
	for i, number := range main {
		lines[i] = l.back(f, number)
	}
	return lines
}

func (l Lines) back(f *features.Feature, number int) []Step {
	line := []Step{newStep(f, number)}
	for parents := line[0].Derivation.Parents; len(parents) > 0; parents = line[len(line)-1].Derivation.Parents {
		from := parents[0]
		f = l.index[from.Name]
		repeats := slices.ContainsFunc(line, func(s Step) bool { return s.ID == from.Name && s.number == from.Derivation })
		if f == nil || from.Derivation >= max(1, len(f.Derivations)) || repeats { // a person has edited the file
			break
		}
		line = append(line, newStep(f, from.Derivation))
	}
	slices.Reverse(line)
	return line
}
