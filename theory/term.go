package theory

import (
	"math"
	"slices"
	"strconv"
)

// Kind tells what a Term is.
type Kind uint8

// The kinds of term. And, Or and Not occur only as conditions, and hold any number of parts.
const (
	Compound Kind = iota // an atom, when it has no arguments
	Variable
	Integer
	Float
	List // a list whose end is known; [H|T] is the compound '.'(H, T)
	And
	Or  // its Args are And terms
	Not // its Args are the conjunction that must fail
)

// Term is a Prolog term. Terms are values: nothing changes one after it is made.
type Term struct {
	Kind Kind
	Name string // of a compound or a variable
	Int  int64  // an integer's value, or a float's bits
	Args []Term
}

// Make returns a compound, or an atom if there are no arguments.
func Make(name string, args ...Term) Term { return Term{Name: name, Args: args} }

// Var returns the variable of that name.
func Var(name string) Term { return Term{Kind: Variable, Name: name} }

// Vars returns the variables of those names.
func Vars(names []string) []Term {
	vars := make([]Term, len(names))
	for i, name := range names {
		vars[i] = Var(name)
	}
	return vars
}

// Int returns an integer.
func Int(n int) Term { return Term{Kind: Integer, Int: int64(n)} }

// Real returns a float.
func Real(x float64) Term { return Term{Kind: Float, Int: int64(math.Float64bits(x))} }

// ListOf returns a list.
func ListOf(items ...Term) Term { return Term{Kind: List, Args: items} }

// AllOf returns a conjunction. With no parts it is true.
func AllOf(conditions ...Term) Term { return Term{Kind: And, Args: conditions} }

// AnyOf returns a disjunction of conjunctions. With no parts it is false.
func AnyOf(branches ...Term) Term { return Term{Kind: Or, Args: branches} }

// NotAll returns the negation of a conjunction.
func NotAll(conditions ...Term) Term { return Term{Kind: Not, Args: conditions} }

// Predicate names a predicate.
type Predicate struct {
	Name  string
	Arity int
}

func (p Predicate) String() string { return quoteAtom(p.Name) + "/" + strconv.Itoa(p.Arity) }

// Goal returns the most general call of p.
func (p Predicate) Goal() Term {
	args := make([]Term, p.Arity)
	for i := range args {
		args[i] = Var("A" + strconv.Itoa(i+1))
	}
	return Make(p.Name, args...)
}

// Predicate returns the predicate that a compound calls.
func (t Term) Predicate() Predicate { return Predicate{t.Name, len(t.Args)} }

// Calls reports whether t is a call of p.
func (t Term) Calls(p Predicate) bool { return t.Kind == Compound && t.Predicate() == p }

// IsAtom reports whether t is a compound with no arguments.
func (t Term) IsAtom() bool { return t.Kind == Compound && len(t.Args) == 0 }

// Number returns the value of an integer or a float.
func (t Term) Number() (float64, bool) {
	if t.Kind == Float {
		return math.Float64frombits(uint64(t.Int)), true
	}
	return float64(t.Int), t.Kind == Integer
}

// With returns t with other arguments.
func (t Term) With(args []Term) Term {
	t.Args = args
	return t
}

// SameFunctor reports whether two terms agree in all but their arguments' contents.
func (t Term) SameFunctor(u Term) bool {
	return t.Kind == u.Kind && t.Name == u.Name && t.Int == u.Int && len(t.Args) == len(u.Args)
}

// Equal reports whether two terms are the same, variable names included.
func (t Term) Equal(u Term) bool {
	return t.SameFunctor(u) && slices.EqualFunc(t.Args, u.Args, Term.Equal)
}

// Contains reports whether match accepts t or a term inside it.
func (t Term) Contains(match func(Term) bool) bool {
	return match(t) || slices.ContainsFunc(t.Args, func(arg Term) bool { return arg.Contains(match) })
}

// Walk calls visit on t and on every term inside it, outermost first.
func (t Term) Walk(visit func(Term)) {
	visit(t)
	for _, arg := range t.Args {
		arg.Walk(visit)
	}
}

// IsGround reports whether t has no variable.
func (t Term) IsGround() bool {
	return !t.Contains(func(u Term) bool { return u.Kind == Variable })
}

// VarNames lists the variables of some terms once each, in order of appearance.
func VarNames(terms ...Term) []string { return AddVarNames(nil, terms...) }

// AddVarNames returns names followed by the terms' other variables. It leaves names as it is.
func AddVarNames(names []string, terms ...Term) []string {
	return appendVarNames(slices.Clip(names), terms)
}

func appendVarNames(names []string, terms []Term) []string {
	for i := range terms {
		if t := &terms[i]; t.Kind != Variable {
			names = appendVarNames(names, t.Args)
		} else if !slices.Contains(names, t.Name) {
			names = append(names, t.Name)
		}
	}
	return names
}

// Occurrences counts how often each variable appears in some terms.
func Occurrences(terms ...Term) map[string]int {
	counts := map[string]int{}
	AllOf(terms...).Walk(func(t Term) {
		if t.Kind == Variable {
			counts[t.Name]++
		}
	})
	return counts
}

// Hash returns a hash of t that is the same in every process.
func (t Term) Hash() uint64 {
	h := t.FunctorHash()
	for _, arg := range t.Args {
		h = Mix(h, arg.Hash())
	}
	return h
}

// FunctorHash is Hash without the arguments' contents.
func (t Term) FunctorHash() uint64 {
	h := Mix(uint64(t.Kind)<<32|uint64(len(t.Args)), uint64(t.Int))
	for i := range len(t.Name) {
		h = (h ^ uint64(t.Name[i])) * 0x100000001b3
	}
	return Mix(h, 0)
}

// Mix adds x to the hash h. The order of calls matters.
func Mix(h, x uint64) uint64 {
	h = (h*0x9e3779b97f4a7c15 + x + 1) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>32) * 0x94d049bb133111eb
	return h ^ h>>29
}
