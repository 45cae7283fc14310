package discover

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// In a game.BatchProblem the payoff can judge any move, but slowly. It teaches the unit to rank the
// moves of one state, and the features must be far cheaper than it is.

// The moves that are ranked in a state, and the most states that are taken from one game.
const (
	bestSiblings   = 8
	randomSiblings = 4
	statesPerGame  = 6
)

// What features cost, in the operations of a compile.MultiCircuit.
const (
	payoffShare        = 20     // all of them may take one part in this many of the payoff's operations
	leastBudget        = 50_000 // or this many, where the payoff is cheap
	termOperations     = 4      // to add up one term
	weighingOperations = 64 * weighingCost
	sharedBy           = 64 // features share most of their gates, so each is charged one part in this many
)

// siblingRidge holds a weight closer to zero than usual, since the moves of one game repeat each other.
const siblingRidge = 200

// overBudgetDistance is how far from the goal a clause past the budget is kept, to lead to cheaper ones.
const overBudgetDistance = 3

// batchRun is what a run on a batch problem has beside its pool.
type batchRun struct {
	*game.BatchProblem
	budget int
}

func newBatchRun(g game.Game) (*batchRun, error) {
	w, err := game.BatchProblemOf(g)
	if w == nil {
		return nil, err
	}
	return &batchRun{BatchProblem: w, budget: max(leastBudget, w.PayoffOperations()/payoffShare)}, nil
}

// forBatchProblem adapts a method to a batch problem.
func (m Method) forBatchProblem() Method {
	m.Critic, m.Phases, m.Forms = Siblings, 1, []features.ShapeKind{features.Curve}
	m.Develop /= 2
	return m
}

// moveRanker is one thread's means of ranking moves.
type moveRanker struct {
	game      game.Game
	model     *game.Scanner
	simulator game.BatchEvaluator
}

// gamesInBatch is how many games' states are simulated together.
const gamesInBatch = 7

// siblingLessons ranks some moves of each state by their payoffs.
func (d *Discovery) siblingLessons(ctx context.Context, learner game.NewPlayer, episodes []Episode) ([]lesson, error) {
	moveRankers := make([]*moveRanker, harness.Threads(d.options.Threads))
	for i := range moveRankers {
		player, err := learner()
		if err != nil {
			return nil, err
		}
		model, ok := player.(*game.Scanner)
		if !ok {
			return nil, fmt.Errorf("a batch problem needs an engine whose players scan, not a %T", player)
		}
		moveRankers[i] = &moveRanker{d.options.Game.Clone(), model, d.Pool.batchRun.Simulator()}
	}
	batches := slices.Collect(slices.Chunk(episodes, gamesInBatch))
	lessons, err := harness.MapWith(ctx, len(batches), moveRankers, func(e *moveRanker, i int) ([]lesson, error) {
		return e.lessons(batches[i], harness.Rand(d.Settings.Seed, fmt.Sprint("siblings of cycle ", len(d.Log)), i))
	})
	return slices.Concat(lessons...), err
}

func (e *moveRanker) lessons(episodes []Episode, rng *rand.Rand) ([]lesson, error) {
	var all []game.State
	lessons := make([]lesson, len(episodes))
	for i, episode := range episodes {
		record, err := replay(e.game, episode)
		if err != nil {
			return nil, err
		}
		l, states := &lessons[i], min(statesPerGame, len(episode))
		for k := range states {
			siblings, err := e.siblings(record.States[k*len(episode)/states], rng)
			if err != nil {
				return nil, err
			}
			l.states, l.rankings = append(l.states, siblings...), append(l.rankings, make(ltu.Ranking, len(siblings)))
		}
		all = append(all, l.states...)
	}
	payoffs := make([]int, len(all))
	e.simulator.ScoreAll(e.game.Rules().NewBatch(all), payoffs)
	for _, l := range lessons {
		for _, ranking := range l.rankings {
			for k := range ranking {
				ranking[k], payoffs = float64(payoffs[0])/game.Unit, payoffs[1:]
			}
		}
	}
	return lessons, nil
}

// siblings returns the states after some random moves, and after those that the learner takes for
// the best. The payoff plays no part in the choice, or else luck would look like merit.
func (e *moveRanker) siblings(s game.State, rng *rand.Rand) ([]game.State, error) {
	moves, guesses := e.game.Moves(s, nil), e.model.Scan(s)
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	states := make([]game.State, min(len(moves), randomSiblings+bestSiblings))
	for i := range states {
		if i >= randomSiblings {
			best := slices.MaxFunc(moves[i:], func(a, b game.Move) int { return guesses[a] - guesses[b] })
			moves[slices.Index(moves, best)], moves[i] = moves[i], best
		}
		states[i] = make(game.State, len(s))
		if err := e.game.Play(s, moves[i], states[i]); err != nil {
			return nil, err
		}
	}
	return states, nil
}

// operations returns what some counts cost together, or more than most if they cost more than that.
func operations(c *compile.Compiler, most int, counts ...[]compile.Lit) (gates, sums int) {
	for _, terms := range counts {
		sums += termOperations*len(terms) + weighingOperations
	}
	return c.Operations(counts, most), sums
}

// strays reports whether a proposal opens a clause that is over the budget too far from the goal.
func (p *pool) strays(proposed proposal) bool {
	return proposed.distance > overBudgetDistance && p.isOverBudget(p.Candidates[p.byName[proposed.Parents[0].Name]])
}

// isOverBudget reports whether a candidate costs too much to be active in a batch problem.
func (p *pool) isOverBudget(c *candidate) bool {
	return p.batchRun != nil && c.Cost > p.batchRun.budget/64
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
func (w *batchRun) price(c *compile.Compiler, count compile.Count) (cost int, overBudget bool) {
	gates, sums := operations(c, w.budget+64, count.Terms[0])
	if cost = (gates + sums) / 64; cost > w.budget/64 {
		return cost, true
	}
	return (gates/sharedBy + sums) / 64, false
}

// afford retires features until those that are kept fit the budget together. Each time it takes the
// one with the least benefit for the operations that it alone needs.
func (w *weigher) afford(chosen contest) error {
	c := w.workers[0].compiler
	c.Recycle()
	var counts [][]compile.Lit
	for _, form := range chosen.chosen() {
		count, err := form.Compile(c)
		if err != nil {
			return err
		}
		counts = append(counts, count.Terms[0])
	}
	total := func(counts [][]compile.Lit) int {
		gates, sums := operations(c, math.MaxInt, counts...)
		return gates + sums
	}
	for all := total(counts); all > w.batchRun.budget; all = total(counts) {
		var worths []float64
		for k, merit := range pick(chosen.Merits(), chosen.Chosen) {
			worths = append(worths, merit.Benefit/float64(all-total(slices.Concat(counts[:k], counts[k+1:]))))
		}
		worst := slices.Index(worths, slices.Min(worths))
		chosen.Toggle(chosen.Chosen[worst])
		counts = slices.Delete(counts, worst, worst+1)
	}
	return nil
}
