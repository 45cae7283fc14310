package gdl

import (
	"cmp"
	"slices"

	"zenith/theory"
)

// largestBoard is the area past which some arguments are more likely to be counters.
const largestBoard = 1024

// findBoard takes some neighbouring arguments of a fact for the coordinates of a board, and then writes
// them as one square wherever they stand together. That changes no rule's meaning, and lets Zenith pack,
// turn and draw the board, and count squares. It prefers coordinates that moves name too, and then the most squares.
func (s *sheet) findBoard() {
	first := s.firstFacts()
	s.narrowAxes(first)
	var best fusion
	for _, p := range s.fluents {
		if f := s.likeliestBoard(p, first[p]); f.rank() > best.rank() {
			best = f
		}
	}
	if s.board = best.board; s.board != nil {
		if s.board.layOut(""); s.namesASquare(best) {
			s.board.layOut("square_")
		}
		for i, r := range s.rules {
			s.rules[i] = s.fuse(r, best)
		}
		for i, p := range s.fluents {
			s.fluents[i] = best.fused(p)
		}
		s.board.fact = best.fused(s.board.fact)
		s.rules = append(s.rules, s.board.rules()...)
	}
	s.domains = findDomains(s.rules)
}

// likeliestBoard returns the first coordinates of a fact that a move names, or else its first pair.
// Three or four coordinates make a board only if its panels are square, a move names them, and the fact says what they hold.
func (s *sheet) likeliestBoard(p theory.Predicate, first [][]theory.Term) fusion {
	var firstPair fusion
	for i := range p.Arity {
		for n := min(4, p.Arity-i); n >= 2; n-- {
			axes, ok := s.axesAt(p, i, n)
			if !ok || s.holdsValues(p, i+n-1, first) {
				continue
			}
			if n > 2 && (len(axes[n-2]) != len(axes[n-1]) || i+n == p.Arity || s.isOrderedAxis(s.domains.at(p, i+n))) {
				continue
			}
			f := s.findFusion(&board{fact: p, axes: axes}, i)
			if f.namedByMoves {
				return f
			}
			if n == 2 && firstPair.board == nil {
				firstPair = f
			}
		}
	}
	return firstPair
}

func (s *sheet) isOrderedAxis(symbols []theory.Term) bool {
	_, ordered := s.inOrder(symbols)
	return ordered && s.isAxis(symbols)
}

// axesAt returns the values of n arguments in order, if they can be coordinates. Those are numbers, or
// names that a relation chains, or single letters beside either.
func (s *sheet) axesAt(p theory.Predicate, from, n int) (axes [][]theory.Term, ok bool) {
	area, unordered := 1, 0
	for i := from; i < from+n; i++ {
		if !s.isAxis(s.domains.at(p, i)) {
			return nil, false
		}
		axis, ordered := s.inOrder(s.domains.at(p, i))
		if !ordered {
			unordered++
		}
		if area *= len(axis); area > largestBoard || !ordered && (!areLetters(axis) || unordered > 1) {
			return nil, false
		}
		axes = append(axes, axis)
	}
	return axes, true
}

func (s *sheet) isAxis(symbols []theory.Term) bool {
	return len(symbols) > 2 && !slices.ContainsFunc(symbols, func(t theory.Term) bool {
		return len(t.Args) > 0 || s.isRole(t)
	})
}

// inOrder sorts numbers by size, and names as a relation of the sheet chains them, or else by spelling.
// It reports false in that last case.
func (s *sheet) inOrder(axis []theory.Term) ([]theory.Term, bool) {
	sorted := slices.SortedFunc(slices.Values(axis), func(a, b theory.Term) int {
		return cmp.Or(cmp.Compare(a.Int, b.Int), cmp.Compare(a.Name, b.Name))
	})
	if !slices.ContainsFunc(sorted, func(t theory.Term) bool { return t.Kind != theory.Integer }) {
		return sorted, true
	}
	after := map[string]map[uint64]theory.Term{}
	var relations []string
	for _, r := range s.rules {
		if len(r.body) == 0 && len(r.head.Args) == 2 {
			if after[r.head.Name] == nil {
				after[r.head.Name], relations = map[uint64]theory.Term{}, append(relations, r.head.Name)
			}
			after[r.head.Name][r.head.Args[0].Hash()] = r.head.Args[1]
		}
	}
	for _, name := range relations {
		for _, at := range sorted {
			var chain []theory.Term
			for slices.ContainsFunc(axis, at.Equal) && !slices.ContainsFunc(chain, at.Equal) {
				chain, at = append(chain, at), after[name][at.Hash()]
			}
			if len(chain) == len(axis) {
				return chain, true
			}
		}
	}
	return sorted, false
}

// holdsValues reports whether an argument of a fact looks like what something holds, as a heap's size
// does, and not like a coordinate. It goes by the facts of that kind in the first state.
func (s *sheet) holdsValues(p theory.Predicate, argument int, first [][]theory.Term) bool {
	const longestPlace = 4 // as in (piece white king 5 1)
	if len(first) == 1 && p.Arity > longestPlace {
		return true
	}
	holders, combinations := map[uint64]bool{}, 1
	for _, args := range first {
		holders[theory.ListOf(args[:argument]...).Hash()] = true
	}
	for i := range argument {
		combinations *= len(s.domains.at(p, i))
	}
	return len(holders) == len(first) && len(first) == combinations
}

// namesASquare reports whether a fact or a move has a constant, other than a coordinate, that is spelt like a square.
func (s *sheet) namesASquare(found fusion) bool {
	squares, seen := s.board.squares, map[theory.Predicate]bool{}
	open := slices.Clone(s.domains.at(legal, 1))
	for _, p := range s.fluents {
		open = append(open, p.Goal())
	}
	for ; len(open) > 0; open = open[1:] {
		p := open[0].Predicate()
		if slices.ContainsFunc(squares, open[0].Equal) {
			return true
		}
		for i := range p.Arity {
			if !seen[p] && !found.overlaps(position{p, i}, 1) {
				open = append(open, s.domains.at(p, i)...)
			}
		}
		seen[p] = true
	}
	return false
}
