// Package features holds features, their derivations, and the models that weigh them.
//
// Load reads a model and Model.Save writes one. Model.Evaluators scores states for a search, and
// NewMeter gives each feature's value in many states at once.
package features

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// The variables that every clause is given: the side that it counts for, and the other side.
const (
	Player   = compile.Player
	Opponent = compile.Opponent
)

// Sides lists the variables that every clause is given.
func Sides() []string { return []string{Player, Opponent} }

// IsSide reports whether a variable is Player or Opponent.
func IsSide(name string) bool { return name == Player || name == Opponent }

// Clause counts the distinct values that Vars take where the Conditions hold.
type Clause struct {
	Vars       []string
	Conditions []theory.Term
	Shape      Shape
}

// ShapeKind is a way to turn a count into a value.
type ShapeKind uint8

// The shapes of a count.
const (
	Plain ShapeKind = iota
	Parity
	SquareRoot
	AtLeast
	Tabulated // not a count but a Table; its "count" is the score that the table gives
	Curve     // each value has weights of its own
	Map       // each kind of cell has weights of its own; a counted tuple is at its first cell
	RoleMap   // a Map in which a cell's kind depends on the role that it is counted for
	Listed    // each value of the first counted variable has weights of its own
)

// Shape turns a count into a feature's value.
type Shape struct {
	Kind      ShapeKind
	Threshold int // of AtLeast
}

// Of returns the value for a count.
func (s Shape) Of(count int) float64 {
	switch s.Kind {
	case Parity:
		return float64(count & 1)
	case SquareRoot:
		return math.Sqrt(float64(count))
	case Tabulated:
		return float64(count) / game.Unit
	case AtLeast:
		if count >= s.Threshold {
			return 1
		}
		return 0
	default:
		return float64(count)
	}
}

// The names of a feature's result and of its count, in print.
const (
	valueName = "Value"
	countName = "Count"
)

// goal is the Prolog that computes a shape's value from the count.
func (s Shape) goal() theory.Term {
	value, count := theory.Var(valueName), theory.Var(countName)
	switch s.Kind {
	case Parity:
		return theory.Make("is", value, theory.Make("mod", count, theory.Int(2)))
	case SquareRoot:
		return theory.Make("is", value, theory.Make("sqrt", count))
	default:
		enough := theory.Make(">=", count, theory.Int(s.Threshold))
		return theory.Make(";", theory.Make("->", enough, theory.Make("=", value, theory.Int(1))), theory.Make("=", value, theory.Int(0)))
	}
}

// Query returns what the compiler needs of a clause.
func (c Clause) Query() compile.Query { return compile.Query{Vars: c.Vars, Conditions: c.Conditions} }

// Equal reports whether two clauses are written alike.
func (c Clause) Equal(d Clause) bool {
	return c.Shape == d.Shape && slices.Equal(c.Vars, d.Vars) && slices.EqualFunc(c.Conditions, d.Conditions, theory.Term.Equal)
}

// Size measures how much there is to read in a clause: one for each call, and more for each
// disjunction, for each negation of several conditions, and for any depth of those.
func (c Clause) Size() int { return size(c.Conditions, 1) }

func size(conditions []theory.Term, depth int) int {
	total := 0
	for _, c := range conditions {
		switch {
		case c.Kind == theory.Compound:
			total++
		case c.Kind == theory.And || len(c.Args) == 1 && c.Args[0].Kind == theory.Compound:
			total += size(c.Args, depth)
		case c.Kind == theory.Or:
			total += 2*depth + size(c.Args, depth+1)
		default:
			total += depth + size(c.Args, depth+1)
		}
	}
	return total
}

// Rename returns the clause with some variables renamed.
func (c Clause) Rename(names theory.Bindings) Clause {
	return Clause{theory.VarNames(names.ReplaceAll(theory.Vars(c.Vars))...), names.ReplaceAll(c.Conditions), c.Shape}
}

// Mirror returns the clause that counts the same for the other side.
func (c Clause) Mirror() Clause {
	return c.Rename(theory.Bindings{Player: theory.Var(Opponent), Opponent: theory.Var(Player)})
}

// Pins returns the variables that a clause fixes up to symmetry and an example of their values,
// if its first condition does that. Where the roles differ, one of them is Player or Opponent.
func (c Clause) Pins() (vars []string, examples []theory.Term) {
	if len(c.Conditions) == 0 || !c.Conditions[0].Calls(theory.Symmetric) {
		return nil, nil
	}
	for _, v := range c.Conditions[0].Args[0].Args {
		if v.Kind != theory.Variable {
			return nil, nil
		}
		vars = append(vars, v.Name)
	}
	return vars, c.Conditions[0].Args[1].Args
}

// HasExample reports whether a clause uses symmetric/2 anywhere.
func (c Clause) HasExample() bool {
	return theory.AllOf(c.Conditions...).Contains(func(t theory.Term) bool { return t.Calls(theory.Symmetric) })
}

// IsPattern reports whether a clause is a plain count whose variables are all pinned.
func (c Clause) IsPattern() bool {
	pinned, _ := c.Pins()
	return pinned != nil && c.Shape.Kind == Plain && !slices.ContainsFunc(c.Conditions, func(condition theory.Term) bool {
		return condition.Kind != theory.Not && !theory.IsBound(condition, slices.Concat(pinned, Sides()))
	})
}

// Goals returns the body of the feature's Prolog clause, which binds Value.
func (c Clause) Goals() []theory.Term {
	if cells := c.Cells(); cells != nil {
		return []theory.Term{theory.Make(tabulated.Name, theory.ListOf(cells...), theory.Var(Player), theory.Var(valueName))}
	}
	taken := theory.VarNames(c.Conditions...)
	apart := theory.Bindings{}
	for _, name := range []string{valueName, countName} {
		if slices.Contains(taken, name) {
			apart[name] = theory.Var(FreshName(name, taken))
		}
	}
	c = c.Rename(apart)
	if c.Shape.Kind == Plain || c.Shape.HasEntries() {
		return []theory.Term{c.gathering(valueName)}
	}
	return []theory.Term{c.gathering(countName), c.Shape.goal()}
}

// FreshName returns stem, with a number after it if that is needed to differ from taken.
func FreshName(stem string, taken []string) string {
	if !slices.Contains(taken, stem) {
		return stem
	}
	used := make([]bool, len(taken)+2) // one of these numbers is free
	for _, name := range taken {
		if digits, ok := strings.CutPrefix(name, stem); ok && digits >= "1" {
			if n, err := strconv.Atoi(digits); err == nil && n < len(used) {
				used[n] = true
			}
		}
	}
	return stem + strconv.Itoa(2+slices.Index(used[2:], false))
}

// printable is Goals with "_" for each variable that occurs once.
func (c Clause) printable() []theory.Term {
	goals, blanks := c.Goals(), theory.Bindings{}
	for name, n := range theory.Occurrences(goals...) {
		if n == 1 && !IsSide(name) && name != valueName {
			blanks[name] = theory.Var("_")
		}
	}
	return blanks.ReplaceAll(goals)
}

// String writes the body of the feature's Prolog clause on one line.
func (c Clause) String() string { return theory.Join(c.printable()) }

// Brief writes a clause for a list, where the frame that all clauses share would be clutter.
func (c Clause) Brief() string {
	if cells := c.Cells(); cells != nil {
		return "table of " + theory.ListOf(cells...).String()
	}
	count := c.printable()[0]
	if count.Calls(theory.Aggregate) {
		over := ""
		if len(count.Args[1].Args) > 0 {
			over = " over " + count.Args[1].String()
		}
		return fmt.Sprintf("%s%s%s: %s", c.Shape.Words(), count.Args[0], over, theory.Join(count.Args[2].Args))
	}
	return c.Shape.Words() + count.Args[0].String() + ": " + theory.Join(count.Args[1].Args)
}

// Words returns what goes before a count to name its shape.
func (s Shape) Words() string {
	switch s.Kind {
	case Parity:
		return "parity of "
	case SquareRoot:
		return "square root of "
	case AtLeast:
		return fmt.Sprintf("at least %d of ", s.Threshold)
	case Curve, Map, RoleMap, Listed:
		return s.Form() + " of "
	default:
		return ""
	}
}

// lineWidth is the width past which a clause gets a line for each condition.
const lineWidth = 96

// Prolog writes the whole clause of the feature with that name.
func (c Clause) Prolog(name string) string {
	goals := c.printable()
	lines := make([]string, len(goals))
	for i, goal := range goals {
		lines[i] = goal.String()
	}
	if count := goals[0]; len(lines[0]) > lineWidth && c.Cells() == nil {
		last := len(count.Args) - 1
		conditions := make([]string, len(count.Args[last-1].Args))
		for i, condition := range count.Args[last-1].Args {
			conditions[i] = condition.String()
		}
		lines[0] = fmt.Sprintf("%s(%s,\n          (%s),\n          %s)", count.Name, theory.Join(count.Args[:last-1]), strings.Join(conditions, ",\n           "), count.Args[last])
	}
	head := theory.Make(name, theory.Vars([]string{Player, Opponent, valueName})...)
	return fmt.Sprintf("%s :-\n    %s.", head, strings.Join(lines, ",\n    "))
}
