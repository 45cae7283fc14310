package export

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"zenith/features"
	"zenith/othello"
	"zenith/theory"
	"zenith/theory/compile"
)

// prologSource is what the template for Prolog is filled with.
type prologSource struct {
	*features.Model
	State    []theory.Term // a goal for each predicate of the state
	Progress theory.Term
	Counts   []prologCount
	Cells    []theory.Term // if a map needs them
	Tables   []prologTable
	Digits   []prologDigit
	Radix    int
	Unit     int
	Letters  []prologLetter // of OBF, on an Othello board
}

// prologCount is a count, a curve or a map, with the facts that give its weights.
type prologCount struct {
	Clauses []string
	Weights []theory.Term
}

type prologTable struct {
	Name         theory.Term
	Copies       []theory.Term
	Least, Width int
	Phases       []string // Width letters for each entry
}

// prologLetter is the fact that X or O stands for, at some place in a position.
type prologLetter struct {
	Place  int
	Letter string
	Fact   theory.Term
}

// Prolog writes a model and its theory as one file for SWI-Prolog.
func Prolog(w io.Writer, m *features.Model) error {
	for _, p := range []theory.Predicate{{Name: "between", Arity: 3}, {Name: "length", Arity: 2}, {Name: "sort", Arity: 2}} {
		if m.Rules.Theory.Definition(p) != nil {
			return m.Rules.Errorf(p, "the exported file needs SWI-Prolog's own %s, so give the theory's another name", p)
		}
	}
	progress := features.ProgressQuery(m.Rules.Theory)
	src := prologSource{Model: m, Letters: obfLetters(m.Rules)}
	src.Progress = theory.Make(theory.Count.Name, theory.ListOf(theory.Vars(progress.Vars)...), theory.AllOf(progress.Conditions...), theory.Var("Progress"))
	for _, d := range m.Rules.Theory.Definitions() {
		if d.IsState {
			src.State = append(src.State, theory.Make(d.Predicate.Name, slices.Repeat([]theory.Term{theory.Var("_")}, d.Predicate.Arity)...))
		}
	}
	for _, f := range features.Itemised(features.ByBenefit(m.Active())) {
		if f.Table != nil {
			if err := src.addTable(f); err != nil {
				return err
			}
			continue
		}
		if err := src.addCount(f); err != nil {
			return fmt.Errorf("feature %s: %w", f.Name, err)
		}
	}
	return templates.ExecuteTemplate(w, "prolog.tmpl", src)
}

// weightsFact writes a fact that ends in the weights of each phase, for the mover and for its opponent.
func weightsFact(name string, weights []features.Weight, args ...theory.Term) theory.Term {
	var own, other []theory.Term
	for _, weight := range weights {
		own, other = append(own, theory.Int(weight.Own)), append(other, theory.Int(weight.Other))
	}
	return theory.Make(name, append(args, theory.Make("by_phase", own...), theory.Make("by_phase", other...))...)
}

func (src *prologSource) addCount(f *features.Feature) (err error) {
	rules, clause, name := src.Rules, f.Clause, theory.Make(f.Name)
	if clause.Conditions, err = rules.Theory.Order(clause.Conditions, features.Sides(), clause.Vars, nil); err != nil {
		return err
	}
	clause.Conditions = theory.ForSWIProlog(theory.AllOf(clause.Conditions...)).Args
	count := prologCount{Clauses: []string{clause.Prolog(f.Name)}}
	switch {
	case clause.Shape.IsMap():
		src.Cells = slices.DeleteFunc(slices.Clone(rules.Board.Cells), theory.Term{}.Equal)
		head := theory.Make("zenith_counted", name, theory.Var(features.Player), theory.Var(features.Opponent), theory.ListOf(theory.Vars(clause.Vars)...))
		rule := theory.Anonymous(theory.ListOf(head, theory.AllOf(clause.Conditions...)))
		count.Clauses = append(count.Clauses, fmt.Sprintf("%s :-\n    %s.", rule.Args[0], rule.Args[1]))
		kinds := f.Kinds(rules)
		for kind, entry := range f.Entries {
			var places []theory.Term
			for role, player := range rules.Roles[:rules.Players()] {
				for cell, at := range rules.Board.Cells {
					if kinds.Of[role][cell] == kind {
						places = append(places, theory.Make("at", player, at))
					}
				}
			}
			count.Weights = append(count.Weights, weightsFact("zenith_map", entry.Weights, name, theory.ListOf(places...)))
		}
	case clause.Shape.HasEntries():
		for value, entry := range f.Entries {
			count.Weights = append(count.Weights, weightsFact("zenith_curve", entry.Weights, name, theory.Int(value), theory.Int(len(f.Entries)-1)))
		}
	default:
		count.Weights = append(count.Weights, weightsFact("zenith_weights", f.Weights, name))
	}
	src.Counts = append(src.Counts, count)
	return nil
}

// A table's weights are written in base 32, in the letters from ']'.
const prologBase, prologZero = 32, ']'

func (src *prologSource) addTable(f *features.Feature) error {
	grid, err := features.GridOf(src.Rules, f)
	if err != nil {
		return err
	}
	shape, err := grid.Indexed(f.Clause.Cells())
	if err != nil {
		return err
	}
	src.Radix, src.Unit, src.Digits = grid.Radix, grid.Step(), digitClauses(src.Rules, grid)
	t, most := prologTable{Name: theory.Make(f.Name), Width: 1}, 0
	for _, cells := range shape.Copies {
		var names []theory.Term
		for _, cell := range cells {
			names = append(names, append(slices.Clip(src.Rules.Board.Cells), moverDigit)[cell])
		}
		t.Copies = append(t.Copies, theory.ListOf(names...))
	}
	for phase := range f.Weights {
		t.Least, most = min(t.Least, int(slices.Min(f.Table.Weights(phase)))), max(most, int(slices.Max(f.Table.Weights(phase))))
	}
	highest := 1 // the value of the first letter's place
	for ; highest*prologBase <= most-t.Least; highest *= prologBase {
		t.Width++
	}
	for phase := range f.Weights {
		var letters strings.Builder
		for _, weight := range f.Table.Weights(phase) {
			for place := highest; place > 0; place /= prologBase {
				letters.WriteByte(prologZero + byte((int(weight)-t.Least)/place%prologBase))
			}
		}
		t.Phases = append(t.Phases, letters.String())
	}
	src.Tables = append(src.Tables, t)
	return nil
}

// moverDigit stands among a table's cells for the digit that says who is to move.
var moverDigit = theory.Make("zenith_mover")

// prologDigit is a clause that says what a cell reads as.
type prologDigit struct {
	Cell, Player, Fact theory.Term
	Digit              int
}

// digitClauses has a clause for each digit where the roles read the board alike, and otherwise for each cell too.
func digitClauses(rules *compile.Rules, grid *features.Grid) (clauses []prologDigit) {
	if grid.Opposite != nil {
		cell := theory.Var("Cell")
		for i, fact := range (theory.Bindings{"_": cell}).ReplaceAll(grid.Facts) {
			clauses = append(clauses, prologDigit{cell, theory.Var(features.Player), fact, 1 + i})
		}
		return clauses
	}
	for mover, role := range rules.Roles[:rules.Players()] {
		for cell, name := range rules.Board.Cells {
			for digit := 1; digit < grid.Radix && grid.Holds(cell); digit++ {
				clauses = append(clauses, prologDigit{name, role, grid.Fact(mover, cell, digit), digit})
			}
		}
	}
	return append(clauses, prologDigit{moverDigit, rules.Roles[1], theory.Make("true"), 1})
}

func obfLetters(rules *compile.Rules) (letters []prologLetter) {
	const sidePlace = 65
	layout, err := othello.NewLayout(rules)
	if err != nil {
		return nil
	}
	for _, fact := range rules.Facts {
		place, colour := fact.Cell, othello.Black
		if role := slices.Index(rules.TurnBits[:], fact.Bit); role >= 0 {
			place, colour = sidePlace, layout.Color(role)
		} else if fact.Bit/64 == layout.Word(othello.White) {
			colour = othello.White
		}
		letters = append(letters, prologLetter{place, string("XO"[colour]), fact.Term})
	}
	return letters
}
