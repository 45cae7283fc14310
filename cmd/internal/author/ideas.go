package author

import (
	"slices"

	"zenith/features"
	"zenith/features/discover"
	"zenith/theory"
)

// Idea is what became of a clause that a person wrote.
type Idea struct {
	Name    string `json:"name"`
	Feature string `json:"feature"` // another name if an earlier clause has the same values
	Active  bool   `json:"active"`
	Rank    int    `json:"rank,omitempty"` // among the active features, by benefit
	// Benefit is an estimate if the feature is inactive.
	Benefit  float64 `json:"benefit"`
	Cost     int     `json:"cost"`
	Worth    float64 `json:"worth"`
	Constant bool    `json:"constant"` // it has one value in every sampled position
	// Derived tells that the rules alone also led to these values.
	Derived bool `json:"derived"`
	// Offspring counts the features that were first made from it, at any remove.
	Offspring       int      `json:"offspring"`
	ActiveOffspring []string `json:"active_offspring"` // by benefit
}

// Ideas follows some hand-written features into a model that has its inactive features. With none
// given it follows those that the model itself remembers.
func Ideas(m *features.Model, given []*features.Feature) []Idea {
	isUsers := func(d features.Derivation) bool { return d.Transformation == discover.UserFeature }
	own := slices.DeleteFunc(slices.Clone(m.Features), func(f *features.Feature) bool { return !slices.ContainsFunc(f.Derivations, isUsers) })
	if given == nil {
		given = own
	}
	ideas, active, roots := []Idea{}, features.ByBenefit(m.Active()), rootsOf(m, own)
	for _, g := range given {
		f := homeOf(g, own, m.Rules.Symmetries)
		if f == nil {
			continue
		}
		idea := Idea{
			Name: g.Name, Feature: f.Name, Active: f.Active(), Rank: 1 + slices.Index(active, f),
			Benefit: f.Benefit, Cost: f.Cost, Worth: f.Worth(), Constant: f.Min == f.Max, ActiveOffspring: []string{},
		}
		if idea.Constant { // whatever rounding made of it
			idea.Benefit, idea.Worth = 0, 0
		}
		for i := range f.Derivations {
			idea.Derived = idea.Derived || len(roots(features.Parent{Name: f.Name, Derivation: i})) == 0
		}
		descends := func(other *features.Feature) bool {
			return other != f && slices.Contains(roots(features.Parent{Name: other.Name}), f)
		}
		for _, other := range m.Features {
			if descends(other) {
				idea.Offspring++
			}
		}
		for _, other := range active {
			if descends(other) {
				idea.ActiveOffspring = append(idea.ActiveOffspring, other.Name)
			}
		}
		ideas = append(ideas, idea)
	}
	return ideas
}

// homeOf returns the feature with a clause's name, or else the one that the clause was filed under.
func homeOf(given *features.Feature, among []*features.Feature, s theory.Symmetries) *features.Feature {
	if i := slices.IndexFunc(among, func(f *features.Feature) bool { return f.Name == given.Name }); i >= 0 {
		return among[i]
	}
	keys := []features.Key{given.Clause.Key(s), given.Clause.Mirror().Key(s)}
	for _, f := range among {
		if slices.ContainsFunc(f.Derivations, func(d features.Derivation) bool { return slices.Contains(keys, d.Clause.Key(s)) }) {
			return f
		}
	}
	return nil
}

// rootsOf returns what lists the hand-written features that a derivation goes back to.
func rootsOf(m *features.Model, own []*features.Feature) func(features.Parent) []*features.Feature {
	index, known := m.ByName(), map[features.Parent][]*features.Feature{}
	var roots func(step features.Parent) []*features.Feature
	roots = func(step features.Parent) []*features.Feature {
		list, seen := known[step]
		f := index[step.Name]
		if seen || f == nil || step.Derivation >= len(f.Derivations) {
			return list
		}
		known[step] = nil // in case an edited file goes round in a circle
		d := f.Derivations[step.Derivation]
		if d.Transformation == discover.UserFeature {
			list = []*features.Feature{f}
		}
		for _, parent := range d.Parents {
			list = append(list, roots(parent)...)
		}
		known[step] = slices.DeleteFunc(slices.Clone(own), func(f *features.Feature) bool { return !slices.Contains(list, f) })
		return known[step]
	}
	return roots
}
