package theory_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// This file writes random theories. Each is also a plain Prolog program that runs from left to right,
// and that keeps clear of the differences that docs/theory.md lists.
//
// A term has one of these sorts:
//
//	n a small whole number    i one from 0 up    f any number    s a square    r a role       a an atom    t any term
//	p a pair Square-Number    N, S, P, T a list of n, s, p or t            C, K a list of characters or codes
//
// In a form, "+n" stands for a term that has a value, "?n" for any term, and "=n" for an expression.

const sorts = "nnnnssssrfapptNSP"

// libraryForms calls each predicate of the library in each of its modes.
var libraryForms = []string{
	"?n is (=n) mod 7 - 2", "?f is =f", "=n < =f", "=f > =n", "=n =< =n", "=f >= =f", "=n =:= =f", `=n =\= =n`,
	"+t @< +t", "+t @> +t", "+f @=< +f", "+t @>= +t", "+t == +t", `+s \== +s`, `+n \= +n`, `+p \= _-(+n)`, "dif(+t, +t)", "?t = +t", "+p = ?p", "?s = +s", "+N = ?N",
	"between(+n, +n, ?n)", "between(0, 2, ?n)", "succ(2, ?i)", "(between(0, 3, @1), succ(@1, ?i))", "(between(0, 3, @1), succ(?i, @1))",
	"plus(+n, 1, ?n)", "plus(+n, ?n, 2)", "plus(?n, 1, +n)", "numlist(1, 3, ?N)", "(between(0, 2, @1), numlist(1, @1, ?N))",
	"sum_list(+N, ?n)", "sumlist([+f, +f], ?f)", "max_list(+N, ?n)", "min_list([+f, +f], ?f)", "max_list([+f, +f], ?f)",
	"member(?n, +N)", "member(?s, +S)", "member(?p, +P)", "member(?t, +T)",
	"nth0(?i, +S, ?s)", "nth1(?i, +N, ?n)", "nth1(?i, +P, ?p)", "last(+S, ?s)", "nextto(?n, ?n, +N)", "length(+T, ?i)", "select(?s, +S, ?S)", "delete(+N, +n, ?N)",
	"append([+s], +S, ?S)", "append(?N, ?N, +N)", "append([[+n], +N], ?N)", "reverse(+P, ?P)", "flatten([+t, [+T]], ?T)", "permutation([+n, +n, 1], ?N)",
	"sort(+T, ?T)", "sort(+N, ?N)", "msort([+f, +f, +t, +t], ?T)", "keysort(+P, ?P)", "max_member(?t, [+t, +t, +f])", "min_member(?t, +T)",
	"list_to_set(+N, ?N)", "subset(+S, +S)", "subtract(+N, +N, ?N)", "union(+S, [+s], ?S)", "intersection(+S, +S, ?S)",
	"pairs_keys_values(+P, ?S, ?N)", "pairs_keys_values(?P, +S, +N)", "pairs_keys(+P, ?S)", "pairs_values(+P, ?N)",
	"atom(+t)", "atomic(+t)", "compound(+t)", "integer(+t)", "float(+f)", "number(+t)", "is_list(+t)",
	"atom_concat(+s, +n, ?a)", "atom_concat(?a, ?a, +s)", "atomic_list_concat([+r, +n], ?a)", "atomic_list_concat([+s, +n], '-', ?a)",
	"atom_length(+a, ?i)", "atom_length(+n, ?i)", "atom_chars(+a, ?C)", "atom_chars(?a, +C)", "atom_codes(+n, ?K)", "atom_codes(?a, +K)",
	"atom_number(+a, ?f)", "number_chars(+n, @1)", "number_codes(+n, @1)", "number_chars(?n, ['2'])", "number_codes(?n, [45, 49])",
	"char_code(a, @1)", "(between(97, 98, @1), char_code(?a, @1))",
	// Guards, which no order of the conditions may get round.
	"(thing(@1), integer(@1), @1 > +n)", `(number_of(@1), @1 \= 0, 6 // @1 > +n)`, "(weight(_, @1), thing(@1), ?n is @1 + 1)",
}

// factForms and stateForms have no answer twice.
var (
	factForms  = []string{"square(?s)", "role(?r)", "link(?s, ?s)", "weight(?s, ?n)", "number_of(?n)", "thing(?t)", "row(?n, ?S)", "entry(?p)", "member(?n, +N)", "between(1, 2, ?n)"}
	stateForms = []string{"owns(?r, ?s)", "owns(?r, ?s)", "level(?n)", "turn(?r)", "marked(?p)"}
)

// listForms take lists apart, as only a procedure can.
var listForms = []string{"+N = [?n|?N]", "?S = [+s|+S]", "row(_, [?s|_])", "append(_, [?n|_], +N)"}

// committingForms call memberchk/2 and the procedures of fixedRules.
var committingForms = []string{
	"memberchk(?s, [+s, a1, b2, b1])", "memberchk(?p, [+p, b1-1, a1-2, b1-0])", "memberchk(?n, +N)",
	"suffix(+S, ?S)", "total(+N, ?n)", "kind(+n, ?a)", "first(+P, ?p)", "heavy(?s, ?n)", "twice(+n, ?n)",
}

const fixedRules = `
role(x). role(o). other(x, o). other(o, x).
cell(a1, 1, 1). cell(b1, 2, 1). cell(a2, 1, 2). cell(b2, 2, 2).
square(S) :- cell(S, _, _).
link(a1, b1). link(b1, b2). link(b2, a1). link(b2, a2).
weight(b1, 2). weight(a1, 1). weight(b2, 2). weight(a2, -1). weight(a1, 0).
number_of(2). number_of(0). number_of(1). number_of(-1). number_of(3).
thing(b1). thing(1). thing(1.0). thing(f(x)). thing([]). thing(2). thing(0). thing(-1).
row(1, [a1, b1]). row(2, [b2, a2, b2]). row(0, []).
entry(b1-1). entry(a1-2). entry(b1-0).
suffix(L, L).
suffix([_|T], L) :- suffix(T, L).
total([], 0).
total([H|T], N) :- total(T, M), N is (M + H) mod 5.
kind(N, odd) :- N mod 2 =:= 1, !.
kind(_, even).
first([P|_], P) :- !.
first(_, a2-3).
heavy(S, N) :- once(weight(S, N)).
twice(N, M) :- (N > 1 -> M = 0 ; M is 2 * N).
state(owns(P, S)) :- role(P), square(S).
state(level(N)) :- between(0, 3, N).
state(marked(P)) :- entry(P).
state(turn(P)) :- role(P).
init(turn(x)).
goal(P) :- payoff(P, N), N > 0.
`

var constants = map[byte][]string{
	'n': {"0", "1", "2", "3", "-1"}, 'i': {"0", "1", "2"}, 'f': {"1.0", "0.5", "-1.5", "2.0"}, 's': {"a1", "b1", "a2", "b2"}, 'r': {"x", "o"},
	'a': {"odd", "even", "'1'", "a11", "''", "'2.5'"}, 't': {"f(x)", "g(1, a1)", "[]", "'B'"}, 'C': {"[a, '1']", "[]"}, 'K': {"[49]", "[111, 100, 100]"},
}

// within lists the sorts whose terms also belong to another.
var within = map[byte]string{'n': "i", 'f': "n", 'a': "sr", 't': "nfsapN", 'T': "NSP"}

var expressions = map[byte][]string{
	'n': {"=n + =n", "=n - =n", "=n * =n", "- (=n)", "abs(=n)", "min(=n, =n)", "max(=n, =n)", "(=n) // 2", "(=n) // -2", "(=n) mod 3", "(=n) mod -2", "(=n) rem 2",
		"(=n) div -2", "- 2 ^ 2", "(=n) ^ 2", "sign(=n)", "gcd(=n, 6)", "(=n) << 2", "(=n) >> 1", `((=n) /\ 6)`, `((=n) \/ 1)`, "(=n) xor 3", `\ (=n)`,
		"round(=f)", "truncate(=f)", "floor(=f)", "ceiling(=f)", "integer(=f)"},
	'f': {"=n", "=f + =f", "=f - =n", "=f * 0.5", "min(=f, =f)", "max(=f, =f)", "abs(=f)", "float(=n)", "sqrt(abs(=f))", "sign(=f)", "float_integer_part(=f)"},
}

// predicate is one that the generator has defined.
type predicate struct {
	form                        string // "+" marks the arguments that it needs
	dynamic, recursive, commits bool
}

// scope holds the variables that have values, by sort.
type scope map[byte][]string

func (s scope) inner() scope {
	copied := scope{}
	for sort, names := range s {
		copied[sort] = slices.Clone(names)
	}
	return copied
}

type generator struct {
	*rand.Rand
	shuffler   *rand.Rand // if it is set, conditions that are not a procedure's are written in any order
	predicates []predicate
	variables  int
	out        strings.Builder

	// Of the predicate in hand:
	predicate
	procedure bool
	pure      bool // it may use nothing that commits
}

func pick[T any](g *generator, from []T) T { return from[g.IntN(len(from))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) fresh() string {
	g.variables++
	return fmt.Sprint("V", g.variables)
}

// value returns a term that has a value.
func (g *generator) value(s scope, sort byte) string {
	if len(s[sort]) > 0 && !g.oneIn(5) {
		return pick(g, s[sort])
	}
	if parts := within[sort]; parts != "" && (constants[sort] == nil || g.oneIn(3)) {
		return g.value(s, pick(g, []byte(parts)))
	}
	if sort == 'p' {
		return g.value(s, 's') + "-(" + g.value(s, 'n') + ")"
	}
	if constants[sort] != nil {
		return pick(g, constants[sort])
	}
	items := make([]string, g.IntN(4))
	for i := range items {
		items[i] = g.value(s, sort-'A'+'a')
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// pattern returns any term, and adds its new variables to after.
func (g *generator) pattern(s, after scope, sort byte) string {
	switch {
	case g.oneIn(12), len(s[sort]) > 0 && g.oneIn(3):
		return g.value(s, sort)
	case g.oneIn(12):
		return "_"
	case sort == 'p' && g.oneIn(2):
		return g.pattern(s, after, 's') + "-(" + g.pattern(s, after, 'n') + ")"
	case len(after[sort]) > len(s[sort]) && g.oneIn(6):
		return after[sort][len(after[sort])-1]
	}
	after[sort] = append(after[sort], g.fresh())
	return after[sort][len(after[sort])-1]
}

var hole = regexp.MustCompile(`[+?=][nifsratpNSPTCK]\b|@1`)

// fill puts terms into a form, and adds its new variables to s.
func (g *generator) fill(s scope, form string) string {
	before, own := s.inner(), g.fresh()
	return hole.ReplaceAllStringFunc(form, func(h string) string {
		switch {
		case h[0] == '@':
			return own
		case h[0] == '?':
			return g.pattern(before, s, h[1])
		case h[0] == '=' && g.oneIn(3):
			return g.fill(before, pick(g, expressions[h[1]]))
		case h[1] == 'p' || h[1] == 't':
			return "(" + g.value(before, h[1]) + ")"
		}
		return g.value(before, h[1])
	})
}

func (g *generator) join(conditions []string) string {
	if g.shuffler != nil && !g.procedure {
		g.shuffler.Shuffle(len(conditions), func(i, j int) { conditions[i], conditions[j] = conditions[j], conditions[i] })
	}
	return strings.Join(conditions, ", ")
}

func (g *generator) conditions(s scope, depth, most int) (list []string) {
	for range 1 + g.IntN(most) {
		before := s.inner()
		list = append(list, g.condition(s, depth))
		if g.oneIn(3) {
			list = append(list, g.narrow(before, s)...)
		}
	}
	return list
}

// narrow tests a variable that has just got its value, in a way that a compiler would like to put first.
func (g *generator) narrow(before, s scope) []string {
	tests := map[byte][]string{
		's': {"%s = +s", "%s == +s", "weight(%s, 2)", "link(b2, %s)"}, 'n': {"%s = +n", "%s is +n", "weight(a1, %s)"},
		'p': {"%s = +p", "entry(%s)"}, 'a': {"%s == even", "%s = +a"}, 'r': {"other(+r, %s)"},
	}
	var list []string
	for _, sort := range []byte("snpar") {
		for _, name := range s[sort][len(before[sort]):] {
			list = append(list, fmt.Sprintf(g.fill(before, pick(g, tests[sort])), name))
		}
	}
	if len(list) == 0 {
		return nil
	}
	return []string{pick(g, list)}
}

// goal returns a conjunction in brackets.
func (g *generator) goal(s scope, depth int) string {
	return "(" + g.join(g.conditions(s, depth-1, 2)) + ")"
}

// fact calls something that has no answer twice, as aggregate_all/3 and findall/3 could tell.
func (g *generator) fact(s scope) string {
	if g.dynamic && g.oneIn(2) {
		return g.fill(s, pick(g, stateForms))
	}
	return g.fill(s, pick(g, factForms))
}

func (g *generator) call(s scope) string {
	callable := slices.DeleteFunc(slices.Clone(g.predicates), func(p predicate) bool {
		return p.dynamic && !g.dynamic || p.commits && g.pure || p.recursive && g.procedure
	})
	if len(callable) == 0 {
		return g.fact(s)
	}
	p := pick(g, callable)
	g.commits, g.recursive = g.commits || p.commits, g.recursive || p.recursive
	return g.fill(s, g.someMode(p.form))
}

// someMode gives values to some of a form's outputs.
func (g *generator) someMode(form string) string {
	return hole.ReplaceAllStringFunc(form, func(h string) string {
		if strings.Contains("nspr", h[1:]) && g.oneIn(3) {
			return "+" + h[1:]
		}
		return h
	})
}

func (g *generator) condition(s scope, depth int) string {
	switch n := g.IntN(20); {
	case n < 5:
		return g.fact(s)
	case n < 9:
		return g.call(s)
	case n < 15 || depth <= 0:
		form := pick(g, libraryForms)
		if g.procedure && g.oneIn(4) {
			form = pick(g, listForms)
		} else if g.oneIn(3) {
			form = pick(g, committingForms)
		}
		if commits := slices.Contains(listForms, form) || slices.Contains(committingForms, form); commits && g.pure {
			return g.fact(s)
		} else if commits {
			g.commits = true
		}
		return g.fill(s, form)
	case g.procedure && n < 18:
		return g.control(s, depth)
	}
	return g.construct(s, depth)
}

// branches returns two conjunctions, each in its own scope, that both give a value to one variable.
func (g *generator) branches(s, first scope, depth int) (string, string) {
	sort, name := pick(g, []byte(sorts)), g.fresh()
	branch := func(s scope) string {
		var list []string
		if !g.oneIn(3) {
			list = g.conditions(s, depth-1, 2)
		}
		return g.join(append(list, name+" = ("+g.value(s, sort)+")"))
	}
	a, b := branch(first), branch(s.inner())
	s[sort] = append(s[sort], name)
	return a, b
}

// construct returns one that any rule may use.
func (g *generator) construct(s scope, depth int) string {
	inner := s.inner()
	switch g.IntN(9) {
	case 0:
		return `\+ ` + g.goal(inner, depth)
	case 1:
		return fmt.Sprintf(pick(g, []string{"not(%s)", `\+ \+ %s`, "(%s ; fail)", "(%s ; true)"}), g.goal(inner, depth))
	case 2:
		return fmt.Sprintf("forall(%s, %s)", g.goal(inner, depth), g.goal(inner, depth))
	case 3, 4:
		a, b := g.branches(s, inner, depth)
		return "(" + a + " ; " + b + ")"
	case 5:
		if g.pure || !g.dynamic && !g.procedure { // it would become a procedure
			return g.fact(s)
		}
		test := g.goal(s.inner(), depth)
		a, b := g.branches(s, inner, depth)
		return "(" + test + " -> " + a + " ; " + b + ")"
	case 6:
		goal := g.goal(inner, depth)
		return fmt.Sprintf("count([%s], %s, %s)", strings.Join(g.someOf(inner, s), ", "), goal, g.fill(s, "?n"))
	case 7:
		goal, number := g.goal(inner, depth), g.fresh()
		goal = fmt.Sprintf("(%s, %s is %s)", goal, number, g.fill(inner, "(=n) mod 4 - 1"))
		key := append(g.someOf(inner, s), number)
		return fmt.Sprintf("aggregate_all(%s, [%s], %s, %s)", g.fold(number), strings.Join(key, ", "), goal, g.fill(s, "?n"))
	}
	goal, number := g.fact(inner)+", "+g.fact(inner), g.fresh()
	// SWI-Prolog's max and min of no answers fail only if the expression and the result are new variables.
	if g.oneIn(3) {
		fold := pick(g, []string{"max", "min"})
		return g.fill(s, fmt.Sprintf("(aggregate_all(%s(%s), (%s, %[2]s is %[4]s), @1), @1 = ?f)", fold, number, goal, g.fill(inner, "=f")))
	} else if g.oneIn(2) {
		return fmt.Sprintf("aggregate_all(sum(%s), (%s), %s)", g.fill(inner, "(=n) mod 4 - 1"), goal, g.fill(s, "?n"))
	}
	return g.fill(s, fmt.Sprintf("(aggregate_all(%s, (%s, %s is %s), @1), @1 = ?n)", g.fold(number), goal, number, g.fill(inner, "(=n) mod 4 - 1")))
}

func (g *generator) fold(number string) string {
	if g.oneIn(4) {
		return "count"
	}
	return pick(g, []string{"sum", "max", "min"}) + "(" + number + ")"
}

// someOf picks among the variables that one scope has and another lacks.
func (g *generator) someOf(inner, outer scope) (names []string) {
	for _, sort := range []byte("nifsratpNSPTCK") {
		names = append(names, inner[sort][len(outer[sort]):]...)
	}
	return slices.DeleteFunc(names, func(string) bool { return g.oneIn(3) })
}

// control returns a construct that only a procedure may use.
func (g *generator) control(s scope, depth int) string {
	inner, item := s.inner(), pick(g, []byte("nsp"))
	list := "?" + strings.ToUpper(string(item))
	switch g.IntN(7) {
	case 0:
		return "once(" + g.goal(s, depth) + ")"
	case 1:
		test := g.goal(inner, depth)
		a, b := g.branches(s, inner, depth)
		return "(" + test + " -> " + a + " ; " + b + ")"
	case 2:
		return "(" + g.goal(s, depth) + " -> " + g.goal(s, depth) + ")"
	case 3:
		goal := g.goal(inner, depth)
		return fmt.Sprintf("aggregate_all(set(%s), %s, %s)", g.value(inner, item), goal, g.fill(s, list))
	case 4:
		name, key := g.fresh(), g.fresh()
		form := pick(g, []string{"bagof(%[1]s, weight(%[1]s, %[2]s), %[3]s)", "setof(%[1]s, %[2]s^weight(%[1]s, %[2]s), %[3]s)", "setof(%[1]s, (entry(%[1]s-%[2]s), count([_C], link(%[1]s, _C), 1)), %[3]s)"})
		return strings.ReplaceAll(fmt.Sprintf(form, name, key, g.fill(s, "?S")), "_C", g.fresh())
	}
	goal := "(" + g.fact(inner) + ", " + g.fact(inner) + ")"
	form := pick(g, []string{"findall(%s, %s, %s)", "aggregate_all(bag(%s), %s, %s)"})
	return fmt.Sprintf(form, g.value(inner, item), goal, g.fill(s, list))
}

// clause writes a clause for a head in which "+" marks an input and "?" an output.
func (g *generator) clause(form string, last ...string) {
	s := scope{}
	form = hole.ReplaceAllStringFunc(form, func(h string) string {
		if h[0] == '+' {
			return g.pattern(scope{}, s, h[1])
		}
		return "+" + h[1:]
	})
	body := g.conditions(s, 2, 2+g.IntN(2))
	for _, condition := range last {
		body = append(body, g.fill(s, condition))
	}
	head := hole.ReplaceAllStringFunc(form, func(h string) string { // an output is likely to come from the body
		if names := s[h[1]]; len(names) > 0 && !g.oneIn(8) {
			return names[len(names)-1-g.IntN(min(2, len(names)))]
		}
		return g.fill(s, h)
	})
	if names := regexp.MustCompile(`V\d+`).FindAllString(head, -1); g.procedure && len(names) > 0 && g.oneIn(6) {
		body = slices.Insert(body, 0, pick(g, []string{"var", "nonvar"})+"("+pick(g, names)+")")
	}
	if g.procedure && g.oneIn(2) {
		body = slices.Insert(body, g.IntN(len(body)+1), "!")
	}
	fmt.Fprintf(&g.out, "%s :- %s.\n", head, g.join(body))
}

func (g *generator) define(name string) {
	args := make([]string, 1+g.IntN(3))
	for i := range args {
		args[i] = string("+??"[g.IntN(3)]) + string(pick(g, []byte(sorts)))
	}
	g.predicate = predicate{form: name + "(" + strings.Join(args, ", ") + ")", dynamic: g.oneIn(2)}
	g.procedure = !g.dynamic && g.oneIn(2)
	g.commits, g.pure = g.procedure, !g.procedure && g.oneIn(4)
	if g.pure {
		g.recursion(name)
	} else {
		for range 1 + g.IntN(3) {
			g.clause(g.form)
		}
	}
	g.predicates = append(g.predicates, g.predicate)
}

// recursion defines a predicate that calls itself: to the left, to the right, twice, or through another.
func (g *generator) recursion(name string) {
	g.form, g.recursive = name+"(?s, ?s)", true
	fmt.Fprintf(&g.out, ":- table %s/2, %[1]s_also/2.\n", name)
	g.clause(g.form, "link(?s, ?s)")
	for _, head := range []string{name, name + "_also"} {
		body := strings.Split(pick(g, []string{"@(A, B); link(B, C)", "link(A, B); @(B, C)", "@(A, B); @(B, C)", "@_also(C, B); link(B, A)", "@(B, A); link(C, B)"}), "; ")
		body = append(body, g.condition(scope{'s': {"A", "B", "C"}}, 1))
		fmt.Fprintf(&g.out, "%s(A, C) :- %s.\n", head, regexp.MustCompile(`@([(_])`).ReplaceAllString(g.join(body), name+"$1"))
	}
}

// generate returns a theory. With shuffle set it is the same theory, but for the order of its conditions.
func generate(seed uint64, shuffle bool) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	if shuffle {
		g.shuffler = rand.New(rand.NewPCG(seed, 1))
	}
	g.out.WriteString(fixedRules)
	for i := range 6 {
		g.define(fmt.Sprint("p", i))
	}
	g.predicate, g.procedure, g.pure = predicate{dynamic: true}, false, false
	// Each predicate is called in several modes, and its answers are moves.
	for i, p := range slices.Concat(g.predicates, g.predicates) {
		s, body := scope{}, []string{}
		for _, form := range []string{"", "", p.form, ""} {
			if form != "" {
				before := s.inner()
				body = append(body, g.fill(s, g.someMode(form)))
				if g.oneIn(2) {
					body = append(body, g.narrow(before, s)...)
				}
			} else if g.oneIn(2) {
				body = append(body, g.fact(s))
			}
		}
		fmt.Fprintf(&g.out, "legal(P, ask(%d, [%s])) :- role(P), %s.\n", i, strings.Join(g.someOf(s, scope{}), ", "), g.join(body))
	}
	g.clause("legal(+r, put(?s, ?p))")
	g.out.WriteString("legal(_, put(a1, b1-1)).\nnext(P, _, turn(Q)) :- other(P, Q).\nnext(_, _, marked(P)) :- entry(P), \\+ marked(P).\n")
	g.clause("next(+r, put(+s, +p), owns(?r, ?s))")
	g.clause("next(+r, _, owns(?r, ?s))")
	g.clause("gain(+r, ?n)")
	g.out.WriteString("next(P, _, level(L)) :- gain(P, N), L is N mod 4.\n")
	g.out.WriteString("payoff(P, N) :- role(P), aggregate_all(sum(G), G, gain(P, G), N).\n")
	g.clause("terminal", "level(3)")
	return g.out.String()
}
