package discover

import (
	"context"
	"slices"

	"zenith/features"
	"zenith/theory/compile"
	"zenith/transform"
)

// Limits on a feature's partners in combinations.
const (
	maxGeneralPartners = 6
	maxSetPartners     = 10
	costlyPartner      = 300 // operations, past which a set is a partner only if it is active
	maxSiblings        = 12
	fewestPieces       = 30
	mostPieces         = 120
)

// kindsOfCell is about how many cells the symmetries can tell apart, for one side.
func (g *generator) kindsOfCell() int {
	cells := len(g.rules.Board.Cells)
	if g.knowledge.Sided {
		cells *= compile.Roles
	}
	return cells / g.rules.Symmetries.Len()
}

// develop applies every transformation to the chosen features, and then to the candidates of most promise.
func (g *generator) develop(ctx context.Context, chosen []weighing) error {
	var active []*candidate
	for _, form := range chosen {
		active = append(active, form.candidate)
	}
	if err := g.define(ctx, byPromise(active)); err != nil {
		return err
	}
	sets := g.setPartners(active)
	queue := slices.Concat(sets, active, byPromise(g.filter(func(c *candidate) bool { return c.Screened && g.isReadable(c) })))
	// Patterns grow by the first patterns of one condition, which are those nearest to the goal.
	pieces := g.filter(func(c *candidate) bool { return c.Clause.IsPattern() && len(c.Clause.Conditions) == 2 })
	pieces = pieces[:min(len(pieces), max(fewestPieces, 3*g.kindsOfCell()), mostPieces)]
	var named []task
	return g.grow(ctx, g.method.Develop, func() (t task, ok bool) {
		if len(named) > 0 {
			t, named = named[0], named[1:]
			return t, true
		}
		at := slices.IndexFunc(queue, func(c *candidate) bool { return !c.Developed && len(c.Forms) > 0 })
		if at < 0 {
			return t, false
		}
		c := queue[at]
		t = task{parent: c, form: c.ownForm(), transformations: g.method.Transformations, wanted: g.worthMaking}
		switch {
		case c.Clause.IsPattern():
			t.and, t.or = pieces, g.siblings(c)
		case len(c.Clause.Vars) == 1:
			t.sets = sets
		default:
			t.and = g.generalPartners(c, active)
		}
		if form := slices.IndexFunc(c.Forms, func(f form) bool { return c.Derivations[f.Derivation].Transformation == transform.Name.Name }); form >= 0 {
			named = append(named, task{parent: c, form: form, sets: sets, wanted: g.worthMaking})
		}
		c.Developed, c.Forms[t.form].Explored, queue = true, true, queue[at+1:]
		return t, true
	})
}

// worthMaking keeps a clause that could be active, or that exploring could make one from.
func (g *generator) worthMaking(transformation string, c features.Clause) bool {
	if g.mapSaysIt(c) {
		return false
	}
	return stepLength(transformation) < fullStep || transformation == transform.Regress.Name ||
		c.Calls() <= g.method.MaxConditions && c.Effort(g.rules) <= g.method.MaxEffort && g.makesSense(c)
}

// setPartners lists the sets of one condition: the theory's own first, and then the active ones.
func (g *generator) setPartners(active []*candidate) []*candidate {
	sets := g.filter(func(c *candidate) bool {
		if !isGeneral(c.Clause) || len(c.Clause.Vars) != 1 || c.Clause.Calls() != 1 || !g.isReadable(c) || c.Cost > costlyPartner && !slices.Contains(active, c) {
			return false
		}
		_, added := g.rules.Theory.Addition(c.Clause.Conditions[0])
		return !added || slices.Contains(active, c)
	})
	if len(sets) > maxSetPartners {
		sets = byPromise(sets)[:maxSetPartners]
	}
	return sets
}

// generalPartners lists the active counts that are short enough to join with another.
func (g *generator) generalPartners(c *candidate, active []*candidate) []*candidate {
	general := slices.DeleteFunc(slices.Clone(active), func(other *candidate) bool { return !isGeneral(other.Clause) })
	return slices.DeleteFunc(general[:min(len(general), maxGeneralPartners)], func(other *candidate) bool {
		return other == c || other.Clause.Size()+c.Clause.Size() > maxJoinedSize
	})
}

const maxJoinedSize = 6

// developAsInPaper transforms the features of highest worth, the active ones first, until enough new ones are waiting.
func (g *generator) developAsInPaper(ctx context.Context) error {
	active := byWorth(g.filter((*candidate).Active))
	queue := slices.Concat(active, byWorth(g.filter(func(c *candidate) bool { return !c.Active() })))
	waiting := len(g.filter(func(c *candidate) bool { return !c.Screened }))
	return g.grow(ctx, g.method.Develop-waiting, func() (task, bool) {
		for ; len(queue) > 0; queue = queue[1:] {
			c := queue[0]
			t := task{parent: c, form: c.ownForm(), transformations: g.method.Transformations}
			if !c.Developed {
				t.and = g.generalPartners(c, active)
			} else if t.form = slices.IndexFunc(c.Forms, func(f form) bool { return !f.Explored }); t.form < 0 {
				continue
			}
			c.Developed, c.Forms[t.form].Explored = true, true
			return t, true
		}
		return task{}, false
	})
}

// simplify makes each of some features with a condition or a counted variable fewer, and returns the
// readable results. One that has the same values takes its feature's place, and is shortened in turn.
func (g *generator) simplify(ctx context.Context, chosen []weighing) (simpler []*candidate, err error) {
	for added := 1; added > 0; {
		var proposals []proposal
		for _, form := range chosen {
			if len(form.Forms) > 0 && !form.isUsers() {
				shorter := func(_ string, c features.Clause) bool { return c.Effort(g.rules) < g.effortOf(form.candidate) }
				proposals = append(proposals, g.run(task{parent: form.candidate, form: form.ownForm(), transformations: simplifying, wanted: shorter})...)
			}
		}
		if added, err = g.add(ctx, proposals); err != nil {
			return nil, err
		}
		for _, p := range proposals {
			if at := g.Seen[p.key].Candidate; at != rejected && g.isReadable(g.Candidates[at]) && !slices.Contains(simpler, g.Candidates[at]) {
				simpler = append(simpler, g.Candidates[at])
			}
		}
	}
	return simpler, nil
}

var simplifying = []transform.Transformation{transform.Drop, transform.Recount}

// siblings lists the counts of one variable that were made from the same clause as c, in the same way.
// Among many kinds of cell it lists none, since some pair would then seem to belong together by chance.
func (g *generator) siblings(c *candidate) []*candidate {
	if len(c.Clause.Vars) != 1 || g.kindsOfCell() > maxSiblings {
		return nil
	}
	origin := c.Derivations[0]
	list := g.filter(func(other *candidate) bool {
		return other != c && len(other.Clause.Vars) == 1 && slices.ContainsFunc(other.Derivations, func(d features.Derivation) bool {
			return d.Transformation == origin.Transformation && slices.Equal(d.Parents, origin.Parents)
		})
	})
	return list[:min(len(list), maxSiblings)]
}
