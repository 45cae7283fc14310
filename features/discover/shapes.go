package discover

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/transform"
)

// How tables are chosen.
const (
	positionsPerEntry  = 15         // that a table's size waits for
	mostLookups        = 80         // in a model whose tables have just reached their full size
	lookupsPerDoubling = 8          // more, each time that the positions double from there
	mostWeights        = 18_500_000 // in all the tables and phases, which then take about 7 MB
	lookupsPerCell     = 16         // fewer for each cell that they must still do without
	tablesPerRound     = 3
	growthsPerRound    = 2
	testedPositions    = 400_000 // positions
	seedFeatures       = 60      // of highest benefit, besides those that were active
	mostGrowths        = 24      // that are tried at a time
	mostSeeds          = 600     // past which no further feature is tabulated
	shortlistedSeeds   = 64
	shortlistPositions = 20_000
	mergePartners      = 6
	newcomersEdge      = 1.5 // a new table has yet to grow
	trimmedLoss        = 0.3 // the share of a dropped cell's effect that other tables do not make up
)

// offer is a table that might join the model.
type offer struct {
	features.Derivation
	shape *ltu.Table
	gain  float64
}

func (o offer) worth() float64 { return o.gain / float64(tableCost(o.shape)) }

// tableCost is a table's look-ups, and as much again as a few for the cache that it fills.
func tableCost(t *ltu.Table) int { return len(t.Copies) + 4 }

// round is one pass at improving the model on a cycle's games.
type round struct {
	*tabulator
	test        *ltu.ResidualTest
	mostCells   int
	lookupsLeft int
	seeds       []offer // by worth
}

func (t *tabulator) entries(cells int) int {
	return int(math.Pow(float64(t.grid.Radix), float64(cells)))
}

// mostCells returns the size of the largest table that the window has positions enough for.
func (t *tabulator) mostCells() int {
	cells := 1
	for cells < t.grid.MostCells() && t.entries(cells+1)*positionsPerEntry <= t.positions() {
		cells++
	}
	return cells
}

// improve grows and trims the tables, and admits new ones, by what they explain of the
// model's errors on some games. If it has not yet trained on them, it may also lose a table.
func (t *tabulator) improve(ctx context.Context, fresh *chunk, unseen bool) error {
	r := &round{tabulator: t, test: t.unit.ResidualTest(fresh.blocks, testedPositions), mostCells: t.mostCells()}
	r.lookupsLeft = max(lookupsPerCell, mostLookups-lookupsPerCell*(t.grid.MostCells()-r.mostCells))
	for enough := 2 * positionsPerEntry * t.entries(t.grid.MostCells()); enough <= t.positions(); enough *= 2 {
		r.lookupsLeft += lookupsPerDoubling
	}
	for _, table := range t.unit.Tables {
		r.lookupsLeft -= len(table.Copies)
	}
	if err := r.findSeeds(ctx, fresh); err != nil {
		return err
	}
	if unseen {
		if err := r.retire(ctx); err != nil {
			return err
		}
	}
	for i := range t.tables {
		if len(t.tables[i].Clause.Cells()) < r.mostCells || (i+len(t.Log))%t.fewerCopies() == 0 {
			r.reshape(i)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	for range tablesPerRound * t.fewerCopies() {
		if err := ctx.Err(); err != nil {
			return err
		}
		r.seeds = r.try(slices.DeleteFunc(r.seeds, func(o offer) bool { return len(o.shape.Copies) > r.lookupsLeft }))
		if len(r.seeds) == 0 || r.seeds[0].gain == 0 || (len(t.tables)+1)*len(t.Phases)*t.entries(t.grid.MostCells()) > mostWeights {
			break
		}
		best := r.seeds[0]
		r.seeds, r.lookupsLeft = r.seeds[1:min(len(r.seeds), 4*mergePartners+tablesPerRound*(t.fewerCopies()-1))], r.lookupsLeft-len(best.shape.Copies)
		t.tables, t.unit.Tables = append(t.tables, t.Pool.table(best)), append(t.unit.Tables, best.shape)
		r.grow(len(t.tables) - 1)
		r.test.Accept(t.unit.Tables[len(t.tables)-1])
	}
	return nil
}

// retire measures each table's benefit, and removes the one of least worth if a new table would be
// worth more.
func (r *round) retire(ctx context.Context) error {
	benefits, err := harness.Map(ctx, len(r.tables), r.options.Threads, func(i int) (float64, error) {
		return r.test.Benefit(r.unit.Tables[i], r.unit.Tables), nil
	})
	if err != nil || len(benefits) == 0 {
		return err
	}
	for i, benefit := range benefits {
		r.tables[i].Benefit = benefit
	}
	worst := slices.MinFunc(r.tables, func(a, b *candidate) int { return cmp.Compare(a.Worth(), b.Worth()) })
	if worst.Worth() < r.price()*newcomersEdge {
		i := slices.Index(r.tables, worst)
		r.lookupsLeft += len(r.unit.Tables[i].Copies)
		worst.Weights, worst.Table = nil, nil
		r.tables, r.unit.Tables = slices.Delete(r.tables, i, i+1), slices.Delete(r.unit.Tables, i, i+1)
	}
	return nil
}

// offers prepares the tables that a transformation made, except those too large or already active.
func (r *round) offers(transformation string, made []features.Clause, parents ...features.Parent) []offer {
	var offers []offer
	for _, c := range made {
		filed, seen := r.Pool.Seen[c.Key(r.grid.Symmetries)]
		if len(c.Cells()) > r.mostCells || seen && slices.Contains(r.tables, r.Pool.Candidates[filed.Candidate]) {
			continue
		}
		if shape, err := r.grid.Indexed(c.Cells()); err == nil {
			offers = append(offers, offer{Derivation: features.Derivation{Transformation: transformation, Parents: parents, Clause: c}, shape: shape})
		}
	}
	return offers
}

// try measures some offers, and sorts them by worth.
func (r *round) try(offers []offer) []offer {
	shapes := make([]*ltu.Table, len(offers))
	for i, o := range offers {
		shapes[i] = o.shape
	}
	for i, gain := range r.test.Gains(shapes) {
		offers[i].gain = gain
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Compare(b.worth(), a.worth()) })
	return offers
}

// findSeeds tabulates the features that have proved themselves, and those that come from the goal.
func (r *round) findSeeds(ctx context.Context, fresh *chunk) error {
	others := r.Pool.filter(func(c *candidate) bool { return c.Screened && !c.Proven && !isTable(c) })
	slices.SortStableFunc(others, func(a, b *candidate) int { return cmp.Compare(b.Benefit, a.Benefit) })
	sources := r.Pool.filter(func(c *candidate) bool { return c.Proven || c.Derivations[0].Transformation == transform.GoalName })
	w, seen := r.Pool.workers[0], map[features.Key]bool{}
	for _, source := range append(sources, others[:min(len(others), seedFeatures)]...) {
		if r.fewerCopies() > 1 && len(r.seeds) > mostSeeds {
			break
		}
		w.compiler.Recycle()
		count, err := source.Compile(w.compiler)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		for _, o := range r.offers(transform.TabulateName, r.knowledge.Tabulate(w.compiler, count, r.mostCells), source.asParent()) {
			if key := o.Clause.Key(r.grid.Symmetries); !seen[key] {
				seen[key], r.seeds = true, append(r.seeds, o)
			}
		}
	}
	if r.fewerCopies() > 1 && len(r.seeds) > shortlistedSeeds { // with few symmetries there are too many to try in full
		rough := round{test: r.unit.ResidualTest(fresh.blocks, shortlistPositions)}
		r.seeds = rough.try(r.seeds)[:shortlistedSeeds]
	}
	r.seeds = r.try(r.seeds)
	return nil
}

// price is what a look-up could gain in a new table.
func (r *round) price() float64 {
	if len(r.seeds) == 0 {
		return 0
	}
	return r.seeds[0].worth()
}

// best returns the offer that most improves on the i-th table, allowing for its look-ups.
func (r *round) best(i int, offers []offer) (best offer, improvement float64) {
	current := r.unit.Tables[i]
	extra := func(o offer) int { return len(o.shape.Copies) - len(current.Copies) }
	offers = r.try(slices.DeleteFunc(offers, func(o offer) bool { return extra(o) > max(0, r.lookupsLeft) }))
	base := r.test.Gains([]*ltu.Table{current})[0]
	for _, o := range offers {
		if gain := o.gain - base - r.price()*float64(max(0, extra(o))); gain > improvement {
			best, improvement = o, gain
		}
	}
	return best, improvement
}

// growths offers a table the cells that are closest to it. A model of more tables tries fewer for each.
func (r *round) growths(table features.Clause, parents ...features.Parent) []offer {
	offers := r.offers(transform.GrowName, r.knowledge.Grow(table), parents...)
	return offers[:min(len(offers), mostGrowths/r.fewerCopies())]
}

// grow enlarges the i-th table while that pays, and reports whether it did.
func (r *round) grow(i int) (grew bool) {
	for range growthsPerRound {
		table := r.tables[i]
		offers := r.growths(table.Clause, table.asParent())
		for _, seed := range r.seeds[:min(len(r.seeds), max(1, mergePartners/r.fewerCopies()))] {
			offers = append(offers, r.offers(transform.MergeName, r.knowledge.Merge(table.Clause, seed.Clause), table.asParent(), seed.Parents[0])...)
		}
		best, improvement := r.best(i, offers)
		if improvement == 0 {
			break
		}
		r.replace(i, best)
		grew = true
	}
	return grew
}

// reshape grows the i-th table or, if it is full, tries another cell in place of its weakest.
func (r *round) reshape(i int) {
	table := r.tables[i]
	if len(table.Clause.Cells()) < r.mostCells {
		if r.grow(i) {
			r.test.Accept(r.unit.Tables[i])
		}
		return
	}
	if r.mostCells == 1 {
		return
	}
	position, loss := r.test.WeakestDigit(r.unit.Tables[i], len(table.Clause.Cells()))
	trimmed := r.offers(transform.TrimName, []features.Clause{r.knowledge.Trim(table.Clause, position)}, table.asParent())
	if len(trimmed) == 0 {
		return
	}
	if best, improvement := r.best(i, r.growths(trimmed[0].Clause)); improvement > loss*trimmedLoss {
		best.Parents = []features.Parent{r.Pool.table(trimmed[0]).asParent()}
		r.replace(i, best)
		r.test.Accept(r.unit.Tables[i])
	}
}

// replace puts a table in the place of the i-th, and gives it that one's weights to start from.
func (r *round) replace(i int, o offer) {
	old := r.unit.Tables[i]
	r.tables[i].Weights, r.tables[i].Table = nil, nil
	if old.Weights != nil {
		o.shape.Inherit(old)
	}
	r.lookupsLeft -= len(o.shape.Copies) - len(old.Copies)
	r.tables[i], r.unit.Tables[i] = r.Pool.table(o), o.shape
}

// table returns the candidate for an offer, which it adds to the pool if it is new.
func (p *pool) table(o offer) *candidate {
	key := o.Clause.Key(p.rules.Symmetries.Fixing(p.rules.Roles[0]))
	if _, seen := p.Seen[key]; !seen {
		p.Seen[key] = filing{Candidate: len(p.Candidates)}
		p.insert(&candidate{Feature: features.Feature{Name: p.newName("")}, Signature: uint64(key), Screened: true})
	}
	c := p.Candidates[p.Seen[key].Candidate]
	c.Clause, c.Cost, c.Benefit = o.Clause, tableCost(o.shape), o.gain
	c.Derivations = append(c.Derivations, o.Derivation)
	return c
}
