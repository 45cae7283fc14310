package model

import (
	"slices"

	"zenith/bridge"
)

// A choice is described at three levels: the table, each suit that could be played, and each
// card. Cards are described by their relations to others, so that a precedent in one suit or
// contract serves in another. Changing any attribute changes formatVersion.

// attribute is the range of one attribute's values.
type attribute struct {
	values  int
	ordered bool
}

// description collects attributes' values and, if asked, their ranges.
type description struct {
	values []uint8
	ranges *[]attribute
}

func (d *description) put(value int, a attribute) {
	d.values = append(d.values, uint8(value))
	if d.ranges != nil {
		*d.ranges = append(*d.ranges, a)
	}
}

// count adds an ordered attribute, held to the range from 0 to most.
func (d *description) count(value, most int) {
	d.put(max(0, min(value, most)), attribute{most + 1, true})
}

// oneOf adds an attribute whose values, from 0 to last, have no order.
func (d *description) oneOf(value, last int) { d.put(value, attribute{last + 1, false}) }

func (d *description) flag(fact bool) { d.count(bit(fact), 1) }

// describeTable describes the contract, the trick so far, and the last tricks.
func (s *scene) describeTable(d *description) {
	need, spare := s.Contract.Target()-s.Won, bridge.Tricks-s.Contract.Target()-(s.Finished()-s.Won)
	if !s.Declaring() {
		need, spare = spare+1, need-1
	}
	var quick, slow, open, idle int
	for suit, story := range s.suits {
		quick, slow = quick+story.quick, slow+story.slow
		open += bit(story.quick == 0 && s.theirs.In(bridge.Suit(suit)) != 0)
		idle += s.masters(me, bridge.Suit(suit)).Len()
	}
	remaining := bridge.Tricks - s.Finished()
	d.oneOf(len(s.trick), 3)
	d.oneOf(s.Contract.Dummy().After(s.Turn), 3)
	d.count(s.Finished(), 11)
	d.flag(s.trump != bridge.NoTrump)
	d.count(s.Contract.Level/2, 3)
	d.count(need, 8)
	d.count(spare+1, 5)
	d.count(need-quick+1, 6)
	d.count(need-slow+2, 5)
	d.count(remaining-quick, 7)
	d.count(remaining-slow, 5)
	d.count(remaining-idle, 5)
	d.count(open, 3)
	d.count(s.entries(me, bridge.NoTrump), 3)
	d.count(s.entries(partner, bridge.NoTrump), 3)

	for _, cards := range [...]bridge.Cards{s.sure[me], s.sure[partner], s.sure[left] | s.sure[right], s.unseen} {
		d.count(cards.In(s.trump).Len(), 5)
	}
	d.count(above(s.ours.In(s.trump), s.theirs.In(s.trump)).Len(), 3)
	d.count(above(s.theirs.In(s.trump), s.ours.In(s.trump)).Len(), 2)
	var ruffs [4]int // side-suit losers that a seat could ruff now, and after one more round
	for _, suit := range bridge.Suits {
		for _, seat := range [...]int{me, partner} {
			if short := s.sure[seat].In(suit).Len(); short < 2 && suit != s.trump && s.sure[seat].In(s.trump) != 0 {
				ruffs[seat+short] += max(0, s.sure[partner-seat].In(suit).Len()-max(short, s.suits[suit].quick))
			}
		}
	}
	for _, n := range ruffs {
		d.count(n, 2)
	}

	s.describeTrick(d)
	for ago := 1; ago <= 2; ago++ {
		leader, winner, trumps := nobody, nobody, 0
		if trick := s.past(ago); trick != nil {
			won := bridge.Winner(trick, s.trump)
			leader, winner = s.seatOf(trick[0]), s.seatOf(won)
			trumps = bit(won.Card.Suit() == s.trump) + bit(trick[0].Card.Suit() == s.trump)
		}
		d.oneOf(leader, nobody)
		d.oneOf(winner, nobody)
		d.oneOf(trumps, 2)
	}
}

func (s *scene) describeTrick(d *description) {
	var led, winning bridge.Card
	var following, threats, support bridge.Cards
	var risk, partnerRuffs int
	if len(s.trick) > 0 {
		led, winning = s.trick[0].Card, s.winning.Card
		following = bridge.Deck.In(led.Suit())
		threats = s.laterOpponents() & following & winning.Above()
		if s.toPlay(left) {
			risk = s.ruffRisk(left, led.Suit())
		}
		if s.toPlay(partner) {
			support, partnerRuffs = s.sure[partner]&following&winning.Above(), s.ruffRisk(partner, led.Suit())
		}
	}
	d.flag(following != 0 && s.seatOf(s.winning)%2 == 0)
	d.flag(winning.Suit() != led.Suit())
	d.flag(following != 0 && led.Suit() == s.trump)
	d.count((s.live & following & led.Above()).Len(), 6)
	d.count((s.theirs & following & led.Above()).Len(), 4)
	d.count(int(led.Rank())-6, 6)
	d.count((s.live & following & winning.Above()).Len(), 6)
	d.count(threats.Len(), 3)
	d.count(support.Len(), 2)
	d.flag(above(support, threats) != 0)
	d.count(risk, 2)
	d.count(partnerRuffs, 2)
	d.count((s.unseen & following).Len(), 6)
	d.count((s.sure[partner] & following).Len(), 4)
}

// describeSuit describes how a suit lies, what it can yield, and how it has been played.
func (s *scene) describeSuit(d *description, suit bridge.Suit) {
	story, mine, partners := &s.suits[suit], s.sure[me].In(suit), s.sure[partner].In(suit)
	d.flag(suit == s.trump)
	d.flag(suit <= bridge.Hearts)
	for seat := range s.sure {
		d.count(s.sure[seat].In(suit).Len(), 5)
		if seat != me {
			d.flag(s.maybe[seat].In(suit) == 0)
			d.count(s.ruffRisk(seat, suit), 2)
		}
	}
	d.count(s.unseen.In(suit).Len(), 8)
	d.count(mine.Len()-partners.Len()+3, 6)
	d.count(mine.Len()-s.opposingLength(suit)+3, 6)
	d.count(mine.Len()-(s.sure[left]|s.sure[right]).In(suit).Len()+2, 4)
	d.count((s.ours|s.PlayedBy[s.Turn]|s.PlayedBy[s.Turn.Partner()]).In(suit).Len()-3, 6)
	d.count((mine|s.PlayedBy[s.Turn]).In(suit).Len()-1, 5)
	d.count(mine.Points()/2, 4)
	for rest, place := s.live.In(suit), 0; place < 5; place++ {
		holder := nobody + 2
		if rest != 0 {
			holder = s.holder(rest.Highest())
			rest &^= rest.Highest().Set()
		}
		d.oneOf(holder, nobody+2)
	}

	var longer, longerForMe, richer int // how many other suits are
	for _, other := range bridge.Suits {
		longer += bit(s.ours.In(other).Len() > s.ours.In(suit).Len())
		longerForMe += bit(s.sure[me].In(other).Len() > mine.Len())
		richer += bit(s.suits[other].lucky-s.suits[other].quick > story.lucky-story.quick)
	}
	d.count(longer, 3)
	d.count(longerForMe, 3)
	d.count(richer, 2)
	d.count(story.quick, 4)
	d.count(story.slow-story.quick, 3)
	d.count(story.lucky-story.slow, 1)
	d.count(story.losses, 2)
	d.count(max(mine.Len(), partners.Len())-story.quick, 4)
	d.count(max(mine.Len(), partners.Len())-story.slow, 3)
	d.count(s.masters(me, suit).Len(), 3)
	d.count(s.masters(partner, suit).Len(), 3)
	d.count(above(s.theirs.In(suit), s.ours.In(suit)).Len(), 3)
	d.count(s.entries(me, suit), 2)
	d.count(s.entries(partner, suit), 2)

	d.oneOf(story.firstLeader, nobody)
	d.oneOf(story.lastLeader, nobody)
	d.count(story.rounds, 3)
	d.count(story.ourLeads, 2)
	d.count(story.idle, 4)
	d.count(story.ducked, 2)
	d.flag(len(s.Plays()) > 0 && s.Plays()[0].Card.Suit() == suit)
	d.count(story.discards[me], 2)
	d.count(story.discards[partner], 2)
	d.count(story.discards[left]+story.discards[right], 2)
	d.oneOf((story.signal+3)/4, 4)
}

// describeCard describes the lowest card of a run of equals.
func (s *scene) describeCard(d *description, card bridge.Card) {
	suit, run := card.Suit(), s.Equals(card)
	higher, lower := run.Highest().Above(), card.Below()
	mine, partners := s.sure[me].In(suit), s.sure[partner].In(suit)
	upToNext, downToNext := higher, lower // the gaps to the hand's next cards
	if mine&higher != 0 {
		upToNext &= (mine & higher).Lowest().Below()
	}
	if mine&lower != 0 {
		downToNext &= (mine & lower).Highest().Above()
	}
	d.count(int(card.Rank()), 12)
	d.count(int(run.Highest().Rank())-6, 6)
	d.count(run.Len()-1, 2)
	d.count((s.live & higher).Len(), 7)
	for _, cards := range [...]bridge.Cards{mine, partners, s.theirs, s.sure[left], s.sure[right]} {
		d.count((cards & higher).Len(), 4)
		d.count((cards & lower).Len(), 3)
	}
	d.count((s.theirs&upToNext).Len()+3*bit(mine&higher == 0), 3)
	d.count((s.theirs&downToNext).Len()+3*bit(mine&lower == 0), 3)
	// With partner's cards filling the gaps, it may be as good as the next card up or down.
	d.flag(partners&higher != 0 && s.theirs&higher&(partners&higher).Lowest().Below() == 0)
	d.flag(partners&lower != 0 && s.theirs&lower&(partners&lower).Highest().Above() == 0)

	later := s.laterOpponents().In(suit)
	leads := func(c bridge.Card) bool { return len(s.trick) == 0 || c.Beats(s.winning.Card, s.trump) }
	holds := func(c bridge.Card, against bridge.Cards) bool { return leads(c) && against&c.Above() == 0 }
	next, hasNext := (mine & lower).Highest(), mine&lower != 0
	d.flag(leads(card))
	d.flag(leads(card) && (!hasNext || !leads(next)))
	d.count((later & higher).Len(), 3)
	for _, against := range [...]bridge.Cards{later, later & s.sure[left]} {
		d.flag(holds(card, against))
		d.flag(holds(card, against) && (!hasNext || !holds(next, against)))
	}
	d.flag(leads(card) && hasNext && leads(next) && later&downToNext == 0) // a lower card does as much

	story, rest := &s.suits[suit], mine&^card.Set()
	after := s.prospect(suit, rest)
	d.count(story.quick-after.quick, 2)
	d.count(story.slow-after.slow, 2)
	d.count(story.lucky-after.lucky, 2)
	d.flag(rest != 0 && partners&rest.Lowest().Above() != 0)                 // partner can still be reached in the suit
	d.flag(rest != 0 && partners&rest.Highest().Below() != 0)                // and so can this hand
	d.count(rest.Len()-(s.theirs&above(s.theirs.In(suit), rest)).Len()+2, 4) // guards to spare
}

// level is the attributes of one of the three levels, and where their rows start in a network.
type level struct {
	attributes []attribute
	starts     []int
}

// The three levels, and the number of rows that they take.
var tableLevel, suitLevel, cardLevel, rows = layOut()

func layOut() (table, suit, card level, rows int) {
	spade := bridge.NewCard(bridge.Spades, bridge.Ace)
	s := newScene(bridge.Start(bridge.Deal{bridge.East: bridge.Deck.In(bridge.Spades)}, bridge.Contract{}))
	s.describeTable(&description{ranges: &table.attributes})
	s.describeSuit(&description{ranges: &suit.attributes}, spade.Suit())
	s.describeCard(&description{ranges: &card.attributes}, spade)
	for _, l := range []*level{&table, &suit, &card} {
		for _, a := range l.attributes {
			l.starts, rows = append(l.starts, rows), rows+a.values
		}
	}
	return table, suit, card, rows
}

// choice is the cards that a player can choose from, described.
type choice struct {
	cards []bridge.Card // the lowest of each run of equals, suit by suit
	// values holds the table's attributes, then for each card its suit's, if that is new, and its own.
	values []uint8
}

func describe(view *bridge.View, among bridge.Cards) choice {
	s, c := newScene(view), choice{cards: slices.Collect(view.Distinct(among).All())}
	var buffer [1024]uint8
	d := description{values: buffer[:0]}
	s.describeTable(&d)
	for i, card := range c.cards {
		if c.opensSuit(i) {
			s.describeSuit(&d, card.Suit())
		}
		s.describeCard(&d, card)
	}
	c.values = slices.Clone(d.values)
	return c
}

func (c *choice) opensSuit(i int) bool { return i == 0 || c.cards[i].Suit() != c.cards[i-1].Suit() }

// situation sorts choices into kinds that share no precedents.
type situation int

const situations = 6

// situationOf tells declarer from defender, and a lead from following suit and from being void.
func situationOf(view *bridge.View) situation {
	kind := 0
	if trick := view.Trick(); len(trick) > 0 {
		kind = 1 + bit(view.Hands[view.Turn].In(trick[0].Card.Suit()) == 0)
	}
	return situation(kind + 3*bit(!view.Declaring()))
}
