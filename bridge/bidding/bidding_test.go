package bidding

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"zenith/bridge"
)

// read reads calls from North. A call's note follows it after "=", with "_" for spaces.
func read(t *testing.T, calls string) *Reading {
	t.Helper()
	var auction bridge.Auction
	for text := range strings.FieldsSeq(calls) {
		name, note, _ := strings.Cut(text, "=")
		call, err := bridge.ParseCall(name)
		if err != nil {
			t.Fatal(err)
		}
		call.Note = strings.ReplaceAll(note, "_", " ")
		auction.Calls = append(auction.Calls, call)
	}
	return Read(auction, auction.Contract())
}

func handOf(t *testing.T, text string) *Hand {
	t.Helper()
	deal, err := bridge.ParseDeal("N:" + text + " - - -")
	if err != nil {
		t.Fatal(err)
	}
	return new(NewHand(deal[bridge.North]))
}

// Each case has a hand that would make the last call, and a similar one that would not.
func TestCallsTellHandsApart(t *testing.T) {
	for _, c := range []struct{ calls, fits, misfits string }{
		{"P", "K832.Q74.K93.J52", "KQ32.A74.K93.Q52"},
		{"1NT", "KQ32.A74.K93.A52", "KQ32.A.K9743.A52"},
		{"1S", "KQ732.A74.K93.52", "KQ7.A7432.K93.52"},
		{"2H", "32.KQJ874.973.52", "32.KQJ87.9743.52"},
		{"2C", "AKQ32.AKQ.AK3.52", "432.A7.K9.KQJ852"},
		{"1NT P 2D", "32.Q8742.973.852", "32.Q87.97432.852"},
		{"1NT P 2C P 2D", "KQ3.A74.K93.A532", "KQ32.A74.K93.A52"},
		{"1NT P 3NT", "K32.Q74.KQ93.J52", "KJ532.Q7.KQ93.52"},
		{"1H X", "KQ32.4.K932.AQ52", "4.KQ32.K932.AQ52"},
		{"1H 2H", "KQ932.4.52.KQ852", "52.KQ932.4.KQ852"},
		{"1S 2NT", "4.52.KQ932.KQ852", "KQ3.A74.K93.A532"},
		{"1D P", "8532.Q74.K93.J52", "AKQ953.Q74.K9.52"},
		{"1D P P", "8532.974.K93.852", "K532.Q74.K93.Q52"},
		{"1D 1S X", "85.KQ74.K93.8532", "8532.KQ.K93.8532"},
		{"1H P 2H", "853.Q74.K932.K52", "8532.Q.K9432.K52"},
		{"1H P 4C", "A532.KQ74.K932.2", "A5.KQ74.K93.5432"},
		{"1D P 1S P 2NT", "KQ3.AQ4.KQ93.K52", "KQ3.874.KQ93.K52"},
		{"1C P 1S P 2H", "3.AKJ4.K93.AKJ52", "3.KJ84.K93.AJ852"},
		{"1NT=12-14", "KQ32.J74.K93.A52", "KQ32.AJ4.K93.A52"},
		{"1NT!=14+-16", "KQ32.Q74.K93.AJ2", "KQ32.Q74.K93.J52"},
		{"1C!=strong", "AKQ32.AK74.K93.2", "432.A7.K93.KQJ52"},
		{"2D!=Multi", "32.KQJ874.973.52", "32.973.KQJ874.52"},
		{"1C P 1D!=4+_♥", "832.KQ74.K93.852", "832.K93.KQ74.852"},
		{"1NT 2C!=both_majors", "KQ932.KQ85.4.532", "532.4.KQ85.KQ932"},
		{"1S P 3C!=Bergen_raise", "K832.Q74.K932.52", "2.Q74.K9.KJ85432"},
		{"1H P 2S=Splinter_--_4+_!H;_1-_!S;_11-15_HCP", "2.KQ74.K932.A532", "KQJ874.2.K93.A52"},
		{"1D P 1S P 2C!=max_2_!S", "32.A7.KQ932.K532", "5432.A7.KQ932.K5"},
	} {
		r, seat := read(t, c.calls), bridge.North.Next(len(strings.Fields(c.calls))-1)
		if fits, misfits := r.Misfit(seat, handOf(t, c.fits)), r.Misfit(seat, handOf(t, c.misfits)); fits > 1 || misfits < fits+1.5 {
			t.Errorf("after %s, %s misfits by %.1f and %s by %.1f", c.calls, c.fits, fits, c.misfits, misfits)
		}
	}
}

func TestAnAlertWithNoNotePromisesNothing(t *testing.T) {
	if shown := read(t, "1H P 2D!").Shown(bridge.South); shown != (Shown{Seat: bridge.South, MostPoints: MaxPoints}) {
		t.Errorf("got %+v", shown)
	}
	if shown := read(t, "1NT P 2H! P 2S").Shown(bridge.South); shown.Lengths != [4]int{5, 0, 0, 0} {
		t.Errorf("an alerted transfer shows %+v", shown)
	}
}

// Records hold insufficient bids, calls out of turn and notes of every sort.
func TestAnyAuctionLeavesEveryHandPossible(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	notes := []string{"99-3 HCP", "transfer", "transfer to ♣", "splinter", "Michaels", "unusual", "44+ !s", "0 spades", "stopper in hearts", "raise", "40+ total points"}
	for range 3000 {
		auction := bridge.Auction{First: bridge.Seat(rng.IntN(4))}
		for i := range rng.IntN(20) {
			call := bridge.Call{Name: [...]string{bridge.Pass, bridge.Pass, bridge.Pass, bridge.Double, bridge.Redouble, bridge.Unknown}[rng.IntN(6)], Alert: rng.IntN(8) == 0}
			if rng.IntN(2) == 0 {
				call.Name = bridge.Contract{Level: 1 + rng.IntN(min(i+1, 7)), Strain: bridge.Suit(rng.IntN(5))}.String()
			}
			if rng.IntN(4) == 0 {
				call.Note = notes[rng.IntN(len(notes))]
			}
			auction.Calls = append(auction.Calls, call)
		}
		r := Read(auction, bridge.Contract{Level: 1 + rng.IntN(7), Strain: bridge.Suit(rng.IntN(5))})
		for seat, cards := range bridge.RandomDeal(rng) {
			hand := NewHand(cards)
			if misfit := r.Misfit(bridge.Seat(seat), &hand) + r.ContractMisfit(&hand, &hand); math.IsNaN(misfit) || misfit < 0 || misfit > 1000 {
				t.Fatalf("%v misfits %v by %v", cards, auction, misfit)
			}
		}
	}
}
