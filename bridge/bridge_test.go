package bridge

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// The deal of the thesis's Figure 4-4.
const sampleDeal = "N:A65.A87.6.KT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.A85 93.QT6532.Q983.7"

func replay(t *testing.T, deal, contract, play string) (*View, error) {
	t.Helper()
	d, err := ParseDeal(deal)
	if err != nil {
		t.Fatal(err)
	}
	c, err := ParseContract(contract)
	if err != nil {
		t.Fatal(err)
	}
	cards, err := ParseCards(play)
	if err != nil {
		t.Fatal(err)
	}
	c.Declarer = South
	return Replay(d, c, cards)
}

func TestParseCard(t *testing.T) {
	for text, want := range map[string]string{"HQ": "HQ", "h10": "HT", "♠a": "SA", "2c": "C2", "10D": "DT", "H": "", "HH": "", "X2": "", "H11": ""} {
		if card, err := ParseCard(text); (err == nil) != (want != "") || err == nil && card.String() != want {
			t.Errorf("%q gave %v, %v; want %q", text, card, err, want)
		}
	}
}

func TestParseContract(t *testing.T) {
	for text, want := range map[string]string{"3NT": "3NT", "3n": "3NT", "4 s x": "4SX", "7♣XX": "7CXX", "8S": "", "3": "", "1SXXX": "", "": ""} {
		if c, err := ParseContract(text); (err == nil) != (want != "") || err == nil && c.String() != want {
			t.Errorf("%q gave %v, %v; want %q", text, c, err, want)
		}
	}
}

func TestParseDeal(t *testing.T) {
	for text, want := range map[string]string{
		sampleDeal: sampleDeal,
		"w:39.q106532.q983.7 A65.A87.6.KT9632 KJT87.J.KT74.QJ4 -":             sampleDeal,
		"N:A65.A87.6.KT9632 A65.A87.6.KT9632 - -":                             "S5 is dealt twice",
		"N:A65.A87.6.KT963 - - -":                                             "North has 12 cards",
		"N:A65.A87.6 - - -":                                                   "four suits",
		"A65.A87.6.KT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.A85 93.QT6532.Q983.7": "a seat, a colon",
	} {
		deal, err := ParseDeal(text)
		if got := deal.String(); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, %v; want %q", text, got, err, want)
		}
	}
}

func TestCanonicalIgnoresTurning(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	deal := RandomDeal(rng)
	for steps := range 4 {
		if deal.Turned(steps).Canonical() != deal.Canonical() {
			t.Errorf("turning by %d changes the deal", steps)
		}
	}
	if (Deal{deal[1], deal[0], deal[2], deal[3]}).Canonical() == deal.Canonical() {
		t.Error("swapping two hands gives the same deal")
	}
}

func TestPlay(t *testing.T) {
	for _, c := range []struct {
		contract, play string
		turn           Seat
		won            int
		refusal        string
	}{
		{"3NT", "S9 S5 SK S2", East, 0, ""},
		{"3NT", "C7 CK C4 C5 C2 CJ CA H2", South, 2, ""},
		{"4H", "C7 CK C4 C5 C2 CJ CA H2", West, 1, ""},
		{"3NT", "S9 H7", 0, 0, "trick 1: North plays H7 but can follow suit"},
		{"3NT", "SA", 0, 0, "trick 1: West does not hold SA"},
		{"3NT", "S9 S5 SK S2 SK", 0, 0, "trick 2: SK has already been played"},
	} {
		view, err := replay(t, sampleDeal, c.contract, c.play)
		if err != nil && err.Error() != c.refusal || err == nil && (c.refusal != "" || view.Turn != c.turn || view.Won != c.won) {
			t.Errorf("%+v: got %+v, %v", c, view, err)
		}
	}
}

func TestHiddenHandsPlayOnlyWhatTheyCouldHold(t *testing.T) {
	const known = "N:A65.A87.6.KT9632 - Q42.K94.AJ52.A85 -"
	for play, legal := range map[string]bool{"S9 S5 SK S2 HJ": true, "SA": false, "S9 S5 H2 SQ S2 S3 SA SK": false} {
		if _, err := replay(t, known, "3NT", play); (err == nil) != legal {
			t.Errorf("%s: %v", play, err)
		}
	}
}

func TestEqualsSkipsOnlyFinishedTricks(t *testing.T) {
	for play, want := range map[string]string{
		"S9 S5":                "JT", // the nine is still on the table
		"S9 SA S7 S2 S5":       "JT8",
		"S9 S5 S7 SQ S2 S3 S6": "KJT8",
	} {
		view, err := replay(t, sampleDeal, "3NT", play)
		if err != nil {
			t.Fatal(err)
		}
		if got := view.Equals(NewCard(Spades, Ten)).Ranks(Spades); got != want {
			t.Errorf("after %s the ten equals %s, want %s", play, got, want)
		}
	}
}

func TestVisible(t *testing.T) {
	for play, want := range map[string]string{"": "W", "S9": "NS", "S9 S5": "NE", "S9 S5 SK": "NS"} {
		view, _ := replay(t, sampleDeal, "3NT", play)
		var got string
		for _, seat := range Seats {
			if view.Visible().Hands[seat] != 0 {
				got += seat.Letter()
			}
		}
		if got != want {
			t.Errorf("after %q the player sees %s, want %s", play, got, want)
		}
	}
}

func TestAuctionContract(t *testing.T) {
	for calls, want := range map[string]string{
		"1H p 2H p 4H x p p p":   "4HX North",
		"p 1S 2S p 4S d r p p p": "4SXX South",
		"1C x 1n p 3N p p p":     "3NT South",
	} {
		var auction Auction
		for text := range strings.FieldsSeq(calls) {
			call, err := ParseCall(text)
			if err != nil {
				t.Fatal(err)
			}
			auction.Calls = append(auction.Calls, call)
		}
		if c := auction.Contract(); !auction.Finished() || c.String()+" "+c.Declarer.String() != want {
			t.Errorf("%s gave %v by %v, want %s", calls, c, c.Declarer, want)
		}
	}
}
