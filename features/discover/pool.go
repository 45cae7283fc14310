package discover

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/transform"
)

// Limits on a candidate.
const (
	maxClauseSize = 10    // see features.Clause.Size
	maxActiveSize = 6     // so that a person can take it in at a glance
	gatesPerRow   = 4     // in its circuit, for each row that it may visit
	fewestRows    = 15000 // that grounding it may visit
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
	Forms     []form
	Signature uint64 // a hash of its values on the sample
	Counts    [2]int // the least and greatest count on the sample, before shaping
	Developed bool
	Screened  bool
	Dear      bool    // it costs too much to be active in a wide problem
	Proven    bool    // it was active when tables took over
	Novelty   float64 // as last measured by ltu.Unit.Admit

	circuit *compile.Circuit // nil until it is needed
}

// isReadable reports whether a candidate may become active.
func (c *candidate) isReadable() bool {
	return c.Clause.Size() <= maxActiveSize && !c.Dear || c.isUsers()
}

func (c *candidate) isUsers() bool { return c.Derivations[0].Transformation == UserFeature }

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

	rules       *compile.Rules
	sample      *sample
	wide        *wideRun // nil unless the problem is wide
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
	compiler *compile.Compiler
	counts   compile.Counts
	input    ltu.Input
}

func newPool(s *sample, threads int) *pool {
	return &pool{
		Seen: map[features.Key]filing{}, rules: s.rules, sample: s, bySignature: map[uint64]int{}, byName: map[string]int{},
		workers: harness.Workers(threads, func() *worker { return &worker{compiler: s.rules.NewCompiler()} }),
	}
}

func (p *pool) insert(c *candidate) {
	p.bySignature[c.Signature], p.byName[c.Name] = len(p.Candidates), len(p.Candidates)
	p.Candidates = append(p.Candidates, c)
}

// scored returns the number of distinct candidates whose benefit has been measured or estimated.
func (p *pool) scored() int { return len(p.filter(func(c *candidate) bool { return c.Screened })) }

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
	circuit           *compile.Circuit
	cost              int
	dear              bool
	signature, mirror uint64
	counts            [2]int
	min, max          float64
}

func (p *pool) measure(w *worker, c features.Clause, work int, near bool) (*measurement, error) {
	w.compiler.Recycle()
	count, err := w.compiler.Count(c.Query(), work)
	if err != nil {
		return nil, err
	}
	m := &measurement{}
	if p.wide != nil {
		if m.cost, m.dear = p.wide.price(w.compiler, count); m.dear && !near {
			return nil, compile.ErrTooLarge
		}
	}
	if m.circuit = w.compiler.Circuit(count.Terms); p.wide == nil && m.circuit.Gates() > gatesPerRow*work {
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
	m.signature, m.mirror = theory.Mix(a, b), theory.Mix(b, a)
	m.min, m.max = float64(values[own[0]]), float64(values[own[0]])
	for i := range own {
		if x, y := float64(values[own[i]]), float64(values[other[i]]); x < m.min || x > m.max || y < m.min || y > m.max {
			m.min, m.max = min(m.min, x, y), max(m.max, x, y)
		}
	}
	if p.wide != nil && !movesChange(own) {
		m.max = m.min // no move is told from another
	}
	if m.dear {
		m.circuit = nil
	}
	if m.min == m.max || p.wide != nil {
		return m, nil
	}
	if e := p.sample.ending; e != nil && m.circuit.Gates() > e.gates/4 {
		if cost, shares := e.price(w.compiler, count); shares {
			if m.cost = cost + weighingCost; c.Size() > maxActiveSize {
				m.circuit = nil // it is large, and will not be weighed
			}
			return m, nil
		}
	}
	m.cost, err = features.Cost(w.compiler, c.Shape, count)
	m.cost += weighingCost
	return m, err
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
		m, err := p.measure(w, proposed.Clause, p.clauseWork(), proposed.distance <= dearDistance && isGeneral(proposed.Clause))
		if errors.Is(err, compile.ErrTooLarge) || errors.Is(err, theory.ErrTooIntricate) || err == nil && m.min == m.max {
			return nil, nil
		}
		return m, err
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
	at, same := p.bySignature[m.signature]
	if twin, mirrors := p.bySignature[m.mirror]; mirrors && !same {
		p.Seen[proposed.key] = filing{twin, true}
		mirrored := *m
		if mirrored.signature = m.mirror; m.circuit != nil {
			mirrored.circuit = m.circuit.Swapped()
		}
		p.file(p.propose(proposed.Transformation, proposed.Clause.Mirror(), proposed.distance, proposed.Parents...), &mirrored)
		return
	}
	if !same {
		at = len(p.Candidates)
		p.insert(&candidate{Feature: features.Feature{Name: p.newName(proposed.name), Min: m.min, Max: m.max}, Signature: m.signature, Novelty: usualNovelty})
	}
	p.addForm(at, proposed)
	if c := p.Candidates[at]; !same || m.cost < c.Cost || m.cost == c.Cost && proposed.Clause.Size() < c.Clause.Size() {
		c.Clause, c.Cost, c.Counts, c.circuit, c.Dear = proposed.Clause, m.cost, m.counts, m.circuit, m.dear
	}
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
	if c.circuit != nil {
		return nil
	}
	w.compiler.Recycle()
	count, err := c.Compile(w.compiler)
	if err == nil {
		c.circuit = w.compiler.Circuit(count.Terms)
	}
	return err
}

// keptGates bounds the circuits of the inactive candidates, at about 200 MB.
const keptGates = 16_000_000

// forgetCircuits frees those that are least likely to be needed again.
func (p *pool) forgetCircuits() {
	gates := 0
	for _, c := range byWorth(p.filter(func(c *candidate) bool { return c.circuit != nil && !c.Active() })) {
		if gates += c.circuit.Gates(); gates > keptGates {
			c.circuit = nil
		}
	}
}

// asParent names the candidate's cheapest clause.
func (c *candidate) asParent() features.Parent {
	return features.Parent{Name: c.Name, Derivation: slices.IndexFunc(c.Derivations, func(d features.Derivation) bool { return d.Clause.Equal(c.Clause) })}
}
