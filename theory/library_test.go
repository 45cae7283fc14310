package theory_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
)

// asSWIProlog lists bodies for a rule p(X), which must have the answers that SWI-Prolog gives.
var asSWIProlog = []string{
	`atom_concat(a, 1, X)`, `atom_length(123, X)`, `X is - 2 ^ 2`, `X is -2 ^ 2`, `X is round(1)`, `max_member(X, [1, 2.0, 1.5])`, `X = 'a - 1' - 1`,
	`msort([1, 1.0, [], a, 'A', [a], f(x), f(a, b), 0.5, a-b], X)`, `X is max(1, 1.0) + min(1, 1.0)`, `X is -7 >> 1 + 6 xor 3`, `atom_chars(1.0e15, X)`,
	`memberchk(b-X, [a-1, b-2, b-3])`, `last([a, b, c], X)`, `last([], X)`, `reverse([1, 2, 3], X)`, `nextto(X, b, [a, b, c, b])`,
	`msort([b, 2, a, f(x), b, 1], X)`, `sort([b, 2, a, b], X)`, `keysort([b-1, a-2, b-0], X)`, `list_to_set([b, a, b, c, a], X)`,
	`sum_list([1, 2, 2], X)`, `sum_list([], X)`, `sumlist([1.5, 2], X)`, `max_list([1, 7, 3], X)`, `max_list([], X)`, `min_list([4, -2], X)`,
	`max_member(X, [a, 3, c])`, `min_member(X, [a, 3, c])`, `numlist(2, 5, X)`, `numlist(3, 3, X)`,
	`plus(1, 2, X)`, `plus(1, X, 5)`, `plus(X, 2, 5)`, `succ(X, 4)`, `succ(X, 0)`, `index(X), dif(X, 2)`,
	`append([[a], [], [b, c]], X)`, `append(X, _, [a, b])`, `flatten([a, [b, [c], []], d], X)`, `permutation([1, 2, 3], X)`,
	`delete([a, b, a], a, X)`, `subtract([a, b, c, b], [c], X)`, `union([a, b, a], [b, c], X)`, `intersection([a, b, c, b], [b, a], X)`,
	`member(X, [[a], [d], []]), subset(X, [a, b])`, `select(a, [a, b, a], X)`, `nth0(X, [a, b, a], a)`, `member(X/_, [1/2, 3/4])`,
	`pairs_keys_values(X, [a, b], [1, 2])`, `pairs_keys([a-1, b-2], X)`, `pairs_values([a-1, b-2], X)`,
	`atomic_list_concat([a, 1, b], X)`, `atomic_list_concat([a, 10], '-', X)`, `atom_number('12', X)`, `atom_number(a, X)`, `number_chars(12, X)`,
	`member(X, [a, 1, 1.5, f(x), [b]]), (is_list(X) ; float(X))`, `member(X, [a, 1, f(x)]), atomic(X)`, `member(X, [a, f(x)]), compound(X)`,
	`aggregate_all(count, (index(_), index(_)), X)`, `aggregate_all(count, member(_, [a, a]), X)`, `aggregate_all(count, fail, X)`,
	`aggregate_all(sum(N), member(N, [1, 1, 2]), X)`, `aggregate_all(sum(N), N, member(N, [1, 1, 2]), X)`, `aggregate_all(sum(N), (index(N), N > 5), X)`,
	`aggregate_all(max(N * N), member(N, [2, -3]), X)`, `aggregate_all(min(N), member(N, [2, 0.5]), X)`, `aggregate_all(max(N), (index(N), N > 5), X)`,
	`aggregate_all(bag(N), member(N, [b, a, b]), X)`, `aggregate_all(set(N), member(N, [b, a, b]), X)`,
	`aggregate_all(count, mark(_, _, cross), X)`, `aggregate_all(sum(Y), mark(_, Y, _), X)`, `aggregate_all(min(A - B), free(A, B), X)`,
	`role(P), aggregate_all(max(Y), mark(_, Y, P), N), X = P-N`, `aggregate_all(max(N), (index(Y), aggregate_all(count, mark(_, Y, _), N)), X)`,
	`setof(A, B^member(A-B, [b-1, a-2, b-3]), X)`, `bagof(A, member(A-B, [b-1, a-2, c-1]), L), X = B-L`, `once(member(X, [a, b]))`,
	`findall(N, index(N), [_|X])`, `(member(X, [1, 2, 3]), X > 1), !`, `index(N), (N = 1 -> X = a ; N = 2 -> X = b ; X = c)`,
}

var someMarks = []string{"mark(1, 2, cross)", "mark(3, 2, cross)", "mark(2, 3, nought)", "turn(nought)"}

// answers returns the values of X in a call p(X), sorted, as the interpreter and the compiler both give them.
func answers(t *testing.T, rules *compile.Rules, name string) []string {
	t.Helper()
	facts, call := must(theory.ParseTerm("["+strings.Join(someMarks, ",")+"]")).Args, theory.Make(name, theory.Var("X"))
	in, state := theory.NewInterpreter(rules.Theory, theory.Symmetries{}), make(compile.State, rules.Words)
	for _, fact := range facts {
		bit, _ := rules.Bit(fact)
		state.Set(bit)
	}
	if err := in.SetState(facts); err != nil {
		t.Fatal(err)
	}
	var interpreted, compiled []string
	for _, x := range testgame.Must(in.Solve(t.Context(), theory.Var("X"), call)) {
		interpreted = append(interpreted, x.String())
	}
	c := rules.NewCompiler()
	for _, answer := range testgame.Must(c.Answers(call)) {
		if c.Holds([]compile.Lit{answer.When}, state)[0] {
			compiled = append(compiled, answer.Args[0].String())
		}
	}
	slices.Sort(interpreted)
	if slices.Sort(compiled); !slices.Equal(compiled, interpreted) {
		t.Errorf("%s: the compiler gives %v, and the interpreter %v", name, compiled, interpreted)
	}
	return interpreted
}

func TestLibraryAgreesWithSWIProlog(t *testing.T) {
	swipl := testenv.Program(t, "swipl")
	var clauses, questions strings.Builder
	for i, body := range asSWIProlog {
		fmt.Fprintf(&clauses, "p%d(X) :- %s.\n", i, body)
		fmt.Fprintf(&questions, ":- findall(X, p%d(X), L), sort(L, S), print(S), nl.\n", i)
	}
	plain := "role(cross). role(nought). index(I) :- between(1, 3, I). free(X, Y) :- index(X), index(Y), \\+ mark(X, Y, _).\n"
	path := filepath.Join(t.TempDir(), "t.pl")
	if err := os.WriteFile(path, []byte(plain+strings.Join(someMarks, ".\n")+".\n"+clauses.String()+questions.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(strings.Lines(string(testgame.Must(exec.CommandContext(t.Context(), swipl, "-q", "-g", "halt", path).Output()))))
	if len(lines) != len(asSWIProlog) {
		t.Fatalf("SWI-Prolog answered %d of %d questions", len(lines), len(asSWIProlog))
	}
	rules := testgame.Compile(testgame.Noughts + clauses.String()).Rules()
	for i, line := range lines {
		var want []string
		for _, x := range must(theory.ParseTerm(line)).Args {
			want = append(want, x.String())
		}
		slices.Sort(want)
		if got := answers(t, rules, fmt.Sprint("p", i)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", asSWIProlog[i], got, want)
		}
	}
}

func TestATheoryGetsItsOwnVersionOfALibraryPredicate(t *testing.T) {
	rules := testgame.Compile(testgame.Noughts + `
		succ(one, two).  length(rope, 9).  dif(a, a).  halt(never).  state(last(X)) :- index(X).
		append(A, B, both(A, B)).
		select(X, [X|_], first) :- !.
		a(X) :- succ(one, X).
		b(X) :- append(1, 2, X).
		c(X) :- select(X, [p, q], _).
		d(X) :- count([I], index(I), N), length(rope, M), X is N + M.
		e(X) :- dif(a, X) ; halt(X).
		f(X) :- permutation([1, 2], X).`).Rules()
	for name, want := range map[string]string{"a": "two", "b": "both(1, 2)", "c": "p", "d": "12", "e": "a never", "f": "[1, 2] [2, 1]"} {
		if got := strings.Join(answers(t, rules, name), " "); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestTabledRulesMeanTheSameToSWIProlog(t *testing.T) {
	th := testgame.Must(theory.New("t.pl", testgame.Noughts+`
		succ(one, two).
		p(N-S-M-Two) :- aggregate_all(count, mark(_, _, _), N), aggregate_all(sum(Y), mark(_, Y, cross), S),
			aggregate_all(max(X), free(X, 2), M), succ(one, Two).`))
	path := filepath.Join(t.TempDir(), "t.pl")
	if err := os.WriteFile(path, []byte(th.Tabled()+theory.Symmetries{}.Prolog()+strings.Join(someMarks, ".\n")+".\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), testenv.Program(t, "swipl"), "-q", "-g", "p(X), print(X)", "-t", "halt", path).CombinedOutput()
	if string(out) != "3-4-2-two" {
		t.Errorf("got %s, %v", out, err)
	}
}

func TestRunawayRulesAreStopped(t *testing.T) {
	const double = "double(0, X, X) :- !.\ndouble(N, X, Y) :- M is N - 1, double(M, f(X, X), Y).\n"
	const late = "late(0, x) :- !.\nlate(N, f(X, X)) :- M is N - 1, late(M, X).\n"
	for _, c := range [][2]string{
		{"p(1) :- loop(a).\nloop(a) :- !, \\+ loop(a).", "too many steps"},
		{"p(X) :- same(A, f(A), B, f(B), A, B), !, X = 1.\np(X) :- X is no_cycle.\nsame(A, A, B, B, C, C).", "no_cycle is not a number"},
		{"p(X) :- member(t(A, B, A), [t(f(A), f(B), B)]), !, X = 1.", "before its arguments have values"},
		{"p(X) :- length(X, 10000000000), !.", "before its arguments have values"},
		{double + "p(X) :- double(60, a, X).", "has grown past"},
		{late + "p(X) :- late(60, X).", "has grown past"},
		{late + "p(1) :- findall(X, late(60, X), _).", "has grown past"},
		{late + "p(1) :- (late(60, X) -> X == a ; true).", "has grown past"},
		{late + "p(1) :- late(60, X), late(60, Y), X == Y, !.", "has grown past"},
		{"p(a).\np(X) :- p(Y), atom_concat(Y, Y, X).", "has grown past"},
		{"p(X) :- numlist(1, 1000000000, X).", "has grown past"},
		{"p(X) :- X is 1 // 0.", "divides by zero"},
	} {
		if testing.Short() && c[1] == "too many steps" {
			continue
		}
		rules := testgame.Compile(testgame.Noughts + c[0]).Rules()
		call := theory.Make("p", theory.Var("X"))
		_, interpreted := theory.NewInterpreter(rules.Theory, theory.Symmetries{}).Solve(t.Context(), call, call)
		_, compiled := rules.NewCompiler().Answers(call)
		for _, err := range []error{interpreted, compiled} {
			if err == nil || !strings.Contains(err.Error(), c[1]) {
				t.Errorf("%s: got %.200v, want %s", c[0], err, c[1])
			}
		}
	}
}
