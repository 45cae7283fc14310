package gdl

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"zenith/theory"
)

// The relations that GDL defines.
var (
	role     = theory.Role
	initial  = theory.Init
	legal    = theory.Legal
	terminal = theory.Terminal
	isTrue   = theory.Predicate{Name: "true", Arity: 1}
	next     = theory.Predicate{Name: "next", Arity: 1}
	does     = theory.Predicate{Name: "does", Arity: 2}
	goal     = theory.Predicate{Name: "goal", Arity: 2}
	distinct = theory.Predicate{Name: "distinct", Arity: 2}
	sees     = theory.Predicate{Name: "sees", Arity: 2}

	arities = []theory.Predicate{role, initial, legal, terminal, isTrue, next, does, goal, distinct, sees, {Name: "not", Arity: 1}}
)

var keywords = setOf("role init true next legal does goal terminal distinct not or and base input sees random")

// The predicates that a translation adds.
const (
	squareName  = "square"
	atName      = "at"
	otherName   = "other_role"
	allowedName = "allowed"
	neverName   = "never" // stands for a call that cannot hold

	factSuffix = "_has" // of a fact whose own name is taken
)

var otherRole = theory.Predicate{Name: otherName, Arity: 2}

// reserved is the names that mean something to Zenith or to a Prolog.
var reserved = setOf(strings.Join([]string{squareName, atName, otherName, allowedName, neverName, `
	role state init turn legal next terminal goal payoff operational progress cell does count symmetric chance stuck random_init aggregate_all
	is mod rem div xor table dynamic true false fail not forall findall bagof setof call once repeat halt catch throw
	var nonvar atom atomic number integer float compound callable ground functor arg clause compare
	between succ plus member append select length sort msort last reverse nth0 nth1 dif
	open close read write print format nl tab op get put skip see seen tell told flag rule string`}, " "))

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// namer gives each thing a plain Prolog name of its own.
type namer struct{ taken map[string]bool }

func (n *namer) fresh(stem string) string {
	name := stem
	for i := 2; n.taken[name]; i++ {
		name = fmt.Sprint(stem, i)
	}
	n.taken[name] = true
	return name
}

// predicate names a relation or a fact of the state.
func (n *namer) predicate(written, suffix string) string {
	stem := snakeCase(written)
	if stem == "" || !unicode.IsLetter(rune(stem[0])) {
		stem = "is_" + stem
	}
	if reserved[stem] || n.taken[stem] {
		stem += suffix
	}
	return n.fresh(stem)
}

// finalName gives a fact its own name back where Zenith has that name only with another number of arguments.
func finalName(p theory.Predicate) string {
	for _, own := range []theory.Predicate{theory.Cell, theory.Turn, theory.State} {
		if p.Name == own.Name+factSuffix && p.Arity != own.Arity {
			return own.Name
		}
	}
	return p.Name
}

func (s *sheet) restoreNames() {
	for _, p := range s.fluents {
		if name := finalName(p); name != p.Name {
			s.renameAll(p, name)
		}
	}
}

// renameAll gives a relation or a fact another name wherever it stands.
func (s *sheet) renameAll(p theory.Predicate, name string) {
	for i, r := range s.rules {
		s.rules[i] = r.rewrite(func(t theory.Term) theory.Term {
			if t.Calls(p) {
				t.Name = name
			}
			if t.Equal(indicator(p)) {
				return indicator(theory.Predicate{Name: name, Arity: p.Arity})
			}
			return t
		})
	}
	if i := slices.Index(s.fluents, p); i >= 0 {
		s.fluents[i].Name = name
	}
}

func indicator(p theory.Predicate) theory.Term {
	return theory.Make("/", theory.Make(p.Name), theory.Int(p.Arity))
}

// snakeCase writes cellHolds as cell_holds, and index++ as index_plus_plus.
func snakeCase(word string) string {
	var out []rune
	for i, c := range word {
		switch {
		case c == '+':
			out = append(out, []rune("_plus")...)
		case !theory.IsName(string(c)):
			out = append(out, '_')
		case unicode.IsUpper(c) && i > 0 && unicode.IsLower(rune(word[i-1])):
			out = append(out, '_', unicode.ToLower(c))
		default:
			out = append(out, unicode.ToLower(c))
		}
	}
	return strings.Trim(string(out), "_")
}

// variables gives the variables of a sentence Prolog's spelling.
func variables(sentence theory.Term) theory.Term {
	n, names := namer{map[string]bool{}}, theory.Bindings{}
	for _, written := range theory.VarNames(sentence) {
		stem := ""
		for part := range strings.SplitSeq(snakeCase(written), "_") {
			if part != "" {
				stem += strings.ToUpper(part[:1]) + part[1:]
			}
		}
		if stem == "" || !unicode.IsLetter(rune(stem[0])) {
			stem = "V" + stem
		}
		names[written] = theory.Var(n.fresh(stem))
	}
	return names.Replace(sentence)
}

// freshVariable returns a variable that a rule does not use.
func (r rule) freshVariable(stem string, others ...theory.Term) theory.Term {
	n := namer{map[string]bool{}}
	for _, name := range theory.VarNames(slices.Concat(r.terms(), others)...) {
		n.taken[name] = true
	}
	return theory.Var(n.fresh(stem))
}
