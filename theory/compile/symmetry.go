package compile

import (
	"zenith/theory"
)

// maxSymmetries is the size past which a subgroup is used.
const maxSymmetries = 48

// structure is what the rules of play can tell about constants: the static relations that they
// call, and the constants that they name. A permutation that keeps all of it is a symmetry of the
// rules, though perhaps not of the first state.
type structure struct {
	hypergraph
	names   []theory.Term
	index   map[uint64]int
	fixed   []bool
	visited map[theory.Predicate]bool
	opaque  bool // the rules look at how atoms are spelt, or call a procedure
}

func (r *Rules) findSymmetries(c *Compiler) error {
	s := &structure{index: map[uint64]int{}, visited: map[theory.Predicate]bool{}}
	for _, role := range r.Movers() {
		s.fix(r.RoleName(role))
	}
	for _, fact := range r.Facts {
		s.add(fact.Term)
	}
	for _, p := range []theory.Predicate{theory.Legal, theory.Next, theory.Terminal, theory.Goal, theory.Payoff, theory.Chance} {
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

func (s *structure) add(fact theory.Term) {
	tuple := make([]int, len(fact.Args))
	for i, arg := range fact.Args {
		tuple[i] = s.constant(arg)
	}
	s.relate(fact.FunctorHash(), tuple...)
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
			s.add(theory.Make(p.Name, answer.Args...))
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
	for colours = s.refine(colours); s.work < maxColouringWork; {
		var group [][]int
		if s.extend(colours, colours, &group, maxSymmetries) {
			return group
		}
		colours = s.single(colours, ambiguous(colours))
	}
	return nil
}
