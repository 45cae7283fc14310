package theory_test

import (
	"strings"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory"
)

// Each of these once had another answer in the compiler than in the interpreter, or than in SWI-Prolog.
func TestTheOrderOfProofIsKeptWhereItMatters(t *testing.T) {
	const procedures = `
		kind(N, odd) :- N mod 2 =:= 1, !.
		kind(_, even).
		kind_of(N, Kind) :- index(N), kind(N, Kind).
		least(X) :- once(index(X)).
		size(N, Size) :- (N > 1 -> Size = big ; Size = small).
		total([], 0).
		total([H|T], N) :- total(T, M), N is M + H.
		with_one(X) :- total([X, 1], 3).
		shift(move(From, To)) :- To is From + 1.
		two_on(X, Z) :- succ(X, Y), succ(Y, Z).
		thing(a). thing(0). thing(2).
	`
	for body, want := range map[string]string{
		`free(X, 1), memberchk(X, [1, 3])`:          "1 3",
		`memberchk(X, [1, 3]), free(X, 1)`:          "1",
		`memberchk(b-X, [b-1, b-2]), X = 2`:         "",
		`free(X, 1), kind(X, Kind), Kind == even`:   "2",
		`free(X, 1), kind(X, even)`:                 "1 2 3",
		`kind_of(X, Kind), free(X, 1), Kind = even`: "2",
		`free(X, 1), (kind(X, K) ; fail), K = even`: "2",
		`least(X), mark(X, 3, _)`:                   "",
		`mark(X, 3, _), least(X)`:                   "2",
		`free(X, 1), size(X, big)`:                  "2 3",
		`free(X, 1), with_one(X)`:                   "2",
		`mark(From, 3, _), shift(move(From, X))`:    "3",
		`mark(Z, 2, _), two_on(X, Z)`:               "1",
		`thing(X), X > 0, free(X, 1)`:               "2",
		`thing(X), integer(X), X \= 0, 4 // X > 1`:  "2",
	} {
		rules := testgame.Compile(testgame.Noughts + procedures + "p(X) :- " + body + ".").Rules()
		if got := strings.Join(answers(t, rules, "p"), " "); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestRulesOverSteadfastProceduresAreRemembered(t *testing.T) {
	th := testgame.Must(theory.New("t.pl", testgame.Ferry))
	if !th.Definition(theory.Cell).Enumerable {
		t.Error("cell/3 is not enumerable, though name/3 gives its output only after its cut")
	}
}

func TestLimitsNameTheClauseAndWhatToChange(t *testing.T) {
	const size = "size(K) :- findall(X-Y, (between(1, 90, X), between(1, 90, Y), X < Y), L), length(L, K)."
	if got, err := solve(t, testgame.Noughts+size, "size(X)"); got != "4005" {
		t.Errorf("a long procedure gives %s, %v", got, err)
	}
	_, err := solve(t, testgame.Noughts+"\nslow(1) :- !, numlist(1, 12, L), permutation(L, [0|_]).", "slow(X)")
	for _, want := range []string{"t.pl:35: slow(_)", "limit of 1000000 for one call", "do less in one call"} {
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "for ever") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
