package thesis

import (
	"slices"

	"zenith/bridge"
)

// tactic is one of the thesis's sequential concepts, with a test for the trick that carries it out.
type tactic struct {
	name                string
	in                  func(p *pastPlay, trick int) bool
	thesisFound, thesis float64 // in a run: those that GIB played, and those that SIBL-SSM did
}

var tactics = []tactic{
	{"finesse", (*pastPlay).finesse, 39, 21},
	{"duck", (*pastPlay).duck, 13, 7},
	{"hold-up", (*pastPlay).holdUp, 9, 6},
}

// pastPlay is a record's finished tricks, seen with hindsight.
type pastPlay struct {
	record *bridge.Record
	tricks []pastTrick
}

type pastTrick struct {
	plays  []bridge.Play
	hands  bridge.Deal // before it
	suit   bridge.Suit
	winner bridge.Play
}

func review(record *bridge.Record) *pastPlay {
	p, hands := &pastPlay{record: record}, record.Deal
	for plays := range slices.Chunk(record.After(len(record.Play)&^3).Plays(), 4) {
		p.tricks = append(p.tricks, pastTrick{plays, hands, plays[0].Card.Suit(), bridge.Winner(plays, record.Contract.Strain)})
		for _, play := range plays {
			hands[play.Seat] &^= play.Card.Set()
		}
	}
	return p
}

func (p *pastPlay) ours(play bridge.Play) bool { return play.Seat.With(p.record.Contract.Declarer) }

// laterWin returns the first later trick in the same suit whose winning play passes a test, or -1.
func (p *pastPlay) laterWin(trick int, passes func(winner bridge.Play) bool) int {
	for later := trick + 1; later < len(p.tricks); later++ {
		if t := p.tricks[later]; t.suit == p.tricks[trick].suit && t.winner.Card.Suit() == t.suit && passes(t.winner) {
			return later
		}
	}
	return -1
}

// finesse: declarer's side leads through an honour, and either wins with a lower card, or sees the
// honour go up and later wins with a lower honour that the third hand held.
func (p *pastPlay) finesse(trick int) bool {
	t := p.tricks[trick]
	second, third := t.hands[t.plays[1].Seat].In(t.suit), t.hands[t.plays[2].Seat].In(t.suit)
	if !p.ours(t.plays[0]) || second == 0 || second.Highest().Rank() < bridge.Jack || t.winner.Card.Suit() != t.suit {
		return false
	}
	if p.ours(t.winner) {
		return second.Highest() > t.winner.Card
	}
	return t.winner == t.plays[1] && t.winner.Card.Rank() >= bridge.Jack && t.plays[0].Card.Rank() < bridge.Jack &&
		p.laterWin(trick, func(w bridge.Play) bool {
			return third.Has(w.Card) && w.Card.Rank() >= bridge.Jack && w.Card < t.winner.Card
		}) >= 0
}

// duck: with five or more cards to the ace opposite at most three, declarer's side leads the suit
// and loses the trick while it keeps the ace, and the long hand later wins with a card below the jack.
func (p *pastPlay) duck(trick int) bool {
	t, deal := p.tricks[trick], p.record.Deal
	if !p.ours(t.plays[0]) || p.ours(t.winner) {
		return false
	}
	ace := bridge.NewCard(t.suit, bridge.Ace)
	return slices.ContainsFunc(t.plays, func(long bridge.Play) bool {
		return p.ours(long) && t.hands[long.Seat].Has(ace) && long.Card != ace &&
			deal[long.Seat].In(t.suit).Len() >= 5 && deal[long.Seat.Partner()].In(t.suit).Len() <= 3 &&
			p.laterWin(trick, func(w bridge.Play) bool { return w.Seat == long.Seat && w.Card.Rank() < bridge.Jack }) >= 0
	})
}

// holdUp: the defence leads a suit in which neither declarer nor dummy was dealt more than three,
// and is let win although one of them holds the best card. That card wins later, and the defence
// wins nothing in the suit after it.
func (p *pastPlay) holdUp(trick int) bool {
	t, declarer := p.tricks[trick], p.record.Contract.Declarer
	best, deal := t.hands.Cards().In(t.suit).Highest(), p.record.Deal
	if p.ours(t.plays[0]) || p.ours(t.winner) || max(deal[declarer].In(t.suit).Len(), deal[declarer.Partner()].In(t.suit).Len()) > 3 {
		return false
	}
	taken := p.laterWin(trick, func(w bridge.Play) bool { return p.ours(w) && w.Card == best })
	return taken >= 0 && p.laterWin(taken, func(w bridge.Play) bool { return !p.ours(w) }) < 0
}

// Tactic is how often a tactic is played in a run's test deals, and how often a learner would
// have played both of declarer's cards to its trick alike.
type Tactic struct {
	Name             string  `json:"name"`
	Found            float64 `json:"found"`
	Reproduced       float64 `json:"reproduced"` // by SIBL-SSM
	Lowest           float64 `json:"lowest_card"`
	ThesisFound      float64 `json:"thesis_found"`
	ThesisReproduced float64 `json:"thesis_reproduced"`
}

// tactics counts the tactics, given the places of SIBL-SSM and of the lowest card among the methods.
func (d *dataset) tactics(runs []run, ssm, lowest int) (counts []Tactic) {
	for _, tactic := range tactics {
		var found, bySSM, byLowest float64
		for _, r := range runs {
			first := 0 // the record's first turn among the test instances
			for _, record := range d.folds[r.fold].Test {
				past := review(&d.records[record])
				for trick := range past.tricks {
					if !tactic.in(past, trick) {
						continue
					}
					found++
					both := func(method int) bool { return !slices.Contains(r.scores[method].hits[first+2*trick:][:2], false) }
					if both(ssm) {
						bySSM++
					}
					if both(lowest) {
						byLowest++
					}
				}
				first += len(d.corpus.Instances([]int{record}))
			}
		}
		n := float64(len(runs))
		counts = append(counts, Tactic{tactic.name, found / n, bySSM / n, byLowest / n, tactic.thesisFound, tactic.thesis})
	}
	return counts
}
