package bridge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"zenith/internal/harness"
)

// writtenHand is a hand as a person writes it: the cards that are named, and the x's of each suit.
type writtenHand struct {
	named Cards
	small [4]int
}

// ParseDeal reads a deal as PBN writes it: a seat, a colon and four hands clockwise.
// A hand that is not known is "-". Cards written as x are the lowest that are left.
func ParseDeal(text string) (Deal, error) {
	record, err := ParseRecordDeal(text)
	return record.Deal, err
}

// ParseRecordDeal is ParseDeal for a new record, which remembers the cards that were written as x.
func ParseRecordDeal(text string) (Record, error) {
	hands, err := splitHands(text)
	if err != nil {
		return Record{}, err
	}
	return RecordOfHands(hands)
}

// RecordOfHands starts a record with four hands, by seat. Each has dots between its suits or a
// letter before each, and one that is not known is empty or "-".
func RecordOfHands(hands [4]string) (Record, error) {
	deal, small, err := readHands(hands, func(d Deal) (Deal, error) {
		if size := d[North].Len(); 0 < size && size < Tricks && d.Cards().Len() == 4*size && d.check(size) == nil {
			return d, fmt.Errorf("each hand has %d cards, so this is an ending; 'zenith bridge solve --ending' takes those", size)
		}
		return d.Completed()
	})
	return Record{Deal: deal, Small: small, Result: NoResult}, err
}

// ParseEnding reads four hands of any one size, written as a deal is.
func ParseEnding(text string) (Deal, error) {
	hands, err := splitHands(text)
	if err != nil {
		return Deal{}, err
	}
	deal, _, err := readHands(hands, func(d Deal) (Deal, error) {
		if seat := slices.Index(d[:], 0); seat >= 0 {
			return d, fmt.Errorf("%v has no cards", Seat(seat))
		}
		return d, d.check(d[North].Len())
	})
	return deal, err
}

// splitHands reads "N:hand hand hand hand", or four pairs of a seat and its hand.
func splitHands(text string) (hands [4]string, err error) {
	fields := strings.Fields(strings.ReplaceAll(harness.Narrow(text), ":", " "))
	if len(fields) == 0 {
		return hands, errors.New("the deal is empty")
	}
	first, err := ParseSeat(fields[0])
	if err != nil {
		return hands, errors.New(`a deal is a seat, a colon and four hands, as in "N:AK3.Q2.J854.T976 ..."`)
	}
	if len(fields) == 2*len(hands) {
		for pair := range slices.Chunk(fields, 2) {
			if seat, err := ParseSeat(pair[0]); err == nil {
				hands[seat] = pair[1]
			}
		}
		if !slices.Contains(hands[:], "") {
			return hands, nil
		}
	}
	if len(fields) != 1+len(hands) {
		return hands, fmt.Errorf("a deal has four hands with spaces between, and this has %d; write - for one that is not known", len(fields)-1)
	}
	for i, hand := range fields[1:] {
		hands[first.Next(i)] = hand
	}
	return hands, nil
}

// readHands returns the only deal that the hands can mean and that check accepts.
func readHands(hands [4]string, check func(Deal) (Deal, error)) (deal Deal, small Cards, err error) {
	var readings [4][]writtenHand
	combinations := 1
	for seat, text := range hands {
		if readings[seat], err = handReadings(text); err != nil {
			return Deal{}, 0, err
		}
		combinations *= len(readings[seat])
	}
	found := false
	for number := range combinations {
		var written [4]writtenHand
		for seat, options := range readings {
			written[seat], number = options[number%len(options)], number/len(options)
		}
		candidate, itsSmall, failure := dealSmall(written)
		if failure == nil {
			candidate, failure = check(candidate)
		}
		switch {
		case failure != nil:
			err = cmp.Or(err, failure)
		case found && candidate != deal:
			return Deal{}, 0, errors.New("a hand has four dots, and it is not clear which suit is void")
		default:
			deal, small, found = candidate, itsSmall, true
		}
	}
	if found {
		return deal, small, nil
	}
	return Deal{}, 0, err
}

// handReadings returns what a hand may mean. That is one thing, unless a void has an extra dot.
func handReadings(text string) ([]writtenHand, error) {
	if text == "" || text == "-" {
		return []writtenHand{{}}, nil
	}
	plain := strings.ToUpper(suitSymbols.Replace(text))
	if strings.ContainsAny(plain, suitLetters) {
		hand, err := letteredHand(plain)
		return []writtenHand{hand}, err
	}
	holdings := strings.Split(plain, ".")
	var choices [][]string
	if len(holdings) == len(Suits) {
		choices = append(choices, holdings)
	}
	for i, holding := range holdings {
		if len(holdings) == len(Suits)+1 && holding == "" {
			choices = append(choices, slices.Concat(holdings[:i], holdings[i+1:]))
		}
	}
	if choices == nil {
		return nil, fmt.Errorf("the hand %.30q does not have four suits with dots between", text)
	}
	readings := make([]writtenHand, len(choices))
	for i, choice := range choices {
		for suit, ranks := range choice {
			if err := readings[i].add(Suit(suit), ranks); err != nil {
				return nil, err
			}
		}
	}
	return readings, nil
}

// letteredHand reads suits in any order, each after its letter.
func letteredHand(text string) (hand writtenHand, err error) {
	for rest := strings.Join(strings.Fields(text), ""); rest != "" && err == nil; {
		suit := strings.IndexByte(suitLetters, rest[0])
		if suit < 0 {
			return hand, fmt.Errorf("the hand %.30q names some of its suits, but not the first", text)
		}
		end := 1 + strings.IndexAny(rest[1:]+suitLetters, suitLetters)
		err, rest = hand.add(Suit(suit), strings.TrimRight(rest[1:end], ".")), rest[end:]
	}
	return hand, err
}

func (h *writtenHand) add(suit Suit, ranks string) error {
	holding, err := ParseHolding(suit, strings.ReplaceAll(ranks, "X", ""))
	if twice := h.named & holding; twice != 0 {
		return fmt.Errorf("%v is dealt twice", twice.Lowest())
	}
	h.named |= holding
	h.small[suit] += strings.Count(ranks, "X")
	return err
}

// dealSmall gives each x the lowest card that is left. The hand whose named cards go lowest is served first.
func dealSmall(hands [4]writtenHand) (deal Deal, small Cards, err error) {
	for seat, hand := range hands {
		deal[seat] = hand.named
	}
	for _, suit := range Suits {
		seats := Seats
		slices.SortStableFunc(seats[:], func(a, b Seat) int {
			return cmp.Compare(hands[a].named.In(suit).Lowest(), hands[b].named.In(suit).Lowest())
		})
		for _, seat := range seats {
			for range hands[seat].small[suit] {
				left := spotCards(suit) &^ deal.Cards()
				if left == 0 {
					return deal, 0, fmt.Errorf("the deal has more x's in the suit %v than there are cards below the jack", suit)
				}
				deal[seat] |= left.Lowest().Set()
				small |= left.Lowest().Set()
			}
		}
	}
	return deal, small, nil
}

// spotCards returns the cards of a suit that an x may stand for.
func spotCards(suit Suit) Cards { return NewCard(suit, Jack).Below() }
