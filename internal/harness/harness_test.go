package harness

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestStreamsRepeatAndDiffer(t *testing.T) {
	draws := []uint64{Rand(1, "a", 0).Uint64(), Rand(2, "a", 0).Uint64(), Rand(1, "b", 0).Uint64(), Rand(1, "a", 1).Uint64()}
	if again := Rand(1, "a", 0).Uint64(); again != draws[0] {
		t.Errorf("the same stream gave %d, then %d", draws[0], again)
	}
	if slices.Sort(draws); len(slices.Compact(draws)) != 4 {
		t.Errorf("streams coincide: %v", draws)
	}
}

func TestMapKeepsOrderAndTheFirstError(t *testing.T) {
	for _, threads := range []int{0, 1, 7} {
		squares, err := Map(t.Context(), 5, threads, func(i int) (int, error) { return i * i, nil })
		if err != nil || !slices.Equal(squares, []int{0, 1, 4, 9, 16}) {
			t.Errorf("%d threads: %v, %v", threads, squares, err)
		}
		_, err = Map(t.Context(), 50, threads, func(i int) (int, error) {
			if i < 3 {
				return 0, nil
			}
			if i == 3 {
				time.Sleep(5 * time.Millisecond)
			}
			return 0, fmt.Errorf("item %d", i)
		})
		if err == nil || err.Error() != "item 3" {
			t.Errorf("%d threads: error %v", threads, err)
		}
	}
}

func TestMapStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	_, err := Map(ctx, 9, 1, func(int) (int, error) { calls++; cancel(); return 0, nil })
	if !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("%d calls, error %v", calls, err)
	}
}

func TestFoldsTestEachEpisodeOnce(t *testing.T) {
	var tested []int
	for _, fold := range Folds(1, 10, 3) {
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(fold.Train, fold.Test))))
		if len(all) != 10 || len(fold.Train)+len(fold.Test) != 10 || len(fold.Test) < 3 {
			t.Errorf("fold %v", fold)
		}
		tested = append(tested, fold.Test...)
	}
	if slices.Sort(tested); !slices.Equal(tested, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}) {
		t.Errorf("tested %v", tested)
	}
}

func TestStatisticsMatchTheTables(t *testing.T) {
	perfect := Share(slices.Repeat([]float64{1}, 10))
	for name, c := range map[string][2]float64{
		"t interval":     {Mean([]float64{1, 2, 3, 4, 5}).High, 3 + 2.776*math.Sqrt(0.5)},
		"sign test":      {SignTest(9, 1), 22.0 / 1024},
		"no evidence":    {SignTest(0, 0), 1},
		"10 of 10, low":  {perfect.Low, 0.679},
		"10 of 10, high": {perfect.High, 1},
	} {
		if math.Abs(c[0]-c[1]) > 1e-3 {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestMatchCountsAnOpeningAsOneSample(t *testing.T) {
	// The first colour always wins, so every pair is even.
	result := Tally(slices.Repeat([]float64{6, -2}, 100), 2, 64)
	if result.Wins != 100 || result.Losses != 100 || result.Margin.Mean != 2 || result.Score.Mean != 0.5 || result.Score.High > 0.53 {
		t.Errorf("%+v", result)
	}
}

func TestNoIntervalLacksWidthOrPassesItsBound(t *testing.T) {
	for _, margins := range [][]float64{{6, -2}, {64, 64}, {0, 0, 0, 0}, {64, 64, -64, -64}} {
		r := Tally(margins, 2, 64)
		if m := r.Margin; m.High-m.Low < 32 || m.Low < -64 || m.High > 64 || m.Mean < m.Low || m.Mean > m.High || r.Score.High-r.Score.Low < 0.5 {
			t.Errorf("%v: %+v", margins, r)
		}
	}
}

func TestProgress(t *testing.T) {
	for width, want := range map[int]string{
		0: "kept\nsecond\n",
		5: eraseLine + "firs" + eraseLine + "kept\nfirs" + eraseLine + "seco" + eraseLine,
	} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			p := NewProgress(&out)
			if width > 0 {
				p = &Progress{w: &out, width: width}
			}
			p.Statusf("first")
			p.Linef("kept")
			time.Sleep(plainInterval)
			p.Statusf("second")
			p.Statusf("too soon")
			p.Clear()
			if out.String() != want {
				t.Errorf("width %d: got %q, want %q", width, out.String(), want)
			}
		})
	}
}
