package compile

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"zenith/theory"
)

// Limits on a Solver.
const (
	maxSolverSteps = 100_000_000 // in one question
	maxSolverDepth = 20_000
	maxRemembered  = 1 << 21 // terms and answers that it keeps from one state to the next
)

var errTooManySteps = fmt.Errorf("it takes more than the limit of %d steps in one position; split it into predicates that have fewer variables", maxSolverSteps)

// Solver runs the rules of play in one state at a time, without grounding them. It works top down, on
// just the facts that hold, with the move as an argument and numbers as numbers. So it applies to any
// theory and needs no time to compile, but it is slower than a Kernel wherever that is small.
// One goroutine may use it at a time.
type Solver struct {
	*vocabulary
	*Compiler // holds the terms and the static tables; it makes no gates
	state     State
	tabling
	plans    map[planKey]*plan
	unguided map[*theory.Definition]bool // those that are solved with no argument given
	cautious bool                        // the cheapest order has met a bad value
	numbers  [2 * smallNumbers]value     // one more than the value of each small number that has been met

	asked            int // the steps of the earlier questions
	steps            int // left to this question; negative once it has failed
	err              error
	failedWithInputs *theory.Definition
}

// vocabulary ties the terms of the Solvers of some rules to their facts and moves. They share it.
type vocabulary struct {
	statics      *Compiler
	facts, moves []value // by bit, and by number
	bitOf        []int32 // by value; one more than the bit of a fact
	moveOf       []int32 // likewise
	roles        [Roles + 1]value
}

func (r *Rules) newVocabulary() *vocabulary {
	c := r.grounded.withStaticTables()
	for _, def := range r.reachedFrom(theory.Legal, theory.Next, theory.Terminal, theory.Payoff, theory.Chance) {
		c.staticTable(def)
	}
	v := &vocabulary{statics: c, facts: make([]value, 64*r.Words)}
	for _, fact := range r.Facts {
		v.facts[fact.Bit] = c.intern(fact.Term)
	}
	for _, move := range r.Moves {
		v.moves = append(v.moves, c.intern(move))
	}
	for _, role := range r.Movers() {
		v.roles[role] = c.intern(r.RoleName(role))
	}
	v.bitOf, v.moveOf = make([]int32, len(c.all)), make([]int32, len(c.all))
	for _, fact := range r.Facts {
		v.bitOf[v.facts[fact.Bit]] = int32(fact.Bit + 1)
	}
	for m, move := range v.moves {
		v.moveOf[move] = int32(m + 1)
	}
	return v
}

// reachedFrom lists the definitions of some predicates, and of all that they call.
func (r *Rules) reachedFrom(roots ...theory.Predicate) []*theory.Definition {
	var reached []*theory.Definition
	seen := map[theory.Predicate]bool{}
	for open := slices.Clone(roots); len(open) > 0; open = open[1:] {
		def := r.Theory.Definition(open[0])
		if def == nil || seen[open[0]] {
			continue
		}
		seen[open[0]], reached = true, append(reached, def)
		for _, rule := range def.Rules {
			theory.EachCall(rule.Body, func(call theory.Term, _ bool) { open = append(open, call.Predicate()) })
		}
	}
	return reached
}

// withStaticTables returns a compiler that has c's terms and the tables that need no gates.
func (c *Compiler) withStaticTables() *Compiler {
	fresh := c.rules.emptyCompiler(nil)
	fresh.constants, fresh.tables = c.constants.clone(), cloneTables(c.tables)
	maps.DeleteFunc(fresh.tables, func(def *theory.Definition, _ solved) bool { return def.Dynamic })
	return fresh
}

// staticTable returns all the answers of a predicate, or nil if they vary or cannot be listed.
func (c *Compiler) staticTable(def *theory.Definition) *table {
	if def.Dynamic || !def.Enumerable {
		return nil
	}
	answers, _ := c.tableOf(def) // one that cannot be listed is solved top down, which meets any real error
	return answers
}

// NewSolver returns a solver for one goroutine.
func (r *Rules) NewSolver() *Solver {
	s := &Solver{vocabulary: r.vocabulary(), unguided: map[*theory.Definition]bool{}}
	s.reset()
	return s
}

// reset forgets all the terms, plans and answers.
func (s *Solver) reset() {
	s.Compiler, s.tabling, s.plans = s.statics.withStaticTables(), tabling{}, map[planKey]*plan{}
	s.now, s.always = newSubgoals(), newSubgoals()
	clear(s.numbers[:])
}

// Steps returns how many steps all the questions so far have taken.
func (s *Solver) Steps() int { return s.asked }

// spent takes a step, and reports whether the question has failed.
func (s *Solver) spent() bool {
	s.steps--
	return s.steps < 0
}

// fail ends the question. It returns true, which stops a goal.
func (s *Solver) fail(err error) bool {
	if s.steps >= 0 {
		s.err, s.steps = err, -1
	}
	return true
}

// ask returns the values of the last argument of p in a state, given the others. Those must be values
// of the vocabulary. The answers last until the next question.
func (s *Solver) ask(state State, p theory.Predicate, args ...value) (*subgoal, error) {
	if len(s.all)-len(s.bitOf)+s.always.size() > maxRemembered {
		s.reset()
	}
	if !slices.Equal(state, s.state) {
		s.state = append(s.state[:0], state...)
		s.now.clear()
	}
	for def := s.rules.Theory.Definition(p); ; {
		s.steps, s.err, s.failedWithInputs = maxSolverSteps, nil, nil
		answers := s.solveSubgoal(s.planOf(def, 1<<len(args)-1), args)
		if s.steps >= 0 {
			s.asked += maxSolverSteps - s.steps
			return answers, nil
		}
		s.reset()
		// A caller may pass an argument that the predicate would never have given itself, such as an atom
		// to arithmetic. What counts is whether the predicate fails unaided.
		switch culprit := s.failedWithInputs; {
		case errors.Is(s.err, theory.ErrBadValue) && !s.cautious:
			s.cautious = true
		case culprit == nil || culprit == def || errors.Is(s.err, errTooManySteps):
			return nil, s.err
		default:
			s.unguided[culprit] = true
		}
	}
}

// Over reports whether terminal/0 holds.
func (s *Solver) Over(state State) (bool, error) {
	g, err := s.ask(state, theory.Terminal)
	return err == nil && g.count > 0, err
}

// MeetsGoal reports whether goal/1 holds for a side.
func (s *Solver) MeetsGoal(state State, role int) (bool, error) {
	g, err := s.ask(state, theory.Goal, s.roles[role])
	return err == nil && g.count > 0, err
}

// Legal sets the bit of each move that a role may make.
func (s *Solver) Legal(state State, role int, moves []uint64) error {
	g, err := s.ask(state, theory.Legal, s.roles[role])
	if err != nil {
		return err
	}
	clear(moves)
	for _, move := range g.answers {
		State(moves).Set(int(s.moveOf[move] - 1))
	}
	return nil
}

// Play writes the state after a move into next.
func (s *Solver) Play(state State, role, move int, next State) error {
	g, err := s.ask(state, theory.Next, s.roles[role], s.moves[move])
	if err != nil {
		return err
	}
	clear(next)
	for _, fact := range g.answers {
		if int(fact) >= len(s.bitOf) || s.bitOf[fact] == 0 {
			return s.rules.Errorf(theory.Next, "%s holds after %s, but state/1 does not declare it", s.all[fact].term, s.rules.Moves[move])
		}
		next.Set(int(s.bitOf[fact] - 1))
	}
	return nil
}

// Payoffs lists what payoff/2 gives to a side.
func (s *Solver) Payoffs(state State, role int) ([]theory.Term, error) {
	return s.list(s.ask(state, theory.Payoff, s.roles[role]))
}

// Weights lists what chance/2, which must be defined, gives to a move.
func (s *Solver) Weights(state State, move int) ([]theory.Term, error) {
	return s.list(s.ask(state, theory.Chance, s.moves[move]))
}

func (s *Solver) list(g *subgoal, err error) ([]theory.Term, error) {
	if err != nil {
		return nil, err
	}
	return s.terms(g.answers), nil
}
