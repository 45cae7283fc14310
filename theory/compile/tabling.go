package compile

import (
	"cmp"
	"fmt"
	"math"

	"zenith/theory"
)

// This file answers each call once in a state, and remembers the answers. Calls that depend on each
// other in a cycle are found as in Tarjan's algorithm, and repeated together until they find nothing new.

// subgoal is a call with given arguments, and its answers so far.
type subgoal struct {
	key     uint64
	answers []value // the other arguments, row after row
	count   int
	status  status
	visit   int // when it was last begun
}

type status uint8

const (
	unsolved status = iota
	open            // begun in this round, and perhaps short of answers
	complete
)

// subgoals is a table of subgoals. It reuses their memory after it is cleared.
type subgoals struct {
	keys, answers numbering
	all           []*subgoal
}

func newSubgoals() subgoals { return subgoals{keys: newNumbering(64), answers: newNumbering(64)} }

func (t *subgoals) size() int { return len(t.keys.hashes) + len(t.answers.hashes) }

func (t *subgoals) clear() {
	t.keys.truncate(0)
	t.answers.truncate(0)
}

func (t *subgoals) find(key uint64) *subgoal {
	n, isNew := t.keys.add(key)
	if int(n) == len(t.all) {
		t.all = append(t.all, &subgoal{})
	}
	g := t.all[n]
	if isNew {
		g.key, g.answers, g.count, g.status = key, g.answers[:0], 0, unsolved
	}
	return g
}

// tabling is the state of a Solver's search.
type tabling struct {
	now, always  subgoals // of the predicates that depend on the state, and of those that do not
	current      *subgoal
	waiting      []*subgoal // open, until the first of their cycle is complete
	visits       int
	earliest     int // the first visit among the open subgoals that the current one has read
	growth       int // how many answers recursive predicates have gained
	frames       []value
	top, nesting int
}

func (s *Solver) solveSubgoal(p *plan, args []value) *subgoal {
	g := p.subgoals.find(hashFrom(p.id, args))
	switch g.status {
	case complete:
		return g
	case open:
		s.earliest = min(s.earliest, g.visit)
		return g
	}
	s.visits++
	g.status, g.visit = open, s.visits
	caller, earliest, first := s.current, s.earliest, len(s.waiting)
	for s.current = g; g.status == open; {
		growth := s.growth
		s.earliest = math.MaxInt
		s.runRules(p, args)
		proved := len(p.free) == 0 && g.count > 0
		if s.earliest < g.visit {
			earliest = min(earliest, s.earliest)
			if proved {
				g.status = complete
			} else {
				s.waiting = append(s.waiting, g)
			}
			break
		}
		others := unsolved
		if s.earliest == math.MaxInt || s.growth == growth || s.steps < 0 {
			g.status, others = complete, complete
		}
		if proved { // it stopped at its first proof, so the others may have missed some
			g.status, others = complete, unsolved
		}
		for _, other := range s.waiting[first:] {
			other.status = others
		}
		s.waiting = s.waiting[:first]
	}
	s.current, s.earliest = caller, earliest
	return g
}

// runRules runs each rule of a plan once for the current subgoal.
func (s *Solver) runRules(p *plan, args []value) {
	if s.nesting == maxSolverDepth {
		s.fail(fmt.Errorf("%s calls itself deeper than the limit of %d; does it ever end?", p.def.Predicate, maxSolverDepth))
		return
	}
	if p.rules == nil {
		s.planRules(p)
	}
	if s.top+p.slots > len(s.frames) {
		s.frames = make([]value, 2*(s.top+p.slots)) // the callers keep the frames that they have
	}
	frame := s.frames[s.top : s.top+p.slots]
	copy(frame, args)
	s.top, s.nesting = s.top+p.slots, s.nesting+1
	for i, rule := range p.rules {
		stop := s.spent() || rule(frame)
		if s.steps < 0 {
			s.blame(p, i)
		}
		if stop {
			break
		}
	}
	s.top, s.nesting = s.top-p.slots, s.nesting-1
}

// blame notes the innermost rule in which a question failed.
func (s *Solver) blame(p *plan, rule int) {
	s.err = s.rules.blame(p.def, p.source[rule], cmp.Or(s.err, errTooManySteps))
	if s.failedWithInputs == nil && p.def.Enumerable && len(p.given) > 0 && !s.unguided[p.def] {
		s.failedWithInputs = p.def
	}
}

// answering returns the goal that adds the values of some patterns to the answers of the current subgoal.
func (s *Solver) answering(p *plan, outputs []pattern) goal {
	recursive := len(p.def.Cycle) > 0
	return func(frame []value) bool {
		g := s.current
		end := len(g.answers)
		for i := range outputs {
			g.answers = append(g.answers, s.build(&outputs[i], frame))
		}
		if s.oversize {
			return s.fail(errTermTooLarge)
		}
		if _, isNew := p.subgoals.answers.add(hashFrom(g.key, g.answers[end:])); !isNew {
			g.answers = g.answers[:end]
			return false
		}
		if g.count++; recursive {
			s.growth++
		}
		s.steps -= answerSteps
		return len(outputs) == 0
	}
}

// answerSteps is what an answer counts as. It also bounds the memory that a question can take.
const answerSteps = 4

// interpreted returns the goal that has the interpreter answer a call of a procedure or of the library.
func (s *Solver) interpreted(call theory.Term, sc scope, then goal) goal {
	inputs := among(theory.VarNames(call), sc.bound)
	outputs := theory.Vars(theory.AddVarNames(inputs, call)[len(inputs):])
	given, found := s.patterns(theory.Vars(inputs), &sc), s.patterns(outputs, &sc)
	id, args := theory.ListOf(call, theory.ListOf(outputs...)).Hash(), make([]value, len(inputs))
	return func(frame []value) bool {
		g := s.always.find(hashFrom(id, s.buildAll(args, given, frame)))
		if g.status != complete {
			seed := relation{inputs, &table{width: len(inputs), values: args, lits: []Lit{True}}}
			s.work = MaxWork
			answers, err := s.interpret(seed, call)
			if err != nil {
				return s.fail(err)
			}
			answers = s.project(answers, theory.VarNames(outputs...), 0)
			g.answers, g.count, g.status = append(g.answers, answers.values...), len(answers.lits), complete
			s.steps -= MaxWork - s.work
		}
		return s.eachAnswer(g, found, frame, then)
	}
}

// eachAnswer goes on from each answer that some patterns match, those that appear meanwhile included.
func (s *Solver) eachAnswer(g *subgoal, patterns []pattern, frame []value, then goal) bool {
	for i := 0; i < g.count; i++ {
		if s.spent() || s.matchAll(patterns, g.answers[i*len(patterns):], frame) && then(frame) {
			return true
		}
	}
	return s.spent()
}
