package compile

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"zenith/theory"
)

// This file proves that two games are the same under a mapping, gate by gate. A symmetry is such a
// mapping of a game to itself.

// Part is a part of the rules of play.
type Part int

// The parts, which can be proved one by one.
const (
	Moving Part = iota // legal/2, next/3 and chance/2
	Ending
	Scoring
)

// Parts lists them.
var Parts = []Part{Moving, Ending, Scoring}

var predicatesOf = [][]theory.Predicate{Moving: {theory.Legal, theory.Next, theory.Chance}, Ending: {theory.Terminal}, Scoring: {theory.Payoff}}

// Limits on the proofs about one game.
const (
	maxProofRows   = 3_000_000 // grounded in all
	maxProofEffort = 400       // for one mapping; see NewProver
)

// Subject is a game that things are to be proved of. It grounds each question once. One goroutine may use it at a time.
type Subject struct {
	rules    *Rules
	compiler *Compiler
	rows     int // that it may still ground
	asked    map[uint64]grounded
	graphs   [Scoring + 1]*ruleGraph

	tried    map[*theory.Definition]bool // as floods or tallies
	meanings map[int32]func(*View) Lit   // of the answers of those that are
}

type grounded struct {
	answers []Answer
	err     error
}

// NewSubject returns a subject that has grounded nothing yet.
func (r *Rules) NewSubject() *Subject {
	return &Subject{
		rules: r, compiler: r.NewCompiler(), rows: maxProofRows, asked: map[uint64]grounded{},
		tried: map[*theory.Definition]bool{}, meanings: map[int32]func(*View) Lit{},
	}
}

// ShowsSymmetry reports whether the form of the rules alone proves that a part is kept when the facts and
// the roles are renamed.
func (s *Subject) ShowsSymmetry(part Part, rename func(theory.Term) theory.Term) bool {
	if s.graphs[part] == nil {
		s.graphs[part] = newRuleGraph(s.compiler, predicatesOf[part])
	}
	return s.graphs[part].allows(rename)
}

// ask grounds a predicate whose first arguments are given. One that the theory lacks has no answers.
func (s *Subject) ask(p theory.Predicate, given ...theory.Term) ([]Answer, error) {
	call := p.Goal()
	copy(call.Args, given)
	g, known := s.asked[call.Hash()]
	if !known && s.rules.Theory.Definition(p) != nil {
		if p == theory.Legal && s.rules.legalErr != nil {
			return nil, s.rules.legalErr
		}
		s.summariseUnder(p)
		rows, err := s.compiler.Within(s.rows, func() (err error) {
			g.answers, err = s.compiler.Answers(call)
			return err
		})
		s.rows, g.err = max(0, s.rows-rows), err
		s.asked[call.Hash()] = g
	}
	return g.answers, g.err
}

// Mapping takes the facts, roles and moves of one game to those of another, one to one.
type Mapping struct {
	Fact  func(fact theory.Term) theory.Term
	Roles [Chance + 1]int
	Move  func(role int, move theory.Term) theory.Term

	// Exclusive lists pairs of the first game's bits that never hold together. The proof leaves out the states in which they do.
	Exclusive map[int]int
}

// Difference says in what two games were not proved the same.
type Difference struct {
	Predicate theory.Predicate
	Move      theory.Term // whose effects or weight differ
	State     State       // of the first game, in which they do differ; nil if the proof only ran out of steps
}

func (d *Difference) Error() string { return d.Predicate.String() + " is not proved to be the same" }

// comparison is the proof that two games are the same.
type comparison struct {
	*Prover
	Mapping
	first, second *Subject
	own, image    *View
}

// ProveSame returns nil if some parts of two games are proved to be the same in every state, and otherwise
// a *Difference, or the error that grounding met.
func ProveSame(first, second *Subject, m Mapping, parts []Part) error {
	c := comparison{Prover: NewProver(first.rules.Words, maxProofEffort), Mapping: m, first: first, second: second}
	sources := map[int]int{}
	for _, fact := range first.rules.Facts {
		bit, declared := second.rules.Bit(m.Fact(fact.Term))
		if sources[bit] = fact.Bit; !declared {
			return &Difference{Predicate: theory.State}
		}
	}
	if len(sources) != len(first.rules.Facts) || len(sources) != len(second.rules.Facts) {
		return &Difference{Predicate: theory.State}
	}
	c.own, c.image = c.View(first.compiler, c.fact), c.View(second.compiler, func(bit int) Lit { return c.fact(sources[bit]) })
	c.own.meanings, c.image.meanings = first.meanings, second.meanings
	var err error
	for _, part := range parts {
		for i, movers := 0, first.rules.Movers(); i < len(movers) && err == nil; i++ {
			err = []func(role int) error{Moving: c.moving, Ending: c.ending, Scoring: c.scoring}[part](movers[i])
		}
	}
	var difference *Difference
	if errors.As(err, &difference) && c.Refutation != nil {
		difference.State = c.Refutation
		for bit, other := range m.Exclusive {
			if difference.State.Has(other) {
				difference.State[bit>>6] &^= 1 << (bit & 63)
			}
		}
	}
	return err
}

func (c *comparison) fact(bit int) Lit {
	if other, ok := c.Exclusive[bit]; ok {
		return c.All(input(bit), input(other).Not())
	}
	return input(bit)
}

// onTurn returns the literal that holds when a role is to move, and no other.
func (c *comparison) onTurn(role int) Lit {
	var lits []Lit
	rules := c.first.rules
	for _, mover := range rules.Movers() {
		if bit, ok := rules.Bit(theory.Make(theory.Turn.Name, rules.RoleName(mover))); ok && mover == role {
			lits = append(lits, input(bit))
		} else if ok {
			lits = append(lits, input(bit).Not())
		}
	}
	return c.All(lits...)
}

// pair is the gates of one answer in the two games.
type pair struct {
	answer     theory.Term // in the second
	own, image Lit
}

// pairs asks a question of both games, and matches the answers by their last arguments.
func (c *comparison) pairs(p theory.Predicate, given, images []theory.Term, rename func(theory.Term) theory.Term) ([]pair, error) {
	own, err := c.first.ask(p, given...)
	if err != nil {
		return nil, err
	}
	others, err := c.second.ask(p, images...)
	byAnswer := map[uint64]pair{}
	last := func(a Answer) theory.Term { return append([]theory.Term{{}}, a.Args...)[len(a.Args)] }
	for _, a := range own {
		name := rename(last(a))
		byAnswer[name.Hash()] = pair{answer: name, own: c.Any(byAnswer[name.Hash()].own, c.own.Of(a.When))}
	}
	for _, a := range others {
		name := last(a)
		byAnswer[name.Hash()] = pair{name, byAnswer[name.Hash()].own, c.image.Of(a.When)}
	}
	return slices.SortedFunc(maps.Values(byAnswer), func(a, b pair) int { return cmp.Compare(a.answer.Hash(), b.answer.Hash()) }), err
}

// agree proves the gates of each pair equal in every state or, failing that, in those that matter.
func (c *comparison) agree(pairs []pair, where func() Lit) bool {
	return !slices.ContainsFunc(pairs, func(p pair) bool {
		return !c.Equal(p.own, p.image, True) && !c.Equal(p.own, p.image, where())
	})
}

func unchanged(t theory.Term) theory.Term { return t }

// over returns the gate of the first game's terminal/0. If that cannot be grounded it is taken to hold, or not, whichever asks more of the proof.
func (c *comparison) over(otherwise Lit) Lit {
	answers, err := c.first.ask(theory.Terminal)
	switch {
	case err != nil:
		return otherwise
	case len(answers) == 0:
		return False
	}
	return c.own.Of(answers[0].When)
}

func (c *comparison) names(role int) (own, image []theory.Term) {
	return []theory.Term{c.first.rules.RoleName(role)}, []theory.Term{c.second.rules.RoleName(c.Roles[role])}
}

func (c *comparison) moving(role int) error {
	mover, image := c.names(role)
	legal, err := c.pairs(theory.Legal, mover, image, func(move theory.Term) theory.Term { return c.Move(role, move) })
	if err != nil {
		return err
	}
	inPlay := func() Lit { return c.All(c.onTurn(role), c.over(False).Not()) }
	if !c.agree(legal, inPlay) {
		return &Difference{Predicate: theory.Legal}
	}
	moves, _ := c.first.ask(theory.Legal, mover...) // as above
	images := map[uint64]bool{}
	for _, answer := range moves {
		move, moved := answer.Args[1], c.Move(role, answer.Args[1])
		effects, err := c.pairs(theory.Next, append(mover, move), append(image, moved), c.Fact)
		if err == nil && role == Chance {
			var weights []pair
			weights, err = c.pairs(theory.Chance, []theory.Term{move}, []theory.Term{moved}, unchanged)
			effects = append(effects, weights...)
		}
		if err != nil {
			return err
		}
		if c.Refutation = nil; images[moved.Hash()] || !c.agree(effects, func() Lit { return c.All(c.onTurn(role), c.own.Of(answer.When)) }) {
			return &Difference{Predicate: theory.Next, Move: move}
		}
		images[moved.Hash()] = true
	}
	return nil
}

func (c *comparison) ending(role int) error {
	over, err := c.pairs(theory.Terminal, nil, nil, unchanged)
	if err == nil && !c.agree(over, func() Lit { return c.onTurn(role) }) {
		return &Difference{Predicate: theory.Terminal}
	}
	return err
}

func (c *comparison) scoring(role int) error {
	if role == Chance {
		return nil
	}
	player, image := c.names(role)
	payoffs, err := c.pairs(theory.Payoff, player, image, unchanged)
	if err == nil && !c.agree(payoffs, func() Lit { return c.All(c.over(True), c.Any(c.turns()...)) }) {
		return &Difference{Predicate: theory.Payoff}
	}
	return err
}

func (c *comparison) turns() (lits []Lit) {
	for _, role := range c.first.rules.Movers() {
		lits = append(lits, c.onTurn(role))
	}
	return lits
}
