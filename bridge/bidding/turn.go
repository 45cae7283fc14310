package bidding

import (
	"slices"

	"zenith/bridge"
)

// call is one turn of an auction, once it has been read.
type call struct {
	name       string
	seat       bridge.Seat
	level      int // 0 unless it is a bid
	strain     bridge.Suit
	convention convention
}

func parseCall(name string) call {
	bid, _ := bridge.ParseContract(name) // level 0 for the calls that are not bids
	return call{name: name, level: bid.Level, strain: bid.Strain}
}

func (c call) isBid() bool { return c.level > 0 }

// isAction reports whether the call is a bid, a double or a redouble.
func (c call) isAction() bool {
	return c.isBid() || c.name == bridge.Double || c.name == bridge.Redouble
}

// namesSuit reports whether the call is a natural bid of a suit.
func (c call) namesSuit() bool {
	return c.isBid() && c.strain != bridge.NoTrump && c.convention < artificial
}

// turn is a call, and the auction before it.
type turn struct {
	reading *Reading
	earlier []call
	seat    bridge.Seat
	call    call
}

func (t *turn) callsThat(holds func(call) bool) []call {
	return slices.DeleteFunc(slices.Clone(t.earlier), func(c call) bool { return !holds(c) })
}

func (t *turn) actionsOf(seat bridge.Seat) []call {
	return t.callsThat(func(c call) bool { return c.seat == seat && c.isAction() })
}

// opening returns the first bid, and lastBid the latest. Each is the zero call if nobody has bid.
func (t *turn) opening() call {
	if first := slices.IndexFunc(t.earlier, call.isBid); first >= 0 {
		return t.earlier[first]
	}
	return call{}
}

func (t *turn) lastBid() call {
	for _, c := range slices.Backward(t.earlier) {
		if c.isBid() {
			return c
		}
	}
	return call{}
}

// ago returns the call of some turns before: 1 is the right-hand opponent's, and 2 is partner's.
func (t *turn) ago(turns int) call {
	if turns > len(t.earlier) {
		return call{}
	}
	return t.earlier[len(t.earlier)-turns]
}

// opposed reports whether the opponents have done anything but pass.
func (t *turn) opposed() bool {
	return len(t.actionsOf(t.seat.Next(1)))+len(t.actionsOf(t.seat.Next(3))) > 0
}

// balancing reports whether a pass would end the auction.
func (t *turn) balancing() bool { return t.ago(1).name == bridge.Pass && t.ago(2).name == bridge.Pass }

// passedHand reports whether the player declined to open.
func (t *turn) passedHand() bool {
	opened := slices.IndexFunc(t.earlier, call.isBid)
	return opened > 0 && slices.ContainsFunc(t.earlier[:opened], func(c call) bool { return c.seat == t.seat })
}

// cheapest returns the lowest level at which a strain can be bid.
func (t *turn) cheapest(strain bridge.Suit) int {
	last := t.lastBid()
	if last.isBid() && strain.Rank() > last.strain.Rank() {
		return last.level
	}
	return last.level + 1
}

// jump counts the levels that the bid skips.
func (t *turn) jump() int { return max(t.call.level-t.cheapest(t.call.strain), 0) }

// shown returns the length that a seat has promised in a suit.
func (t *turn) shown(seat bridge.Seat, suit bridge.Suit) int {
	return t.reading.Shown(seat).Lengths[suit]
}

// holds reports whether a seat has bid a suit naturally, or has promised length in it.
func (t *turn) holds(seat bridge.Seat, suit bridge.Suit) bool {
	return t.shown(seat, suit) >= 4 || slices.ContainsFunc(t.earlier, func(c call) bool {
		return c.seat == seat && c.namesSuit() && c.strain == suit && t.shown(seat, suit) >= 3
	})
}

func suitsThat(holds func(bridge.Suit) bool) []bridge.Suit {
	return slices.DeleteFunc(slices.Clone(bridge.Suits[:]), func(suit bridge.Suit) bool { return !holds(suit) })
}

func (t *turn) ours(suit bridge.Suit) bool {
	return t.holds(t.seat, suit) || t.holds(t.seat.Partner(), suit)
}

func (t *turn) theirs(suit bridge.Suit) bool {
	return !t.ours(suit) && (t.holds(t.seat.Next(1), suit) || t.holds(t.seat.Next(3), suit))
}

func (t *turn) unbid(suit bridge.Suit) bool { return !t.ours(suit) && !t.theirs(suit) }

func (t *turn) unbidMajors() []bridge.Suit {
	return suitsThat(func(suit bridge.Suit) bool { return isMajor(suit) && t.unbid(suit) })
}

// agreed reports whether both partners have shown a suit, with eight cards between them.
func (t *turn) agreed(suit bridge.Suit) bool {
	mine, partners := t.shown(t.seat, suit), t.shown(t.seat.Partner(), suit)
	return min(mine, partners) > 0 && mine+partners >= 8
}

// meaning reads the call as natural bidding.
func (t *turn) meaning() *meaning {
	mine, partners := t.actionsOf(t.seat), t.actionsOf(t.seat.Partner())
	switch {
	case t.call.name == bridge.Unknown:
		return means(artificial)
	case !t.opening().isBid():
		return t.open()
	case len(mine) == 0 && len(partners) == 0:
		return t.intervene()
	}
	if m := t.conventional(); m != nil {
		return m
	}
	switch {
	case len(mine) > 0 || len(partners) > 1:
		return t.rebid(mine, partners)
	case partners[0].convention == takeout:
		return t.answerDouble()
	}
	return t.respond(partners[0])
}
