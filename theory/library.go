package theory

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
)

// libraryText defines the predicates of the library that ichiban/prolog lacks.
//
//go:embed library.prolog
var libraryText string

// arithmetic lists the predicates that evaluate their arguments.
var arithmetic = []string{"is", "<", ">", "=<", ">=", "=:=", `=\=`}

// library lists the built-in predicates that the interpreter answers, each with the ways to call
// it: + marks an argument that must have a value.
var library = func() map[Predicate][][]int {
	calls := strings.Fields(`is:?+ <:++ >:++ =<:++ >=:++ @<:++ @>:++ @=<:++ @>=:++ =:=:++ =\=:++
		between:++? succ:+? succ:?+ plus:++? plus:+?+ plus:?++ numlist:++? dif:++
		member:?+ memberchk:?+ nth0:?+? nth1:?+? select:?+? nextto:??+ last:+? length:+? is_list:+
		append:++? append:??+ append:+? reverse:+? flatten:+? permutation:+? delete:++?
		sort:+? msort:+? keysort:+? list_to_set:+? subset:++ subtract:++? union:++? intersection:++?
		sum_list:+? sumlist:+? max_list:+? min_list:+? max_member:?+ min_member:?+
		pairs_keys_values:+?? pairs_keys_values:?++ pairs_keys:+? pairs_values:+?
		atom:+ atomic:+ compound:+ integer:+ float:+ number:+
		atom_concat:++? atom_concat:??+ atom_length:+? atomic_list_concat:+? atomic_list_concat:++?
		atom_chars:+? atom_chars:?+ atom_codes:+? atom_codes:?+ char_code:+? char_code:?+
		number_codes:+? number_codes:?+ number_chars:+? number_chars:?+ atom_number:+?`)
	modes := map[Predicate][][]int{}
	for _, call := range calls {
		colon := strings.LastIndex(call, ":")
		inputs := []int{}
		for i, mark := range call[colon+1:] {
			if mark == '+' {
				inputs = append(inputs, i)
			}
		}
		p := Predicate{call[:colon], len(call) - colon - 1}
		modes[p] = append(modes[p], inputs)
	}
	return modes
}()

// control lists the predicates whose meaning depends on the order of proof.
var control = []Predicate{{"!", 0}, findall, {"bagof", 3}, {"setof", 3}, {"once", 1}, {"var", 1}, {"nonvar", 1}}

// ReadsSpelling reports whether a built-in predicate can tell atoms apart by how they are spelt.
func ReadsSpelling(p Predicate) bool {
	return strings.HasSuffix(p.Name, "sort") || strings.HasSuffix(p.Name, "_member") ||
		slices.ContainsFunc([]string{"@", "atom_", "atomic_", "char_"}, func(prefix string) bool { return strings.HasPrefix(p.Name, prefix) })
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

// inputsOf lists the arguments that a mode says must have a value.
func inputsOf(call Term, mode []int) []Term {
	inputs := make([]Term, len(mode))
	for k, arg := range mode {
		inputs[k] = call.Args[arg]
	}
	return inputs
}

// absent says what to write in place of the predicates that other Prologs have and a theory cannot.
var absent = func() map[string]string {
	advice := map[string]string{}
	for names, instead := range map[string]string{
		"assert asserta assertz retract retractall":   "only next/3 changes the state",
		"write writeln print format nl read open see": "a theory has no input or output, but 'zenith theory query' asks it questions",
		"maplist include exclude foldl call":          "a goal cannot be an argument, so use member/2 inside forall/2, aggregate_all/3 or findall/3",
		"random random_between random_member":         "a move cannot depend on chance",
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
