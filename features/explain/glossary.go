package explain

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"zenith/features"
	"zenith/features/phrase"
)

// Glossary gives each of a model's features a name that no other has, and a phrase. The active
// features choose first, so their names do not depend on which inactive ones have been read.
// Goroutines may share it.
type Glossary struct {
	*phrase.Narrator
	model, readable *features.Model
	weights         map[string]*features.Feature // the readable model's active features, by id

	lock    sync.Mutex
	waiting []*features.Feature // those that have no name yet, in the order in which they choose
	names   map[string]string   // by id
	named   map[string]*features.Feature
}

// NewGlossary covers the features that the model has now.
func NewGlossary(m *features.Model) *Glossary {
	g := &Glossary{Narrator: phrase.New(m.Rules), names: map[string]string{}, named: map[string]*features.Feature{}}
	g.Write = lookOf(m.Rules.Theory).Name
	g.model, g.readable, g.weights = m, m, map[string]*features.Feature{}
	if small, err := m.Readable(); err == nil { // whoever needs its weights reports the error
		g.readable = small
	}
	for _, f := range g.readable.Active() {
		g.weights[f.Name] = f
	}
	chosen := g.readable.Active() // the shortest clause has the best claim to a short name
	slices.SortStableFunc(chosen, func(a, b *features.Feature) int { return a.Clause.Size() - b.Clause.Size() })
	chosen = append(chosen, m.Active()...)
	lineage := m.Lineage(g.Notable())
	ancestors := slices.DeleteFunc(slices.Clone(m.Features), func(f *features.Feature) bool { return !lineage[f.Name] })
	g.waiting = slices.Concat(chosen, ancestors, m.Features)
	for _, f := range slices.Concat(m.Features, chosen) {
		if f.Title != "" && g.names[f.Name] == "" {
			g.give(f, []string{f.Title})
		}
	}
	return g
}

// weighed returns a feature as the readable model has it, if it is active there, and the model that it then belongs to.
func (g *Glossary) weighed(f *features.Feature) (*features.Model, *features.Feature) {
	if readable := g.weights[f.Name]; readable != nil {
		return g.readable, readable
	}
	return g.model, f
}

// IsInUse reports whether the model plays or explains with a feature.
func (g *Glossary) IsInUse(f *features.Feature) bool { return f.Active() || g.weights[f.Name] != nil }

func (g *Glossary) inUse() []*features.Feature {
	return slices.DeleteFunc(slices.Clone(g.model.Features), func(f *features.Feature) bool { return !g.IsInUse(f) })
}

// Notable lists the features that are in use or have a known name. It leaves out an unused one that
// only counts for the other side what another does.
func (g *Glossary) Notable() []*features.Feature {
	named := map[string]bool{}
	for _, f := range g.model.Features {
		named[f.KnownAs] = true
	}
	return slices.DeleteFunc(slices.Clone(g.model.Features), func(f *features.Feature) bool {
		return !g.IsInUse(f) && (f.KnownAs == "" || f.KnownAs != OwnName(f) && named[OwnName(f)])
	})
}

// KnownName returns the known name of a feature or, if it is a curve or a map, of the count that it weighs.
func (g *Glossary) KnownName(f *features.Feature) string {
	plain := features.Clause{Vars: f.Clause.Vars, Conditions: f.Clause.Conditions}
	for _, other := range g.model.Features {
		if other.KnownAs != "" && (other.Name == f.Name || f.Clause.Shape.HasEntries() && other.Clause.Equal(plain)) {
			return other.KnownAs
		}
	}
	return ""
}

// spelling is the same for names that differ only in letter case and punctuation.
func spelling(name string) string {
	isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(name, "'", "")), isMark), " ")
}

// give takes the first of some names that is free, or else adds the feature's id to the first.
func (g *Glossary) give(f *features.Feature, names []string) {
	name := fmt.Sprintf("%s (%s)", names[0], f.Name)
	if free := slices.IndexFunc(names, func(name string) bool { return g.named[spelling(name)] == nil }); free >= 0 {
		name = names[free]
	}
	g.names[f.Name], g.named[spelling(name)] = name, f
}

// WithoutID returns a name to print beside its feature's id. Only a name that was taken ends in the id.
func WithoutID(name, id string) string { return strings.TrimSuffix(name, " ("+id+")") }

// nameUntil names the waiting features until done says that it is enough.
func (g *Glossary) nameUntil(done func() bool) {
	for ; len(g.waiting) > 0 && !done(); g.waiting = g.waiting[1:] {
		if f := g.waiting[0]; g.names[f.Name] == "" {
			g.give(f, g.Names(f.Clause))
		}
	}
}

// Name returns what a person has called a feature, or else a name in the theory's words.
func (g *Glossary) Name(f *features.Feature) string {
	g.lock.Lock()
	defer g.lock.Unlock()
	if g.nameUntil(func() bool { return g.names[f.Name] != "" }); g.names[f.Name] == "" {
		g.give(f, g.Names(f.Clause))
	}
	return g.names[f.Name]
}

// Phrase says what a feature counts.
func (g *Glossary) Phrase(f *features.Feature) string { return g.Narrator.Phrase(f.Clause) }

// Find returns the feature with a name, in any letter case and with any marks between its words, or nil.
func (g *Glossary) Find(name string) *features.Feature {
	g.lock.Lock()
	defer g.lock.Unlock()
	g.nameUntil(func() bool { return g.named[spelling(name)] != nil })
	return g.named[spelling(name)]
}

// Sentence says what a clause's value is.
func Sentence(n *phrase.Narrator, c features.Clause) string {
	switch {
	case c.Cells() != nil:
		return "A weight for " + n.Phrase(c) + ", summed over the mirror images of those cells."
	case n.IsStatement(c):
		return "Whether " + n.Phrase(c) + "."
	}
	return "The number of " + n.Phrase(c) + "."
}
