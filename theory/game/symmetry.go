package game

import (
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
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

// then returns the mapping that does m, and then another.
func (m mapping) then(other mapping) mapping {
	cells := make([]int, len(m.cells))
	for i, cell := range m.cells {
		cells[i] = other.cells[cell]
	}
	return mapping{cells, m.swaps != other.swaps}
}

func (m mapping) equal(other mapping) bool {
	return m.swaps == other.swaps && slices.Equal(m.cells, other.cells)
}

// generated returns the group that a group and one more mapping make.
func generated(group []mapping, more mapping) []mapping {
	generators := append(slices.Clone(group), more)
	for i := 0; i < len(group); i++ {
		for _, generator := range generators {
			if m := group[i].then(generator); !slices.ContainsFunc(group, m.equal) {
				group = append(group, m)
			}
		}
	}
	return group
}

// RolesAlike reports whether the game is proved to go the same way when the roles exchange their facts.
func RolesAlike(g Game) bool { return g.Rules().Solo || newProof(g).holds(mapping{swaps: true}) }

// widenSymmetries tries to prove each of the board's turnings a symmetry, since the text of the rules can
// hide them. Where the roles differ, it also tries each with the roles exchanged.
func widenSymmetries(g Game) error {
	rules := g.Rules()
	all := turnings(rules.Board)
	if len(all) <= max(1, rules.Symmetries.Len()) {
		return nil
	}
	p, proved := newProof(g), []mapping{{cells: all[0]}}
	holds := func(m mapping) bool {
		if !slices.ContainsFunc(proved, m.equal) && p.holds(m) {
			proved = generated(proved, m)
		}
		return slices.ContainsFunc(proved, m.equal)
	}
	sided := !rules.Solo && !holds(mapping{all[0], true})
	for _, cells := range all[1:] {
		if !holds(mapping{cells: cells}) && sided {
			holds(mapping{cells, true})
		}
	}
	var group []mapping
	for _, cells := range all {
		for _, m := range []mapping{{cells, false}, {cells, true}} {
			if slices.ContainsFunc(proved, m.equal) {
				group = append(group, m)
				break
			}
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

func hashOf(s State) uint64 {
	var h uint64
	for _, word := range s {
		h = theory.Mix(h, word)
	}
	return h
}
