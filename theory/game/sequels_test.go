package game

import "testing"

func TestASequelIsCreditedOnlyAfterItsOwnMovesAndNeverOverflows(t *testing.T) {
	const moves, good, bad = 10, Move(3), Move(7)
	after := func(earlier, last Move) *frame {
		return &frame{failed: []Move{bad}, parent: &frame{played: last, parent: &frame{played: earlier}}}
	}
	var s sequels
	s.prepare(true, moves)
	for range 100 {
		s.noteCutoff(after(1, 2), good, maxDepth)
	}
	for _, c := range []struct {
		earlier, last         Move
		fromEarlier, fromLast int // the credit of the good move, in mostCredit
	}{{1, 2, 1, 1}, {5, 2, 0, 1}, {1, 5, 1, 0}, {2, 1, 0, 0}} {
		last, earlier := s.rows(after(c.earlier, c.last))
		share := func(credit int16) int { return int(credit) / (mostCredit - 2) }
		got := [...]int{share(earlier[good]), share(last[good]), share(earlier[bad]), share(last[bad])}
		if want := [...]int{c.fromEarlier, c.fromLast, -c.fromEarlier, -c.fromLast}; got != want {
			t.Errorf("after moves %d and %d the credits are %v, want %v", c.earlier, c.last, got, want)
		}
	}
}
