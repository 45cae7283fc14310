package discover

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/transform"
)

// generator decides which features are transformed, and by what.
type generator struct{ *pool }

// UserFeature is the transformation named in the derivation of a feature that a person wrote.
const UserFeature = "user"

// seed starts the pool with a person's features and those that the goal gives, and explores from them.
func (g *generator) seed(ctx context.Context, own []*features.Feature) error {
	if i := slices.IndexFunc(own, func(f *features.Feature) bool { return f.Clause.Cells() != nil }); i >= 0 {
		return fmt.Errorf("%s is a table, and a run makes its own", own[i].Name)
	}
	proposals := g.userProposals(own)
	if g.method.FactsAlone {
		for _, c := range g.knowledge.Facts() {
			proposals = append(proposals, g.propose(transform.FactName, c, 0))
		}
		_, err := g.add(ctx, proposals)
		return err
	}
	for _, c := range g.knowledge.Goal() {
		proposals = append(proposals, g.propose(transform.GoalName, c, 0))
	}
	for _, c := range g.knowledge.Rules() {
		if g.batchRun != nil { // its goal hides nothing, and its many facts would use up the exploring
			break
		}
		if p := g.propose(transform.RulesName, c, 0); !slices.ContainsFunc(proposals, func(q proposal) bool { return q.key == p.key || q.key == c.Mirror().Key(g.rules.Symmetries) }) {
			proposals = append(proposals, p)
		}
	}
	if _, err := g.add(ctx, proposals); err != nil {
		return err
	}
	if err := g.explore(ctx, headStart*g.method.Explore); err != nil || g.batchRun != nil || !g.method.chooses() {
		return err
	}
	return g.seedSets(ctx)
}

// seedSets adds the sets that the theory has words for, and those that the definers make of them.
func (g *generator) seedSets(ctx context.Context) error {
	first := g.filter(func(c *candidate) bool { return len(c.Forms) > 0 && c.Forms[0].Distance == 0 })
	var proposals []proposal
	words := g.knowledge.Words()
	if slices.Contains(g.method.Forms, features.Listed) {
		words = append(words, g.knowledge.Lists()...)
	}
	for _, c := range words {
		proposals = append(proposals, g.propose(transform.RulesName, c, unexplored))
	}
	if _, err := g.add(ctx, proposals); err != nil {
		return err
	}
	for _, c := range g.filter(func(c *candidate) bool { return isGeneral(c.Clause) && c.Clause.Calls() == 1 }) {
		if !slices.Contains(first, c) && len(c.Clause.Vars) == 1 {
			first = append(first, c)
		}
	}
	return g.define(ctx, first)
}

// unexplored is a distance from the goal at which exploring comes to a clause last.
const unexplored = 3 * fullStep

// define applies the definers to some candidates, once to each.
func (g *generator) define(ctx context.Context, list []*candidate) error {
	var proposals []proposal
	for _, c := range list {
		if c.Defined || isTable(c) {
			continue
		}
		c.Defined = true
		for _, definer := range g.method.Definers {
			for _, made := range definer.Apply(g.knowledge, c.Clause) {
				proposals = append(proposals, g.propose(definer.Name, made, unexplored, c.asParent()))
			}
		}
	}
	if err := cmp.Or(g.extend(nil), ctx.Err()); err != nil {
		return err
	}
	_, err := g.add(ctx, proposals)
	return err
}

func (p *pool) userProposals(own []*features.Feature) []proposal {
	proposals := make([]proposal, len(own))
	for i, f := range own {
		proposals[i] = p.propose(UserFeature, f.Clause, 0)
		proposals[i].name = f.Name
	}
	return proposals
}

func (p *pool) propose(transformation string, c features.Clause, distance int, parents ...features.Parent) proposal {
	return proposal{
		Derivation: features.Derivation{Transformation: transformation, Parents: parents, Clause: c},
		key:        c.Key(p.rules.Symmetries), distance: distance,
	}
}

// task is one clause to transform, and the partners to combine it with.
type task struct {
	parent          *candidate
	form            int
	transformations []transform.Transformation
	and, or, sets   []*candidate                                        // sets are for And, Without and Beside
	wanted          func(transformation string, c features.Clause) bool // or nil, to keep every clause
}

// stepLength is how far a transformation moves a clause from the goal. Opening a definition is a
// half step, since it only prepares for the others.
func stepLength(transformation string) int {
	if slices.Contains([]string{transform.Expand.Name, transform.Case.Name, transform.Base.Name}, transformation) {
		return fullStep / 2
	}
	return fullStep
}

const fullStep = 2

func (g *generator) run(t task) []proposal {
	from := t.parent.Forms[t.form]
	clause, parent := t.parent.Derivations[from.Derivation].Clause, features.Parent{Name: t.parent.Name, Derivation: from.Derivation}
	var proposals []proposal
	keep := func(name string, made []features.Clause, parents ...features.Parent) {
		for _, c := range made {
			if c.Size() <= maxClauseSize && (t.wanted == nil || t.wanted(name, c)) {
				proposals = append(proposals, g.propose(name, c, from.Distance+stepLength(name), parents...))
			}
		}
	}
	for _, tr := range t.transformations {
		keep(tr.Name, tr.Apply(g.knowledge, transform.Source{Clause: clause, Min: t.parent.Counts[0], Max: t.parent.Counts[1]}), parent)
	}
	combine := func(how transform.Combination, partners []*candidate) {
		if slices.Contains(g.method.Uncombined, how.Name) {
			return
		}
		for _, partner := range partners {
			keep(how.Name, how.Apply(g.knowledge, clause, partner.Clause), parent, partner.asParent())
		}
	}
	combine(transform.And, t.and)
	combine(transform.Or, t.or)
	for _, how := range transform.SetCombinations() {
		combine(how, t.sets)
	}
	return proposals
}

func (c *candidate) ownForm() int {
	return slices.IndexFunc(c.Forms, func(f form) bool { return c.Derivations[f.Derivation].Clause.Equal(c.Clause) })
}

// tasksAtOnce is how many clauses are transformed between looks at the budget. It is fixed so that
// the result does not depend on the number of threads.
const tasksAtOnce = 4

// grow carries out the tasks that next hands out, until it has made some new clauses or next runs dry.
func (g *generator) grow(ctx context.Context, budget int, next func() (task, bool)) error {
	for tasksLeft := budget; budget > 0 && tasksLeft > 0; tasksLeft -= tasksAtOnce {
		var tasks []task
		for len(tasks) < tasksAtOnce {
			t, ok := next()
			if !ok {
				break
			}
			tasks = append(tasks, t)
		}
		proposals, err := harness.Map(ctx, len(tasks), len(g.workers), func(i int) ([]proposal, error) { return g.run(tasks[i]), nil })
		if err != nil || len(tasks) == 0 {
			return err
		}
		before := len(g.Candidates)
		added, err := g.add(ctx, slices.Concat(proposals...))
		if err != nil {
			return err
		}
		if g.method.Turnover { // it needs so many features, however many clauses that takes
			added, tasksLeft = len(g.Candidates)-before, tasksLeft+tasksAtOnce
		}
		budget -= added
	}
	return nil
}

// makeCandidates makes one cycle's new clauses, around some chosen features.
func (g *generator) makeCandidates(ctx context.Context, chosen []weighing) error {
	if g.method.Turnover {
		return g.developAsInPaper(ctx)
	}
	if err := cmp.Or(g.develop(ctx, chosen), g.makePatterns()); err != nil {
		return err
	}
	return g.explore(ctx, g.method.Explore)
}

// headStart is how many cycles' worth of exploring is done before the first game.
const headStart = 18

// explore rewrites the clauses nearest to the goal, whatever their worth, so that a poor feature
// can lead to a good one.
func (g *generator) explore(ctx context.Context, budget int) error {
	analytic := slices.DeleteFunc(slices.Clone(g.method.Transformations), func(t transform.Transformation) bool {
		return t.Name == transform.Specialise.Name || t.Name == transform.Reshape.Name
	})
	return g.grow(ctx, budget, func() (task, bool) {
		var t task
		var nearest form
		for _, c := range g.Candidates {
			for i, f := range c.Forms {
				if f.Explored || t.parent != nil && f.remoteness() >= nearest.remoteness() {
					continue
				}
				if isGeneral(c.Derivations[f.Derivation].Clause) || f.Distance <= fullStep && i == 0 {
					t.parent, t.form, nearest = c, i, f
				} else {
					c.Forms[i].Explored = true
				}
			}
		}
		switch {
		case t.parent == nil:
			return t, false
		case nearest.Distance == 0:
			t.transformations = g.method.Transformations
		case isGeneral(t.parent.Derivations[nearest.Derivation].Clause):
			t.transformations = analytic
		case t.parent.Clause.IsPattern():
			t.or = g.siblings(t.parent)
		}
		t.parent.Forms[t.form].Explored = true
		return t, true
	})
}

// remoteness orders clauses for exploring: the nearest to the goal first, and of those the shortest.
func (f form) remoteness() int { return 2*f.Distance + f.Size }

// isGeneral reports whether a clause is a plain count that fixes no variable.
func isGeneral(c features.Clause) bool {
	pinned, _ := c.Pins()
	return pinned == nil && c.Shape.Kind == features.Plain
}

func byWorth(list []*candidate) []*candidate {
	slices.SortStableFunc(list, func(a, b *candidate) int { return cmp.Compare(b.Worth(), a.Worth()) })
	return list
}

func byPromise(list []*candidate) []*candidate {
	slices.SortStableFunc(list, func(a, b *candidate) int { return cmp.Compare(b.Promise, a.Promise) })
	return list
}
