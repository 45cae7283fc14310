package theory_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory"
)

var must = testgame.Must[theory.Term]

func TestRefusedClauses(t *testing.T) {
	next := strings.Count(testgame.Noughts, "\n") + 1
	for _, c := range []struct {
		text string
		line int // after the theory's last
		want string
	}{
		{"a(1).\nb(2 3).\nc(3).", 1, "syntax error"},
		{"a(1).\n\nb(2)", 2, "full stop"},
		{"a(1).\n/* never closed\nb(2).", 0, "never closed"},
		{"a('open).\nb(2).", 0, "syntax error"},
		{"a(" + strings.Repeat("f(", 40_000), 0, "longer than the limit"},
		{"a(X) :- indx(X).", 0, "indx/1 is not defined"},
		{":- halt.", 0, "cannot run the directive halt"},
		{"a :- open(f, write, _).", 0, "open/3 is not defined"},
		{"a :- !, !.", 0, "one cut"},
		{"a(X) :- member(X, [1, 2]), (X > 1, ! ; fail).", 0, "one cut"},
		{"a(X) :- mark(X, 1, _), !.", 0, "depends on the state cannot use '!'/0"},
		{"a :- (mark(X, 1, _) -> index(X) ; true).", 0, "if-then-else"},
		{"a(X) :- index(X), \\+ b(X).\nb(X) :- a(X).", 0, "through a negation"},
		{"a(X) :- index(X), X > Y.", 0, "no condition gives Y a value"},
		{"a(X) :- X is 4 / 2.", 0, "divide with //"},
		{"mark(1, 1, cross).", 0, "part of the state"},
		{"count(_, _, 0).", 0, "built in"},
		{"operational(nothing/1).", 0, "nothing/1 is not defined"},
		{"a(N) :- count(X, index(X), N).", 0, "list of variables"},
		{"X :- true.", 0, "head"},
		{"a(X) :-\n  index(X), % fre\n  fre(X, X).", 2, "did you mean free/2?"},
		{"a(X) :- free(X).", 0, "did you mean free/2?"},
		{"a(X) :- mebmer(X, [1]).", 0, "did you mean member/2?"},
		{"a :- taken(1).\nnext(_, _, taken(1)).", 0, "declare it with state/1"},
		{"a :- assertz(b).", 0, "only next/3 changes the state"},
		{"a(1),\na(2).", 0, "full stop or :- missing"},
		{"state(taken/1).", 0, "takes a fact"},
		{"legal(_, Move) :- index(_).", 0, "no condition gives Move a value"},
		{"h(_, Y) :- index(_).\nlegal(P, Move) :- h(P, Move).", 1, fmt.Sprintf("since at line %d no condition gives Y a value", next)},
		{"a(N) :- findall(X, free(X, _), L), length(L, N).", 0, "use aggregate_all/3"},
		{"a(N) :- aggregate_all(mean(X), index(X), N).", 0, "takes count, sum(X)"},
		{"a(N) :- aggregate_all(sum(X), a(X), N).", 0, "through a negation or a count"},
		{`a([- "never closed]).`, 0, "the file ends inside this clause"},
		{"a([- " + strings.Repeat("x", theory.MaxClauseBytes) + "]).", 0, "longer than the limit"},
		{"a(2.5e55577777777).", 0, "out of range"},
		{"a(-2.5e3666).", 0, "out of range"},
		{"a(X) :- X is 2 ** 3.", 0, "with ^"},
		{"a :- (member(X, [1, 2]) -> ! ; X = 1).", 0, "one cut"},
		{"a :- " + strings.Repeat(`\+ `, 100) + "index(1).", 0, "deeper than the limit"},
		{"a(" + strings.Repeat("f(", 5000) + "x" + strings.Repeat(")", 5001) + ".", 0, "deeper than the limit"},
		{"a :- " + strings.Repeat("(", 30) + "index(1)" + strings.Repeat(" -> true ; true)", 30) + ".", 0, "more than the limit"},
		{"a :- " + strings.Repeat(`\+ (Y > 0, `, 30) + "Z > 0" + strings.Repeat(", index(Y), index(_))", 30) + ".", 0, "too intricate"},
	} {
		_, err := theory.New("t.pl", testgame.Noughts+c.text)
		place := fmt.Sprintf("t.pl:%d: ", next+c.line)
		if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %s…%s", c.text, err, place, c.want)
		}
	}
	if _, err := theory.New("t.pl", "role(a)."); err == nil || !strings.Contains(err.Error(), "does not define state/1") {
		t.Errorf("a theory with only roles: got %v", err)
	}
}

func TestEveryMistakeIsFoundAtOnce(t *testing.T) {
	source := strings.NewReplacer(
		"role(nought).", "role(nought) oops.",
		"index(I) :- between(1, 3, I).", "index(I) :- between(1, 3 I).",
		"role(Player), free(X, Y).", "role(Player), fre(X, Y).",
		"N > 0,", "M > 0,",
		"payoff(", "payof(",
	).Replace(testgame.Noughts)
	_, err := theory.New("t.pl", source)
	var faults theory.Faults
	if !errors.As(err, &faults) || len(faults) != 5 {
		t.Fatalf("got %v", err)
	}
	for i, want := range []string{`t.pl:4: syntax error: "oops"`, `t.pl:6: syntax error: "I"`, "t.pl:17: fre/2", "t.pl:24: no condition gives M", "t.pl:33: the theory does not define payoff/2"} {
		if !strings.HasPrefix(faults[i].Error(), want) {
			t.Errorf("got %v, want %s", faults[i], want)
		}
	}
}

func TestWarnings(t *testing.T) {
	source := testgame.Noughts + "nxt(_, _, mark(1, 1, cross)).\nnext(Player, _, trun(Playr)) :- role(Playr).\n"
	want := `t.pl:34: nothing calls nxt/3; did you mean next/3?
t.pl:35: Player stands only once in its clause; is it the same as Playr?
t.pl:35: state/1 does not declare trun/1; did you mean turn/1?`
	if got := testgame.Must(theory.New("t.pl", source)).Warnings().Error(); got != want {
		t.Errorf("got %s", got)
	}
	for _, name := range theory.Names() {
		if warnings := testgame.Must(theory.Load(name)).Warnings(); len(warnings) > 0 {
			t.Error(warnings)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := testgame.Must(theory.New("clean", testgame.Noughts)).Fingerprint()
	utf16 := "\xff\xfe" + strings.Join(strings.Split(testgame.Noughts, ""), "\x00") + "\x00"
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + testgame.Noughts,
		"CRLF":            strings.ReplaceAll(testgame.Noughts, "\n", "\r\n"),
		"UTF-16":          utf16,
		"Latin-1 comment": "% caf\xe9\n" + testgame.Noughts,
		"no last newline": strings.TrimSpace(testgame.Noughts),
		"last comment":    testgame.Noughts + "% the end",
	} {
		path := filepath.Join(t.TempDir(), "t.pl")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := theory.Load(path); err != nil || got.Fingerprint() != want {
			t.Errorf("%s: read as another theory, or not at all: %v", name, err)
		}
	}
}

func TestPrintedTermsReadBack(t *testing.T) {
	for _, text := range []string{
		`f(X, [a, 'B c', 1.5, -3], [])`, `1 - (2 - 3)`, `1 - 2 - 3`, `(1 + 2) * 3`, `X is Y mod 2`, `1 - -1`,
		`'it\'s'('\\', 'a\xa\b', '\xe9\')`, `(a -> b ; c)`, `'-'(1)`, `(mod) = ('+')`, `'a). halt. %'`,
	} {
		if got := must(theory.ParseTerm(text)).String(); got != text {
			t.Errorf("%s is printed as %s", text, got)
		}
	}
}

func solve(t *testing.T, source, goal string, facts ...string) (string, error) {
	th := testgame.Must(theory.New("t.pl", source))
	in := theory.NewInterpreter(th, theory.Symmetries{})
	if err := in.SetState(must(theory.ParseTerm("[" + strings.Join(facts, ",") + "]")).Args); err != nil {
		t.Fatal(err)
	}
	found, err := in.Solve(t.Context(), theory.Var("X"), testgame.Must(theory.Conditions(must(theory.ParseTerm(goal))))...)
	return theory.Join(found), err
}

func TestInterpreterIgnoresTheOrderOfConditions(t *testing.T) {
	for goal, want := range map[string]string{
		`X > 1, index(X)`:                               "2, 3",
		`\+ mark(X, 1, _), index(X)`:                    "1, 3",
		`X is N + 1, count([A, B], free(A, B), N)`:      "9",
		`(X = 1 ; Y = X, Y > 2), index(X)`:              "1, 3",
		`forall(index(Y), free(X, Y)), between(1,2, X)`: "1",
	} {
		if got, err := solve(t, testgame.Noughts, goal, "mark(2, 1, cross)"); got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", goal, got, err, want)
		}
	}
}

func TestInterpreterEndsOnLeftRecursionAndCycles(t *testing.T) {
	got, err := solve(t, testgame.Ferry, "reached(red, X)", "holds(red, a1)", "holds(red, a2)", "holds(red, b2)", "holds(red, c9)")
	if got != "a1, a2, b2" || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}
