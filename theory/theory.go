// Package theory loads a game's rules from Prolog, checks them, and runs them on an interpreter.
//
// A theory means what stratified Datalog with arithmetic says it means, whatever the order of its
// conditions. docs/theory.md is the reference for the language.
package theory

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// MaxTheoryBytes is the size of the largest theory that is read.
const MaxTheoryBytes = 1 << 20

// The predicates through which Zenith reads a theory.
var (
	Role        = Predicate{"role", 1}
	State       = Predicate{"state", 1}
	Init        = Predicate{"init", 1}
	Turn        = Predicate{"turn", 1}
	Legal       = Predicate{"legal", 2}
	Next        = Predicate{"next", 3}
	Terminal    = Predicate{"terminal", 0}
	Goal        = Predicate{"goal", 1}
	Payoff      = Predicate{"payoff", 2}
	Operational = Predicate{"operational", 1} // optional
	Progress    = Predicate{"progress", 1}    // optional
	Cell        = Predicate{"cell", 3}        // optional
	RandomInit  = Predicate{"random_init", 2} // optional
	Chance      = Predicate{"chance", 2}      // optional
	Stuck       = Predicate{"stuck", 1}       // optional
)

// contract lists them all.
var contract = []Predicate{Role, State, Init, Turn, Legal, Next, Terminal, Goal, Payoff, Operational, Progress, Cell, RandomInit, Chance, Stuck}

// Rule is a clause of a theory.
type Rule struct {
	Head    Term
	Body    []Term
	Place   Place
	written Term   // the body before Conditions rewrote it
	text    string // as in the file, from the end of its first word
}

// Definition is what a theory says of one predicate.
type Definition struct {
	Predicate Predicate
	Rules     []Rule

	IsState     bool // its facts make up the state, and it has no rules
	Dynamic     bool // its truth depends on the state
	Operational bool // discovery does not expand it
	Enumerable  bool // all its answers can be listed with no argument given
	Procedural  bool // it relies on the order of proof, so the interpreter runs it as written
	Modal       bool // its answers may depend on which arguments have values, so Order keeps that as written
	Unguided    bool // it is Enumerable, but its rules could give other answers if they were given arguments
	commits     bool // it needs its arguments, and calls a procedure or memberchk/2

	// Cycle lists the predicates that it is mutually recursive with, itself included.
	// It is empty if the predicate is not recursive.
	Cycle []*Definition
}

// Theory is a checked set of rules. It does not change, so goroutines may share it.
type Theory struct {
	Name   string // a built-in theory's name, or the file that it was read from
	Source string

	definitions map[Predicate]*Definition
	inOrder     []*Definition // the additions come last
	additions   []Addition
}

// Definition returns what the theory says of p, or nil.
func (t *Theory) Definition(p Predicate) *Definition { return t.definitions[p] }

// Definitions lists the theory's predicates in order of appearance, without its Additions.
func (t *Theory) Definitions() []*Definition {
	return slices.Clip(t.inOrder[:len(t.inOrder)-len(t.additions)])
}

// IsDynamic reports whether the truth of a condition can depend on the state.
func (t *Theory) IsDynamic(condition Term) bool {
	dynamic := false
	EachCall([]Term{condition}, func(call Term, _ bool) {
		def := t.definitions[call.Predicate()]
		dynamic = dynamic || def != nil && def.Dynamic
	})
	return dynamic
}

// Fingerprint is a hash of the clauses. Layout and comments do not affect it.
func (t *Theory) Fingerprint() string {
	var h uint64
	for _, def := range t.Definitions() {
		for _, rule := range def.Rules {
			h = Mix(h, AllOf(rule.Head, rule.written).Hash())
		}
	}
	return fmt.Sprintf("%016x", h)
}

// Load returns the built-in theory of that name, or else the one in that file.
func Load(nameOrPath string) (*Theory, error) {
	if source, ok := builtInSource(nameOrPath); ok {
		return New(nameOrPath, source)
	}
	source, err := ReadFile(nameOrPath, MaxTheoryBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is neither a file nor a built-in theory (%s)", nameOrPath, strings.Join(Names(), ", "))
	}
	if err != nil {
		return nil, err
	}
	return New(nameOrPath, source)
}

// New reads and checks a theory. Messages call it by name. Its error is a Faults.
func New(name, source string) (*Theory, error) {
	c := checker{Theory: &Theory{Name: name, Source: source, definitions: map[Predicate]*Definition{}}}
	sentences, faults, unread := parseAll(name, source)
	if c.faults, c.unread = faults, unread; len(sentences) > 0 || len(faults) == 0 {
		c.addAll(sentences)
		c.declare()
		c.checkCalls()
		c.analyse()
	}
	if len(c.faults) > 0 {
		return nil, c.faults.byLine()
	}
	return c.Theory, nil
}

// SplitClause returns the head and the body of a clause. A fact's body is true.
func SplitClause(clause Term) (head, body Term) {
	if clause.Calls(Predicate{":-", 2}) {
		return clause.Args[0], clause.Args[1]
	}
	return clause, Make("true")
}

func (t *Theory) define(p Predicate) *Definition {
	if t.definitions[p] == nil {
		t.definitions[p] = &Definition{Predicate: p}
		t.inOrder = append(t.inOrder, t.definitions[p])
	}
	return t.definitions[p]
}

// Group lists the predicates that must be solved together with d, itself included.
func (d *Definition) Group() []*Definition {
	if len(d.Cycle) > 0 {
		return d.Cycle
	}
	return []*Definition{d}
}

// predicates lists those of the theory's predicates that keep accepts.
func (t *Theory) predicates(keep func(*Definition) bool) []Predicate {
	var list []Predicate
	for _, def := range t.inOrder {
		if keep(def) {
			list = append(list, def.Predicate)
		}
	}
	return list
}
