package model

import "zenith/bridge"

// Seats as the hand on turn counts them.
const (
	me = iota
	left
	partner
	right
	nobody
)

// scene is what the player on turn can work out from its view, before any card is considered.
type scene struct {
	*bridge.View
	trump   bridge.Suit
	live    bridge.Cards    // all but those of finished tricks
	unseen  bridge.Cards    // in hidden hands, with no clue to which
	sure    [4]bridge.Cards // seen, or known because the other hidden hand has shown out
	maybe   [4]bridge.Cards // sure, and the unseen cards that the seat may hold
	seen    [4]bool
	ours    bridge.Cards // surely our side's
	theirs  bridge.Cards // in a hand, and not surely our side's
	trick   []bridge.Play
	winning bridge.Play // of the trick, unless it is empty
	suits   [4]suitStory
}

// suitStory is the course of the play in one suit, and what it can still yield.
type suitStory struct {
	firstLeader, lastLeader int // or nobody
	rounds                  int
	ourLeads                int
	idle                    int    // tricks since it was led
	discards                [4]int // by seat; ruffs, if the suit is trumps
	signal                  int    // partner's first card that was not led: 0 if none, else its rank plus 1
	ducked                  int    // rounds that the other side led and won
	prospect
}

// prospect is a rough count of a side's tricks in one suit.
type prospect struct {
	quick  int // without losing the lead
	slow   int // if the cards break evenly and every finesse fails
	lucky  int // if one more of the higher cards can be caught
	losses int // rounds lost on the way to the slow tricks
}

func newScene(view *bridge.View) *scene {
	s := &scene{View: view, trump: view.Contract.Strain, live: bridge.Deck &^ view.Gone(), unseen: view.Unseen(), trick: view.Trick()}
	var holders [4]bridge.Cards
	for seat := range s.sure {
		at := view.Turn.Next(seat)
		if s.seen[seat] = view.Sees(at); !s.seen[seat] {
			holders[seat] = s.unseen &^ view.ShownOut[at]
		}
		s.sure[seat], s.maybe[seat] = view.Hands[at], view.Hands[at]|holders[seat]
	}
	for seat := range s.sure {
		s.sure[seat] |= holders[seat] &^ (holders[(seat+1)%4] | holders[(seat+2)%4] | holders[(seat+3)%4])
		s.unseen &^= s.sure[seat]
	}
	s.ours = s.sure[me] | s.sure[partner]
	s.theirs = s.unseen | s.sure[left] | s.sure[right]
	if len(s.trick) > 0 {
		s.winning = bridge.Winner(s.trick, s.trump)
	}
	s.tellStories()
	return s
}

func (s *scene) seatOf(play bridge.Play) int { return play.Seat.After(s.Turn) }

// past returns a finished trick: 1 is the last. It is empty if there is none that far back.
func (s *scene) past(tricksAgo int) []bridge.Play {
	if at := 4 * (s.Finished() - tricksAgo); at >= 0 {
		return s.Plays()[at : at+4]
	}
	return nil
}

func (s *scene) tellStories() {
	for suit := range s.suits {
		s.suits[suit] = suitStory{firstLeader: nobody, lastLeader: nobody, idle: bridge.Tricks, prospect: s.prospect(bridge.Suit(suit), s.sure[me])}
	}
	for ago := s.Finished(); ago > 0; ago-- {
		trick := s.past(ago)
		led, leader := trick[0].Card.Suit(), s.seatOf(trick[0])
		story := &s.suits[led]
		if story.rounds == 0 {
			story.firstLeader = leader
		}
		story.lastLeader, story.idle = leader, ago-1
		story.rounds++
		story.ourLeads += 1 - leader%2
		story.ducked += leader & s.seatOf(bridge.Winner(trick, s.trump)) & 1
		for _, play := range trick[1:] {
			story := &s.suits[play.Card.Suit()]
			if play.Card.Suit() != led {
				story.discards[s.seatOf(play)]++
			}
			if s.seatOf(play) == partner && story.signal == 0 {
				story.signal = 1 + int(play.Card.Rank())
			}
		}
	}
}

// opposingLength guesses the longer of the opponents' lengths in a suit.
func (s *scene) opposingLength(suit bridge.Suit) int {
	return max(s.sure[left].In(suit).Len(), s.sure[right].In(suit).Len(), s.unseen.In(suit).Len()/2+bit(s.unseen.In(suit) != 0))
}

// prospect counts our side's tricks in a suit if the hand on turn held some cards.
func (s *scene) prospect(suit bridge.Suit, hand bridge.Cards) prospect {
	ours, theirs := (hand | s.sure[partner]).In(suit), s.theirs.In(suit)
	rounds, opposing := max(hand.In(suit).Len(), s.sure[partner].In(suit).Len()), s.opposingLength(suit)
	var p prospect
	if p.quick = min(above(ours, theirs).Len(), rounds); p.quick >= theirs.Len() {
		p.quick = rounds
	}
	p.slow, p.losses = driveOut(ours, theirs, rounds, opposing)
	if p.lucky = p.slow; theirs != 0 && ours&theirs.Highest().Above() != 0 {
		p.lucky, _ = driveOut(ours, theirs&^theirs.Highest().Set(), rounds, opposing)
	}
	return p
}

// driveOut leads our best card for some rounds, and has the opponents beat it whenever they can.
func driveOut(ours, theirs bridge.Cards, rounds, opposing int) (won, lostBefore int) {
	for round := range rounds {
		best := ours.Highest()
		ours &^= best.Set()
		if higher := theirs & best.Above(); higher != 0 && round < opposing {
			theirs &^= higher.Lowest().Set()
		} else {
			won++
			lostBefore = round + 1 - won
		}
	}
	return won, lostBefore
}

// above returns the cards of one suit that are higher than all of some others in it.
func above(cards, others bridge.Cards) bridge.Cards {
	if others == 0 {
		return cards
	}
	return cards & others.Highest().Above()
}

// masters returns a seat's cards of a suit that no opponent can beat in it.
func (s *scene) masters(seat int, suit bridge.Suit) bridge.Cards {
	return above(s.sure[seat].In(suit), s.theirs.In(suit))
}

// entries counts the suits, but for one, in which a seat has a master that its partner can lead to.
func (s *scene) entries(seat int, except bridge.Suit) (n int) {
	for _, suit := range bridge.Suits {
		masters, from := s.masters(seat, suit), s.maybe[partner-seat].In(suit)
		n += bit(suit != except && masters != 0 && from&masters.Highest().Below() != 0)
	}
	return n
}

// toPlay reports whether a seat has yet to play to the trick, after the hand on turn.
func (s *scene) toPlay(seat int) bool { return seat+len(s.trick) < 4 }

// laterOpponents returns what the opponents who have yet to play may hold.
func (s *scene) laterOpponents() (cards bridge.Cards) {
	for _, seat := range [...]int{left, right} {
		if s.toPlay(seat) {
			cards |= s.maybe[seat]
		}
	}
	return cards
}

// ruffRisk is 0 if a seat cannot ruff a suit now, 1 if it might, and 2 if it is void and may have a trump.
func (s *scene) ruffRisk(seat int, suit bridge.Suit) int {
	switch {
	case suit == s.trump || s.maybe[seat].In(s.trump) == 0 || s.sure[seat].In(suit) != 0:
		return 0
	case s.maybe[seat].In(suit) != 0:
		return 1
	}
	return 2
}

// holder says where a live card is: with a seat, unseen (nobody), or on the table.
func (s *scene) holder(c bridge.Card) int {
	for seat, cards := range s.sure {
		if cards.Has(c) {
			return seat
		}
	}
	return nobody + bit(!s.unseen.Has(c))
}

func bit(fact bool) int {
	if fact {
		return 1
	}
	return 0
}
