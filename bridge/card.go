// Package bridge holds the game of contract bridge: cards, deals, auctions and legal play.
//
// Its sub-packages read deal files, solve positions double dummy, read auctions, advise, and learn to play.
package bridge

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"

	"zenith/internal/harness"
)

// Suit is a suit or, as the strain of a contract, also NoTrump.
type Suit uint8

// The strains, in the order in which a hand is written.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
	NoTrump
)

// Suits lists the four suits, and Strains the five strains.
var (
	Suits   = [...]Suit{Spades, Hearts, Diamonds, Clubs}
	Strains = [...]Suit{Spades, Hearts, Diamonds, Clubs, NoTrump}
)

func (s Suit) String() string { return [...]string{"S", "H", "D", "C", "NT"}[s] }

// Rank is a card's rank, from Two to Ace.
type Rank uint8

// The ranks that have a use of their own.
const (
	Two   Rank = 0
	Nine  Rank = 7
	Ten   Rank = 8
	Jack  Rank = 9
	Queen Rank = 10
	King  Rank = 11
	Ace   Rank = 12
)

const (
	suitLetters = "SHDC"
	rankLetters = "23456789TJQKA"
)

func (r Rank) String() string { return rankLetters[r : r+1] }

// letterIndex finds a letter of either case among upper-case letters, or returns -1.
func letterIndex(letters string, letter byte) int {
	if 'a' <= letter && letter <= 'z' {
		letter -= 'a' - 'A'
	}
	return strings.IndexByte(letters, letter)
}

// Card is one of the 52 cards. Within a suit, the higher card is the greater.
type Card uint8

// NewCard returns the card of a suit and rank.
func NewCard(s Suit, r Rank) Card { return Card(s)<<4 | Card(r) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c >> 4) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c & 15) }

// Set returns the set that holds only c.
func (c Card) Set() Cards { return 1 << (c & 63) }

// Above returns the higher cards of c's suit.
func (c Card) Above() Cards { return Deck.In(c.Suit()) &^ (c.Set()<<1 - 1) }

// Below returns the lower cards of c's suit.
func (c Card) Below() Cards { return Deck.In(c.Suit()) & (c.Set() - 1) }

// Beats reports whether c takes the trick from the card that is winning it.
func (c Card) Beats(winning Card, trump Suit) bool {
	if c.Suit() == winning.Suit() {
		return c > winning
	}
	return c.Suit() == trump
}

func (c Card) String() string { return c.Suit().String() + c.Rank().String() }

// MarshalText writes the card as its suit and rank, such as "HQ".
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// suitSymbols spells suit symbols as letters, and a ten as T.
var suitSymbols = strings.NewReplacer("♠", "S", "♥", "H", "♦", "D", "♣", "C", "♤", "S", "♡", "H", "♢", "D", "♧", "C", "\ufe0f", "", "\ufe0e", "", "10", "T")

// ParseCard reads a card such as "HQ", "h10", "♥Q" or "QH".
func ParseCard(text string) (Card, error) {
	letters := text
	if len(letters) != 2 {
		letters = suitSymbols.Replace(harness.Narrow(text))
	}
	if len(letters) == 2 {
		for first := range 2 {
			suit, rank := letterIndex(suitLetters, letters[first]), letterIndex(rankLetters, letters[1-first])
			if suit >= 0 && rank >= 0 {
				return NewCard(Suit(suit), Rank(rank)), nil
			}
		}
	}
	return 0, fmt.Errorf("%.20q is not a card", text)
}

// ParseCards reads cards that spaces or commas separate, keeping their order.
func ParseCards(text string) ([]Card, error) {
	var cards []Card
	for field := range strings.FieldsSeq(strings.ReplaceAll(harness.Narrow(text), ",", " ")) {
		card, err := ParseCard(field)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	return cards, nil
}

// Cards is a set of cards: bit c stands for Card c.
type Cards uint64

// Deck is all 52 cards.
const Deck Cards = 0x1fff_1fff_1fff_1fff

// Has reports whether the set holds c.
func (h Cards) Has(c Card) bool { return h&c.Set() != 0 }

// In returns the set's cards of one suit. None are in NoTrump.
func (h Cards) In(s Suit) Cards { return h & (0x1fff << (16 * s)) }

// Len counts the cards.
func (h Cards) Len() int { return bits.OnesCount64(uint64(h)) }

// Lowest returns the lowest card of a set of one suit, which must not be empty.
func (h Cards) Lowest() Card { return Card(bits.TrailingZeros64(uint64(h))) }

// Highest returns the highest card of a set of one suit, which must not be empty.
func (h Cards) Highest() Card { return Card(bits.Len64(uint64(h)) - 1) }

// Cheapest returns a card of the lowest rank in the set, which must not be empty.
func (h Cards) Cheapest() Card {
	cheapest := h.Lowest()
	for c := range h.All() {
		if c.Rank() < cheapest.Rank() {
			cheapest = c
		}
	}
	return cheapest
}

// All yields the cards suit by suit, from the lowest rank up.
func (h Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := h; rest != 0 && yield(rest.Lowest()); rest &= rest - 1 {
		}
	}
}

// Points counts high-card points: four for an ace, down to one for a jack.
func (h Cards) Points() int {
	const twos Cards = 0x0001_0001_0001_0001
	return 4*(h&(twos<<Ace)).Len() + 3*(h&(twos<<King)).Len() + 2*(h&(twos<<Queen)).Len() + (h & (twos << Jack)).Len()
}

// Ranks spells the set's cards of one suit, from the highest down.
func (h Cards) Ranks(s Suit) string {
	var text []byte
	for rest := h.In(s); rest != 0; rest &^= rest.Highest().Set() {
		text = append(text, rankLetters[rest.Highest().Rank()])
	}
	return string(text)
}

// String writes the set as PBN writes a hand, such as "AK3.Q2..JT98".
func (h Cards) String() string {
	return h.Ranks(Spades) + "." + h.Ranks(Hearts) + "." + h.Ranks(Diamonds) + "." + h.Ranks(Clubs)
}

// ParseHolding reads ranks of one suit, such as "AQ103", in any order. A dash is a void.
func ParseHolding(s Suit, ranks string) (Cards, error) {
	var holding Cards
	if ranks == "-" {
		return 0, nil
	}
	for _, letter := range []byte(strings.ReplaceAll(ranks, "10", "T")) {
		rank := letterIndex(rankLetters, letter)
		if rank < 0 {
			return 0, fmt.Errorf("%.20q holds something that is not a rank", ranks)
		}
		card := NewCard(s, Rank(rank))
		if holding.Has(card) {
			return 0, fmt.Errorf("%v is dealt twice", card)
		}
		holding |= card.Set()
	}
	return holding, nil
}
