package bridge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"zenith/internal/harness"
)

// Seat is a place at the table.
type Seat uint8

// The seats, clockwise.
const (
	North Seat = iota
	East
	South
	West
)

// Seats lists the four seats, clockwise from North.
var Seats = [...]Seat{North, East, South, West}

// Next returns the seat that is steps places clockwise from s.
func (s Seat) Next(steps int) Seat { return Seat(int(s)+steps) & 3 }

// Partner returns the seat opposite.
func (s Seat) Partner() Seat { return s.Next(2) }

// After counts the places clockwise from another seat to s.
func (s Seat) After(other Seat) int { return int(s-other) & 3 }

// With reports whether two seats are on the same side.
func (s Seat) With(other Seat) bool { return (s^other)&1 == 0 }

func (s Seat) String() string { return [...]string{"North", "East", "South", "West"}[s] }

// Letter returns the seat's initial.
func (s Seat) Letter() string { return s.String()[:1] }

// MarshalText writes the seat's initial.
func (s Seat) MarshalText() ([]byte, error) { return []byte(s.Letter()), nil }

// ParseSeat reads a seat's name or initial.
func ParseSeat(text string) (Seat, error) {
	text = harness.Narrow(text)
	for _, seat := range Seats {
		if strings.EqualFold(text, seat.Letter()) || strings.EqualFold(text, seat.String()) {
			return seat, nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a seat (N, E, S or W)", text)
}

// Tricks is the number of tricks in a deal, and of cards in a hand.
const Tricks = 13

// Deal is the four hands, by seat. An empty hand is one that is not known.
type Deal [4]Cards

// RandomDeal shuffles and deals.
func RandomDeal(rng *rand.Rand) Deal {
	var deal Deal
	for i, card := range Deck.Shuffled(rng) {
		deal[i%4] |= card.Set()
	}
	return deal
}

// Shuffled returns the cards in a random order.
func (h Cards) Shuffled(rng *rand.Rand) []Card {
	cards := slices.Collect(h.All())
	rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

// Cards returns the cards of all four hands.
func (d Deal) Cards() Cards { return d[North] | d[East] | d[South] | d[West] }

// Turned returns the deal with every hand moved steps places clockwise.
func (d Deal) Turned(steps int) Deal {
	var turned Deal
	for _, seat := range Seats {
		turned[seat.Next(steps)] = d[seat]
	}
	return turned
}

// Canonical returns the same value for a deal whichever way it is turned.
func (d Deal) Canonical() Deal {
	return d.Turned(-slices.Index(d[:], slices.Max(d[:])))
}

// Completed checks the known hands and, if just one is unknown, gives it the other cards.
func (d Deal) Completed() (Deal, error) {
	if err := d.check(Tricks); err != nil {
		return d, err
	}
	if d.Cards().Len() == 3*Tricks {
		d[slices.Index(d[:], 0)] = Deck &^ d.Cards()
	}
	return d, nil
}

// check refuses a card in two hands, and a known hand of another size than the one given.
func (d Deal) check(size int) error {
	var seen Cards
	for _, seat := range Seats {
		if twice := seen & d[seat]; twice != 0 {
			return fmt.Errorf("%v is dealt twice", twice.Lowest())
		}
		if n := d[seat].Len(); n != 0 && n != size {
			return fmt.Errorf("%v has %d cards, not %d", seat, n, size)
		}
		seen |= d[seat]
	}
	return nil
}

// String writes the deal as PBN does, from North.
func (d Deal) String() string {
	hands := make([]string, len(d))
	for seat, hand := range d {
		hands[seat] = "-"
		if hand != 0 {
			hands[seat] = hand.String()
		}
	}
	return "N:" + strings.Join(hands, " ")
}

// MarshalText writes the deal as PBN does.
func (d Deal) MarshalText() ([]byte, error) { return []byte(d.String()), nil }
