package discover

import (
	"reflect"
	"slices"
	"testing"

	"zenith/internal/testgame"
	"zenith/ltu"
	"zenith/theory"
	"zenith/theory/game"
)

func TestEveryOtherKeepsOneOfEachPairAndBothMovers(t *testing.T) {
	got := everyOther([]uint64{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7}, 2)
	if want := []uint64{0, 0, 3, 3, 5, 5, 6, 6}; !slices.Equal(got, want) {
		t.Errorf("it keeps %v, not %v", got, want)
	}
}

// A full window must keep each value with its own position, and a resumed run must have the same window.
func TestFullWindowIsHalvedAndRecalledAsItWas(t *testing.T) {
	if testing.Short() {
		t.Skip("makes a whole discovery")
	}
	ctx, g := t.Context(), testgame.Must(game.New(testgame.Must(theory.New("race.pl", race+rivals))))
	options := brief(g, DefaultMethod, 2)
	options.Method.Cycles, options.Method.FeatureGames = 2, 50
	d := testgame.Must(New(ctx, Settings{Games: 300, Seed: 1}, options))
	check(t, d.Run(ctx))
	tables := d.tabulator
	check(t, tables.setCounts([]weighing{d.Pool.weighingOf(d.Pool.Candidates[0])}))
	episodes := slices.Repeat(testgame.Must(testgame.Must(d.players()).play(ctx, 0, 400, d.schedule.timeLeft(nil))), 4*gamesInAChunk/400)
	blocks := func() (all []*ltu.Block, errors [][]float32) {
		for _, c := range tables.window {
			check(t, tables.count(ctx, c))
			for _, b := range c.blocks {
				all, errors = append(all, b), append(errors, tables.unit.Residuals(b))
			}
		}
		return all, errors
	}
	tables.counts[0].inputs[0].Weights[0][0] = 1 // so that the codes matter

	tables.window, tables.Positions = nil, 0
	each := testgame.Must(tables.remember(ctx, episodes)).positions
	if len(tables.window) != 3 {
		t.Fatalf("the window has %d of 4 chunks, not the 3 that cover its share", len(tables.window))
	}
	_, residuals := blocks()
	check(t, tables.trimWindow(ctx, each*9/4))
	for i := range 2 * len(tables.Phases) {
		residuals[i] = everyOther(residuals[i], 1)
	}
	if _, got := blocks(); !reflect.DeepEqual(got, residuals) {
		t.Fatal("the two oldest chunks should hold every other position that they had, and the newest all")
	}

	check(t, tables.trimWindow(ctx, each*7/4))
	want, _ := blocks()
	if d.FirstChunk != 2 || d.HalvedChunks != 1 {
		t.Fatalf("the window begins with chunk %d and has %d halved, not 2 and 1", d.FirstChunk, d.HalvedChunks)
	}
	tables.window = nil
	check(t, tables.recall(ctx, len(d.Log)+1, episodes))
	if got, _ := blocks(); !reflect.DeepEqual(got, want) {
		t.Error("the recalled window differs")
	}
}
