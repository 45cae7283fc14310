package compile

import (
	"slices"

	"zenith/theory"
)

// ruleGraph is some predicates as a hypergraph, with all that they call. A static relation stands there
// as its answers, and any other as its clauses. If a permutation of the nodes keeps the tuples, it only
// renames atoms, variables and predicates, and reorders clauses and conditions. So it keeps the meaning,
// and nothing that depends on the state has to be grounded to show that.
type ruleGraph struct {
	hypergraph
	statics *Compiler
	colours []uint64
	nodes   map[uint64]int // of the ground terms and the predicates
	opaque  bool           // the rules look at how atoms are spelt, or call a procedure
}

// The labels of its tuples, and the colours of its nodes, besides those made from functors.
const (
	movableAtom = iota + 1
	variableNode
	partNode
	predicateNode
	rowLabel
	clauseLabel
	callLabel
	factColour
)

func newRuleGraph(statics *Compiler, roots []theory.Predicate) *ruleGraph {
	g := &ruleGraph{statics: statics, nodes: map[uint64]int{}}
	for _, p := range roots {
		if def := statics.rules.Theory.Definition(p); def != nil {
			node := g.predicate(def)
			g.colours[node] = p.Goal().Hash()
		}
	}
	for _, term := range statics.rules.namesOfPlay() {
		g.term(term, nil)
	}
	return g
}

// namesOfPlay lists the terms that a symmetry is given for: the facts and the roles.
func (r *Rules) namesOfPlay() (names []theory.Term) {
	for _, fact := range r.Facts {
		names = append(names, fact.Term)
	}
	for _, role := range r.Movers() {
		names = append(names, r.RoleName(role))
	}
	return names
}

func (g *ruleGraph) newNode(colour uint64) int {
	g.colours = append(g.colours, colour)
	return len(g.colours) - 1
}

func (g *ruleGraph) predicate(def *theory.Definition) int {
	key := theory.Mix(predicateNode, def.Predicate.Goal().Hash())
	if node, ok := g.nodes[key]; ok {
		return node
	}
	node := g.newNode(predicateNode)
	g.nodes[key], g.opaque = node, g.opaque || def.Procedural
	if answers := g.statics.staticTable(def); answers != nil {
		for i := range answers.lits {
			g.relate(rowLabel, append(g.terms(g.statics.terms(answers.row(i)), nil), node)...)
		}
		return node
	}
	for _, rule := range def.Rules {
		c := clauseInGraph{g, map[string]int{}, g.statics.rules.Theory.OrderMatters(rule.Body)}
		g.relate(clauseLabel, append(g.terms(rule.Head.Args, c.variables), node, c.part(theory.AllOf(rule.Body...)))...)
	}
	return node
}

func (g *ruleGraph) terms(terms []theory.Term, variables map[string]int) []int {
	nodes := make([]int, len(terms))
	for i, t := range terms {
		nodes[i] = g.term(t, variables)
	}
	return nodes
}

func (g *ruleGraph) term(t theory.Term, variables map[string]int) int {
	if t.Kind == theory.Variable {
		if _, ok := variables[t.Name]; !ok {
			variables[t.Name] = g.newNode(variableNode)
		}
		return variables[t.Name]
	}
	if node, ok := g.nodes[t.Hash()]; ok {
		return node
	}
	node := g.newNode(t.FunctorHash())
	if t.IsGround() {
		g.nodes[t.Hash()] = node
	}
	if len(t.Args) > 0 {
		g.relate(t.FunctorHash(), append(g.terms(t.Args, variables), node)...)
	} else if t.IsAtom() && t.Name != "pi" && t.Name != "inf" { // which are numbers to the library
		g.colours[node] = movableAtom
	}
	return node
}

type clauseInGraph struct {
	*ruleGraph
	variables map[string]int
	ordered   bool // the order of its conditions matters
}

// part returns a node for a condition.
func (c clauseInGraph) part(t theory.Term) int {
	node := c.newNode(theory.Mix(partNode, uint64(t.Kind)))
	if t.Kind != theory.Compound {
		for i, inner := range t.Args {
			if !c.ordered {
				i = 0
			}
			c.relate(theory.Mix(partNode, uint64(i)), node, c.part(inner))
		}
		return node
	}
	nodes := []int{node}
	for _, arg := range t.Args {
		if arg.Kind == theory.And {
			nodes = append(nodes, c.part(arg))
		} else {
			nodes = append(nodes, c.term(arg, c.variables))
		}
	}
	if def := c.statics.rules.Theory.Definition(t.Predicate()); def != nil && !def.IsState {
		c.relate(callLabel, append(nodes, c.predicate(def))...)
	} else {
		c.opaque = c.opaque || def == nil && theory.ReadsSpelling(t.Predicate())
		c.relate(theory.Mix(callLabel, t.FunctorHash()), nodes...)
	}
	return node
}

// allows reports whether some permutation that keeps the tuples renames the facts and the roles as given.
func (g *ruleGraph) allows(rename func(theory.Term) theory.Term) bool {
	from, to := slices.Clone(g.colours), slices.Clone(g.colours)
	for i, name := range g.statics.rules.namesOfPlay() {
		image, known := g.nodes[rename(name).Hash()]
		if !known || g.opaque {
			return false
		}
		node := g.nodes[name.Hash()]
		from[node], to[image] = theory.Mix(g.colours[node], uint64(i)<<8|factColour), theory.Mix(g.colours[image], uint64(i)<<8|factColour)
	}
	var found [][]int
	g.work = 0
	g.extend(g.refine(from), g.refine(to), &found, 0)
	return len(found) > 0
}
