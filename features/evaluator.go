package features

import (
	"sync"

	"zenith/features/internal/indexes"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Help is what a game's own code can do to make evaluation faster. It never changes a score.
type Help struct {
	// LegalSupplied promises that the caller writes the legal moves that Evaluator.ReadsLegal asks for.
	LegalSupplied bool
	// OneFactACell promises that no cell holds two things at once, which makes tables smaller.
	// A model with table features takes that for granted.
	OneFactACell bool
}

// Evaluation is a model compiled for search, with one role to move. Features that look at a few
// facts at a time are folded into tables, and a kernel counts the rest. Goroutines may share it.
type Evaluation struct {
	legal   [compile.Roles]bool   // whose legal moves are read
	counter *compile.VectorKernel // count 0 is the progress, and count 1+i is counted[i]
	kernel  *compile.Kernel       // what counter was made from
	counted []countedSide
	maps    []mapWord // the kernel's output words
	lookups lookups
	phaseOf []uint8 // by progress
	phases  []func() *phaseScores

	// whole is nil unless the kernel cuts recursions short. Its last two counts then differ in a state
	// where that was too soon, and whole scores that state.
	whole *Evaluation
}

// countedSide is one side's value of a feature that is not folded.
type countedSide struct {
	feature *Feature
	own     bool
	most    int
}

// phaseScores is all that an evaluation adds up in one phase.
type phaseScores struct {
	offset  int
	counted []countScores
	maps    []wordScores
	tables  []indexes.Tables
}

// countScores is what a countedSide adds to the score.
type countScores struct {
	register int
	byCount  []int
}

// ProgressQuery counts how far a game has gone. Without a progress/1 in the theory it is always 0.
func ProgressQuery(t *theory.Theory) compile.Query {
	if t.Definition(theory.Progress) == nil {
		return compile.Query{Conditions: []theory.Term{theory.AnyOf()}}
	}
	goal := theory.Progress.Goal()
	return compile.Query{Vars: theory.VarNames(goal), Conditions: []theory.Term{goal}}
}

// Compile prepares the model for the states in which one role is to move.
func (m *Model) Compile(c *compile.Compiler, mover int, help Help) (*Evaluation, error) {
	whole, outputs, err := m.compile(c, mover, help, true)
	if err != nil {
		return nil, err
	}
	short, ok := c.TruncateOutputs(outputs, usualRounds)
	if !ok {
		return whole, nil
	}
	quick := *whole
	quick.setKernel(c, short, m.Offsets)
	quick.whole = whole
	for role, reads := range whole.legal {
		quick.legal[role] = quick.legal[role] || reads
	}
	return &quick, nil
}

// usualRounds is enough for a recursion in most states, such as one along a chain of stones.
const usualRounds = 8

// compile weighs a map by words, or else as a count for each kind of cell. It also returns what the kernel computes.
func (m *Model) compile(c *compile.Compiler, mover int, help Help, byWords bool) (*Evaluation, compile.Outputs, error) {
	var outputs compile.Outputs
	progress, err := c.Count(ProgressQuery(m.Rules.Theory), compile.MaxWork)
	if err != nil {
		return nil, outputs, err
	}
	e := &Evaluation{}
	var active, tables []*Feature
	for _, f := range m.Active() {
		switch {
		case f.Table != nil:
			tables = append(tables, f)
		case byWords && f.Clause.Shape.IsMap():
			words, err := mapWordsOf(c, f, mover)
			if err != nil {
				return nil, outputs, err
			}
			e.maps = append(e.maps, words...)
		default:
			active = append(active, f)
		}
	}
	counts, err := weighedCounts(c, active)
	if err != nil {
		return nil, outputs, err
	}
	outputs = compile.Outputs{Counts: [][]compile.Lit{progress.Terms[mover]}, LegalSupplied: help.LegalSupplied}
	for _, word := range e.maps {
		outputs.Bits = append(outputs.Bits, word.terms[:]...)
	}
	folding, err := newFolding(c, mover, tables, help.OneFactACell)
	if err != nil {
		return nil, outputs, err
	}
	for i, folded := range folding.take(counts) {
		for side, role := range []int{mover, 1 - mover} {
			// Only a plain count is sure to add nothing where it has no terms.
			if terms := counts[i].Terms[role]; !folded && (len(terms) > 0 || counts[i].Clause.Shape.Kind != Plain) {
				e.counted, outputs.Counts = append(e.counted, countedSide{counts[i].Feature, side == 0, len(terms)}), append(outputs.Counts, terms)
			}
		}
	}
	e.lookups = folding.finish()
	for n := range progress.Most() + 1 {
		e.phaseOf = append(e.phaseOf, uint8(m.Phase(n)))
	}
	e.setKernel(c, outputs, m.Offsets)
	return e, outputs, nil
}

func (e *Evaluation) setKernel(c *compile.Compiler, outputs compile.Outputs, offsets []int) {
	kernel := c.Kernel(outputs)
	e.legal, e.kernel, e.counter, e.phases = kernel.ReadsLegal, kernel, kernel.Vectorize(), nil
	for phase, offset := range offsets {
		e.phases = append(e.phases, sync.OnceValue(func() *phaseScores { return e.scoresFor(phase, offset) }))
	}
}

func (e *Evaluation) scoresFor(phase, offset int) *phaseScores {
	scores := &phaseScores{offset: offset, tables: e.lookups.fill(phase), maps: make([]wordScores, len(e.maps))}
	for i := range e.maps {
		scores.maps[i].register = e.counter.Word(i)
		e.maps[i].fill(&scores.maps[i], phase)
	}
	for i, side := range e.counted {
		byCount := make([]int, side.most+1)
		for n := range byCount {
			byCount[n] = side.feature.Adds(phase, n, side.own)
		}
		scores.counted = append(scores.counted, countScores{e.counter.Result(1 + i), byCount})
	}
	return scores
}

// Evaluator scores states with an Evaluation. It remembers the last state, and updates its table
// indexes by the facts that changed. One goroutine may use it at a time.
type Evaluator struct {
	*Evaluation
	// Input holds the state to score and then, with Help.LegalSupplied, each role's legal moves.
	Input []uint64

	blocks []indexes.Block
	scores []*phaseScores
	backup *Evaluator // of whole, once it is needed
}

// NewEvaluator returns an evaluator for one goroutine.
func (e *Evaluation) NewEvaluator() *Evaluator {
	var blocks []indexes.Block
	for _, b := range e.lookups.blocks {
		blocks = append(blocks, b.Clone())
	}
	return &Evaluator{e, make([]uint64, e.counter.Registers()), blocks, make([]*phaseScores, len(e.phases)), nil}
}

// ReadsLegal reports whether the caller must supply a role's legal moves.
func (e *Evaluation) ReadsLegal(role int) bool { return e.legal[role] }

// Run returns the score of the state in Input.
func (e *Evaluator) Run() int {
	registers := e.Input
	for i := range e.blocks {
		e.blocks[i].Update(registers)
	}
	e.counter.Run(registers)
	if n := e.counter.Counts(); e.whole != nil && registers[e.counter.Result(n-2)] != registers[e.counter.Result(n-1)] {
		return e.runWhole()
	}
	phase := e.phaseOf[registers[e.counter.Result(0)]]
	scores := e.scores[phase]
	if scores == nil {
		scores = e.phases[phase]()
		e.scores[phase] = scores
	}
	total := scores.offset
	for i := range e.blocks {
		total += e.blocks[i].Sum(&scores.tables[i])
	}
	for _, c := range scores.counted {
		total += c.byCount[registers[c.register]]
	}
	for i := range scores.maps {
		total += scores.maps[i].of(registers[scores.maps[i].register])
	}
	return total
}

func (e *Evaluator) runWhole() int {
	if e.backup == nil {
		e.backup = e.whole.NewEvaluator()
	}
	copy(e.backup.Input, e.Input[:e.counter.Inputs()])
	return e.backup.Run()
}

// eitherMover scores any state with the evaluator for its mover.
type eitherMover struct {
	rules      *compile.Rules
	evaluators [compile.Roles]*Evaluator
}

func (e eitherMover) Score(s game.State) int {
	evaluator := e.evaluators[e.rules.Mover(s)]
	copy(evaluator.Input, s)
	return evaluator.Run()
}

// Evaluators compiles the model for any game, and returns a maker of one evaluator a goroutine.
func (m *Model) Evaluators() (func() game.Evaluator, error) {
	c := m.Rules.NewCompiler()
	var evaluations [compile.Roles]*Evaluation
	for mover := range m.Rules.Players() {
		var err error
		if evaluations[mover], err = m.Compile(c, mover, Help{}); err != nil {
			return nil, err
		}
	}
	return func() game.Evaluator {
		either := eitherMover{rules: m.Rules}
		for mover := range m.Rules.Players() {
			either.evaluators[mover] = evaluations[mover].NewEvaluator()
		}
		return either
	}, nil
}
