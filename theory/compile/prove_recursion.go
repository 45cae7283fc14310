package compile

import (
	"slices"

	"zenith/theory"
)

// A SAT solver cannot see that a long recursion gives the same answer when it runs in another order. So for
// a proof such a recursion is not unrolled. Each answer is a gate with no operands, which a View names by
// what it means, in a way that does not depend on the order. Two kinds are known:
//
//   - A flood, as in Hex, asks whether a path leads through a graph. The path may as well be walked backwards.
//   - A tally, as GDL counts discs, adds something at each cell in turn. The cells may come in any order.

// leastSummarised is the length below which a recursion is left to the solver.
const leastSummarised = 16

// inference is a step: a way to prove an answer of a linear recursion from another, or from origin.
type inference struct {
	from, to int32 // rows
	when     Lit
}

const origin = -1

// recursion is the steps among the answers that agree in the arguments that are handed on unchanged.
type recursion struct {
	answers *table
	steps   []inference
	out     map[int32][]inference // by the row that they start from
}

// summariseUnder gives gates with no operands to the floods and tallies that a predicate calls.
func (s *Subject) summariseUnder(p theory.Predicate) {
	c := s.compiler
	for _, def := range slices.Backward(s.rules.reachedFrom(p)) {
		kept, linear := recursionOf(def)
		if _, done := c.tables[def]; done || !linear || !def.Dynamic || !def.Enumerable || s.tried[def] {
			continue
		}
		s.tried[def] = true
		answers, classes := s.stepsOf(def, kept)
		meanings := map[int32]func(*View) Lit{}
		if len(classes) == 0 || slices.ContainsFunc(classes, func(r *recursion) bool { return !r.asFlood(meanings) && !r.asTally(c, meanings) }) {
			continue
		}
		summary := &table{width: answers.width}
		for i := range int32(len(answers.lits)) {
			if meanings[i] != nil {
				gate := c.add(placement{family: theory.Mix(def.Predicate.Goal().Hash(), uint64(i))})
				summary.add(answers.row(int(i)), gate)
				s.meanings[gate.gate()] = meanings[i]
			}
		}
		c.tables[def] = solved{answers: summary}
	}
}

// stepsOf returns the answers that a linear recursion may have, and its steps. It has none if they cannot be found.
func (s *Subject) stepsOf(def *theory.Definition, kept []int) (answers *table, classes []*recursion) {
	c, relaxed := s.compiler, s.compiler.relax()
	var possible *table
	rows, err := relaxed.Within(s.rows, func() (err error) {
		possible, err = relaxed.tableOf(def)
		return err
	})
	if s.rows = max(0, s.rows-rows); err != nil {
		return nil, nil
	}
	all := newUnion(possible.width)
	for i := range possible.lits {
		all.add(c.internAll(relaxed.terms(possible.row(i))), True)
	}
	c.tables[def] = solved{answers: &all.table}
	defer delete(c.tables, def)
	byKept := all.indexOn(kept)
	classes = make([]*recursion, len(byKept.keys.hashes))
	for i := range classes {
		classes[i] = &recursion{answers: &all.table, out: map[int32][]inference{}}
	}
	for _, rule := range def.Rules {
		both := rule.Head.Args
		if i := slices.IndexFunc(rule.Body, func(t theory.Term) bool { return t.Calls(def.Predicate) }); i >= 0 {
			both = slices.Concat(both, rule.Body[i].Args)
		} else if theory.AllOf(rule.Body...).Contains(func(t theory.Term) bool { return t.Calls(def.Predicate) }) {
			return nil, nil
		}
		rule.Head = rule.Head.With(both)
		var found *table
		rows, err := c.Within(s.rows, func() (err error) {
			c.work = MaxWork
			found, err = c.applyRules(def, []theory.Rule{rule}, nil, unit().table)
			return err
		})
		if s.rows = max(0, s.rows-rows); err != nil || def.Unguided {
			return nil, nil
		}
		for i, when := range found.lits {
			to, from := found.row(i)[:all.width], found.row(i)[all.width:]
			step := inference{origin, all.rows.find(hashOf(to)), when}
			if len(from) > 0 {
				step.from = all.rows.find(hashOf(from))
			}
			if step.to < 0 {
				return nil, nil
			}
			r := classes[byKept.keys.find(hashOf(pick(make([]value, len(kept)), to, kept)))]
			r.steps, r.out[step.from] = append(r.steps, step), append(r.out[step.from], step)
		}
	}
	return &all.table, classes
}

func (c *Compiler) internAll(terms []theory.Term) []value {
	values := make([]value, len(terms))
	for i, t := range terms {
		values[i] = c.intern(t)
	}
	return values
}

// flood is a graph whose nodes are literals, as a View has them. A path must begin at a source, and keep to nodes that hold.
type flood struct{ edges, reversed, sources uint64 } // each is a hash of a set

// reached is the meaning of a gate that holds if a path through a flood ends at one of some nodes.
type reached struct {
	flood
	ends []Lit
}

// asFlood gives the answers their meanings if each has a condition of its own, which is all that a step to it asks.
func (r *recursion) asFlood(meanings map[int32]func(*View) Lit) bool {
	guards, owners, returns := map[int32]Lit{}, map[Lit]int32{}, false
	for _, step := range r.steps {
		if guard, ok := guards[step.to]; ok && guard != step.when {
			return false
		}
		if owner, ok := owners[step.when]; ok && owner != step.to {
			return false
		}
		guards[step.to], owners[step.when] = step.when, step.to
		returns = returns || slices.ContainsFunc(r.out[step.to], func(back inference) bool { return back.to == step.from })
	}
	if len(guards) < leastSummarised || !returns {
		return false
	}
	floods := map[*View]*flood{}
	for row, guard := range guards {
		meanings[row] = func(v *View) Lit {
			if _, known := floods[v]; !known {
				floods[v] = r.floodIn(v, guards)
			}
			if floods[v] == nil {
				return v.unknown(theory.Mix(0, uint64(len(v.gates)))) // a name that no other gate has
			}
			return v.reach(reached{*floods[v], []Lit{v.Of(guard)}})
		}
	}
	return true
}

// floodIn returns nil if two nodes become one literal, since the sets would then not tell the graph.
func (r *recursion) floodIn(v *View, guards map[int32]Lit) *flood {
	f := &flood{}
	seen, nodes := map[[2]int32]bool{}, map[Lit]bool{}
	for _, step := range r.steps {
		if _, entered := guards[step.from]; seen[[2]int32{step.from, step.to}] || step.from != origin && !entered {
			continue
		}
		to := v.Of(step.when)
		if seen[[2]int32{step.from, step.to}], nodes[to] = true, true; step.from == origin {
			f.sources += v.hashOf(to)
			continue
		}
		from := v.Of(guards[step.from])
		f.edges, f.reversed = f.edges+v.hashOf(from, to), f.reversed+v.hashOf(to, from)
	}
	if len(nodes) < len(guards) {
		return nil
	}
	return f
}

// reach returns the same gate for the paths from some nodes to others as for those that lead back.
func (p *Prover) reach(r reached) Lit {
	slices.Sort(r.ends)
	r.ends = slices.Compact(r.ends)
	var ends uint64
	for _, end := range r.ends {
		ends += p.hashOf(end)
	}
	forwards, backwards := theory.Mix(theory.Mix(r.edges, r.sources), ends), theory.Mix(theory.Mix(r.reversed, ends), r.sources)
	gate := p.unknown(min(forwards, backwards))
	p.reached[gate] = r
	return gate
}

// joinEnds returns one gate for a disjunction whose operands are all paths through the same flood.
func (p *Prover) joinEnds(lits []Lit) (Lit, bool) {
	var all reached
	for i, l := range lits {
		r, ok := p.reached[l]
		if !ok || i > 0 && r.flood != all.flood {
			return False, false
		}
		all = reached{r.flood, append(all.ends, r.ends...)}
	}
	return p.reach(all), true
}

// addend is what a tally adds at one cell if a condition holds.
type addend struct {
	numbers [2]int64
	when    Lit
}

// asTally gives the answers their meanings if they lie in layers, and the same addends lead from each answer
// of a layer to the next. An answer then holds if some choice of an addend in each layer makes its numbers.
func (r *recursion) asTally(c *Compiler, meanings map[int32]func(*View) Lit) bool {
	layers, ok := r.layers()
	var columns []int // that differ within a layer
	for column := range r.answers.width {
		differs := func(layer []int32) bool {
			return slices.ContainsFunc(layer, func(row int32) bool { return r.answers.row(int(row))[column] != r.answers.row(int(layer[0]))[column] })
		}
		if ok && slices.ContainsFunc(layers[1:], differs) {
			columns = append(columns, column)
		}
	}
	if len(layers) <= leastSummarised || len(columns) == 0 || len(columns) > len(addend{}.numbers) {
		return false
	}
	numbersOf := func(row int32) (numbers [2]int64) {
		for i := 0; i < len(columns) && row != origin; i++ {
			number := c.all[r.answers.row(int(row))[columns[i]]].term
			numbers[i], ok = number.Int, ok && number.Kind == theory.Integer
		}
		return numbers
	}
	addends := make([][]addend, len(layers)) // that lead from each layer
	for depth, layer := range layers {
		for i, row := range layer {
			var own []addend
			for _, step := range r.out[row] {
				from, to := numbersOf(row), numbersOf(step.to)
				own = append(own, addend{[2]int64{to[0] - from[0], to[1] - from[1]}, step.when})
			}
			if i == 0 {
				addends[depth] = own
			}
			ok = ok && holdsAll(own, addends[depth]) && holdsAll(addends[depth], own)
		}
	}
	sums := map[*View][][2]uint64{}
	for depth := 1; depth < len(layers) && ok; depth++ {
		for _, row := range layers[depth] {
			meanings[row] = func(v *View) Lit {
				if sums[v] == nil {
					sums[v] = v.hashesOfLayers(addends)
				}
				numbers, sum := numbersOf(row), sums[v][depth]
				return v.unknown(min(theory.Mix(theory.Mix(sum[0], uint64(numbers[0])), uint64(numbers[1])), theory.Mix(theory.Mix(sum[1], uint64(numbers[1])), uint64(numbers[0]))))
			}
		}
	}
	return ok
}

func holdsAll(list, others []addend) bool {
	return !slices.ContainsFunc(others, func(a addend) bool { return !slices.Contains(list, a) })
}

// layers lists the rows by their distance from origin, and reports whether every step leads one further.
func (r *recursion) layers() ([][]int32, bool) {
	depths, layers := map[int32]int{origin: 0}, [][]int32{{origin}}
	for depth := 0; depth < len(layers); depth++ {
		for _, row := range layers[depth] {
			for _, step := range r.out[row] {
				if known, met := depths[step.to]; met && known != depth+1 {
					return nil, false
				} else if met {
					continue
				}
				if depths[step.to] = depth + 1; len(layers) == depth+1 {
					layers = append(layers, nil)
				}
				layers[depth+1] = append(layers[depth+1], step.to)
			}
		}
	}
	return layers, true
}

// hashesOfLayers returns, for each n, a hash of the first n layers in any order: with the two numbers as they are, and exchanged.
func (v *View) hashesOfLayers(layers [][]addend) [][2]uint64 {
	sums := make([][2]uint64, len(layers)+1)
	for depth, addends := range layers {
		for side := range sums[depth] {
			var layer uint64
			for _, a := range addends {
				layer += theory.Mix(theory.Mix(v.hashOf(v.Of(a.when)), uint64(a.numbers[side])), uint64(a.numbers[1-side]))
			}
			sums[depth+1][side] = sums[depth][side] + theory.Mix(1, layer)
		}
	}
	return sums
}
