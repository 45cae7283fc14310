package gdl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zenith/theory"
)

// largestBoard is the area past which two arguments are more likely to be counters.
const largestBoard = 1024

// board is the grid that two arguments of a fact range over.
type board struct {
	fact   theory.Predicate
	xs, ys []theory.Term
	prefix string           // of its squares' names
	places map[uint64]point // of each square
}

// findBoard takes a pair of neighbouring arguments of a fact for the board, and then writes each such
// pair in the rules as one square. That changes no rule's meaning, and lets Zenith pack, turn and draw
// the board, and count squares. It prefers a pair that moves name too, and then the largest.
func (s *sheet) findBoard() {
	var best *board
	var found pairs
	bestRank, first := 0, s.firstFacts()
	for _, p := range s.fluents {
		rankOfFact := 0
		for i := range max(0, p.Arity-1) {
			xs, ys := s.domains.at(p, i), s.domains.at(p, i+1)
			if !s.isAxis(xs) || !s.isAxis(ys) || len(xs)*len(ys) > largestBoard || s.holdsValues(p, i+1, first[p]) {
				continue
			}
			s.board = &board{fact: p, xs: s.inOrder(xs), ys: s.inOrder(ys)}
			named, rank := s.findPairs(position{p, i}), len(xs)*len(ys)
			if slices.ContainsFunc(s.domains.at(legal, 1), func(move theory.Term) bool { return named[move.Predicate()] != nil }) {
				rank += largestBoard
			}
			if rankOfFact > largestBoard || rankOfFact > 0 && rank <= largestBoard {
				continue // a fact's first pair is likelier than a larger one
			}
			if rankOfFact = rank; rank > bestRank {
				best, found, bestRank = s.board, named, rank
			}
		}
	}
	if s.board = best; best == nil {
		return
	}
	if s.namesASquare(found) {
		best.prefix = "square_"
	}
	best.places = map[uint64]point{}
	for i, square := range best.squares() {
		best.places[square.Hash()] = point{i % len(best.xs), i / len(best.xs)}
	}
	for i, r := range s.rules {
		s.rules[i] = s.fuse(r, found)
	}
	for i, p := range s.fluents {
		s.fluents[i].Arity -= len(found[p])
	}
	best.fact.Arity -= len(found[best.fact])
	s.rules = append(s.rules, best.rules()...)
	s.domains = findDomains(s.rules)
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
	return argument == p.Arity-1 && len(holders) == len(first) && len(first) == combinations
}

// namesASquare reports whether a fact or a move has a constant, other than a coordinate, that is spelt like a square.
func (s *sheet) namesASquare(found pairs) bool {
	squares, seen := s.board.squares(), map[theory.Predicate]bool{}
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
			if !seen[p] && !slices.Contains(found[p], i) && !slices.Contains(found[p], i-1) {
				open = append(open, s.domains.at(p, i)...)
			}
		}
		seen[p] = true
	}
	return false
}

func (s *sheet) isAxis(symbols []theory.Term) bool {
	return len(symbols) > 2 && !slices.ContainsFunc(symbols, func(t theory.Term) bool {
		return len(t.Args) > 0 || s.isRole(t)
	})
}

// inOrder sorts numbers by size, and names as a relation of the sheet chains them, or else by spelling.
func (s *sheet) inOrder(axis []theory.Term) []theory.Term {
	sorted := slices.SortedFunc(slices.Values(axis), func(a, b theory.Term) int {
		return cmp.Or(cmp.Compare(a.Int, b.Int), cmp.Compare(a.Name, b.Name))
	})
	if sorted[0].Kind == theory.Integer {
		return sorted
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
				return chain
			}
		}
	}
	return sorted
}

func (b *board) square(x, y int) theory.Term {
	return theory.Make(b.prefix + b.columnLabel(x) + b.rowLabel(y))
}

// columnLabel is the sheet's own letter if every column has one, and otherwise counts from a.
func (b *board) columnLabel(x int) string {
	const letters = 'z' - 'a' + 1
	if !slices.ContainsFunc(b.xs, func(t theory.Term) bool { return len(t.Name) != 1 || t.Name < "a" || t.Name > "z" }) {
		return b.xs[x].Name
	}
	return strings.Repeat(string(rune('a'+x%letters)), 1+x/letters)
}

// rowLabel is the sheet's own number if every row has one, and otherwise counts from 1.
func (b *board) rowLabel(y int) string {
	if !slices.ContainsFunc(b.ys, func(t theory.Term) bool { return t.Kind != theory.Integer || t.Int < 0 }) {
		return b.ys[y].String()
	}
	return strconv.Itoa(y + 1)
}

func (b *board) squares() []theory.Term {
	var all []theory.Term
	for y := range b.ys {
		for x := range b.xs {
			all = append(all, b.square(x, y))
		}
	}
	return all
}

// rules defines the squares. The first row is drawn at the bottom.
func (b *board) rules() []rule {
	var places, cells []rule
	for i, name := range b.squares() {
		x, y := i%len(b.xs), i/len(b.xs)
		places = append(places, rule{head: theory.Make(atName, name, b.xs[x], b.ys[y])})
		cells = append(cells, rule{head: theory.Make(theory.Cell.Name, name, theory.Int(x+1), theory.Int(len(b.ys)-y))})
	}
	square := theory.Var("Square")
	isSquare := rule{head: theory.Make(squareName, square), body: []theory.Term{theory.Make(atName, square, theory.Var("X"), theory.Var("Y"))}}
	return slices.Concat([]rule{isSquare}, places, cells)
}

func (b *board) holds(xs, ys []theory.Term) bool {
	within := func(values, axis []theory.Term) bool {
		return !slices.ContainsFunc(values, func(v theory.Term) bool { return !slices.ContainsFunc(axis, v.Equal) })
	}
	return within(xs, b.xs) && within(ys, b.ys)
}

// pairs gives, for each relation or function, the first argument of each pair that names a square.
type pairs map[theory.Predicate][]int

// each visits the pairs of terms that name squares inside a term.
func (ps pairs) each(t theory.Term, visit func(pair theory.Term)) {
	t.Walk(func(u theory.Term) {
		for _, i := range ps[u.Predicate()] {
			visit(theory.ListOf(u.Args[i : i+2]...))
		}
	})
}

// findPairs follows the squares of one fact to wherever their two variables go together.
func (s *sheet) findPairs(first position) pairs {
	found := pairs{first.of: {first.index}}
	for grew := true; grew; {
		grew = false
		for _, r := range s.rules {
			var known []theory.Term
			found.each(theory.AllOf(r.terms()...), func(pair theory.Term) { known = append(known, pair) })
			theory.AllOf(r.terms()...).Walk(func(t theory.Term) {
				for i := range max(0, len(t.Args)-1) {
					pair, p := theory.ListOf(t.Args[i:i+2]...), t.Predicate()
					if len(theory.VarNames(pair)) == 2 && slices.ContainsFunc(known, pair.Equal) && s.canFuse(found, position{p, i}) {
						found[p], grew = append(found[p], i), true
					}
				}
			})
		}
	}
	return found
}

func (s *sheet) canFuse(found pairs, at position) bool {
	overlaps := slices.ContainsFunc(found[at.of], func(i int) bool { return i-1 <= at.index && at.index <= i+1 })
	xs, ys := s.domains.at(at.of, at.index), s.domains.at(at.of, at.index+1)
	shorter := theory.Predicate{Name: at.of.Name, Arity: at.of.Arity - len(found[at.of]) - 1}
	return !overlaps && !slices.Contains(arities, at.of) && len(xs) > 0 && len(s.domains.at(shorter, 0)) == 0 && s.board.holds(xs, ys)
}

// fuse writes each pair of a rule as a square, and says where the square is if anything else asks.
func (s *sheet) fuse(r rule, found pairs) rule {
	values, _ := s.domains.valuesIn(r)
	var written, squares []theory.Term
	found.each(theory.AllOf(r.terms()...), func(pair theory.Term) {
		if slices.ContainsFunc(written, pair.Equal) {
			return
		}
		square := r.freshVariable("Square", squares...)
		if x, y := slices.IndexFunc(s.board.xs, pair.Args[0].Equal), slices.IndexFunc(s.board.ys, pair.Args[1].Equal); x >= 0 && y >= 0 {
			square = s.board.square(x, y)
		}
		written, squares = append(written, pair), append(squares, square)
	})
	fused := r.rewrite(func(t theory.Term) theory.Term {
		args := slices.Clone(t.Args)
		for _, i := range slices.Backward(slices.Sorted(slices.Values(found[t.Predicate()]))) {
			args = slices.Replace(args, i, i+2, squares[slices.IndexFunc(written, theory.ListOf(args[i:i+2]...).Equal)])
		}
		return t.With(args)
	})
	uses := theory.Occurrences(slices.Concat(fused.terms(), written)...)
	for i, pair := range written {
		square, link := squares[i], theory.Make(atName, squares[i], pair.Args[0], pair.Args[1])
		var ranges [2][]theory.Term
		unasked := true
		for k, part := range pair.Args {
			if unasked, ranges[k] = unasked && uses[part.Name] == 1 && part.Kind == theory.Variable, values[part.Name]; part.Kind != theory.Variable {
				ranges[k] = []theory.Term{part}
			}
		}
		switch {
		case square.Kind != theory.Variable || unasked:
		case theory.AllOf(append(fused.positives(), fused.head)...).Contains(square.Equal) || s.board.holds(ranges[0], ranges[1]):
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
