package discover

import (
	"context"
	"fmt"
	"math"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// In a game.Wide problem the payoff can judge any move, but slowly. It teaches the unit to rank the
// moves of one state, and the features must be far cheaper than it is.

// The moves that are ranked in a state, and the most states that are taken from one game.
const (
	bestByPayoff   = 2
	bestByModel    = 6
	randomSiblings = 4
	statesPerGame  = 6
)

// What features cost, in the operations of a compile.Panel.
const (
	payoffShare        = 20     // all of them may take one part in this many of the payoff's operations
	leastBudget        = 50_000 // or this many, where the payoff is cheap
	termOperations     = 4      // to add up one term
	weighingOperations = 64 * weighingCost
	sharedBy           = 64 // features share most of their gates, so each is charged one part in this many
)

// dearDistance is how far from the goal a clause past the budget is kept, to lead to cheaper ones.
const dearDistance = 3

// wideRun is what a run on a wide problem has beside its pool.
type wideRun struct {
	*game.Wide
	budget  int
	payoffs map[string][]int32 // after each move, for the states of the last review
}

func newWideRun(g game.Game) (*wideRun, error) {
	w, err := game.WideOf(g)
	if w == nil {
		return nil, err
	}
	return &wideRun{Wide: w, budget: max(leastBudget, w.PayoffOperations()/payoffShare)}, nil
}

// forWide adapts a method to a wide problem.
func (m Method) forWide() Method {
	m.Critic, m.Phases, m.MaxCost, m.MaxActive = Siblings, 1, math.MaxInt32, min(m.MaxActive, 30)
	m.Develop /= 2
	return m
}

// scanners returns a maker of the players that look one move ahead with a model.
func scanners(g game.Game, w *game.Wide, m *features.Model) (game.NewPlayer, error) {
	newEvaluator, err := m.BatchEvaluators()
	return func() (game.Player, error) { return w.Scanner(g.Clone(), newEvaluator()), nil }, err
}

// examiner is one thread's means of ranking moves.
type examiner struct {
	game             game.Game
	simulator, model *game.Scanner
}

// siblingLessons ranks some moves of each state by their payoffs: the best, those that the learner
// takes for the best, and a few others.
func (d *Discovery) siblingLessons(ctx context.Context, learner game.NewPlayer, episodes []Episode) ([]lesson, error) {
	w, examiners := d.Pool.wide, make([]*examiner, harness.Threads(d.options.Threads))
	for i := range examiners {
		player, err := learner()
		if err != nil {
			return nil, err
		}
		model, ok := player.(*game.Scanner)
		if !ok {
			return nil, fmt.Errorf("a wide problem needs an engine whose players scan, not a %T", player)
		}
		g := d.options.Game.Clone()
		examiners[i] = &examiner{g, w.Scanner(g, w.Simulator()), model}
	}
	simulated := make([]map[string][]int32, len(episodes))
	lessons, err := harness.MapWith(ctx, len(episodes), examiners, func(e *examiner, i int) (lesson, error) {
		record, err := replay(e.game, episodes[i])
		if err != nil {
			return lesson{}, err
		}
		var l lesson
		simulated[i] = map[string][]int32{}
		states := min(statesPerGame, len(record.Moves))
		for k := range states {
			s := record.States[k*len(record.Moves)/states]
			key := fmt.Sprint(s)
			payoffs := w.payoffs[key]
			if payoffs == nil {
				for _, score := range e.simulator.Scan(s) {
					payoffs = append(payoffs, int32(score))
				}
			}
			simulated[i][key] = payoffs
			if err := e.rank(&l, s, payoffs, i*statesPerGame+k); err != nil {
				return l, err
			}
		}
		return l, nil
	})
	w.payoffs = map[string][]int32{}
	for _, some := range simulated {
		for key, payoffs := range some {
			w.payoffs[key] = payoffs
		}
	}
	return lessons, err
}

// rank adds the ranking of one state's moves to a lesson.
func (e *examiner) rank(l *lesson, s game.State, payoffs []int32, number int) error {
	moves, guesses := e.game.Moves(s, nil), e.model.Scan(s)
	harness.Rand(0, "siblings", number).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	var ranking ltu.Ranking
	for i := range min(len(moves), randomSiblings+bestByPayoff+bestByModel) {
		move := moves[0]
		if i >= randomSiblings+bestByPayoff {
			move = slices.MaxFunc(moves, func(a, b game.Move) int { return guesses[a] - guesses[b] })
		} else if i >= randomSiblings {
			move = slices.MaxFunc(moves, func(a, b game.Move) int { return int(payoffs[a] - payoffs[b]) })
		}
		moves = slices.DeleteFunc(moves, func(m game.Move) bool { return m == move })
		next := make(game.State, len(s))
		if err := e.game.Play(s, move, next); err != nil {
			return err
		}
		l.states, ranking = append(l.states, next), append(ranking, float64(payoffs[move])/game.Unit)
	}
	l.rankings = append(l.rankings, ranking)
	return nil
}

// operations returns what some counts cost together, or more than most if they cost more than that.
func operations(c *compile.Compiler, most int, counts ...[]compile.Lit) (gates, sums int) {
	for _, terms := range counts {
		sums += termOperations*len(terms) + weighingOperations
	}
	return c.Operations(counts, most), sums
}

// strays reports whether a proposal opens a dear clause too far from the goal.
func (p *pool) strays(proposed proposal) bool {
	return proposed.distance > dearDistance && p.Candidates[p.byName[proposed.Parents[0].Name]].Dear
}

// movesChange reports whether a count on the sample differs between two states of one game.
func movesChange(counts []uint16) bool {
	for game := range slices.Chunk(counts, samplePerGame) {
		if slices.Min(game) != slices.Max(game) {
			return true
		}
	}
	return false
}

// price returns a count's cost in word operations, and whether it is past the budget.
func (w *wideRun) price(c *compile.Compiler, count compile.Count) (cost int, dear bool) {
	gates, sums := operations(c, w.budget, count.Terms[0])
	if dear = gates+sums > w.budget; !dear {
		gates /= sharedBy
	}
	return (gates + sums) / 64, dear
}

// afford retires features until those that are kept fit the budget together. Each time it takes the
// one with the least benefit for the operations that it alone needs.
func (w *weigher) afford(unit *ltu.Unit, list []*candidate, keep []int) ([]int, error) {
	c := w.workers[0].compiler
	c.Recycle()
	var counts [][]compile.Lit
	for _, i := range keep {
		count, err := list[i].Compile(c)
		if err != nil {
			return nil, err
		}
		counts = append(counts, count.Terms[0])
	}
	total := func(counts [][]compile.Lit) int {
		gates, sums := operations(c, math.MaxInt, counts...)
		return gates + sums
	}
	for all := total(counts); all > w.wide.budget; all = total(counts) {
		worths, err := unit.Subset(keep).Benefits()
		if err != nil {
			return nil, err
		}
		for k := range worths {
			worths[k] /= float64(all - total(slices.Concat(counts[:k], counts[k+1:])))
		}
		worst := slices.Index(worths, slices.Min(worths))
		keep, counts = slices.Delete(keep, worst, worst+1), slices.Delete(counts, worst, worst+1)
	}
	return keep, nil
}
