package discover

import (
	"cmp"
	"context"
	"slices"
)

// The window holds the newest positions, on which tables are trained.
const (
	windowBytes = 2_900_000_000 // that it may take
	windowShare = 0.7           // of all positions so far
)

// remember adds a cycle's games to the window, and returns the first of the new chunks.
func (t *tabulator) remember(ctx context.Context, episodes []Episode) (first *chunk, err error) {
	const moveBytes, valueBytes, usualCodes = 2, 4, 8 // a cycle may choose some more counts
	cycle := len(t.Log) + 1
	for number, some := range slices.Collect(slices.Chunk(episodes, gamesInAChunk)) {
		c, err := t.newChunk(ctx, some, cycle, number)
		if err != nil {
			return nil, err
		}
		t.window, t.Positions, first = append(t.window, c), t.Positions+c.positions, cmp.Or(first, c)
		bytes := moveBytes + c.blocks[0].Digits.Bytes() + 2*(len(t.unit.Counts)+usualCodes) + valueBytes
		if err := t.trimWindow(ctx, windowBytes/bytes); err != nil {
			return nil, err
		}
	}
	return first, nil
}

// trimWindow lets go of the games that are too old, and then makes the rest fit in room for some positions.
// The positions of one game are much alike, so it keeps half of each game before it gives up whole ones.
func (t *tabulator) trimWindow(ctx context.Context, room int) error {
	for len(t.window) > 1 {
		tooOld := t.positions() > int(windowShare*float64(t.Positions))+t.window[0].positions
		if !tooOld && t.positionsHeld() <= room {
			break
		}
		if halved := t.halvedChunks(); tooOld || halved >= len(t.window)-1 {
			t.window = slices.Delete(t.window, 0, 1)
		} else if err := t.halve(ctx, t.window[halved]); err != nil {
			return err
		}
	}
	oldest, newest := t.window[0], t.window[len(t.window)-1]
	t.WindowCycles, t.FirstChunk, t.HalvedChunks = newest.cycle-oldest.cycle+1, oldest.number, t.halvedChunks()
	return nil
}

// recall puts back what the window held of a finished cycle's games. The oldest cycle must come first.
func (t *tabulator) recall(ctx context.Context, cycle int, episodes []Episode) error {
	for number, some := range slices.Collect(slices.Chunk(episodes, gamesInAChunk)) {
		if len(t.window) == 0 && number < t.FirstChunk {
			continue
		}
		c, err := t.newChunk(ctx, some, cycle, number)
		if err == nil && len(t.window) < t.HalvedChunks {
			err = t.halve(ctx, c)
		}
		if err != nil {
			return err
		}
		t.window = append(t.window, c)
	}
	return nil
}

// halvedChunks counts the chunks that are halved, which are the oldest. The newest never is.
func (t *tabulator) halvedChunks() int {
	return slices.IndexFunc(t.window, func(c *chunk) bool { return !c.halved })
}

// positions counts those of the window's games, and positionsHeld those that are left of them.
func (t *tabulator) positions() (total int) {
	for _, c := range t.window {
		total += c.positions
	}
	return total
}

func (t *tabulator) positionsHeld() (total int) {
	for _, c := range t.window {
		for _, b := range c.blocks {
			total += len(b.Values)
		}
	}
	return total
}
