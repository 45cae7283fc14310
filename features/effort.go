package features

import (
	"image"
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
)

// NamedSet is the meaning of an addition that only gives a name to the conditions of its one rule.
var NamedSet = theory.Make("set")

// Calls returns how many conditions a clause has, at any depth.
func (c Clause) Calls() int {
	if set, _, isSum := c.AsSum(); isSum {
		return set.Calls()
	}
	calls := 0
	theory.EachCall(c.Conditions, func(theory.Term, bool) { calls++ })
	return calls
}

// What some parts of a clause add to the effort of saying it.
const (
	fixedCellEffort = 3 // one square with no reason given
	negationEffort  = 0.75
	variableEffort  = 1.5 // for each counted variable after the first
	hiddenEffort    = 0.5 // for each variable that is not counted
	namelessEffort  = 3   // for counting things that no condition gives a noun
	asideEffort     = 2   // for a condition that is not about anything counted
	equationEffort  = 1
	chainEffort     = 1.5  // for each static relation after the first
	whetherEffort   = 1.5  // for asking whether there is any, and not how many
	structureEffort = 1    // for taking an argument apart
	extentEffort    = 0.85 // for each step across the part of the board that shows a pattern
	additionEffort  = 0.5
)

var shapeEffort = map[ShapeKind]float64{Parity: 3, SquareRoot: 3, AtLeast: 2, Curve: 1.5, Map: 1, RoleMap: 3.5, Listed: 0.5 - variableEffort}

// Effort measures how hard a clause is to put into words. It starts from the Size, and a named set
// counts for all that it stands for. A table is as hard as the part of the board that shows it is large.
func (c Clause) Effort(rules *compile.Rules) float64 {
	if cells := c.Cells(); cells != nil {
		return 1 + float64(len(cells))/4 + extentEffort*float64(extent(rules.Board, cells))
	}
	if set, _, isSum := c.AsSum(); isSum {
		return set.Effort(rules) - variableEffort*float64(min(1, len(set.Vars)-1))
	}
	t := rules.Theory
	effort := shapeEffort[c.Shape.Kind] + float64(c.Size()) + variableEffort*float64(max(0, len(c.Vars)-1))
	effort += hiddenEffort * float64(len(theory.AddVarNames(slices.Concat(Sides(), c.Vars), c.Conditions...))-len(Sides())-len(c.Vars))
	if pinned, _ := c.Pins(); pinned != nil {
		effort += fixedCellEffort*float64(len(pinned)) - 1
	}
	for _, name := range c.Vars {
		if !slices.ContainsFunc(c.Conditions, func(call theory.Term) bool {
			return call.Kind == theory.Compound && t.IsDynamic(call) && slices.Contains(theory.VarNames(call), name)
		}) {
			effort += namelessEffort
		}
	}
	links := 0
	for i, condition := range c.Conditions {
		def := t.Definition(condition.Predicate())
		switch {
		case len(c.Vars) > 0 && t.IsDynamic(condition) && !slices.ContainsFunc(theory.Shared(c.Conditions, i, c.Vars), func(name string) bool { return !IsSide(name) }):
			effort += asideEffort
		case condition.Kind == theory.Compound && def != nil && !def.Dynamic && len(theory.VarNames(condition)) > 1:
			effort, links = effort+chainEffort*float64(links), links+1
		}
	}
	if len(c.Vars) == 0 && !theory.IsBound(theory.AllOf(c.Conditions...), Sides()) {
		effort += whetherEffort
	}
	theory.EachCall(c.Conditions, func(call theory.Term, _ bool) {
		if slices.ContainsFunc(call.Args, func(arg theory.Term) bool { return arg.Kind == theory.Compound && !arg.IsGround() }) {
			effort += structureEffort
		}
	})
	theory.AllOf(c.Conditions...).Walk(func(part theory.Term) {
		if part.Kind == theory.Not {
			effort += negationEffort
		} else if part.Calls(theory.Equals) {
			effort += equationEffort
		} else if a, added := t.Addition(part); added {
			effort += additionEffort + max(0, namedClause(t, a).Effort(rules)-1)
		}
	})
	return effort
}

// IsConnected reports whether all that a clause counts, and all that it asks of the state, is linked
// by shared variables. A clause that counts nothing, or that only names cells, is taken as it is.
func (c Clause) IsConnected(t *theory.Theory) bool {
	if set, _, isSum := c.AsSum(); isSum {
		return set.IsConnected(t)
	}
	if len(c.Vars) == 0 || c.Cells() != nil {
		return true
	}
	reached := []string{c.Vars[0]}
	touches := func(condition theory.Term) bool {
		return slices.ContainsFunc(theory.VarNames(condition), func(name string) bool { return !IsSide(name) && slices.Contains(reached, name) })
	}
	for range c.Conditions {
		for _, condition := range c.Conditions {
			if touches(condition) {
				reached = theory.AddVarNames(reached, condition)
			}
		}
	}
	return !slices.ContainsFunc(c.Vars, func(name string) bool { return !slices.Contains(reached, name) }) &&
		!slices.ContainsFunc(c.Conditions, func(condition theory.Term) bool { return t.IsDynamic(condition) && !touches(condition) })
}

// namedClause returns what a named set stands for, and for any other addition an empty clause.
func namedClause(t *theory.Theory, a theory.Addition) Clause {
	if !a.Meaning.Equal(NamedSet) || len(t.Definition(a.Head.Predicate()).Cycle) > 0 {
		return Clause{}
	}
	rule := a.Rules[0]
	return Clause{
		Vars:       slices.DeleteFunc(theory.VarNames(rule.Head), IsSide),
		Conditions: slices.DeleteFunc(slices.Clone(rule.Body), func(c theory.Term) bool { return !t.IsDynamic(c) && theory.IsBound(c, Sides()) }),
	}
}

// extent returns the area of the smallest rectangle that holds some cells.
func extent(board compile.Board, cells []theory.Term) int {
	var box image.Rectangle
	for _, cell := range cells {
		x, y := board.Index(cell)%board.Width, board.Index(cell)/board.Width
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	return box.Dx() * box.Dy()
}
