package othello

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// TheoryName is the built-in theory of standard Othello.
const TheoryName = "othello"

var builtInTheory = sync.OnceValues(func() (*theory.Theory, error) { return theory.Load(TheoryName) })

// departures holds, by a theory's fingerprint, a function that compares it with the built-in one once.
var departures sync.Map

// Standard returns the bitboard game that may stand in for some compiled rules, or else an error
// that says where they depart from standard Othello. Any theory but the built-in one must be proved
// to have the same moves, effects and payoffs as that, on every board.
func Standard(rules *compile.Rules) (Game, error) {
	layout, err := NewLayout(rules)
	if err != nil {
		return Game{}, err
	}
	departure, _ := departures.LoadOrStore(rules.Theory.Fingerprint(), sync.OnceValue(layout.departure))
	return Game{layout}, departure.(func() error)()
}

func (l *Layout) departure() error {
	t, err := builtInTheory()
	if err != nil || t.Fingerprint() == l.rules.Theory.Fingerprint() {
		return err
	}
	if len(l.rules.Facts) != 2*int(Pass)+compile.Roles {
		return errors.New("it lacks some of the squares")
	}
	if len(l.rules.Moves) != int(Pass)+1 || !slices.Equal(l.rules.Start, l.State(Start())) {
		return errors.New("its moves or its first position are not the standard ones")
	}
	if s := l.otherPayoff(1); s != nil { // as a sheet's is, which only wins or loses
		return fmt.Errorf("it has another payoff in %s", l.Position(s))
	}
	rules, err := compile.LoadWith(t, theory.Symmetries{})
	if err != nil {
		return err
	}
	standard, err := NewLayout(rules)
	if err != nil {
		return err
	}
	err = compile.ProveSame(l.rules.NewSubject(), rules.NewSubject(), l.mappingTo(standard), compile.Parts)
	var d *compile.Difference
	if err == nil {
		return nil
	} else if !errors.As(err, &d) {
		return fmt.Errorf("it could not be proved to be the same, since %w", err)
	}
	if d.State == nil && d.Predicate == theory.Payoff {
		d.State = l.otherPayoff(500)
	}
	if d.State == nil {
		return fmt.Errorf("its %s could not be proved to be the standard one", d.Predicate)
	}
	what := map[theory.Predicate]string{
		theory.Legal: "it has other legal moves", theory.Terminal: "it ends otherwise",
		theory.Next: fmt.Sprint(d.Move, " has other effects"), theory.Payoff: "it has another payoff",
	}
	return fmt.Errorf("%s in %s", what[d.Predicate], l.Position(d.State))
}

// otherPayoff looks among random games for an end that the theory scores otherwise, since the solver is slow to find one.
func (l *Layout) otherPayoff(games int) game.State {
	g, err := game.Compile(l.rules)
	for i, rng := 0, harness.Rand(0, "standard", 0); i < games && err == nil; i++ {
		p := Start()
		for !p.Over() {
			p = p.Play(p.RandomMove(rng))
		}
		if payoff, err := g.Payoff(l.State(p)); err != nil || payoff != p.FinalScore()*game.Unit {
			return l.State(p)
		}
	}
	return nil
}

// mappingTo takes each fact, role and move to the one that another layout has in its place.
func (l *Layout) mappingTo(other *Layout) compile.Mapping {
	m := compile.Mapping{Exclusive: map[int]int{}}
	bits, names := map[int]int{}, map[int]theory.Term{}
	for colour, role := range l.roles {
		m.Roles[role], bits[l.rules.TurnBits[role]] = other.roles[colour], other.rules.TurnBits[other.roles[colour]]
		for square := range int(Pass) {
			bits[64*l.words[colour]+square] = 64*other.words[colour] + square
			m.Exclusive[64*l.words[White]+square] = 64*l.words[Black] + square
		}
	}
	for _, fact := range other.rules.Facts {
		names[fact.Bit] = fact.Term
	}
	m.Fact = func(fact theory.Term) theory.Term {
		if bit, declared := l.rules.Bit(fact); declared {
			return names[bits[bit]]
		}
		return theory.ListOf(fact) // which no theory declares
	}
	m.Move = func(_ int, move theory.Term) theory.Term {
		return other.rules.Moves[slices.IndexFunc(l.rules.Moves, move.Equal)]
	}
	return m
}
