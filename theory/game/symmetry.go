package game

import (
	"context"
	"math/rand/v2"
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
)

// A mapping is tried on trialStates positions from each of trialGames random games.
const (
	trialGames  = 48
	trialStates = 4
)

// mapping renames cells, and perhaps exchanges the roles.
type mapping struct {
	cells []int // each cell's image; nil moves none
	swaps bool
}

func (m mapping) apply(rules *compile.Rules, t theory.Term) theory.Term {
	if cell := rules.Board.Index(t); cell >= 0 && m.cells != nil {
		return rules.Board.Cells[m.cells[cell]]
	}
	if role := rules.Role(t); role >= 0 && m.swaps {
		return rules.Roles[1-role]
	}
	args := make([]theory.Term, len(t.Args))
	for i, arg := range t.Args {
		args[i] = m.apply(rules, arg)
	}
	return t.With(args)
}

// turnings lists the turns and reflections that take a board to itself, the identity first.
func turnings(b compile.Board) [][]int {
	var list [][]int
turning:
	for n := range 8 {
		if n&4 != 0 && b.Width != b.Height {
			break
		}
		cells := make([]int, len(b.Cells))
		for i := range cells {
			x, y := i%b.Width, i/b.Width
			if n&1 != 0 {
				x = b.Width - 1 - x
			}
			if n&2 != 0 {
				y = b.Height - 1 - y
			}
			if n&4 != 0 {
				x, y = y, x
			}
			if cells[i] = y*b.Width + x; (b.Index(b.Cells[i]) < 0) != (b.Index(b.Cells[cells[i]]) < 0) {
				continue turning
			}
		}
		if !slices.ContainsFunc(list, func(other []int) bool { return slices.Equal(other, cells) }) {
			list = append(list, cells)
		}
	}
	return list
}

// trial is a game with some positions, on which mappings are tried.
type trial struct {
	Game
	states []State
}

// newTrial has no states if the rules are faulty. Whoever plays by them will be told why.
func newTrial(g Game) trial {
	t, rng := trial{Game: g}, rand.New(rand.NewPCG(0, 0))
	for range trialGames {
		record, err := RandomGame(context.Background(), g, rng)
		if err != nil {
			return trial{}
		}
		t.states = append(t.states, record.Last())
		for range trialStates - 1 {
			t.states = append(t.states, record.States[rng.IntN(len(record.States))])
		}
	}
	return t
}

// keeps reports whether the image of each state has the images of its successors, or its payoff.
func (t trial) keeps(m mapping) bool {
	if t.Game == nil {
		return false
	}
	rules := t.Rules()
	bits := make([]int, 64*rules.Words)
	for _, fact := range rules.Facts {
		var declared bool
		if bits[fact.Bit], declared = rules.Bit(m.apply(rules, fact.Term)); !declared {
			return false
		}
	}
	image := func(s State) State {
		moved := make(State, len(s))
		s.Each(func(bit int) { moved.Set(bits[bit]) })
		return moved
	}
	for _, s := range t.states {
		want, wantErr := t.future(s, image)
		got, gotErr := t.future(image(s), func(s State) State { return s })
		if wantErr != nil || gotErr != nil || got != want {
			return false
		}
	}
	return true
}

// future returns a hash of the images of a state's successors, or its payoff if it has none.
func (t trial) future(s State, image func(State) State) (uint64, error) {
	moves := t.Moves(s, nil)
	if len(moves) == 0 {
		payoff, err := t.Payoff(s)
		return uint64(payoff), err
	}
	var sum uint64
	next := make(State, len(s))
	for _, move := range moves {
		if err := t.Play(s, move, next); err != nil {
			return 0, err
		}
		sum += hashOf(image(next))
	}
	return sum, nil
}

func hashOf(s State) uint64 {
	var h uint64
	for _, word := range s {
		h = theory.Mix(h, word)
	}
	return h
}

// RolesAlike reports whether random games go the same way when the roles exchange their facts.
func RolesAlike(g Game) bool { return g.Rules().Solo || newTrial(g).keeps(mapping{swaps: true}) }

// widenSymmetries tries the board's turnings in play, since the text of the rules can hide them.
// Where the roles differ, it also tries each with the roles exchanged.
func widenSymmetries(g Game) error {
	rules := g.Rules()
	all := turnings(rules.Board)
	if len(all) <= rules.Symmetries.Len() {
		return nil
	}
	t, group := newTrial(g), []mapping{{}}
	sided := !rules.Solo && !t.keeps(mapping{swaps: true})
	for _, cells := range all[1:] {
		if m := (mapping{cells: cells}); t.keeps(m) {
			group = append(group, m)
		} else if m.swaps = true; sided && t.keeps(m) {
			group = append(group, m)
		}
	}
	if len(group) <= rules.Symmetries.Len() {
		return nil
	}
	var wider theory.Symmetries
	for _, images := range slices.Concat(namedImages(rules, group), impliedImages(rules, group)) {
		if slices.ContainsFunc(images, func(image theory.Term) bool { return !image.Equal(images[0]) }) && !wider.Moves(images[0]) {
			if err := wider.Add(images[0], images); err != nil {
				return err
			}
		}
	}
	rules.Symmetries = wider
	return nil
}

// namedImages lists what a group makes of each role and each cell.
func namedImages(rules *compile.Rules, group []mapping) [][]theory.Term {
	var all [][]theory.Term
	for _, name := range slices.Concat(rules.Roles[:], rules.Board.Cells) {
		images := make([]theory.Term, len(group))
		for n, m := range group {
			images[n] = m.apply(rules, name)
		}
		all = append(all, images)
	}
	return all
}

// impliedImages lists what a group must make of other atoms, such as directions, to keep the static
// operational relations in which they stand beside cells.
func impliedImages(rules *compile.Rules, group []mapping) [][]theory.Term {
	var all [][]theory.Term
	compiler := rules.NewCompiler()
	for _, def := range rules.Theory.Definitions() {
		if def.Dynamic || !def.Operational || !def.Enumerable {
			continue
		}
		if answers, err := compiler.Answers(def.Predicate.Goal()); err == nil { // else features cannot use it either
			all = append(all, imagesIn(rules, group, answers)...)
		}
	}
	return all
}

// imagesIn tells each atom by the tuples that it is in. It returns nothing unless all can be told apart.
func imagesIn(rules *compile.Rules, group []mapping, answers []compile.Answer) [][]theory.Term {
	var atoms []theory.Term
	var marks [][]uint64 // by atom and mapping
	isOther := func(t theory.Term) bool { return t.IsAtom() && rules.Board.Index(t) < 0 && rules.Role(t) < 0 }
	for _, answer := range answers {
		position := slices.IndexFunc(answer.Args, isOther)
		if position < 0 {
			continue
		}
		i := slices.IndexFunc(atoms, answer.Args[position].Equal)
		if i < 0 {
			i, atoms, marks = len(atoms), append(atoms, answer.Args[position]), append(marks, make([]uint64, len(group)))
		}
		rest := theory.ListOf(slices.DeleteFunc(slices.Clone(answer.Args), isOther)...)
		for n, m := range group {
			marks[i][n] += m.apply(rules, rest).Hash()
		}
	}
	all := make([][]theory.Term, len(atoms))
	for i := range atoms {
		for n, mark := range marks[i] {
			image := slices.IndexFunc(marks, func(other []uint64) bool { return other[0] == mark })
			if image < 0 || n == 0 && image != i {
				return nil
			}
			all[i] = append(all[i], atoms[image])
		}
	}
	return all
}
