package discover

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/transform"
)

// Limits on a candidate.
const (
	maxClauseSize    = 10    // see features.Clause.Size
	gatesPerRow      = 4     // in its circuit, for each row that it may visit
	endingsInAClause = 6     // it may also be this many times as large as the test for the end
	fewestRows       = 15000 // that grounding it may visit
)

// clauseWork lets a candidate in a large game consider each fact with each move.
func (p *pool) clauseWork() int {
	return min(16*fewestRows, max(fewestRows, 3*len(p.rules.Facts)*len(p.rules.Moves)/2))
}

// weighingCost is the operations that any feature costs besides counting: shaping and weighing it.
const weighingCost = 8

// candidate is a feature with what the cycle knows of it. Its exported fields are checkpointed.
type candidate struct {
	features.Feature
	Forms       []form
	Signature   uint64 // a hash of its values on the sample
	Counts      [2]int // the least and greatest count on the sample, before shaping
	Developed   bool
	LastContest int // in which it was tried
	Lopsided    bool
	Defined     bool // the definers have been applied to it
	Screened    bool
	Proven      bool    // it was active when tables took over
	Promise     float64 // the share of the error that admitting it would have removed, less its price, when it was last tried

	ColumnWeights [][]float64 // by phase, while it is active beside tables

	compiled         // empty until it is needed
	effort   float64 // of its clause, or zero
}

// compiled is a clause ready to run.
type compiled struct {
	circuit *compile.Circuit
	cells   [compile.Roles][]int         // of each term, if the clause counts cells
	kinds   [compile.Roles][]theory.Term // of each term, if the clause is a list
}

func newCompiled(c *compile.Compiler, clause features.Clause, count compile.Count) compiled {
	ready := compiled{circuit: c.Circuit(count.Terms)}
	if clause.Things() == 1 || clause.Shape.IsMap() {
		ready.cells = c.Cells(count)
	}
	if clause.Shape.Kind == features.Listed {
		ready.kinds = c.Firsts(count)
	}
	return ready
}

func (c compiled) countsCells() bool {
	return slices.ContainsFunc(slices.Concat(c.cells[:]...), func(cell int) bool { return cell >= 0 })
}

// isReadable reports whether a candidate may become active, in one form or another.
func (p *pool) isReadable(c *candidate) bool {
	switch {
	case c.isUsers():
		return true
	case isTable(c): // of one cell, a map says as much
		return p.isPattern(c.Clause) && len(c.Clause.Cells()) > 1 && p.effortOf(c) <= p.method.MaxEffort
	case p.isOverBudget(c) || c.Lopsided || p.mapSaysIt(c.Clause) || c.isForm() || !p.makesSense(c.Clause):
		return false
	}
	return c.Clause.Calls() <= p.method.MaxConditions && p.effortOf(c) <= p.method.MaxEffort
}

// mapSaysIt reports whether a clause fixes a cell, in a run whose maps and patterns say as much.
func (p *pool) mapSaysIt(c features.Clause) bool {
	fixes := false
	theory.EachCall(c.Conditions, func(call theory.Term, _ bool) {
		fixes = fixes || call.Calls(theory.Symmetric) && p.rules.Board.First(call.Args[1].Args) >= 0
	})
	return fixes && slices.Contains(p.method.Forms, features.Map)
}

func (p *pool) effortOf(c *candidate) float64 {
	if c.effort == 0 {
		c.effort = c.Clause.Effort(p.rules)
	}
	return c.effort
}

func (c *candidate) isUsers() bool {
	return len(c.Derivations) > 0 && c.Derivations[0].Transformation == UserFeature
}

// form is one of the different clauses that have a candidate's values.
type form struct {
	Derivation int // the first that made it
	Distance   int // from the goal; see stepLength
	Size       int
	Explored   bool
}

// pool is every feature made so far. None is there twice, and none is ever removed.
type pool struct {
	Candidates []*candidate
	Seen       map[features.Key]filing
	Contests   int // how many times candidates have been tried
	Additions  []theory.Addition

	rules       *compile.Rules
	knowledge   *transform.Knowledge
	method      Method
	grid        *features.Grid // nil if the game can have no tables
	maps        map[features.ShapeKind]*mapLayout
	sample      *sample
	batchRun    *batchRun // nil unless it is a batch problem
	workers     []*worker
	bySignature map[uint64]int
	byName      map[string]int
}

// filing says where a clause went.
type filing struct {
	Candidate int  // or rejected
	Mirrored  bool // the candidate has the clause's values for the other side
}

// rejected marks a clause that is constant on the sample, or too large.
const rejected = -1

// worker is one thread's means of compiling and counting.
type worker struct {
	compiler            *compile.Compiler
	counts, imageCounts compile.Counts
	parts               []compile.Counts
	values              []float32
	store               columnStore
}

func newPool(s *sample, method Method, threads int) *pool {
	p := &pool{
		Seen: map[features.Key]filing{}, rules: s.rules, knowledge: transform.NewKnowledge(s.rules), method: method, sample: s,
		maps: map[features.ShapeKind]*mapLayout{}, bySignature: map[uint64]int{}, byName: map[string]int{},
		workers: harness.Workers(threads, func() *worker { return &worker{compiler: s.rules.NewCompiler()} }),
	}
	for _, kind := range []features.ShapeKind{features.Map, features.RoleMap} {
		p.maps[kind] = newMapLayout(s.rules, features.Shape{Kind: kind})
	}
	return p
}

// extend adds some predicates to the rules, and takes up any that a definer has added.
func (p *pool) extend(additions []theory.Addition) error {
	err := p.knowledge.Extend(additions)
	p.rules = p.knowledge.Extended()
	p.Additions = p.rules.Theory.Additions()
	for _, w := range p.workers {
		w.compiler.Extend(p.rules)
	}
	return err
}

func (p *pool) insert(c *candidate) {
	if p.byName[c.Name] = len(p.Candidates); !c.isUsers() {
		p.bySignature[c.Signature] = len(p.Candidates)
	}
	p.Candidates = append(p.Candidates, c)
}

// filter lists the candidates that keep accepts.
func (p *pool) filter(keep func(*candidate) bool) []*candidate {
	return slices.DeleteFunc(slices.Clone(p.Candidates), func(c *candidate) bool { return !keep(c) })
}

// proposal is a clause that a transformation has made.
type proposal struct {
	features.Derivation
	key      features.Key
	distance int
	name     string // given only to a person's own feature
}

// measurement is what compiling a clause and running it on the sample shows.
type measurement struct {
	compiled
	cost                 int
	overBudget, lopsided bool
	signature, mirror    uint64
	counts               [2]int
	min, max             float64
}

func (p *pool) measure(w *worker, c features.Clause, work int, near bool) (*measurement, error) {
	w.compiler.Recycle()
	count, err := w.compiler.Count(c.Query(), work)
	if err != nil {
		return nil, err
	}
	m := &measurement{}
	if p.batchRun != nil {
		if m.cost, m.overBudget = p.batchRun.price(w.compiler, count); m.overBudget && !near {
			return nil, compile.ErrTooLarge
		}
	}
	if m.compiled = newCompiled(w.compiler, c, count); p.batchRun == nil && m.circuit.Gates() > max(gatesPerRow*work, endingsInAClause*p.sample.endingGates) {
		return nil, compile.ErrTooLarge // a short clause can call a vast predicate
	}
	m.circuit.Run(p.sample.batch, &w.counts)
	own, other := w.counts.Own, w.counts.Other
	if p.rules.Solo {
		other = own
	}
	m.counts = [2]int{int(min(slices.Min(own), slices.Min(other))), int(max(slices.Max(own), slices.Max(other)))}
	values := shapedValues(c.Shape, m.counts[1])
	a, b := hashValues(own, values), hashValues(other, values)
	if m.signature, m.mirror = theory.Mix(a, b), theory.Mix(b, a); c.Shape.HasEntries() {
		m.signature, m.mirror = m.signature+uint64(c.Shape.Kind), m.mirror+uint64(c.Shape.Kind)
	}
	m.min, m.max = float64(values[own[0]]), float64(values[own[0]])
	for i := range own {
		if x, y := float64(values[own[i]]), float64(values[other[i]]); x < m.min || x > m.max || y < m.min || y > m.max {
			m.min, m.max = min(m.min, x, y), max(m.max, x, y)
		}
	}
	if p.batchRun != nil && !movesChange(own) {
		m.max = m.min // no move is told from another
	}
	if m.overBudget {
		m.circuit = nil
	}
	if m.min == m.max || p.batchRun != nil {
		return m, nil
	}
	m.lopsided = p.sample.isLopsided(w, m.circuit)
	if work < compile.MaxWork && p.method.chooses() && (m.lopsided || c.Calls() > p.method.MaxConditions || p.hasSimplerTwin(c, m)) {
		m.cost, m.compiled = weighingCost+m.circuit.Gates()/64, compiled{} // it will not be weighed, so a guess will do
		return m, nil
	}
	if p.method.chooses() && p.method.OperationPrice == 0 {
		m.cost = weighingCost + m.circuit.Gates()/64 // nothing turns on it, so a guess will do
		return m, nil
	}
	m.cost = weighingCost + features.Cost(w.compiler, c.Shape, count)
	return m, nil
}

func (p *pool) hasSimplerTwin(c features.Clause, m *measurement) bool {
	return slices.ContainsFunc([]uint64{m.signature, m.mirror}, func(signature uint64) bool {
		at, same := p.bySignature[signature]
		return same && p.Candidates[at].Clause.Calls() <= p.method.MaxConditions && p.Candidates[at].Clause.Effort(p.rules) < c.Effort(p.rules)
	})
}

// measureOwn measures a feature that a person asked for, however large it is.
func (p *pool) measureOwn(w *worker, name string, c features.Clause) (*measurement, error) {
	m, err := p.measure(w, c, compile.MaxWork, true)
	if err != nil {
		return nil, fmt.Errorf("feature %s: %w", name, err)
	}
	return m, nil
}

// add measures the proposals whose clauses are new, and files every derivation. It returns how
// many clauses were new.
func (p *pool) add(ctx context.Context, proposals []proposal) (int, error) {
	first := map[features.Key]int{}
	for i, proposed := range slices.Backward(proposals) {
		if _, seen := p.Seen[proposed.key]; !seen {
			first[proposed.key] = i
		}
	}
	measurements, err := harness.MapWith(ctx, len(proposals), p.workers, func(w *worker, i int) (*measurement, error) {
		proposed := proposals[i]
		if at, isNew := first[proposed.key]; !isNew || at != i {
			return nil, nil
		}
		if proposed.name != "" {
			return p.measureOwn(w, proposed.name, proposed.Clause)
		}
		m, err := p.measure(w, proposed.Clause, p.clauseWork(), proposed.distance <= overBudgetDistance && isGeneral(proposed.Clause))
		if usable := err == nil && m.min != m.max; !usable { // it is too large, ill-typed or constant
			m = nil
		}
		return m, nil
	})
	if err != nil {
		return 0, err
	}
	for i, proposed := range proposals {
		p.file(proposed, measurements[i])
	}
	return len(first), nil
}

// file puts a clause with the candidate that has its values, for either side, or else makes it a
// candidate. A new clause with no measurement was constant or too large.
func (p *pool) file(proposed proposal, m *measurement) {
	if filed, seen := p.Seen[proposed.key]; seen {
		if filed.Mirrored {
			proposed.Clause = proposed.Clause.Mirror()
		}
		if filed.Candidate != rejected {
			p.Candidates[filed.Candidate].derive(proposed.Derivation)
		}
		return
	}
	if m == nil {
		p.Seen[proposed.key] = filing{Candidate: rejected}
		if proposed.Transformation == transform.Expand.Name && !p.strays(proposed) { // it has its parent's values, and may lead to something smaller
			p.addForm(p.byName[proposed.Parents[0].Name], proposed)
		}
		return
	}
	at, same := p.twinOf(proposed.Clause, proposed.name, m.signature)
	if twin, mirrors := p.twinOf(proposed.Clause.Mirror(), proposed.name, m.mirror); mirrors && !same {
		p.Seen[proposed.key] = filing{twin, true}
		mirrored := *m
		if mirrored.signature = m.mirror; m.circuit != nil {
			mirrored.compiled = compiled{m.circuit.Swapped(), [compile.Roles][]int{m.cells[1], m.cells[0]}, [compile.Roles][]theory.Term{m.kinds[1], m.kinds[0]}}
		}
		p.file(p.propose(proposed.Transformation, proposed.Clause.Mirror(), proposed.distance, proposed.Parents...), &mirrored)
		return
	}
	if !same {
		at = len(p.Candidates)
		c := &candidate{Feature: features.Feature{Name: p.newName(proposed.name), Min: m.min, Max: m.max}, Signature: m.signature, Lopsided: m.lopsided}
		c.Derivations, c.Forms = []features.Derivation{proposed.Derivation}, []form{{Distance: proposed.distance, Size: proposed.Clause.Size()}}
		p.insert(c)
		p.Seen[proposed.key] = filing{Candidate: at}
	} else {
		p.addForm(at, proposed)
	}
	if c := p.Candidates[at]; !same || !c.isUsers() && p.improves(proposed.Clause, m, c) {
		c.Clause, c.Cost, c.Counts, c.compiled, c.effort = proposed.Clause, m.cost, m.counts, m.compiled, 0
	}
}

// twinOf finds the candidate that has a clause's values. Between derived clauses the sample decides,
// but a person's own clause is the same as another only if that is proved.
func (p *pool) twinOf(c features.Clause, ownName string, signature uint64) (int, bool) {
	for at, own := range p.Candidates {
		if !own.isUsers() {
			break // they come first
		}
		if own.Signature == signature && p.knowledge.ProveEqual(own.Clause, c) {
			return at, true
		}
	}
	at, same := p.bySignature[signature]
	return at, same && ownName == ""
}

// improves reports whether a clause should stand for a candidate: it is easier to say, or as easy and cheaper.
func (p *pool) improves(clause features.Clause, m *measurement, c *candidate) bool {
	if m.overBudget != p.isOverBudget(c) {
		return !m.overBudget
	}
	tooLong := func(c features.Clause) int { return max(0, c.Calls()-p.method.MaxConditions) }
	return cmp.Or(cmp.Compare(min(1, tooLong(clause)), min(1, tooLong(c.Clause))), cmp.Compare(clause.Effort(p.rules), p.effortOf(c)), cmp.Compare(m.cost, c.Cost)) < 0
}

func (p *pool) addForm(at int, proposed proposal) {
	p.Seen[proposed.key] = filing{Candidate: at}
	c := p.Candidates[at]
	c.Forms = append(c.Forms, form{Derivation: len(c.Derivations), Distance: proposed.distance, Size: proposed.Clause.Size()})
	c.Derivations = append(c.Derivations, proposed.Derivation)
}

func (p *pool) newName(given string) string {
	if given != "" {
		return given
	}
	for n := len(p.Candidates) + 1; ; n++ {
		name := fmt.Sprint("f", n)
		if _, taken := p.byName[name]; !taken && p.rules.Theory.Definition(theory.Predicate{Name: name, Arity: 3}) == nil {
			return name
		}
	}
}

// derive records another way to a clause that the candidate already has.
func (c *candidate) derive(d features.Derivation) {
	unchanged := len(d.Parents) > 0 && d.Parents[0].Name == c.Name // a step that led nowhere
	if !unchanged && !slices.ContainsFunc(c.Derivations, func(old features.Derivation) bool {
		return old.Transformation == d.Transformation && slices.Equal(old.Parents, d.Parents)
	}) {
		c.Derivations = append(c.Derivations, d)
	}
}

// compile gives a candidate its circuit, if it has none.
func (w *worker) compile(c *candidate) error {
	if c.circuit != nil || isTable(c) {
		return nil
	}
	w.compiler.Recycle()
	count, err := c.Compile(w.compiler)
	if err == nil {
		c.compiled = newCompiled(w.compiler, c.Clause, count)
	}
	return err
}

// keptGates bounds the circuits of the inactive candidates, at about 70 MB.
const keptGates = 6_000_000

// forgetCircuits frees those that are least likely to be needed again.
func (p *pool) forgetCircuits() {
	gates := 0
	for _, c := range byPromise(p.filter(func(c *candidate) bool { return c.circuit != nil })) {
		if gates += c.circuit.Gates(); gates > keptGates {
			c.compiled = compiled{}
		}
	}
}

// asParent names the clause that stands for the candidate.
func (c *candidate) asParent() features.Parent {
	return features.Parent{Name: c.Name, Derivation: slices.IndexFunc(c.Derivations, func(d features.Derivation) bool { return d.Clause.Equal(c.Clause) })}
}
