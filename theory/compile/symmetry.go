package compile

import (
	"maps"
	"slices"

	"zenith/theory"
)

// Limits on the search for symmetries. Past one, a subgroup is used.
const (
	maxSymmetries   = 48
	maxSymmetryWork = 20_000_000
)

// structure is what the rules of play can tell about constants: the static relations that they
// call, and the constants that they name. A permutation that keeps all of it is a symmetry of the
// rules, though perhaps not of the first state.
type structure struct {
	names   []theory.Term
	index   map[uint64]int
	fixed   []bool
	tuples  [][]int
	labels  []uint64 // each tuple's predicate
	visited map[theory.Predicate]bool
	opaque  bool // the rules look at how atoms are spelt, or call a procedure
	work    int
}

func (r *Rules) findSymmetries(c *Compiler) error {
	s := &structure{index: map[uint64]int{}, visited: map[theory.Predicate]bool{}}
	for _, role := range r.Roles {
		s.fix(role)
	}
	for _, fact := range r.Facts {
		s.relate(fact.Term)
	}
	for _, p := range []theory.Predicate{theory.Legal, theory.Next, theory.Terminal, theory.Goal, theory.Payoff} {
		if err := s.visit(c, p); err != nil {
			return err
		}
	}
	if s.opaque {
		return nil
	}
	group := s.automorphisms()
	for i, name := range s.names {
		images, moves := make([]theory.Term, len(group)), false
		for n, permutation := range group {
			images[n], moves = s.names[permutation[i]], moves || permutation[i] != i
		}
		if moves {
			if err := r.Symmetries.Add(name, images); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *structure) constant(t theory.Term) int {
	i, ok := s.index[t.Hash()]
	if !ok {
		i = len(s.names)
		s.index[t.Hash()] = i
		s.names, s.fixed = append(s.names, t), append(s.fixed, !t.IsAtom())
		for _, arg := range t.Args {
			s.fix(arg)
		}
	}
	return i
}

// fix pins the constants inside a term.
func (s *structure) fix(t theory.Term) {
	t.Walk(func(u theory.Term) {
		if u.IsAtom() {
			i := s.constant(u)
			s.fixed[i] = true
		}
	})
}

func (s *structure) relate(fact theory.Term) {
	tuple := make([]int, len(fact.Args))
	for i, arg := range fact.Args {
		tuple[i] = s.constant(arg)
	}
	s.tuples, s.labels = append(s.tuples, tuple), append(s.labels, fact.FunctorHash())
}

func (s *structure) visit(c *Compiler, p theory.Predicate) error {
	if s.visited[p] {
		return nil
	}
	s.visited[p] = true
	def := c.rules.Theory.Definition(p)
	switch {
	case def == nil:
		s.opaque = s.opaque || theory.ReadsSpelling(p)
		return nil
	case def.Procedural:
		s.opaque = true
		return nil
	case def.Enumerable && !def.Dynamic:
		answers, err := c.Answers(p.Goal())
		s.opaque = s.opaque || err != nil // a Solver may still run it
		for _, answer := range answers {
			s.relate(theory.Make(p.Name, answer.Args...))
		}
		return nil
	}
	var callees []theory.Predicate
	for _, rule := range def.Rules {
		s.fix(theory.ListOf(rule.Head.Args...))
		theory.EachCall(rule.Body, func(call theory.Term, _ bool) {
			s.fix(theory.ListOf(call.Args...))
			callees = append(callees, call.Predicate())
		})
	}
	for _, callee := range callees {
		if err := s.visit(c, callee); err != nil {
			return err
		}
	}
	return nil
}

// automorphisms returns the structure's permutations, the identity first. If there are too many it
// fixes one constant after another.
func (s *structure) automorphisms() [][]int {
	colours := make([]uint64, len(s.names))
	for i, fixed := range s.fixed {
		if fixed {
			colours[i] = uint64(i + 1)
		}
	}
	for colours = s.refine(colours); s.work < maxSymmetryWork; {
		var group [][]int
		if s.extend(colours, colours, &group) {
			return group
		}
		colours = s.single(colours, ambiguous(colours))
	}
	return nil
}

// refine recolours constants by the tuples that they are in, until that tells no more apart.
func (s *structure) refine(colours []uint64) []uint64 {
	for classes := 0; ; {
		next := slices.Clone(colours)
		for t, tuple := range s.tuples {
			h := s.labels[t]
			for _, i := range tuple {
				h = theory.Mix(h, colours[i])
			}
			for position, i := range tuple {
				next[i] += theory.Mix(h, uint64(position))
			}
		}
		s.work += len(s.tuples) + len(colours)
		colours = next
		n := len(slices.Compact(slices.Sorted(slices.Values(colours))))
		if n == classes || s.work >= maxSymmetryWork {
			return colours
		}
		classes = n
	}
}

// single gives one constant a colour of its own.
func (s *structure) single(colours []uint64, i int) []uint64 {
	colours = slices.Clone(colours)
	colours[i] = theory.Mix(colours[i], 1)
	return s.refine(colours)
}

// ambiguous returns the first constant that shares its colour, or -1.
func ambiguous(colours []uint64) int {
	sizes := classSizes(colours)
	return slices.IndexFunc(colours, func(colour uint64) bool { return sizes[colour] > 1 })
}

func classSizes(colours []uint64) map[uint64]int {
	sizes := map[uint64]int{}
	for _, colour := range colours {
		sizes[colour]++
	}
	return sizes
}

// extend adds to group each permutation that takes every constant of a colour in from to one of
// that colour in to. It reports whether it stayed within the limits.
func (s *structure) extend(from, to []uint64, group *[][]int) bool {
	if !maps.Equal(classSizes(from), classSizes(to)) {
		return true
	}
	i := ambiguous(from)
	if i < 0 {
		permutation := make([]int, len(from))
		for k, colour := range from {
			permutation[k] = slices.Index(to, colour)
		}
		*group = append(*group, permutation)
		return len(*group) <= maxSymmetries
	}
	singled := s.single(from, i)
	for j, colour := range to {
		if colour == from[i] && (s.work >= maxSymmetryWork || !s.extend(singled, s.single(to, j), group)) {
			return false
		}
	}
	return true
}
