// Package thesis repeats the bridge experiments of Shih's thesis (2000) with the learners of package sibl.
package thesis

import (
	"slices"
	"strings"

	"zenith/bridge"
	"zenith/bridge/measure"
	"zenith/bridge/sibl"
)

// The attributes of the thesis's Table 4-1, by their place in a state.
const (
	trickNumber = iota
	playNumber
	leader
	player
	currentTrick
	firstHolding
)

// The thesis has declarer sit South, and lists the seats from West.
const (
	seatLetters  = "WNES"
	classLetters = "x9TJQKA"
	empty        = "-"
)

// attributes describes the short representation, which has the hands' cards in one suit,
// or the long one, which has them in all four.
func attributes(long bool) []sibl.Attribute {
	list := []sibl.Attribute{
		{Name: "trick number", Kind: sibl.Numeric, Span: bridge.Tricks - 1, CurrentOnly: true},
		{Name: "play number", Kind: sibl.Numeric, Span: 2*bridge.Tricks - 1, CurrentOnly: true},
		{Name: "leader", Kind: sibl.Discrete, CurrentOnly: true},
		{Name: "player", Kind: sibl.Discrete, CurrentOnly: true},
		{Name: "trick", Kind: sibl.String, CurrentOnly: true},
	}
	for _, seat := range seatLetters {
		for _, suit := range suitsShown(long, bridge.Spades) {
			name := string(seat)
			if long {
				name += " " + suit.String()
			}
			list = append(list, sibl.Attribute{Name: name, Kind: sibl.String})
		}
	}
	return list
}

func suitsShown(long bool, current bridge.Suit) []bridge.Suit {
	if long {
		return bridge.Suits[:]
	}
	return []bridge.Suit{current}
}

// Reading is a way to turn play into states and contexts.
type Reading struct {
	Long     bool `json:"long"`                // describe all four suits
	SameSuit bool `json:"same_suit,omitempty"` // a play's earlier states are those of tricks in its own suit
}

// suitOfTrick returns the suit led or, on lead, the one that is about to be.
func suitOfTrick(view *bridge.View, chosen bridge.Suit) bridge.Suit {
	if trick := view.Trick(); len(trick) > 0 {
		return trick[0].Card.Suit()
	}
	return chosen
}

// stateOf describes a turn of declarer or dummy. The suit is the one led or, on lead, about to be.
// It shows what declarer and dummy hold, and what the defenders played to earlier tricks.
func stateOf(view *bridge.View, suit bridge.Suit, long bool) sibl.State {
	west, trick := view.Contract.Declarer.Next(1), view.Trick()
	played := []byte(strings.Repeat(empty, 4))
	for _, play := range trick {
		played[play.Seat.After(west)] = classLetters[measure.ClassOf(view, play.Card)]
	}
	state := sibl.State{
		trickNumber:  {Number: float64(view.Finished() + 1)},
		playNumber:   {Number: float64(2*view.Finished() + len(trick)/2 + 1)},
		leader:       seatValue(view.Turn.Next(-len(trick)).After(west)),
		player:       seatValue(view.Turn.After(west)),
		currentTrick: {Text: string(played)},
	}
	for i := range seatLetters {
		cards := view.PlayedBy[west.Next(i)] & view.Gone()
		if ours(i) {
			cards = view.Hands[west.Next(i)]
		}
		for _, shown := range suitsShown(long, suitOfTrick(view, suit)) {
			var letters []byte
			for card := range cards.In(shown).All() {
				letters = append(letters, classLetters[measure.RankClass(card.Rank())])
			}
			state = append(state, holding(letters))
		}
	}
	return state
}

func ours(seat int) bool { return seat%2 == 1 }

func seatValue(seat int) sibl.Value { return sibl.Value{Text: seatLetters[seat%4 : seat%4+1]} }

func height(letter byte) int { return strings.IndexByte(classLetters, letter) }

// holding spells some classes from the highest down.
func holding(letters []byte) sibl.Value {
	letters = slices.DeleteFunc(letters, func(letter byte) bool { return letter == empty[0] })
	if len(letters) == 0 {
		return sibl.Value{Text: empty}
	}
	slices.SortFunc(letters, func(a, b byte) int { return height(b) - height(a) })
	return sibl.Value{Text: string(letters)}
}

// guessNext is the short state that would follow a play, if the defenders played small cards
// and the suit were led again. Forward matching has no better knowledge of what is to come.
func guessNext(state sibl.State, action sibl.Class) (sibl.State, bool) {
	next, played := slices.Clone(state), []byte(state[currentTrick].Text)
	first, seat := strings.Index(seatLetters, state[leader].Text), strings.Index(seatLetters, state[player].Text)
	played[seat] = classLetters[action]
	next[firstHolding+seat] = holding([]byte(strings.Replace(state[firstHolding+seat].Text, string(played[seat]), "", 1)))
	next[playNumber].Number++
	for {
		if seat = (seat + 1) % 4; seat == first { // the trick is complete
			for i, letter := range played {
				if height(letter) > height(played[first]) {
					first = i
				}
				if !ours(i) {
					next[firstHolding+i] = holding(append([]byte(next[firstHolding+i].Text), letter))
				}
			}
			seat, played = first, []byte(strings.Repeat(empty, 4))
			next[trickNumber].Number++
		}
		if ours(seat) {
			break
		}
		played[seat] = classLetters[measure.Small]
	}
	next[leader], next[player], next[currentTrick].Text = seatValue(first), seatValue(seat), string(played)
	return next, next[trickNumber].Number <= bridge.Tricks
}
