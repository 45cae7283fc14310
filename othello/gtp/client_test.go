package gtp

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"zenith/internal/harness"
	"zenith/internal/testenv"
	"zenith/othello"
)

// TestMain lets the test binary stand in for an engine, sound or faulty.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "engine" {
		os.Exit(m.Run())
	}
	fault := os.Args[2]
	fmt.Println("=== a banner ===")
	if fault == "none" {
		_ = Server{Choose: firstMove}.Serve(context.Background(), os.Stdin, os.Stdout)
		return
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch {
		case !strings.HasPrefix(lines.Text(), "genmove"):
			fmt.Print("=\r\n\r\n")
		case fault == "hang":
			time.Sleep(time.Minute)
		case fault == "die":
			fmt.Fprintln(os.Stderr, "out of memory")
			os.Exit(3)
		default:
			fmt.Print(fault, "\n\n")
		}
	}
}

func start(t *testing.T, commandLine string) *Client {
	t.Helper()
	client, err := Start(t.Context(), commandLine, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}

func standIn(fault string) string { return fmt.Sprintf("'%s' engine '%s'", os.Args[0], fault) }

// playGames has the engine play whole games against random moves, which often makes a side pass.
func playGames(t *testing.T, client *Client) {
	passes := 0
	for game := range 12 {
		rng := harness.Rand(1, "client", game)
		var moves []othello.Square
		for p := othello.Start(); !p.Over(); {
			move := p.RandomMove(rng)
			if len(moves) >= 4 && int(p.Mover) == game%2 {
				var err error
				if move, err = client.Move(t.Context(), moves, p.Mover); err != nil || !p.Legal(move) {
					t.Fatalf("after %v: %v, %v", moves, move, err)
				}
			}
			if move == othello.Pass {
				passes++
			}
			if p = p.Play(move); move != othello.Pass || game%4 < 2 {
				moves = append(moves, move)
			}
		}
	}
	if passes == 0 {
		t.Error("no game had a pass")
	}
}

func TestClientPlaysTheServer(t *testing.T) { playGames(t, start(t, standIn("none"))) }

func TestClientPlaysGRhino(t *testing.T) {
	playGames(t, start(t, testenv.Program(t, "gtp-rhino")+" -b 0 -m 2 -e 4 -w 4"))
}

func TestClientNamesAnEnginesFault(t *testing.T) {
	for fault, want := range map[string]string{
		"hang":      `did not answer "genmove black" within 50ms`,
		"die":       `ended before it answered "genmove black" (exit status 3: out of memory)`,
		"= resign":  "resigned",
		"= A1":      "played a1, which is illegal",
		"= pass":    "played pass, which is illegal",
		"= maybe":   "gave no move",
		"? not now": `refused "genmove black": not now`,
	} {
		client := start(t, standIn(fault))
		if fault == "hang" {
			client.engine.Patience = 50 * time.Millisecond
		}
		if _, err := client.Move(t.Context(), nil, othello.Black); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", fault, err, want)
		}
	}
	for line, want := range map[string]string{"": "expected a program", "a | b": "no pipes", "'a": "quotes", "./no-such-engine": "did not start"} {
		if _, err := Start(t.Context(), line, time.Second); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", line, err, want)
		}
	}
}
