package advice

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"zenith/bridge"
	"zenith/bridge/bidding"
)

func recordOf(t *testing.T, deal, calls, play string) *bridge.Record {
	t.Helper()
	var r bridge.Record
	var errs [3]error
	r.Deal, errs[0] = bridge.ParseDeal(deal)
	r.Auction, errs[1] = bridge.ParseAuction(calls)
	r.Contract = r.Auction.Contract()
	if r.Play, errs[2] = bridge.ParseCards(play); errors.Join(errs[:]...) != nil {
		t.Fatal(errs)
	}
	if _, err := bridge.Replay(r.Deal, r.Contract, r.Play); err != nil {
		t.Fatal(err)
	}
	return &r
}

func advise(t *testing.T, s Search, r *bridge.Record) Advice {
	t.Helper()
	advice, err := s.Advise(t.Context(), r, r.After(len(r.Play)))
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestLayoutsFitThePlay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 104 {
		view := bridge.Start(bridge.RandomDeal(rng), bridge.Contract{Level: 1 + i%7, Strain: bridge.Strains[i%5], Declarer: bridge.Seats[i%4]})
		var cards []bridge.Card
		for range i % 52 {
			cards = append(cards, view.Legal().Shuffled(rng)[0])
			view.MustPlay(cards[len(cards)-1])
		}
		dealer, err := newDealer(view.Visible(), bidding.Read(bridge.Auction{}, view.Contract), rng)
		if err != nil {
			t.Fatal(err)
		}
		for _, hands := range dealer.layouts(3) {
			layout := &bridge.View{History: view.History, Hands: hands}
			deal, err := layout.Dealt().Completed()
			if err == nil {
				_, err = bridge.Replay(deal, view.Contract, cards)
			}
			if err != nil || deal.Cards() != bridge.Deck || *layout.Visible() != *view.Visible() {
				t.Fatalf("%v does not fit %v after %v: %v", deal, view.Dealt(), cards, err)
			}
		}
	}
}

// The chain is compared with the plainest sampler: uniform layouts, each weighted by its likelihood.
func TestLayoutsAreAsLikelyAsTheEvidenceSays(t *testing.T) {
	r := recordOf(t, "N:A65.A87.6.KT9632 - Q42.K94.AJ52.A85 -", "P P 1D 1H 2C P 3NT", "H5 H7 HJ")
	view, rng := r.After(3).Visible(), rand.New(rand.NewPCG(1, 1))
	dealer, err := newDealer(view, bidding.Read(r.Auction, r.Contract), rng)
	if err != nil {
		t.Fatal(err)
	}
	var want, got [factCount]float64
	var total float64
	for range 60_000 {
		layout, _ := view.RandomLayout(rng)
		state := dealt{deal: layout.Dealt()}
		dealer.judge(&state, bridge.Seats[:]...)
		total += math.Exp(-state.misfit())
		for _, fact := range dealer.factsOf(layout.Hands) {
			want[fact] += math.Exp(-state.misfit())
		}
	}
	const layouts = 300
	var hearts float64
	for _, hands := range dealer.layouts(layouts) {
		hearts += float64(hands[bridge.West].In(bridge.Hearts).Len()+1) / layouts
		for _, fact := range dealer.factsOf(hands) {
			got[fact] += 1.0 / layouts
		}
	}
	for fact := range got {
		if math.Abs(got[fact]-want[fact]/total) > 0.06 {
			t.Errorf("fact %d holds in %.2f of the layouts, want %.2f", fact, got[fact], want[fact]/total)
		}
	}
	if hearts < 5 {
		t.Errorf("West, who overcalled, has %.1f hearts on average", hearts)
	}
}

const (
	twoWayDeal = "N:AJT.AKQ.AKQ.5432 Q876.T98.T98.T98 K92.J32.J32.AKQJ 543.7654.7654.76"
	twoWayPlay = "HT H2 H4 HA C2 C8 CA C6 CK C7 C3 C9"
)

// Twelve tricks are there, and the thirteenth needs a two-way finesse, which double dummy never fails.
func TestAGuessIsNotTakenForGranted(t *testing.T) {
	advice := advise(t, Search{Effort: 1, Seed: 1}, recordOf(t, twoWayDeal, "7NT", twoWayPlay))
	if best := advice.Options[0]; !best.PlayedOut || best.Chance < 0.5 || best.Chance > 0.87 {
		t.Errorf("got %+v", advice.Options)
	}
}

func TestAdviceIgnoresThreadsAndHiddenHands(t *testing.T) {
	open, hidden := recordOf(t, twoWayDeal, "7NT", twoWayPlay), recordOf(t, "N:AJT.AKQ.AKQ.5432 - K92.J32.J32.AKQJ -", "7NT", twoWayPlay)
	if one, three := advise(t, Search{0.3, 1, 1}, open), advise(t, Search{0.3, 1, 3}, hidden); !reflect.DeepEqual(one, three) {
		t.Errorf("one thread and open hands gave %+v, three and hidden hands %+v", one, three)
	}
	// Here the work runs out before the layouts do.
	lead := recordOf(t, "N:- 94.KJ853.Q72.T63 - -", "1NT P 3NT", "")
	if one, three := advise(t, Search{0.25, 1, 1}, lead), advise(t, Search{0.25, 1, 3}, lead); !reflect.DeepEqual(one, three) {
		t.Errorf("one thread gave %+v, three %+v", one, three)
	}
}

func TestTheUsualCardOfASuit(t *testing.T) {
	for _, c := range []struct{ contract, spades, want string }{
		{"3NT", "KQJ98", "K"}, {"3NT", "QJ975", "Q"}, {"3NT", "KQ752", "5"}, {"3NT", "KJT64", "J"}, {"3NT", "K6543", "4"}, {"3NT", "Q72", "2"},
		{"4H", "KQ752", "K"}, {"4H", "AK62", "A"}, {"4H", "A8642", "A"}, {"4H", "32", "3"}, {"4S", "J72", "2"},
	} {
		contract, _ := bridge.ParseContract(c.contract)
		spades, _ := bridge.ParseHolding(bridge.Spades, c.spades)
		view := bridge.Start(bridge.Deal{bridge.East: spades}, contract)
		runs := runsOf(view, bidding.Read(bridge.Auction{}, contract))
		if usual := slices.MaxFunc(runs, func(a, b run) int { return cmp.Compare(a.custom, b.custom) }).usual; usual.Rank().String() != c.want {
			t.Errorf("against %s from %s: got %v, want the %s", c.contract, c.spades, usual, c.want)
		}
	}
}

func TestAClaimMustNeedNoGuess(t *testing.T) {
	r := recordOf(t, twoWayDeal, "7NT", twoWayPlay)
	for tricks, want := range map[int]bool{10: false, 9: true, 0: true} {
		if holds, err := ClaimHolds(r.After(12), tricks); holds != want || err != nil {
			t.Errorf("declarer claims %d of 10: got %v, %v", tricks, holds, err)
		}
	}
	r = recordOf(t, "N:432.AKQ.AKQ.5432 AKQJ.T98.T98.T98 765.J32.J32.AKQJ T98.7654.7654.76", "3NT", "SA S5 S8 S2 SK S6 S9 S3")
	for tricks, want := range map[int]bool{3: false, 2: true} {
		if holds, err := ClaimHolds(r.After(8), tricks); holds != want || err != nil {
			t.Errorf("a defender claims %d: got %v, %v", tricks, holds, err)
		}
	}
}
