package discover

import (
	"context"
	"math"
	"slices"
	"sync"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// weighing is a candidate in one form. It becomes a candidate of its own only if it is chosen.
type weighing struct {
	*candidate
	shape features.Shape
}

func (w weighing) clause() features.Clause {
	c := w.Clause
	c.Shape = w.shape
	return c
}

// weighingOf returns what an active feature stands for.
func (p *pool) weighingOf(c *candidate) weighing {
	if c.isForm() {
		return weighing{p.Candidates[p.byName[c.Derivations[0].Parents[0].Name]], c.Clause.Shape}
	}
	return weighing{c, c.Clause.Shape}
}

// isForm reports whether a candidate is another one weighed as a curve or a map.
func (c *candidate) isForm() bool {
	return c.Clause.Shape.HasEntries() && len(c.Derivations) > 0 && c.Derivations[0].Transformation == c.Clause.Shape.Form() && len(c.Derivations[0].Parents) > 0
}

// candidateFor returns the candidate that a weighing is, which it adds to the pool if it is new.
func (p *pool) candidateFor(w weighing) *candidate {
	if w.shape == w.Clause.Shape {
		return w.candidate
	}
	at := slices.IndexFunc(p.Candidates, func(c *candidate) bool {
		return c.isForm() && p.weighingOf(c) == w && (c.ColumnWeights == nil || c.Clause.Equal(w.clause())) // one that plays beside tables keeps its clause
	})
	if at < 0 {
		at = len(p.Candidates)
		p.insert(&candidate{Feature: features.Feature{Name: p.newName("")}, Signature: w.Signature + uint64(w.shape.Kind), Screened: true})
	}
	c := p.Candidates[at]
	c.Clause, c.Min, c.Max, c.Cost, c.Counts = w.clause(), w.Min, w.Max, w.Cost, w.Counts
	c.Derivations = []features.Derivation{{Transformation: w.shape.Form(), Parents: []features.Parent{w.asParent()}, Clause: c.Clause}}
	return c
}

// weighings lists the forms in which a compiled candidate is tried. One that is not yet chosen is
// tried only as a count, and in the one form that is likeliest to show its worth.
func (w *weigher) weighings(c *candidate, chosen bool) []weighing {
	list := []weighing{{c, c.Clause.Shape}}
	if c.Clause.Shape.Kind != features.Plain {
		return list
	}
	suits := map[features.ShapeKind]bool{
		features.Map:     c.countsCells() && !w.knowledge.Sided,
		features.RoleMap: c.countsCells() && (w.knowledge.Sided || chosen && !w.rules.Solo),
		features.Curve:   c.Counts[1]-c.Counts[0] > 1 && (chosen || !c.countsCells()),
	}
	for _, kind := range w.method.Forms {
		if suits[kind] {
			list = append(list, weighing{c, features.Shape{Kind: kind}})
		}
	}
	return list
}

// price returns the share of the error that a weighing must remove.
func (w *weigher) price(of weighing) float64 {
	c := of.clause()
	// Labels come from the model's own searches, so whatever first stands for material tends to stay.
	// A list is therefore kept through the first cycles, and only then has to earn its place.
	if c.Shape.Kind == features.Listed && 0 < w.Contests && w.Contests <= w.method.Cycles/2 {
		return -1
	}
	if w.knowledge.Sided && c.Shape.IsMap() {
		c.Shape.Kind = features.Map // a player of such a game expects a map for each role
	}
	return w.method.price(c.Effort(w.rules), of.Cost)
}

// scale is what a candidate's values are multiplied by on their way to the unit.
func (w *weigher) scale(c *candidate) float64 {
	if w.method.Turnover && c.Max > c.Min {
		return 2 / (c.Max - c.Min) // pairs cancel the shift to [-1, 1]
	}
	return 1
}

// selectionCaution only keeps the equations sound. More would pay a feature for repeating another,
// since two halves of an effect are charged less than the whole.
const selectionCaution = 0.002

// input makes a compiled weighing's columns on some examples.
func (w *weigher) input(worker *worker, e *examples, of weighing, store *columnStore) (ltu.Input, error) {
	in := ltu.Input{Caution: selectionCaution, Price: w.price(of)}
	values := slices.Grow(worker.values[:0], e.Examples())[:e.Examples()]
	worker.values = values
	addColumn := func() {
		column := store.take()
		e.Fill(column, values)
		in.Columns = append(in.Columns, *column)
	}
	if isTable(of.candidate) {
		layout, err := w.patternLayout(of.Clause)
		if err == nil {
			in.Penalty = layout.penalty
			layout.eachColumn(e.digits(w.grid, w.rules), values, addColumn)
		}
		return in, err
	}
	d := w.divisionOf(of)
	parts := d.count(worker, e.batch)
	in.Penalty, in.Price = d.penalty, in.Price+w.method.ColumnPrice*float64(len(d.penalty))
	byCount := make([]float32, of.circuit.Most()+1)
	for side := range w.rules.Players() {
		for part, counts := range parts {
			for n := range byCount {
				byCount[n] = float32(d.worth(part, n))
			}
			for i, n := range [][]uint16{counts.Own, counts.Other}[side][:len(values)] {
				values[i] = byCount[n]
			}
			addColumn()
			in.Total = append(in.Total, float64(1-2*side))
		}
	}
	return in, nil
}

// listedKinds returns the kinds that a compiled list counts, each once.
func (c compiled) listedKinds() (kinds []theory.Term) {
	for _, kind := range slices.Concat(c.kinds[:]...) {
		if kind.IsAtom() && !slices.ContainsFunc(kinds, kind.Equal) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// columnStore lends out columns, so that their storage serves again. Goroutines may share it.
type columnStore struct {
	lock    sync.Mutex
	columns []*ltu.Column
	lent    int
}

func (s *columnStore) take() *ltu.Column {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.lent++; s.lent > len(s.columns) {
		s.columns = append(s.columns, &ltu.Column{})
	}
	return s.columns[s.lent-1]
}

// reclaimed takes back every column.
func (s *columnStore) reclaimed() *columnStore {
	s.lent = 0
	return s
}

// inputs makes the columns of some weighings. They last until the next call.
func (w *weigher) inputs(ctx context.Context, e *examples, list []weighing) ([]ltu.Input, error) {
	for _, form := range list { // two may share a candidate
		if err := w.workers[0].compile(form.candidate); err != nil {
			return nil, err
		}
	}
	store := w.store.reclaimed()
	return harness.MapWith(ctx, len(list), w.workers, func(worker *worker, i int) (ltu.Input, error) { return w.input(worker, e, list[i], store) })
}

// weighed returns a weighing's feature, given the weights of its columns in each phase.
func (w *weigher) weighed(of weighing, weights [][]float64) (*features.Feature, error) {
	c := w.candidateFor(of)
	f := &features.Feature{Name: c.Name, Clause: c.Clause}
	// weigh adds up the weights of the parts, each by its share.
	weigh := func(share func(part int) float64) []features.Weight {
		sums := make([]features.Weight, len(weights))
		for phase, all := range weights {
			var sided [compile.Roles]float64
			parts := len(all) / w.rules.Players()
			for column, weight := range all {
				sided[column/parts] += share(column%parts) * weight
			}
			sums[phase] = features.Weight{Own: score(sided[0]), Other: score(sided[1])}
		}
		return sums
	}
	switch {
	case isTable(c):
		layout, err := w.patternLayout(of.Clause)
		if err != nil {
			return nil, err
		}
		layout.store(f, w.grid.Encoding, w.phases, weights)
	case of.shape.IsMap():
		f.Entries = w.maps[of.shape.Kind].entries(weigh)
	case of.shape.Kind == features.Listed:
		for i, kind := range of.listedKinds() {
			f.Entries = append(f.Entries, features.Entry{At: []theory.Term{kind}, Weights: weigh(only(i))})
		}
	case of.shape.Kind == features.Curve:
		f.Entries = newCurveLayout(of.candidate).entries(weigh)
	default:
		f.Weights = weigh(func(int) float64 { return w.scale(c) })
	}
	return f, nil
}

// only gives one part the whole share.
func only(chosen int) func(part int) float64 {
	return func(part int) float64 {
		if part == chosen {
			return 1
		}
		return 0
	}
}

func score(points float64) int {
	return int(math.Round(game.Unit * max(-features.MaxWeight, min(features.MaxWeight, points))))
}
