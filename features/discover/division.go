package discover

import (
	"slices"

	"zenith/features"
	"zenith/theory/compile"
)

// division is how a form splits a count into parts. Each part has a column for each side.
type division struct {
	parts   int
	penalty [][]float64
	worth   func(part, count int) float64
	belongs func(role, term, part int) bool // nil if every part reads the whole count
	terms   [compile.Roles]int
	source  *compile.Circuit
}

// divisionOf returns the division of a compiled weighing that is not a table.
func (w *weigher) divisionOf(of weighing) division {
	players := w.rules.Players()
	d := division{source: of.circuit, worth: func(_, count int) float64 { return float64(count) }}
	switch {
	case of.shape.IsMap():
		layout := w.maps[of.shape.Kind]
		d.parts, d.penalty, d.terms = len(layout.parts), layout.penalty, [compile.Roles]int{len(of.cells[0]), len(of.cells[1])}
		d.belongs = func(role, term, part int) bool {
			kind := layout.Kind(role, of.cells[role][term])
			return kind >= 0 && layout.parts[part][kind]
		}
	case of.shape.Kind == features.Listed:
		kinds := of.listedKinds()
		d.parts, d.penalty, d.terms = len(kinds), sidedPenalty(len(kinds), players, mostlyAlike), [compile.Roles]int{len(of.kinds[0]), len(of.kinds[1])}
		d.belongs = func(role, term, part int) bool { return of.kinds[role][term].Equal(kinds[part]) }
	case of.shape.Kind == features.Curve:
		layout := newCurveLayout(of.candidate)
		d.parts, d.penalty, d.worth = len(layout)-1, layout.penalty(players), layout.along
	default:
		d.parts, d.penalty = 1, sidedPenalty(1, players, mostlyAlike)
		d.worth = func(_, count int) float64 { return w.scale(of.candidate) * of.shape.Of(count) }
		if w.batchRun != nil {
			d.penalty[0][0] = siblingRidge
		}
	}
	return d
}

// most returns the greatest count that a part can have.
func (d division) most(part int) (most int) {
	if d.belongs == nil {
		return d.source.Most()
	}
	for role, terms := range d.terms {
		n := 0
		for term := range terms {
			if d.belongs(role, term, part) {
				n++
			}
		}
		most = max(most, n)
	}
	return most
}

// count returns each part's counts in some states. They last until the worker's next use.
func (d division) count(w *worker, batch *compile.Batch) []compile.Counts {
	if d.belongs == nil {
		d.source.Run(batch, &w.counts)
		return slices.Repeat([]compile.Counts{w.counts}, d.parts)
	}
	w.parts = slices.Grow(w.parts[:0], d.parts)[:d.parts]
	d.source.RunSplit(batch, d.belongs, w.parts)
	return w.parts
}
