package solver

import (
	_ "embed"
	"math/bits"
)

// Cards are tried in the order of a score: the sum of the weights of a few features, each a
// handful of facts packed into a word. The weights are fitted by tune_test.go to make searches
// short. They change how long an answer takes, never the answer. To refit them:
//
//	go test -tags tune -run Tune -timeout 30m ./bridge/solver

const weightBits = 17

//go:embed order.bin
var weightFile []byte

// weights holds a signed byte for each hash of a feature.
var weights = (*[1 << weightBits]byte)(weightFile)

// weigh returns the weight of one kind of feature with the given facts.
func (s *Solver) weigh(kind, facts uint64) int32 {
	i := (facts<<5 | kind) * 0x9e3779b97f4a7c15 >> (64 - weightBits)
	if tuning {
		s.tuner.note(i)
	}
	return int32(int8(weights[i]))
}

// moveList holds cards, each in the low byte of its score.
type moveList struct {
	moves [16]int32
	count int
}

func (l *moveList) add(card uint, score int32) {
	l.moves[l.count&15] = score<<8 | int32(card)
	l.count++
}

func (l *moveList) takeBest() uint {
	best, at := l.moves[0], 0
	for i := 1; i < l.count; i++ {
		if move := l.moves[i&15]; move > best {
			best, at = move, i
		}
	}
	l.count--
	l.moves[at&15] = l.moves[l.count&15]
	return uint(best & 63)
}

func bit(fact bool) uint64 {
	if fact {
		return 1
	}
	return 0
}

// capped limits each of four lengths to 3, 4 or 5 and packs them into 16 bits.
func capped(lengths, limit uint64) uint64 {
	over := (lengths + (15-limit)*topCards) >> 4 & topCards * 15
	lengths = lengths&^over | limit*topCards&over
	return lengths * (1<<48 | 1<<36 | 1<<24 | 1<<12) >> 48
}

// holders returns a bit for each seat that has a length.
func holders(lengths uint64) uint64 {
	return (lengths + 15*topCards) >> 4 & topCards * (1<<48 | 1<<33 | 1<<18 | 1<<3) >> 48 & 15
}

// owners packs into 10 bits who holds the top few cards, at most five, of the suit that starts at a card.
func (t *trick) owners(first uint, few uint64) uint64 {
	return t.odd>>(first&63)&(1<<few-1)<<5 | t.late>>(first&63)&(1<<few-1)
}

// standing packs into 5 bits a card's place, whether it is its hand's lowest of the suit, and
// whether it heads a run.
func standing(hand uint64, card uint) uint64 {
	rest := hand & suitOf(card) >> (card & 63)
	return uint64(min(card&15, 7))<<2 | bit(rest&(rest+1) == 0)<<1 | rest>>1&1
}

// outlook packs into 4 bits how many tricks a seat's side needs and how many it can spare.
func (t *trick) outlook(seat uint) uint64 {
	need, spare := t.need-1, t.left-t.need
	if seat&1 != 0 {
		need, spare = spare, need
	}
	return uint64(min(need, 3)<<2 | min(spare, 3))
}

// kind packs into 2 bits whether a suit is trumps, a side suit, or one of a play without trumps.
func (s *Solver) kind(t *trick, card uint) uint64 {
	return bit(t.all&s.trumps != 0) + bit(card>>4 == s.trump)
}

// trumpLengths is lengthsOf the trump suit.
func (s *Solver) trumpLengths(t *trick) uint64 {
	if s.trumps == 0 {
		return 0
	}
	return t.lengthsOf(s.trump << 4)
}

// score lists some of a seat's legal cards with their scores.
func (s *Solver) score(t *trick, seat, winner uint, cards uint64, list *moveList) {
	list.count = 0
	switch {
	case seat == leader:
		s.scoreLeads(t, cards, list)
	case cards&t.led != 0:
		s.scoreFollows(t, seat, winner, cards, list)
	default:
		s.scoreDiscards(t, seat, winner, cards, list)
	}
}

func (s *Solver) scoreLeads(t *trick, cards uint64, list *moveList) {
	trumpLengths, outlook := s.trumpLengths(t), t.outlook(leader)
	trumpHolders, trumpShape := holders(trumpLengths), capped(trumpLengths, 4)
	trumpTops := t.owners(s.trump<<4, 1) * bit(trumpLengths != 0)
	lastLead := uint(*t.lastSuccess(leader))
	partnerEntries := uint64(min(bits.OnesCount64(t.hands[third]&topCards), 2))
	theirEntries := bit(t.hands[second]&topCards != 0)<<1 | bit(t.hands[fourth]&topCards != 0)
	for cards != 0 {
		first := firstCard(cards) & 48
		lengths, kind := t.lengthsOf(first), s.kind(t, first)
		ruffs := (trumpHolders&^holders(lengths))<<2 | kind
		two, short := t.owners(first, 2), capped(lengths, 2)
		again := bit(lastLead&48 == first)
		known := bit(t.shapeLead&48 == first && t.shapeLead != noCard)
		choices := uint64(bits.OnesCount64(runTops(t.hands[second]&suitOf(first)))<<3 | bits.OnesCount64(runTops(t.hands[fourth]&suitOf(first))))
		suit := s.weigh(0, capped(lengths, 5)<<12|t.owners(first, 1)<<2|kind) +
			s.weigh(1, trumpShape<<16|trumpTops<<6|ruffs) +
			s.weigh(2, two<<10|partnerEntries<<8|theirEntries<<6|ruffs) +
			s.weigh(3, choices<<8|known<<7|again<<6|ruffs) +
			s.weigh(4, capped(lengths, 3)<<12|two<<2|kind)
		for ; cards&suitOf(first) != 0; cards &= cards - 1 {
			card := firstCard(cards)
			standing := standing(t.hands[leader], card)
			list.add(card, suit+
				s.weigh(5, t.owners(first, 5)<<7|standing<<2|kind)+
				s.weigh(6, two<<15|outlook<<11|standing>>1<<6|ruffs)+
				s.weigh(7, short<<17|t.owners(first, 1)<<7|standing<<2|kind)+
				s.weigh(8, bit(card == t.shapeLead)<<9|known<<8|bit(card == lastLead)<<7|again<<6|outlook<<2|kind))
			s.tuner.noteCard(card, 4)
		}
	}
}

// threats returns a later seat's cards of the suit led or, if it has none, its trumps.
func (s *Solver) threats(t *trick, seat uint) uint64 {
	hand := t.hands[seat&3] & (uint64(seat>>2) - 1) // no seat comes after the fourth
	if hand&t.led != 0 {
		return hand & t.led
	}
	return hand & s.trumps
}

// prospects packs into 8 bits the seat, who is winning the trick, and who can still beat that card.
// It also returns the next hand's threats.
func (s *Solver) prospects(t *trick, seat, winner uint) (facts, opponent uint64) {
	opponent = s.threats(t, seat+1)
	partner := s.threats(t, seat+2)
	winning := t.cards[winner&3]
	beating := s.beating(winning)
	facts = uint64(seat<<6|(winner^seat)&1<<5) | bit(winning^t.cards[leader] >= 16)<<4 |
		bit(opponent&beating != 0)<<3 | bit(partner&beating != 0)<<2 | bit(opponent&t.led == 0)<<1 | bit(partner&(opponent&-opponent-1) != 0)
	return facts, opponent
}

func (s *Solver) scoreFollows(t *trick, seat, winner uint, cards uint64, list *moveList) {
	first := t.cards[leader] & 48
	prospects, opponent := s.prospects(t, seat, winner)
	winning, last := t.cards[winner&3], uint(*t.lastSuccess(seat))
	beating, topping := s.beating(winning), opponent&t.led
	topping = topping&-topping - 1
	situation := prospects<<6 | t.outlook(seat)<<2 | s.kind(t, first)
	layout := capped(t.lengthsOf(first), 3)<<3 | prospects>>5
	tops := t.owners(first, 5)<<6 | uint64(min(winning&15, 5))<<3 | prospects>>5
	for ; cards != 0; cards &= cards - 1 {
		card, lower := firstCard(cards), cards&(cards-1)
		// Whether it takes the lead and tops the next hand, and whether a lower card would.
		effect := beating>>(card&63)&1<<4 | topping>>(card&63)&1<<3 | bit(lower == 0)<<2 | bit(lower&beating != 0)<<1 | bit(lower&topping != 0)
		list.add(card, s.weigh(9, situation<<5|effect)+
			s.weigh(10, layout<<6|bit(card == last)<<5|effect)+
			s.weigh(11, tops<<5|uint64(min(card&15, 5))<<2|effect>>2&1<<1|effect>>4))
		s.tuner.noteCard(card, 3)
	}
}

func (s *Solver) scoreDiscards(t *trick, seat, winner uint, cards uint64, list *moveList) {
	prospects, _ := s.prospects(t, seat, winner)
	situation := prospects<<4 | t.outlook(seat)
	hand, beating := t.hands[seat&3], s.beating(t.cards[winner&3])
	last := uint(*t.lastSuccess(seat))
	own := t.position // as this seat sees it
	own.passLead(seat)
	for cards != 0 {
		first := firstCard(cards) & 48
		lengths, kind := own.lengthsOf(first), s.kind(t, first)
		four := own.odd>>(first&63)&15<<4 | own.late>>(first&63)&15
		suit := s.weigh(13, capped(lengths, 5)<<10|four&0x11<<2|kind) +
			s.weigh(14, four<<9|min(lengths&15, 5)<<6|min(max(lengths>>16&15, lengths>>48), 5)<<2|kind)
		for ; cards&suitOf(first) != 0; cards &= cards - 1 {
			card := firstCard(cards)
			standing := standing(hand, card)
			effect := beating>>(card&63)&1<<3 | standing>>1&1<<2 | kind
			list.add(card, suit+
				s.weigh(15, situation<<5|bit(last&48 == first)<<4|effect)+
				s.weigh(16, four&0x77<<9|standing<<4|effect))
			s.tuner.noteCard(card, 2)
		}
	}
}
