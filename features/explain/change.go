package explain

import (
	"fmt"
	"slices"

	"zenith/features"
	"zenith/features/phrase"
	"zenith/theory"
)

// Change is what one derivation did to the clause of its first parent.
type Change struct {
	Transformation string   `json:"transformation"`
	Parents        []string `json:"parents"`
	// Lines begin with "-" if they were removed, "+" if they were added, and " " if they were kept.
	// The parent's variables have the names that they took in the new clause.
	Lines []string `json:"lines"`
	// Mirrored tells that the new clause counts for the other side.
	Mirrored bool `json:"mirrored,omitempty"`
}

// NewChange compares a derivation's clause with its parent's, which it finds in index.
func NewChange(index map[string]*features.Feature, symmetries theory.Symmetries, d features.Derivation) Change {
	change := Change{Transformation: d.Transformation, Parents: parentNames(d)}
	parent, found := parentClause(index, d)
	switch {
	case !found:
		change.Lines = marked("+", outline(d.Clause))
	case parent.Cells() != nil && d.Clause.Cells() != nil:
		change.Lines = compareCells(parent.Cells(), d.Clause.Cells(), symmetries)
	case parent.Cells() != nil || d.Clause.Cells() != nil:
		change.Lines = append(marked("-", outline(parent)), marked("+", outline(d.Clause))...)
	default:
		best := align(parent, d.Clause)
		if best.kept <= len(parent.Conditions) {
			if mirrored := align(parent.Mirror(), d.Clause); mirrored.kept > best.kept {
				best, parent, change.Mirrored = mirrored, parent.Mirror(), true
			}
		}
		change.Lines = best.lines(parent, d.Clause)
	}
	return change
}

func parentClause(index map[string]*features.Feature, d features.Derivation) (features.Clause, bool) {
	if len(d.Parents) == 0 || index[d.Parents[0].Name] == nil {
		return features.Clause{}, false
	}
	parent, number := index[d.Parents[0].Name], d.Parents[0].Derivation
	if number < len(parent.Derivations) {
		return parent.Derivations[number].Clause, true
	}
	return parent.Clause, true
}

func marked(mark string, lines []string) []string {
	for i := range lines {
		lines[i] = mark + lines[i]
	}
	return lines
}

// outline writes what a clause counts, and then each condition.
func outline(c features.Clause) []string {
	if c.Cells() != nil {
		return []string{c.Brief()}
	}
	blanks := theory.Bindings{}
	for name, n := range theory.Occurrences(append(theory.Vars(c.Vars), c.Conditions...)...) {
		if n == 1 && !features.IsSide(name) {
			blanks[name] = theory.Var("_")
		}
	}
	heading := c.Shape.Words() + "count " + theory.ListOf(theory.Vars(c.Vars)...).String()
	return append([]string{heading}, names(blanks.ReplaceAll(c.Conditions))...)
}

// compareCells turns the old cells to lie as much as they can on the new.
func compareCells(old, made []theory.Term, symmetries theory.Symmetries) []string {
	now := names(made)
	var kept, removed []string
	for n := range symmetries.Len() {
		var in, out []string
		for _, cell := range names(symmetries.Apply(n, old)) {
			if slices.Contains(now, cell) {
				in = append(in, cell)
			} else {
				out = append(out, cell)
			}
		}
		if n == 0 || len(in) > len(kept) {
			kept, removed = in, out
		}
	}
	added := slices.DeleteFunc(now, func(cell string) bool { return slices.Contains(kept, cell) })
	var lines []string
	for i, cells := range [][]string{kept, removed, added} {
		if len(cells) > 0 {
			lines = append(lines, fmt.Sprintf("%c%s", " -+"[i], phrase.Series(cells)))
		}
	}
	return lines
}

// alignment pairs the lines of an old clause's outline with those of a new one's.
type alignment struct {
	names renaming
	pairs []int // for each old line, the new one or -1
	kept  int
}

// alignSteps bounds the search for an alignment. The first that it tries is usually the best.
const alignSteps = 300

// align finds the renaming under which two clauses share the most.
func align(old, made features.Clause) alignment {
	terms := func(c features.Clause) []theory.Term {
		return append([]theory.Term{theory.Make(c.Shape.Words(), theory.ListOf(theory.Vars(c.Vars)...))}, c.Conditions...)
	}
	from, to, steps := terms(old), terms(made), 0
	best, pairs := alignment{kept: -1}, slices.Repeat([]int{-1}, len(from))
	// The heading is paired last, so that the conditions decide which variable is which.
	var renamed renaming
	var extend func(done, kept int)
	extend = func(done, kept int) {
		if steps++; kept+min(len(from)-done, len(to)-kept) <= best.kept || steps > alignSteps && best.kept >= 0 {
			return
		}
		if done == len(from) {
			best = alignment{slices.Clone(renamed), slices.Clone(pairs), kept}
			return
		}
		i, before := (done+1)%len(from), len(renamed)
		for k, target := range to {
			if !slices.Contains(pairs, k) && renamed.match(from[i], target) {
				pairs[i] = k
				extend(done+1, kept+1)
				pairs[i] = -1
			}
			renamed = renamed[:before]
		}
		extend(done+1, kept)
	}
	extend(0, 0)
	return best
}

// renaming pairs old variables with new ones, one to one. The two sides keep their names.
type renaming [][2]string

// match extends a renaming so that it turns one term into another. After a failure it may be longer.
func (r *renaming) match(old, made theory.Term) bool {
	if old.Kind != theory.Variable || made.Kind != theory.Variable || features.IsSide(old.Name) || features.IsSide(made.Name) {
		return old.SameFunctor(made) && slices.EqualFunc(old.Args, made.Args, r.match)
	}
	for _, pair := range *r {
		if pair[0] == old.Name || pair[1] == made.Name {
			return pair == [2]string{old.Name, made.Name}
		}
	}
	*r = append(*r, [2]string{old.Name, made.Name})
	return true
}

func (a alignment) lines(old, made features.Clause) []string {
	newNames, taken := theory.Bindings{}, []string(nil)
	for _, pair := range a.names {
		newNames[pair[0]], taken = theory.Var(pair[1]), append(taken, pair[1])
	}
	for _, name := range theory.VarNames(old.Conditions...) {
		if _, paired := newNames[name]; !paired {
			newNames[name] = theory.Var(features.FreshName(name, taken))
			taken = append(taken, newNames[name].Name)
		}
	}
	old = old.Rename(newNames)
	if old.Shape == made.Shape && slices.Equal(slices.Sorted(slices.Values(old.Vars)), slices.Sorted(slices.Values(made.Vars))) {
		a.pairs[0] = 0 // the order of the counted variables means nothing
	}
	before, after := outline(old), outline(made)
	var lines []string
	removed := 0 // the old lines that have been dealt with
	remove := func(end int) {
		for ; removed < len(before) && (removed < end || a.pairs[removed] < 0 && end > 0); removed++ {
			if a.pairs[removed] < 0 {
				lines = append(lines, "-"+before[removed])
			}
		}
	}
	if a.pairs[0] < 0 {
		lines, removed = append(lines, "-"+before[0]), 1
	}
	for k, line := range after {
		mark := "+"
		if i := slices.Index(a.pairs, k); i >= 0 {
			mark = " "
			remove(i)
			removed = max(removed, i+1)
		} else {
			remove(min(k, 1))
		}
		lines = append(lines, mark+line)
	}
	remove(len(before))
	return lines
}
