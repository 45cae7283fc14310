package solver

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zenith/bridge"
	"zenith/internal/testenv"
)

var (
	seed      = flag.Uint64("seed", 1, "seed of the random deals")
	positions = flag.Int("positions", 240, "random positions to compare with libdds")
	listed    = flag.Int("listed", 12, "deals of list100.txt whose tables are compared; 100 for all")
)

func numbers(tb testing.TB, fields []string) []int {
	values := make([]int, len(fields))
	for i, field := range fields {
		var err error
		if values[i], err = strconv.Atoi(field); err != nil {
			tb.Fatal(err)
		}
	}
	return values
}

func flat(table Table) (cells []int) {
	for _, row := range table {
		cells = append(cells, row[:]...)
	}
	return cells
}

// checkCards compares outcomes with triples of a suit, a rank from 2, and the mover's further tricks.
func checkCards(tb testing.TB, view *bridge.View, got []Outcome, triples []int) {
	var covered bridge.Cards
	for triple := range slices.Chunk(triples, 3) {
		card, further := bridge.NewCard(bridge.Suit(triple[0]), bridge.Rank(triple[1]-2)), triple[2]
		if !view.Declaring() {
			further = bridge.Tricks - view.Finished() - further
		}
		covered |= view.Equals(card)
		for equal := range view.Equals(card).All() {
			if want := (Outcome{equal, view.Won + further}); !slices.Contains(got, want) {
				tb.Fatalf("%v in %v after %v: got %v, want %v", view.Dealt(), view.Contract, view.Plays(), got, want)
			}
		}
	}
	if covered != view.Legal() {
		tb.Fatalf("%v: compared %v of %v", view.Hands, covered, view.Legal())
	}
}

func TestList100(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves whole deals")
	}
	text, err := os.ReadFile(testenv.Data(t, "bridge", "dds", "list100.txt"))
	if err != nil {
		t.Fatal(err)
	}
	s, deals := New(), 0
	var record bridge.Record
	for line := range strings.Lines(string(text)) {
		fields, quoted := strings.Fields(line), strings.Split(line, `"`)
		switch fields[0] {
		case "PBN":
			deals++
			head := numbers(t, fields[1:5])
			record = bridge.Record{Contract: bridge.Contract{Level: 1, Strain: bridge.Suit(head[2]), Declarer: bridge.Seat(head[3]).Next(-1)}}
			if record.Deal, err = bridge.ParseDeal(quoted[1]); err != nil {
				t.Fatal(err)
			}
		case "FUT":
			columns := numbers(t, fields[1:])
			var triples []int
			for n, i := columns[0], 1; i <= n; i++ {
				triples = append(triples, columns[i], columns[n+i], columns[3*n+i])
			}
			view := record.After(0)
			checkCards(t, view, s.Cards(view, view.Legal()), triples)
		case "TABLE":
			if deals > *listed {
				continue
			}
			if got, want := flat(s.Table(record.Deal)), numbers(t, fields[1:]); !slices.Equal(got, want) {
				t.Errorf("deal %d: table %v, want %v", deals, got, want)
			}
		case "PLAY":
			for letters := range slices.Chunk([]byte(quoted[1]), 2) {
				card, _ := bridge.ParseCard(string(letters))
				record.Play = append(record.Play, card)
			}
		case "TRACE":
			for cards, tricks := range numbers(t, fields[2:]) {
				if got := s.Tricks(record.After(cards)); got != tricks {
					t.Errorf("deal %d after %d cards: %d tricks, want %d", deals, cards, got, tricks)
				}
			}
		}
	}
	if deals != 100 {
		t.Errorf("read %d deals", deals)
	}
}

// minimax is the definition of a position's value.
func minimax(view *bridge.View) int {
	if view.Over() {
		return view.Won
	}
	var values []int
	for card := range view.Legal().All() {
		after := *view
		after.MustPlay(card)
		values = append(values, minimax(&after))
	}
	if view.Declaring() {
		return slices.Max(values)
	}
	return slices.Min(values)
}

func TestAnEndingNeedsNoPast(t *testing.T) {
	s, rng := New(), rand.New(rand.NewPCG(*seed, 4))
	for i := range 100 {
		var hands bridge.Deal
		for j, card := range bridge.Deck.Shuffled(rng)[:4*(1+i%3)] {
			hands[j%4] |= card.Set()
		}
		view := bridge.Ending(hands, bridge.Strains[i%5], bridge.Seats[i%4])
		for _, outcome := range s.Cards(view, view.Legal()) {
			after := *view
			if after.MustPlay(outcome.Card); outcome.Tricks != minimax(&after) {
				t.Fatalf("%v in %v: got %v, want %d", hands, view.Contract, outcome, minimax(&after))
			}
		}
	}
}

func TestEndingsAgreeWithMinimax(t *testing.T) {
	s, rng := New(), rand.New(rand.NewPCG(*seed, 2))
	for i := range 400 {
		view := bridge.Start(bridge.RandomDeal(rng), bridge.Contract{Level: 1, Strain: bridge.Strains[i%5]})
		for range 37 + i%16 {
			view.MustPlay(view.Legal().Shuffled(rng)[0])
		}
		if got, want := s.Tricks(view), minimax(view); got != want {
			t.Fatalf("%v in %v after %v: got %d, want %d", view.Dealt(), view.Contract, view.Plays(), got, want)
		}
	}
}
