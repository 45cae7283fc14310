package theory_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

// wholeMoves counts the lines of some whole turns, in each of which a player may move more than once.
func wholeMoves(g game.Game, s game.State, turns int) (lines int) {
	if turns == 0 {
		return 1
	}
	next := make(game.State, len(s))
	for _, m := range g.Moves(s, nil) {
		if err := g.Play(s, m, next); err != nil {
			panic(err)
		}
		if g.Turn(next) == g.Turn(s) {
			lines += wholeMoves(g, next, turns)
		} else {
			lines += wholeMoves(g, next, turns-1)
		}
	}
	return lines
}

func stateOf(g game.Game, facts []string) game.State {
	s := make(game.State, g.Rules().Words)
	for _, fact := range facts {
		bit, ok := g.Rules().Bit(testgame.Must(theory.ParseTerm(fact)))
		if !ok {
			panic(fact + " is not declared")
		}
		s.Set(bit)
	}
	return s
}

// chessFacts reads the first four fields of a FEN.
func chessFacts(fen string) []string {
	fields := strings.Fields(fen)
	facts := []string{"quiet(0)", map[string]string{"w": "turn(white)", "b": "turn(black)"}[fields[1]]}
	kinds := map[string]string{"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen", "k": "king"}
	spread := regexp.MustCompile(`\d`).ReplaceAllStringFunc(fields[0], func(n string) string { return strings.Repeat(".", int(n[0]-'0')) })
	for i, letter := range strings.Split(strings.ReplaceAll(spread, "/", ""), "") {
		if kind := kinds[strings.ToLower(letter)]; kind != "" {
			owner := map[bool]string{true: "white", false: "black"}[letter < "a"]
			facts = append(facts, "piece("+owner+", "+kind+", "+string(rune('a'+i%8))+string(rune('8'-i/8))+")")
		}
	}
	for _, right := range strings.Trim(fields[2], "-") {
		facts = append(facts, "may_castle("+map[rune]string{'K': "h1", 'Q': "a1", 'k': "h8", 'q': "a8"}[right]+")")
	}
	if fields[3] != "-" {
		facts = append(facts, "skipped("+fields[3]+")")
	}
	return facts
}

// The positions and their counts are the usual ones, from the Chess Programming Wiki's "Perft Results".
// Between them they have castling, en passant with a pin along the rank, and every promotion.
func TestChessHasItsPerft(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles chess")
	}
	g := testgame.Must(game.Load("chess"))
	if start := stateOf(g, chessFacts("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -")); !slices.Equal(start, g.Rules().Start) {
		t.Errorf("it starts from %v", g.Rules().Describe(g.Rules().Start))
	}
	for _, c := range []struct {
		fen           string
		depth, leaves int
	}{
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 4, 197_281},
		{"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3, 97_862},
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 4, 43_238},
		{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 3, 9_467},
		{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 3, 62_379},
		{"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 3, 89_890},
	} {
		if got := wholeMoves(g, stateOf(g, chessFacts(c.fen)), c.depth); got != c.leaves {
			t.Errorf("%s has %d leaves at depth %d, want %d", c.fen, got, c.depth, c.leaves)
		}
	}
}

// The counts are the published ones. In draughts all the jumps of one piece are one move.
func TestDraughtsAndAtaxxHaveTheirPerft(t *testing.T) {
	for name, counts := range map[string][]int{
		"draughts": {7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931},
		"ataxx":    {16, 256, 6460, 155_888},
	} {
		g := testgame.Must(game.Load(name))
		for depth, want := range counts {
			if got := wholeMoves(g, g.Rules().Start, depth+1); got != want {
				t.Errorf("%s has %d leaves at depth %d, want %d", name, got, depth+1, want)
			}
		}
	}
}
