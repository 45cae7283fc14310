package othello

import (
	"testing"

	"zenith/internal/harness"
)

func TestMovesAndFlipsMatchTheOracle(t *testing.T) {
	rng := harness.Rand(1, "boards", 0)
	for range amount(10000, 2000) {
		b := scatteredBoard(rng, rng.IntN(65))
		if want := plainMoves(b); b.Moves() != want || portableMoves(b) != want {
			t.Fatalf("%#v: moves %#x and %#x, want %#x", b, b.Moves(), portableMoves(b), want)
		}
		for s := range Squares(b.empty()) {
			if want := plainFlips(b, s); b.Flips(s) != want || portableFlips(b, s) != want {
				t.Fatalf("%#v: %v flips %#x and %#x, want %#x", b, s, b.Flips(s), portableFlips(b, s), want)
			}
		}
	}
}

// perft counts the lines of play of a given length, in which a pass is a ply.
func perft(b Board, depth int) (lines int) {
	moves := b.Moves()
	switch {
	case depth == 1:
		return max(1, count(moves))
	case moves == 0 && b.Over():
		return 1
	case moves == 0:
		return perft(b.Play(Pass), depth-1)
	}
	for s := range Squares(moves) {
		lines += perft(b.Play(s), depth-1)
	}
	return lines
}

func TestPerft(t *testing.T) {
	published := []int{4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800}
	for i, want := range published[:amount(11, 8)] {
		if got := perft(Start().Board, i+1); got != want {
			t.Errorf("depth %d: %d lines, want %d", i+1, got, want)
		}
	}
}

func TestEmptiesGoToTheWinner(t *testing.T) {
	for b, want := range map[Board]int{{0b111, 0b1000}: 62, {0b1000, 0b111}: -62, {1, 4}: 0} {
		if got := b.FinalScore(); got != want {
			t.Errorf("%v: %d, want %d", b, got, want)
		}
	}
}

func TestReplayTakesPassesWrittenOrNot(t *testing.T) {
	for game := range 50 {
		rng := harness.Rand(1, "replay", game)
		var written, implied []Square
		end := Start()
		for !end.Over() {
			move := end.RandomMove(rng)
			if written = append(written, move); move != Pass {
				implied = append(implied, move)
			}
			end = end.Play(move)
		}
		for _, moves := range [][]Square{written, implied} {
			if got, err := Start().Replay(moves...); got != end || err != nil {
				t.Fatalf("%v: %v, %v", moves, got, err)
			}
		}
	}
	if _, err := Start().Replay(37, Pass); err == nil || err.Error() != "move 2: white cannot play pass" {
		t.Errorf("a needless pass: %v", err)
	}
}

func TestStableDiscsNeverFlip(t *testing.T) {
	found := 0
	for game := range 300 {
		rng := harness.Rand(1, "stability", game)
		var kept uint64
		for p := Start(); !p.Over(); p = p.Play(p.RandomMove(rng)) {
			if kept&^p.Discs(Black) != 0 {
				t.Fatalf("a stable disc flipped before %v", p)
			}
			kept |= exposureTo(p.empty()).stable(p.Discs(Black))
		}
		found += count(kept)
	}
	if found < 300*20 {
		t.Errorf("only %d stable discs in 300 games", found)
	}
}

func TestBaselines(t *testing.T) {
	b := Board{Own: 1<<63 | 1<<2, Opp: 1 << 14} // h8 and c1 against g2
	if got := Greedy().Score(b, Black); got != Disc {
		t.Errorf("greedy: %d", got)
	}
	if got := WeightedSquares().Score(b, Black); got != 50*(100+10+25) {
		t.Errorf("weighted squares: %d", got)
	}
}
