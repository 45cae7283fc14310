package explain

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"zenith/features"
)

// Outline is the lines from the rules to some features, joined where they share their first steps.
type Outline struct {
	guide *Guide
	roots []*branch
	known string // what became of the known features
	brief bool   // it leaves out the steps that do not matter
}

// branch is a step in an Outline.
type branch struct {
	Step
	feature  *features.Feature
	by       []string // the transformations since the branch above
	knownAs  string
	meaning  *Meaning // of a feature that the outline is about
	children []*branch
	weight   float64 // the largest benefit in the branch
}

// Outline shows every step to some features.
func (g *Guide) Outline(ctx context.Context, subjects []*features.Feature) (*Outline, error) {
	root, lines := &branch{}, NewLines(g.model)
	branches := map[features.Parent]*branch{}
	for _, f := range subjects {
		at := root
		_, weighed := g.weighed(f)
		for _, step := range lines.Of(f) {
			key := features.Parent{Name: step.ID, Derivation: step.number}
			if branches[key] == nil {
				made := lines.index[step.ID]
				branches[key] = &branch{Step: step, feature: made, by: []string{step.label()}, knownAs: made.KnownAs}
				at.children = append(at.children, branches[key])
			}
			if at = branches[key]; weighed.Active() && Form(f) != "table" {
				at.weight = max(at.weight, 1+weighed.Benefit)
			}
		}
		meaning, err := g.Meaning(ctx, f)
		if err != nil {
			return nil, err
		}
		if at.meaning, at.feature = &meaning, weighed; f.Clause.Shape.HasEntries() {
			at.knownAs = g.KnownName(f)
		}
	}
	root.sort()
	return &Outline{guide: g, roots: root.children}, nil
}

// Overview shows the features that a model plays or explains with, each under the few steps that matter.
func (g *Guide) Overview(ctx context.Context) (*Outline, error) {
	o, err := g.Outline(ctx, g.inUse())
	if err != nil {
		return nil, err
	}
	o.roots, o.brief = g.condense(o.roots, nil), true
	known, err := g.Known(ctx)
	o.known = g.DescribeKnown(known)
	return o, err
}

// label names a step's transformation, and any second parent.
func (s Step) label() string {
	return strings.Join(append([]string{s.Transformation}, s.Parents[min(1, len(s.Parents)):]...), " ")
}

func (b *branch) sort() {
	slices.SortStableFunc(b.children, func(x, y *branch) int { return cmp.Compare(y.weight, x.weight) })
	for _, child := range b.children {
		child.sort()
	}
}

// condense keeps the subjects, and the forks that are quickly said. A count gives its place to its
// own map or curve, and is no fork a second time below the features above.
func (g *Guide) condense(branches []*branch, above []string) (kept []*branch) {
	const longestFork = 3 // in conditions
	for _, b := range branches {
		id, form := b.ID, slices.IndexFunc(b.children, func(child *branch) bool { return child.meaning != nil && child.Transformation == Form(child.feature) })
		if b.by = []string{b.Transformation}; b.meaning == nil && form >= 0 {
			heir := b.children[form]
			b.Step, b.feature, b.meaning, b.knownAs = heir.Step, heir.feature, heir.meaning, cmp.Or(b.knownAs, heir.knownAs)
			b.children = slices.Replace(b.children, form, form+1, heir.children...)
		}
		b.children = g.condense(b.children, append(slices.Clip(above), id))
		if b.meaning != nil || len(b.children) > 1 && !slices.Contains(above, id) && b.Derivation.Clause.Size() <= longestFork && b.feature.Clause.Cells() == nil {
			kept = append(kept, b)
			continue
		}
		for _, child := range b.children {
			child.by = slices.Concat(b.by, child.by)
		}
		kept = append(kept, b.children...)
	}
	return kept
}

// steps names each of a branch's transformations once.
func (b *branch) steps() string {
	var distinct []string
	for _, name := range b.by {
		if !slices.Contains(distinct, name) {
			distinct = append(distinct, name)
		}
	}
	return strings.Join(distinct, ", ")
}

// isInUse reports whether the branch is a feature with weights.
func (b *branch) isInUse() bool { return b.meaning != nil && b.feature.Active() }

// heading returns what a branch is called, and a note of its id, form and known name.
func (o *Outline) heading(b *branch) (name, note string) {
	notes := []string{b.ID}
	if b.meaning == nil {
		name = o.guide.Narrator.Phrase(b.Derivation.Clause)
	} else if name = b.meaning.Name; b.meaning.Form == "map" || b.meaning.Form == "curve" {
		notes = append(notes, b.meaning.Form)
	} else if b.meaning.Form == "table" && b.feature.Title == "" {
		name = "table of " + strings.Join(names(b.feature.Clause.Cells()), " ")
	}
	if b.knownAs != "" && !strings.EqualFold(b.knownAs, name) {
		notes = append(notes, "known as "+b.knownAs)
	}
	return WithoutID(name, b.ID), "(" + strings.Join(notes, ", ") + ")"
}

// details returns the paragraphs under a branch's heading.
func (o *Outline) details(b *branch) (paragraphs []string) {
	if b.meaning != nil && b.meaning.Account() != "" {
		paragraphs = append(paragraphs, b.meaning.Account())
	}
	if !o.brief && b.feature.Clause.Cells() == nil {
		paragraphs = append(paragraphs, b.Derivation.Clause.Brief())
	}
	return paragraphs
}

// Account gives the phrase, unless the name says as much, and the verdict.
func (m Meaning) Account() string {
	isPlain := strings.TrimPrefix(m.Phrase, "my ") == m.Name || m.Form == "pattern" || m.Form == "table"
	switch {
	case isPlain:
		return m.Verdict
	case m.Verdict == "":
		return m.Phrase
	}
	return m.Phrase + ": " + m.Verdict
}
