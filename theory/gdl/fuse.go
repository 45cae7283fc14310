package gdl

import (
	"slices"

	"zenith/theory"
)

// fusion is a board, and the places in the rules where its coordinates stand together.
type fusion struct {
	*board
	starts       map[theory.Predicate][]int // for each relation or function, the first argument of each such place
	namedByMoves bool
}

func (f fusion) rank() int {
	switch {
	case f.board == nil:
		return 0
	case f.namedByMoves:
		return largestBoard + f.area()
	}
	return f.area()
}

// listAt returns the arguments of a term, from one on, that may be the coordinates of a square.
func (f fusion) listAt(t theory.Term, i int) theory.Term {
	return theory.ListOf(t.Args[i : i+len(f.axes)]...)
}

// listsIn returns the coordinates of each square that a rule names.
func (f fusion) listsIn(r rule) []theory.Term {
	var found []theory.Term
	theory.AllOf(r.terms()...).Walk(func(t theory.Term) {
		for _, i := range f.starts[t.Predicate()] {
			if list := f.listAt(t, i); !slices.ContainsFunc(found, list.Equal) {
				found = append(found, list)
			}
		}
	})
	return found
}

// overlaps reports whether any of n arguments is a coordinate already.
func (f fusion) overlaps(from position, n int) bool {
	return slices.ContainsFunc(f.starts[from.of], func(i int) bool { return i < from.index+n && from.index < i+len(f.axes) })
}

// fused returns what a relation or function becomes.
func (f fusion) fused(p theory.Predicate) theory.Predicate {
	p.Arity -= len(f.starts[p]) * (len(f.axes) - 1)
	return p
}

// findFusion follows the squares of a board's fact to wherever their variables go together.
func (s *sheet) findFusion(b *board, first int) fusion {
	f := fusion{board: b, starts: map[theory.Predicate][]int{b.fact: {first}}}
	for grew := true; grew; {
		grew = false
		for _, r := range s.rules {
			known := f.listsIn(r)
			theory.AllOf(r.terms()...).Walk(func(t theory.Term) {
				for i := 0; known != nil && i+len(b.axes) <= len(t.Args); i++ {
					list, p := f.listAt(t, i), t.Predicate()
					if slices.ContainsFunc(known, list.Equal) && len(theory.VarNames(list)) == len(b.axes) && s.canFuse(f, position{p, i}) {
						f.starts[p], grew = append(f.starts[p], i), true
					}
				}
			})
		}
	}
	f.namedByMoves = slices.ContainsFunc(s.domains.at(legal, 1), func(move theory.Term) bool { return f.starts[move.Predicate()] != nil })
	return f
}

func (s *sheet) canFuse(f fusion, at position) bool {
	shorter := f.fused(at.of)
	shorter.Arity -= len(f.axes) - 1
	values := func(axis int) []theory.Term { return s.domains.at(at.of, at.index+axis) }
	return !f.overlaps(at, len(f.axes)) && !slices.Contains(arities, at.of) && len(values(0)) > 0 && len(s.domains.at(shorter, 0)) == 0 && f.holds(values)
}

// fuse writes each list of coordinates in a rule as a square, and says where the square is if anything else asks.
func (s *sheet) fuse(r rule, f fusion) rule {
	written := f.listsIn(r)
	var squares []theory.Term
	for _, list := range written {
		square := r.freshVariable("Square", squares...)
		if i, isConstant := f.coordinates[list.Hash()]; isConstant {
			square = f.squares[i]
		}
		squares = append(squares, square)
	}
	fused := r.rewrite(func(t theory.Term) theory.Term {
		args := slices.Clone(t.Args)
		for _, i := range slices.Backward(slices.Sorted(slices.Values(f.starts[t.Predicate()]))) {
			args = slices.Replace(args, i, i+len(f.axes), squares[slices.IndexFunc(written, f.listAt(t, i).Equal)])
		}
		return t.With(args)
	})
	values, _ := s.domains.valuesIn(r)
	uses := theory.Occurrences(slices.Concat(fused.terms(), written)...)
	for i, list := range written {
		square, link := squares[i], theory.Make(atName, append([]theory.Term{squares[i]}, list.Args...)...)
		asked := slices.ContainsFunc(list.Args, func(part theory.Term) bool { return part.Kind != theory.Variable || uses[part.Name] > 1 })
		valuesOf := func(axis int) []theory.Term {
			if part := list.Args[axis]; part.Kind == theory.Variable {
				return values[part.Name]
			}
			return list.Args[axis : axis+1]
		}
		switch {
		case square.Kind != theory.Variable || !asked:
		case theory.AllOf(append(fused.positives(), fused.head)...).Contains(square.Equal) || f.holds(valuesOf):
			fused.body = append(fused.body, link)
		default: // it is only denied, and may lie off the board
			for k, c := range fused.body {
				if c.Contains(square.Equal) {
					fused.body[k] = c.With(append([]theory.Term{link}, c.Args...))
				}
			}
		}
	}
	return fused
}
