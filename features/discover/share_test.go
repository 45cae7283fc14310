package discover

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory/game"
)

// playMissing plays the shares that a run lacks, last first.
func playMissing(t *testing.T, g game.Game, dir string) *Sharer {
	s := testgame.Must(NewSharer(t.Context(), dir, brief(g, DefaultMethod, 2)))
	for _, share := range slices.Backward(testgame.Must(s.Missing(t.Context()))) {
		check(t, s.Play(t.Context(), share, s.Path(share)))
	}
	return s
}

func TestSharesGiveTheModelOfOneMachine(t *testing.T) {
	if testing.Short() {
		t.Skip("runs two discoveries")
	}
	g, settings := small(t), Settings{Games: 700, Seed: 3, Method: DefaultMethod}
	whole, shared := t.TempDir(), t.TempDir()
	d := start(t, g, settings, 1)
	check(t, d.SaveIn(whole))
	check(t, d.Run(t.Context()))

	settings.Shares = 7
	d = start(t, g, settings, 2)
	check(t, d.SaveIn(shared))
	rounds, err := 0, d.Run(t.Context())
	for ; errors.As(err, new(Waiting)); err = d.Run(t.Context()) {
		playMissing(t, g, shared)
		d = testgame.Must(Resume(t.Context(), shared, brief(g, DefaultMethod, 2)))
		if rounds++; rounds == 2 { // the number may change on the way, and the round is then played again
			check(t, d.SetShares(3))
		}
	}
	check(t, err)
	if cycles := len(d.Cycles()); rounds != cycles+1 || !d.schedule.trainsTables(cycles-1) {
		t.Errorf("%d rounds were shared in %d cycles", rounds, cycles)
	}
	if !bytes.Equal(modelFiles(whole), modelFiles(shared)) {
		t.Error("the shares made another model")
	}
	if _, err := os.Stat(filepath.Join(shared, sharesDir)); err == nil {
		t.Error("the finished run still has shares")
	}
}

func TestBadSharesAreNoticed(t *testing.T) {
	g := small(t)
	wait := func(seed uint64) (*Discovery, *Sharer) {
		d := start(t, g, Settings{Games: 60, Seed: seed, Method: DefaultMethod, Shares: 3}, 2)
		check(t, d.SaveIn(t.TempDir()))
		if err := d.Run(t.Context()); !errors.As(err, new(Waiting)) {
			t.Fatal(err)
		}
		return d, playMissing(t, g, d.dir)
	}
	d, s := wait(1)
	_, stranger := wait(2)
	read := func(path string) []byte { return testgame.Must(os.ReadFile(path)) }
	good := read(s.Path(2))
	refused := func(content []byte, message string) {
		t.Helper()
		check(t, os.WriteFile(s.Path(2), content, 0o600))
		if err := d.Run(t.Context()); err == nil || !strings.Contains(err.Error(), message) {
			t.Fatalf("got %v, want %q", err, message)
		}
		if missing := testgame.Must(s.Missing(t.Context())); !slices.Equal(missing, []int{2}) {
			t.Fatalf("missing are %v", missing)
		}
	}
	for size := range good {
		refused(good[:size], "half-written")
	}
	flipped := slices.Clone(good)
	flipped[len(good)-20] ^= 1
	refused(flipped, "damaged")
	refused(slices.Concat(good, good), "damaged")
	refused(read(s.Path(1)), "both hold share 1")
	refused(read(stranger.Path(2)), "another round, run or version")
	check(t, os.Remove(s.Path(2)))
	if err := d.Run(t.Context()); err == nil || !strings.HasSuffix(err.Error(), "missing shares: 2") {
		t.Errorf("a lost share: %v", err)
	}
	playMissing(t, g, d.dir)
	if err := d.Run(t.Context()); !errors.As(err, new(Waiting)) || len(d.Log) != 1 {
		t.Fatalf("after mending: %v", err)
	}
	s = playMissing(t, g, d.dir)
	refused(good, "another round")
}

func TestSharesOfARoundOfAnotherLengthAreTakenIn(t *testing.T) {
	g := small(t)
	d := start(t, g, Settings{Games: 60, Seed: 1, Method: DefaultMethod, Shares: 3}, 2)
	check(t, d.SaveIn(t.TempDir()))
	if err := d.Run(t.Context()); !errors.As(err, new(Waiting)) {
		t.Fatal(err)
	}
	s := testgame.Must(NewSharer(t.Context(), d.dir, brief(g, DefaultMethod, 2)))
	s.run.schedule.featureCycles++
	played := s.run.Round().Games
	for share := 1; share <= 3; share++ {
		check(t, s.Play(t.Context(), share, s.Path(share)))
	}
	if played == d.Round().Games {
		t.Fatal("the two plans are the same")
	}
	if err := d.Run(t.Context()); !errors.As(err, new(Waiting)) || d.gamesPlayed() != played {
		t.Errorf("the run took in %d of %d games: %v", d.gamesPlayed(), played, err)
	}
}
