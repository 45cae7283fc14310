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
	Tables   []prologTable
	Digits   []theory.Term // what a cell holds, for each digit from 1
	Radix    int
	Unit     int
	Letters  []prologLetter // of OBF, on an Othello board
}

type prologCount struct {
	Name       theory.Term
	Clause     string
	Own, Other theory.Term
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
	src := prologSource{Model: m, Unit: features.TableUnit, Letters: obfLetters(m.Rules)}
	src.Progress = theory.Make(theory.Count.Name, theory.ListOf(theory.Vars(progress.Vars)...), theory.AllOf(progress.Conditions...), theory.Var("Progress"))
	for _, d := range m.Rules.Theory.Definitions() {
		if d.IsState {
			src.State = append(src.State, theory.Make(d.Predicate.Name, slices.Repeat([]theory.Term{theory.Var("_")}, d.Predicate.Arity)...))
		}
	}
	for _, f := range features.ByBenefit(m.Active()) {
		if f.Table != nil {
			if err := src.addTable(f); err != nil {
				return err
			}
			continue
		}
		clause, err := f.Clause, error(nil)
		if clause.Conditions, err = m.Rules.Theory.Order(clause.Conditions, features.Sides(), clause.Vars, nil); err != nil {
			return fmt.Errorf("feature %s: %w", f.Name, err)
		}
		var own, other []theory.Term
		for _, weight := range f.Weights {
			own, other = append(own, theory.Int(weight.Own)), append(other, theory.Int(weight.Other))
		}
		src.Counts = append(src.Counts, prologCount{theory.Make(f.Name), clause.Prolog(f.Name), theory.Make("by_phase", own...), theory.Make("by_phase", other...)})
	}
	return templates.ExecuteTemplate(w, "prolog.tmpl", src)
}

// A table's weights are written in base 32, in the letters from ']'.
const prologBase, prologZero = 32, ']'

func (src *prologSource) addTable(f *features.Feature) error {
	grid, err := features.NewGrid(src.Rules)
	if err != nil {
		return err
	}
	shape, err := grid.Shape(f.Clause.Cells())
	if err != nil {
		return err
	}
	src.Radix, src.Digits = grid.Radix, theory.Bindings{"_": theory.Var("Cell")}.ReplaceAll(grid.Facts)
	t, most := prologTable{Name: theory.Make(f.Name), Width: 1}, 0
	for _, cells := range shape.Copies {
		var names []theory.Term
		for _, cell := range cells {
			names = append(names, src.Rules.Board.Cells[cell])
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
