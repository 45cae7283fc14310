package teacher

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"testing"

	"zenith/bridge"
)

func TestSamplesFitThePlay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 300 {
		view := bridge.Start(bridge.RandomDeal(rng), bridge.Contract{Level: 1, Strain: bridge.Strains[i%5], Declarer: bridge.Seats[i%4]})
		var cards []bridge.Card
		for range i % 52 {
			cards = append(cards, view.Legal().Shuffled(rng)[0])
			view.MustPlay(cards[len(cards)-1])
		}
		layout, err := Sample(view.Visible(), rng)
		if err != nil {
			t.Fatal(err)
		}
		deal, err := layout.Dealt().Completed()
		if err == nil {
			_, err = bridge.Replay(deal, view.Contract, cards)
		}
		if err != nil || deal.Cards() != bridge.Deck || *layout.Visible() != *view.Visible() {
			t.Fatalf("%v does not fit %v after %v: %v", deal, view.Dealt(), cards, err)
		}
	}
}

// Needing every trick, with ace-queen in dummy, the queen is right wherever the king really is.
func TestTakesTheFinesse(t *testing.T) {
	cards, _ := bridge.ParseCards("D2 D3 D4 DA DK D5 D6 D7 DQ D8 D9 DT CA C2 C3 C4 CK C5 C6 C7 CQ C8 C9 CT HA H2 H3 H4 HK H5 H6 H7 HQ H8 H9 HT HJ S5 S6 CJ DJ S8 S7 S9 S2 S4")
	for _, text := range []string{
		"N:AQ76.963.963.963 JT9.T74.T74.JT74 32.AKQJ.AKQJ.AKQ K854.852.852.852",
		"N:AQ76.963.963.963 KT9.T74.T74.JT74 32.AKQJ.AKQJ.AKQ J854.852.852.852",
	} {
		deal, _ := bridge.ParseDeal(text)
		view, err := bridge.Replay(deal, bridge.Contract{Level: 7, Strain: bridge.NoTrump, Declarer: bridge.South}, cards)
		if err != nil {
			t.Fatal(err)
		}
		if card, err := New(DefaultSamples, 1).Choose(view.Visible()); err != nil || card.String() != "SQ" {
			t.Errorf("%s: played %v, %v", text, card, err)
		}
	}
}

func TestEveryContractCanBeDealt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	missing := map[bridge.Contract]bool{}
	for i := range 35 {
		missing[bridge.Contract{Level: 1 + i/5, Strain: bridge.Strains[i%5]}] = true
	}
	for range 100_000 {
		deal := bridge.RandomDeal(rng)
		maps.DeleteFunc(missing, func(c bridge.Contract, _ bool) bool { return Plausible(deal, c) })
		if len(missing) == 0 {
			return
		}
	}
	t.Errorf("never plausible: %v", missing)
}

func TestDealRepeatsOnAnyThreads(t *testing.T) {
	order := Order{Deals: 2, Contract: bridge.Contract{Level: 6, Strain: bridge.Hearts}, Samples: 1, Seed: 1, Threads: 1}
	one, err := Deal(t.Context(), order)
	if err != nil {
		t.Fatal(err)
	}
	order.Threads = 2
	if two, _ := Deal(t.Context(), order); !reflect.DeepEqual(one, two) {
		t.Errorf("one thread gave %v, two %v", one, two)
	}
	for _, r := range one {
		if view, err := bridge.Replay(r.Deal, r.Contract, r.Play); err != nil || !view.Over() || view.Won != r.Result || !Plausible(r.Deal, r.Contract) {
			t.Errorf("%+v: %v", r, err)
		}
	}
}
