package theory

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A way is one way to call a predicate of the library. It is given the arguments that its mode marks
// with "+", which have values, and yields each set of values for the others. Those are then matched
// with the call's, so a way cannot tell whether they had values before.
type way struct {
	mode string
	run  func(in []Term, yield yielder) error
}

// yielder takes one answer, and reports whether more are wanted.
type yielder func(out ...Term) bool

// computes is a way that has one answer, or an error.
func computes(mode string, f func(in []Term) (Term, error)) way {
	return way{mode, func(in []Term, yield yielder) error {
		out, err := f(in)
		if err == nil {
			yield(out)
		}
		return err
	}}
}

// tests is a way that has no argument to give a value to.
func tests(mode string, f func(in []Term) (bool, error)) way {
	return way{mode, func(in []Term, yield yielder) error {
		holds, err := f(in)
		if holds && err == nil {
			yield()
		}
		return err
	}}
}

// library holds the built-in predicates that the interpreter answers, each with its ways. A call takes
// the first that it can.
var library = func() map[Predicate][]way {
	all := map[Predicate][]way{}
	for _, part := range []map[string][]way{numberLibrary(), termLibrary(), listLibrary(), spellingLibrary()} {
		for name, ways := range part {
			for _, w := range ways {
				p := Predicate{name, len(w.mode)}
				all[p] = append(all[p], w)
			}
		}
	}
	return all
}()

// split returns the arguments of a call that a way needs, and the others.
func (w way) split(call Term) (in, out []Term) {
	for i, arg := range call.Args {
		if w.mode[i] == '+' {
			in = append(in, arg)
		} else {
			out = append(out, arg)
		}
	}
	return in, out
}

// wayOf returns the way to answer a call as it stands. A test of type takes any term.
func wayOf(call Term) (way, error) {
	for _, w := range library[call.Predicate()] {
		if in, _ := w.split(call); len(call.Args) == 1 || ListOf(in...).IsGround() {
			return w, nil
		}
	}
	return way{}, fmt.Errorf("%.200s is called before its arguments have values", Anonymous(call))
}

// comparisons says, for each arithmetic comparison, which results of Compare make it true.
var comparisons = map[string][]int{"<": {-1}, ">": {1}, "=<": {-1, 0}, ">=": {0, 1}, "=:=": {0}, `=\=`: {-1, 1}}

// arithmetic lists the predicates that evaluate their arguments.
var arithmetic = append(slices.Collect(maps.Keys(comparisons)), "is")

func termLibrary() map[string][]way {
	part := map[string][]way{"dif": {tests("++", func(in []Term) (bool, error) { return !in[0].Equal(in[1]), nil })}}
	for _, name := range []string{"<", ">", "=<", ">="} {
		part["@"+name] = []way{tests("++", func(in []Term) (bool, error) {
			return slices.Contains(comparisons[name], Compare(in[0], in[1])), nil
		})}
	}
	for name, test := range map[string]func(t Term) bool{
		"atom":     Term.IsAtom,
		"atomic":   func(t Term) bool { return t.Kind != Variable && len(t.Args) == 0 },
		"compound": func(t Term) bool { return len(t.Args) > 0 },
		"integer":  func(t Term) bool { return t.Kind == Integer },
		"float":    func(t Term) bool { return t.Kind == Float },
		"number":   func(t Term) bool { return t.rank() == numberRank },
		"is_list":  func(t Term) bool { return t.Kind == List },
	} {
		part[name] = []way{tests("+", func(in []Term) (bool, error) { return test(in[0]), nil })}
	}
	return part
}

// memberchk gives only the first of its answers.
var memberchk = Predicate{"memberchk", 2}

// takesAnyValue reports whether a predicate of the library is one of those that never give ErrBadValue.
func takesAnyValue(p Predicate) bool {
	return p.Arity == 1 || p.Name[0] == '@' || p.Name == "member" || p == memberchk
}

// control lists the predicates whose meaning depends on the order of proof.
var control = []Predicate{{"!", 0}, findall, {"bagof", 3}, {"setof", 3}, {"once", 1}, {"var", 1}, {"nonvar", 1}}

// ReadsSpelling reports whether a built-in predicate can tell atoms apart by how they are spelt.
func ReadsSpelling(p Predicate) bool {
	return strings.HasSuffix(p.Name, "sort") || strings.HasSuffix(p.Name, "_member") ||
		slices.ContainsFunc([]string{"@", "atom_", "atomic_", "char_", "number_"}, func(prefix string) bool { return strings.HasPrefix(p.Name, prefix) })
}

func isBuiltIn(p Predicate) bool {
	return library[p] != nil || p == Equals || p == Count || p == Aggregate || p == Symmetric || slices.Contains(control, p)
}

// isReserved reports whether p is part of the language. A theory may define the rest of the library for itself.
func isReserved(p Predicate) bool {
	if library[p] != nil {
		return infixOperators[p.Name].priority > 0
	}
	asGoal, err := Conditions(p.Goal())
	return err != nil || len(asGoal) != 1 || !asGoal[0].Calls(p) || isBuiltIn(p) || IsSupport(p)
}

// isLibrary reports whether a call of p goes to the library, as it does unless the theory defines p.
func (t *Theory) isLibrary(p Predicate) bool { return library[p] != nil && t.definitions[p] == nil }

// absent says what to write in place of the predicates that other Prologs have and a theory cannot.
var absent = func() map[string]string {
	advice := map[string]string{}
	for names, instead := range map[string]string{
		"assert asserta assertz retract retractall":   "only next/3 changes the state",
		"write writeln print format nl read open see": "a theory has no input or output, but 'zenith theory query' asks it questions",
		"maplist include exclude foldl call":          "a goal cannot be an argument, so use member/2 inside forall/2, aggregate_all/3 or findall/3",
		"random random_between random_member":         "give the turn to a role named random, whose legal moves are the outcomes",
	} {
		for name := range strings.FieldsSeq(names) {
			advice[name] = instead
		}
	}
	return advice
}()

// freshVar returns a variable whose name begins with a stem and is not among those of some terms.
func freshVar(stem string, terms ...Term) Term {
	taken := VarNames(terms...)
	for n := 1; ; n++ {
		if name := stem + strconv.Itoa(n); !slices.Contains(taken, name) {
			return Var(name)
		}
	}
}
