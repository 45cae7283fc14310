package console

import (
	"context"
	"strings"
	"testing"

	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

// script is an engine that makes the moves of one game, by their number.
type script struct {
	game  game.Game
	moves []string
}

func (s script) Choose(_ context.Context, r *game.Record) (game.Choice, error) {
	legal := s.game.Moves(r.Last(), nil)
	for _, m := range legal {
		if len(r.Moves) < len(s.moves) && game.MoveName(s.game.Rules(), m) == s.moves[len(r.Moves)] {
			return game.Choice{Move: m, Score: 1500, Scored: true}, nil
		}
	}
	return game.Choice{Move: legal[0]}, nil
}

// play checks that a session prints some texts in order.
func play(t *testing.T, source string, human int, moves, typed string, want ...string) {
	t.Helper()
	g := testgame.Compile(source)
	clause := testgame.Must(features.ParseClause(g.Rules().Theory, "count([Move], legal(Player, Move), Value)"))
	mobility := &features.Feature{Name: "mobility", Clause: clause, Weights: []features.Weight{{Own: 1000, Other: -1000}}}
	table := Table{
		Game: g, Engine: script{g, strings.Fields(moves)}, Human: human, Names: [2]string{"Black", "White"}, Style: explain.Style{Width: 80},
		Model: &features.Model{Rules: g.Rules(), Phases: []int{0}, Offsets: []int{0}, Features: []*features.Feature{mobility}},
	}
	var out strings.Builder
	if err := table.Play(t.Context(), strings.NewReader(typed), &out); err != nil {
		t.Fatal(err)
	}
	rest := out.String()
	for _, text := range want {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("no %q, in its turn, in:\n%s", text, &out)
		}
	}
}

func TestMovesAndCommands(t *testing.T) {
	play(t, testgame.Othello(t), 0, "f5 d6 c3", "\ufeffundo\r\nhint\r\n a1\r\npass\r\nwhat\r\n\r\nF 5\r\nhint\r\nmoves\r\nundo\r\nmoves\r\nhelp\r\n",
		" 3  .  .  .  *  .", "Your moves: d3 c4 f5 e6", "no move to take back", "nothing sets it above",
		"a1 is not a legal move", "pass is not a legal move", `"what" is neither`,
		"White plays d6, and expects +1.5", " 6  .  .  * [O]", "would play c3", "legal moves: you have two more legal moves", "Moves so far: f5 d6\n",
		"Your moves: d3 c4 f5 e6", "Moves so far: \n", "take back your last move")
}

func TestTheEnd(t *testing.T) {
	const shortest = "d3 c3 b3 d2 e1 d6 d7 e3 f4"
	play(t, testgame.Othello(t), 0, shortest, "d3\nb3\ne1\nd7\nf4\nhint\nundo\nnew\nquit\n",
		"You, Black X: 13    The model, White O: 0", "You win by 64.", "The moves: "+shortest, "game is over", "game is over", "Your moves:", "Black X: 2 ")
	play(t, testgame.Othello(t), 1, shortest, "c3\nd2\nd6\ne3\n", "Black plays d3", "The model wins by 64.")
	play(t, testgame.Othello(t, "Own > Other", "Own < Other"), 0, shortest, "d3\nb3\ne1\nd7\nf4\n", "The model wins by 64.")
}

func TestAForcedPassIsMadeAndUndoneWithTheMoveBeforeIt(t *testing.T) {
	play(t, testgame.Othello(t), 0, "d3 c3 b3 b2 f5 a3 a1 c1", "d3\nb3\nf5\na1\nundo\nmoves\n",
		"White plays c1", "Black must pass.", "White plays", "Moves so far: d3 c3 b3 b2 f5 a3\n")
}

func builtIn(name string) string { return testgame.Must(theory.Load(name)).Source }

func TestChanceRollsItsOwnDie(t *testing.T) {
	play(t, builtIn("pig"), 0, "", "roll\n", "Black must roll.\nChance gives ", "+-------+", "First has banked 0.", "Your moves: hold roll", "Chance gives ")
}

func TestSeveralJumpsOnOneLine(t *testing.T) {
	source := strings.NewReplacer(
		"init(piece(black, man, Square)) :- cell(Square, _, Y), Y =< 3.", "init(piece(black, man, sq(1))).",
		"init(piece(white, man, Square)) :- cell(Square, _, Y), Y >= 6.", "init(piece(white, man, sq(N))) :- member(N, [6, 15, 29]).",
	).Replace(builtIn("draughts"))
	play(t, source, 0, "", "1x10x19 29-25\n1x10x19\nundo\n1x10\n",
		"Your moves: 1x10", "is neither a move nor a command", "White plays 29-25", "Your moves: 1x10", "The piece on 10 must jump again.", "Your moves: 10x19")
}
