package gtp

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"zenith/internal/harness"
	"zenith/othello"
)

func firstMove(_ context.Context, p othello.Position, _ time.Duration) (othello.Square, error) {
	for s := range othello.Squares(p.Moves()) {
		return s, nil
	}
	return othello.Pass, nil
}

func converse(t *testing.T, choose Chooser, script string) []string {
	t.Helper()
	var out strings.Builder
	if err := (Server{"Zenith", "1", choose}).Serve(t.Context(), strings.NewReader(script), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n\n"), "\n\n")
}

func TestServerReplies(t *testing.T) {
	dialogue := [][2]string{
		{"\ufeffprotocol_version\r", "= 2"},
		{"# a comment\n\n7 name # another", "=7 Zenith"},
		{"list_games", "= Othello"},
		{"set_game Reversi", "= "},
		{"set_game Go", "? unsupported game"},
		{"boardsize 19", "? unacceptable size"},
		{"boardsize\t8", "= "},
		{"known_command undo", "= true"},
		{"8 dance", "?8 unknown command"},
		{"undo", "? cannot undo"},
		{"play b", "? syntax error"},
		{"play b z9", "? syntax error"},
		{"play b a1", "? illegal move"},
		{"play b pass", "? illegal move"},
		{"play w e3", "? illegal move"},
		{"genmove w", "? it is black's turn"},
		{"play BLACK f5", "= "},
		{"reg_genmove w", "= F4"},
		{"genmove w", "= F4"},
		{"undo", "= "},
		{"showboard", "= white to move\n" + othello.Start().Play(37).Diagram()},
		{"final_score", "? cannot score"},
		{"quit\nname", "= "},
	}
	var script string
	for _, exchange := range dialogue {
		script += exchange[0] + "\n"
	}
	replies := converse(t, firstMove, script)
	if len(replies) != len(dialogue) {
		t.Fatalf("replies %q", replies)
	}
	for i, exchange := range dialogue {
		if replies[i] != exchange[1] {
			t.Errorf("%q: got %q, want %q", exchange[0], replies[i], exchange[1])
		}
	}
}

func TestServerTakesPassesImpliedPlayedOrAskedFor(t *testing.T) {
	passes := 0
	for game := range 60 {
		rng := harness.Rand(1, "gtp", game)
		script, p := "", othello.Start()
		for !p.Over() {
			move := p.RandomMove(rng)
			if move != othello.Pass || game%3 == 0 {
				script += fmt.Sprintf("play %v %v\n", p.Mover, move)
			} else if passes++; game%3 == 1 {
				script += fmt.Sprintf("genmove %v\n", p.Mover)
			}
			p = p.Play(move)
		}
		want, lead := "= 0", p.FinalScore()
		if lead != 0 {
			want = fmt.Sprintf("= %c+%d", map[bool]rune{true: 'B', false: 'W'}[lead > 0 == (p.Mover == othello.Black)], max(lead, -lead))
		}
		replies := strings.Join(converse(t, firstMove, script+"genmove b\nfinal_score\n"), "\n")
		if strings.Contains(replies, "?") || !strings.HasSuffix(replies, "= pass\n"+want) {
			t.Fatalf("%s\n%s\nwant %s", script, replies, want)
		}
	}
	if passes == 0 {
		t.Error("no game had a pass")
	}
}

func TestAllowanceFollowsTheClock(t *testing.T) {
	for setup, want := range map[string]time.Duration{
		"":                                       0,
		"time_settings 0 1 0":                    0,
		"time_settings 0 1 0\ntime_left b 0 0":   0,
		"time_settings 251 0 0":                  10 * time.Second,
		"time_settings 251 0 0\ntime_left b 0 0": time.Millisecond,
		"time_settings 0 5 1":                    4 * time.Second,
		"time_settings 9 30 5\ntime_left b 7 2":  3 * time.Second,
		"time_left b 26 0\ntime_left w 1 0":      time.Second,
	} {
		got := time.Duration(-1)
		converse(t, func(ctx context.Context, p othello.Position, allowance time.Duration) (othello.Square, error) {
			got = allowance
			return firstMove(ctx, p, allowance)
		}, setup+"\ngenmove b\n")
		if got != want {
			t.Errorf("%q: %v, want %v", setup, got, want)
		}
	}
}

func TestAClockLastsTheGame(t *testing.T) {
	for _, c := range []clock{{main: time.Minute}, {main: time.Second, period: 10 * time.Second, periodMoves: 4}} {
		c.reset()
		for empties := 60; empties > 0; empties -= 2 {
			if c.spend(c.allowance(empties)); c.left < 0 {
				t.Fatalf("out of time at %d empties: %+v", empties, c)
			}
		}
	}
}
