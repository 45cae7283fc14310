package model

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"zenith/bridge"
	"zenith/bridge/teacher"
	"zenith/internal/testgame"
)

// highest plays its highest legal card: a habit that is easy to recognise.
func highest(view *bridge.View) (bridge.Card, error) {
	return slices.MaxFunc(slices.Collect(view.Legal().All()), func(a, b bridge.Card) int { return int(a.Rank()) - int(b.Rank()) }), nil
}

// playedBy makes records in all strains, with one player in every seat.
func playedBy(player bridge.Player, deals int, seed uint64) []bridge.Record {
	rng, records := rand.New(rand.NewPCG(seed, 1)), make([]bridge.Record, deals)
	for i := range records {
		contract := bridge.Contract{Level: 1 + i%7, Strain: bridge.Strains[i%5], Declarer: bridge.Seats[i%4]}
		records[i] = bridge.Record{Source: bridge.Source{File: "made", Line: i}, Deal: bridge.RandomDeal(rng), Contract: contract}
		_ = bridge.Table{player, player, player, player}.PlayOut(&records[i]) // its cards are legal
	}
	return records
}

// brief is enough of a search for a simple habit.
var brief = effort{cycles: 2, develop: 60}

var (
	lessons = playedBy(highest, 30, 1)
	learned = sync.OnceValue(func() *Model {
		return testgame.Must(learn(context.Background(), newArchive(lessons), Options{Seed: 1, Size: 5, Threads: 2}, brief))
	})
)

func TestLearnsAHabitFromNothing(t *testing.T) {
	var hits, tries float64
	for _, record := range playedBy(highest, 5, 2) {
		for view, card := range record.Turns() {
			if !isChoice(view, card) {
				continue
			}
			if tries++; view.Equals(testgame.Must(learned().Choose(view))).Highest().Rank() == card.Rank() {
				hits++
			}
		}
	}
	if size := learned().Summary().Features; hits/tries < 0.85 || size > 5 {
		t.Errorf("with %d features it agrees at %.2f of the choices", size, hits/tries)
	}
}

func TestHiddenCardsMakeNoDifference(t *testing.T) {
	m, rng, moved := testgame.Must(Builtin()), rand.New(rand.NewPCG(3, 3)), 0
	for _, record := range playedBy(bridge.RandomPlayer(rng), 3, 3) {
		for view := range record.Turns() {
			shuffled := testgame.Must(teacher.Sample(view.Visible(), rng))
			if shuffled.Hands != view.Hands {
				moved++
			}
			want := testgame.Must(m.Advise(view.Visible(), 3))
			if got, err := m.Advise(shuffled, 3); err != nil || !reflect.DeepEqual(got, want) || !view.Legal().Has(got.Card) {
				t.Fatalf("%v after %v: %+v, but on %v: %+v, %v", record.Deal, view.Plays(), want, shuffled.Dealt(), got, err)
			}
		}
	}
	if moved < 120 {
		t.Errorf("the hidden cards moved in only %d positions", moved)
	}
}

func TestPrecedentsAreRealPlays(t *testing.T) {
	m, seen := learned(), 0
	for view := range playedBy(highest, 1, 4)[0].Turns() {
		advice, _ := m.Advise(view, 3)
		for i, p := range advice.Precedents {
			source := lessons[p.Line]
			plays := source.After(len(source.Play)).Plays()[4*max(p.Trick-3, 0):]
			if seen++; p.Deal != source.Deal || !slices.Equal(p.Sequence, plays[:len(p.Sequence)]) || i > 0 && p.Closeness > advice.Precedents[i-1].Closeness {
				t.Errorf("%+v is not from %+v, or is out of order", p, source)
			}
		}
	}
	if seen < 20 {
		t.Errorf("only %d precedents were given", seen)
	}
}

func TestBuiltinModelFollowsMaxims(t *testing.T) {
	m := testgame.Must(Builtin())
	const deal = "N:A65.A87.6.KT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.A85 93.QT6532.Q983.7"
	for _, c := range []struct {
		maxim, play string
		trumps      bridge.Suit
		want, wrong string
	}{
		{"win as cheaply as you can", "D3 D6 DT", bridge.NoTrump, "DJ", "DA"},
		{"do not beat partner's winner", "H2 HA HJ", bridge.NoTrump, "H4", "HK"},
		{"play low when you cannot win", "S9 SA", bridge.NoTrump, "S7", "SK"},
		{"do not ruff partner's winner", "D3 D6 D4 DJ DA D8", bridge.Clubs, "S5", "C2"},
	} {
		contract := bridge.Contract{Level: 3, Strain: c.trumps, Declarer: bridge.South}
		view := testgame.Must(bridge.Replay(testgame.Must(bridge.ParseDeal(deal)), contract, testgame.Must(bridge.ParseCards(c.play))))
		want, wrong := testgame.Must(bridge.ParseCard(c.want)), testgame.Must(bridge.ParseCard(c.wrong))
		weighing := testgame.Must(m.Weigh(view))
		for _, states := range []int{0, Window} {
			if got := weighing.Best(want.Set()|wrong.Set(), states); got != want {
				t.Errorf("%s: with %d states it prefers %v", c.maxim, states, got)
			}
		}
		if reasons := testgame.Must(m.Explain(view, wrong, 0)).Reasons; len(reasons) == 0 || reasons[len(reasons)-1].Share >= 0 {
			t.Errorf("%s: nothing speaks against %v in %+v", c.maxim, wrong, reasons)
		}
	}
}
