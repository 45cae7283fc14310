package phrase_test

import (
	"strings"
	"testing"

	"zenith/features"
	"zenith/features/phrase"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
)

// clauseOf reads a clause as the tree writes it: [Vars]: Conditions.
func clauseOf(rules *compile.Rules, text string) features.Clause {
	if vars, conditions, brief := strings.Cut(text, "]: "); brief {
		text = "count(" + vars + "], (" + conditions + "), Value)"
	}
	return testgame.Must(features.ParseClause(rules.Theory, text))
}

func shipped(name string) *compile.Rules {
	return testgame.Must(compile.Load(testgame.Must(theory.Load(name))))
}

// check takes lines of a clause, its phrase and its name, with " | " between them.
func check(t *testing.T, rules *compile.Rules, table string) {
	t.Helper()
	n := phrase.New(rules)
	for line := range strings.Lines(strings.TrimSpace(table)) {
		want := strings.Split(strings.TrimSpace(line), " | ")
		c := clauseOf(rules, want[0])
		if said, name := n.Phrase(c), n.Names(c)[0]; said != want[1] || name != want[2] {
			t.Errorf("%s\n got %s | %s\nwant %s | %s", want[0], said, name, want[1], want[2])
		}
	}
}

func TestOthello(t *testing.T) {
	saved := strings.ReplaceAll(testgame.Othello(t), "\n", "\r\n") // as some editors do
	check(t, testgame.Compile(saved).Rules(), `
		[S]: owns(Player, S) | my discs | discs
		[S]: legal(Player, S) | my legal moves | legal moves
		[S]: owns(Opponent, S), neighbor(S, _, N), legal(Player, N) | enemy discs beside my legal moves | enemy discs beside my moves
		[S]: legal(Player, S), \+ legal(Opponent, S) | my legal moves that the opponent cannot play | exclusive moves
		[S]: blank(S), \+ (neighbor(S, _, N), owns(Player, N)) | empty squares beside none of my discs | empty squares beside none of my discs
		[S]: flips(Player, _, S) | enemy discs that I can flip | flippable discs
		[S]: flips(Opponent, _, S) | my discs that the opponent can flip | discs opponent can flip
		[S]: owns(Player, S), \+ flips(Opponent, _, S) | my discs that the opponent cannot flip | safe discs
		[S, N]: blank(S), neighbor(S, _, N), owns(Opponent, N) | empty squares beside an enemy disc, once for each such disc | empty squares beside enemy discs by disc
		[S]: blank(S), neighbor(S, D, N), owns(Opponent, N), neighbor(N, D, M), blank(M) | empty squares in line with an enemy disc and then an empty square | empty squares in line with enemy discs and then empty squares
		[S]: owns(Player, S), neighbor(A, D, S), neighbor(S, D, B), blank(A), owns(Opponent, B) | my discs between an empty square and an enemy disc | discs between empty squares and enemy discs
		[S]: owns(Player, S), neighbor(_, D, S), neighbor(S, D, B), blank(B) | my discs beside an empty square (not backed by the edge) | discs beside empty squares
		[S]: (symmetric([S], [b1]) ; symmetric([S], [b2])), owns(Player, S) | my discs on b1 or b2, mirror images included | discs on b1 or b2
		[A, B]: symmetric([A, B], [a1, b2]), blank(A), owns(Player, B) | a1 is empty and I have a disc on b2, or a mirror image of that | a1 empty and b2 my disc
		[]: \+ can_move(Opponent) | the opponent cannot move | opponent cannot move
		count([S], blank(S), N), Value is N mod 2 | there is an odd number of empty squares | odd empty squares
		tabulated([a1, b1, b2], Player, Value) | what stands on a1, b1 and b2 | pattern a1 b1 b2`)
}

func TestOtherGames(t *testing.T) {
	check(t, shipped("connect-four"), `
		[A, B, C, D]: line(A, B, C, D), \+ owns(Opponent, A), \+ owns(Opponent, B), \+ owns(Opponent, C), \+ owns(Opponent, D) | lines with nothing of the opponent's | lines with nothing of enemy
		[D]: line(A, B, C, D), owns(Player, A), owns(Player, B), blank(D) | empty squares that come last in a line whose first and second are mine | empty squares that come last in line whose first and second mine`)
	check(t, shipped("breakthrough"), `
		[F, T]: legal(Player, move(F, T)) | my legal moves | legal moves
		[S]: owns(Player, S), \+ legal(Opponent, move(_, S)) | my pieces that the opponent cannot reach | safe pieces
		[S]: owns(Player, S), \+ (diagonal(Player, F, S), owns(Player, F)) | my unguarded pieces | unguarded pieces
		[]: owns(Player, S), diagonal(Opponent, F, S), owns(Opponent, F) | I have a piece guarded by the opponent | any pieces guarded by opponent
		[S]: owns(Player, S), legal(Player, M), M = move(S, T), far_row(Player, T) | my pieces that I can move to a square that is on my far row | pieces I can move to squares on my far row`)
	check(t, shipped("network"), `
		[F, T, C]: dialled(F, T, C), \+ completes(F, T, C) | lost calls | lost calls
		[T, C]: routed(_, T, C) | routed calls, where those that differ only in a switch count as one | routed calls regardless of switch`)
	check(t, shipped("pig"), `
		[K]: banked(Player, N), between(1, N, K) | points that I have banked | points I have banked
		[]: banked(Opponent, N), N > 50 | the points that the opponent has banked are more than 50 | points opponent has banked more than 50`)
}

func TestTheoriesWithNoComments(t *testing.T) {
	bare := strings.ReplaceAll(testgame.Othello(t), "%%", "%")
	check(t, testgame.Compile(bare).Rules(), `
		[S]: legal_move(Player, S) | my legal moves | legal moves
		[S]: owns(Opponent, S), neighbor(N, _, S), blank(N) | enemy pieces that are neighbors of a blank square | enemy pieces neighbors of blank squares
		[S]: owns(Player, S), \+ flips(Opponent, _, S) | my pieces that the opponent does not flip | pieces opponent does not flip`)
	chess := strings.ReplaceAll(testgame.Must(theory.Load("chess")).Source, "%%", "%")
	check(t, testgame.Compile(chess).Rules(), `
		[S]: piece(Opponent, queen, S) | enemy queens | enemy queens`)
	check(t, testgame.Compile(testgame.Lights).Rules(), `
		[B]: wired(B, L), wired(L, M), wired(M, K), wired(K, L), lit(M) | buttons B such that wired(B, L), wired(L, M), wired(M, K), wired(K, L), lit(M) | buttons by wired lit
		[L]: lit(L) | lit lamps | lit lamps
		[B]: wired(B, L), lit(L) | buttons wired to a lit lamp | buttons wired to lit lamps`)
}

func TestAdditions(t *testing.T) {
	extend := func(rules *compile.Rules, lines ...[3]string) *compile.Rules {
		var additions []theory.Addition
		for _, line := range lines {
			parse := func(i int) theory.Term { return testgame.Must(theory.ParseTerm(line[i])) }
			rule := theory.Rule{Head: parse(0), Body: testgame.Must(theory.Conditions(parse(2)))}
			additions = append(additions, theory.Addition{Head: rule.Head, Meaning: parse(1), Rules: []theory.Rule{rule}})
		}
		return rules.Extend(testgame.Must(rules.Theory.Extend(additions)))
	}
	check(t, extend(shipped("othello"),
		[3]string{"p1(P, S)", "always(owns(P, S))", "owns(P, S)"},
		[3]string{"p2(P, S)", "can_ever(owns(P, S))", "owns(P, S)"},
		[3]string{"p3(S)", "group(1, blank(S))", "blank(S)"},
		[3]string{"p4(S)", "group(2, blank(S))", "blank(S)"},
		[3]string{"p5(Player, S)", "connected(blank(S), legal(Player, S))", "legal(Player, S)"},
		[3]string{"p6(Player, S)", "set", "owns(Player, S), neighbor(S, _, N), blank(N)"},
	), `
		[S]: p1(Player, S) | my discs that can never be flipped | unflippable discs
		[S]: owns(Player, S), \+ p1(Player, S) | my discs that are not mine for good | discs not mine for good
		[S]: p2(Player, S) | squares that may yet be mine | squares that may yet be mine
		[S]: p3(S), legal(Player, S) | lone empty squares that I can play | lone empty squares I can play
		[S]: p4(S) | empty squares in a group of two | empty squares in group of two
		[S]: p5(Opponent, S) | empty squares connected to the opponent's legal moves | empty squares connected to enemy moves
		[S]: p6(Opponent, S), flips(Player, _, S) | enemy discs that I can flip, beside an empty square | enemy discs I can flip beside empty squares`)
	check(t, extend(shipped("connect-four"),
		[3]string{"p1(Player, A)", "short_of(1, win(Player), owns(Player, A))", "owns(Player, A)"},
		[3]string{"p2(Player, A, B, C, D)", "can_ever(win(Player))", "line(A, B, C, D), owns(Player, A)"},
	), `
		[S]: p1(Player, S) | squares that would complete a line of mine | threats
		[S]: p1(Player, S), above(S, B), p1(Opponent, B) | squares that would complete a line of mine, just above a square that would complete a line of the opponent | threats just above enemy threats
		[A, B, C, D]: p2(Player, A, B, C, D) | lines still open to me | open lines`)
}

func TestDifferences(t *testing.T) {
	rules := shipped("othello")
	n, voice := phrase.New(rules), phrase.Voice{phrase.You, phrase.Named("White")}
	moves, beside := clauseOf(rules, "[S]: legal(Player, S)"), clauseOf(rules, "[S]: owns(Opponent, S), neighbor(S, _, N), legal(Player, N)")
	for _, c := range [][2]string{
		{n.More(moves, voice, -3), "you have three fewer legal moves"},
		{n.More(beside, voice, 1), "White has one more disc beside your legal moves"},
		{n.More(clauseOf(rules, "[S]: blank(S)"), voice, 2), "there are two more empty squares"},
		{n.At(clauseOf(rules, "[S]: symmetric([S], [a1]), owns(Player, S)"), voice, []string{"h8"}, false), "you have a disc at h8"},
		{n.At(moves, voice.Swapped(), []string{"a1"}, false), "White has a legal move at a1"},
		{n.At(moves, voice, []string{"a1", "b2"}, true), "you would have legal moves at a1 and b2"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
