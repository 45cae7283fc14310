// Package solver finds the result of a bridge position double dummy: with all four hands open
// and best play on both sides.
package solver

import "zenith/bridge"

// Solver solves positions, and keeps what it learns while the deal and the strain stay the same.
// One goroutine at a time may use it. Every position given to it must have all four hands.
type Solver struct {
	tuner  tuner
	deal   bridge.Deal
	trump  uint      // the trump suit, or 4
	trumps uint64    // its cards
	tricks [16]trick // by the number of tricks left
	table  table
	work   int
}

// New returns a solver.
func New() *Solver { return new(Solver) }

// Work counts the positions that the solver has searched. The work of a question depends only on
// the questions asked since the deal or the strain last changed, or since Forget.
func (s *Solver) Work() int { return s.work }

// Forget drops what the solver has learned of the present deal.
func (s *Solver) Forget() { s.deal = bridge.Deal{} }

// Tricks returns how many tricks declarer's side ends with, counting those already won.
func (s *Solver) Tricks(view *bridge.View) int { return s.TricksNear(view, estimate(view)) }

// TricksNear is Tricks, and faster the nearer the guess.
func (s *Solver) TricksNear(view *bridge.View, guess int) int {
	return s.TricksWithin(view, guess, 0, bridge.Tricks)
}

// TricksWithin is TricksNear for an answer known to be from low to high.
func (s *Solver) TricksWithin(view *bridge.View, guess, low, high int) int {
	low, high = max(low, view.Won), min(high, view.Won+bridge.Tricks-view.Finished())
	for low < high {
		guess = min(max(guess, low+1), high)
		if s.Makes(view, guess) {
			low = guess
		} else {
			high = guess - 1
		}
	}
	return low
}

// Makes reports whether declarer's side ends with at least some number of tricks.
func (s *Solver) Makes(view *bridge.View, tricks int) bool {
	left, need := bridge.Tricks-view.Finished(), tricks-view.Won
	if need <= 0 || need > left {
		return need <= 0
	}
	if deal, trump := view.Dealt(), view.Contract.Strain; deal != s.deal || uint(trump) != s.trump {
		s.deal, s.trump, s.trumps = deal, uint(trump), uint64(bridge.Deck.In(trump))
		s.table.reset()
		for left := range s.tricks {
			s.tricks[left] = trick{left: left}
		}
	}
	played := view.Trick()
	declarerLed := view.Turn.Next(-len(played)).With(view.Contract.Declarer)
	if !declarerLed {
		need = left - need + 1
	}
	p, numbers := positionOf(view)
	t := &s.tricks[left]
	t.position, t.hands, t.need, t.seat = p, p.hands(), need, uint(view.Turn.Next(-len(played)))
	var made bool
	if len(played) == 0 {
		made, _ = s.lead(t)
	} else {
		var winner uint
		for seat, play := range played {
			winner = s.put(t, uint(seat), winner, numbers.of(play.Card))
		}
		made, _ = s.choose(t, uint(len(played)), winner)
	}
	return made == declarerLed
}

// Outcome is the number of tricks that declarer's side ends with after a card.
type Outcome struct {
	Card   bridge.Card `json:"card"`
	Tricks int         `json:"tricks"`
}

// Cards returns the outcome of each of some legal cards, suit by suit from the lowest up.
func (s *Solver) Cards(view *bridge.View, cards bridge.Cards) []Outcome {
	best := s.Tricks(view)
	low, high, guess := best, bridge.Tricks, best+1
	if view.Declaring() {
		low, high, guess = 0, best, best
	}
	outcomes := make([]Outcome, 0, cards.Len())
	var solved bridge.Cards // the last card searched, and its equals
	var tricks int
	for card := range cards.All() {
		if !solved.Has(card) {
			after := *view
			after.MustPlay(card)
			solved, tricks = view.Equals(card), s.TricksWithin(&after, guess, low, high)
		}
		outcomes = append(outcomes, Outcome{card, tricks})
	}
	return outcomes
}

// Table is declarer's tricks, by strain and declarer.
type Table [len(bridge.Strains)][len(bridge.Seats)]int

// Table solves a deal in every strain with every declarer.
func (s *Solver) Table(deal bridge.Deal) Table {
	var table Table
	for _, strain := range bridge.Strains {
		row := &table[strain]
		for _, declarer := range bridge.Seats {
			view := bridge.Start(deal, bridge.Contract{Level: 1, Strain: strain, Declarer: declarer})
			switch declarer {
			case bridge.North:
				row[declarer] = s.Tricks(view)
			case bridge.East:
				row[declarer] = s.TricksNear(view, bridge.Tricks-row[bridge.North])
			default:
				row[declarer] = s.TricksNear(view, row[declarer.Partner()])
			}
		}
	}
	return table
}

// estimate guesses declarer's tricks from the sides' shares of the top cards and the trumps.
func estimate(view *bridge.View) int {
	declarer, trump := view.Contract.Declarer, view.Contract.Strain
	all, ours := view.Hands.Cards(), view.Hands[declarer]|view.Hands[declarer.Partner()]
	var balance float64 // of tricks, in declarer's favour
	for _, suit := range bridge.Suits {
		rest := all.In(suit)
		for _, worth := range [...]float64{0.95, 0.65, 0.4, 0.2, 0.1} {
			if rest == 0 {
				break
			}
			if !ours.Has(rest.Highest()) {
				worth = -worth
			}
			balance += worth
			rest &^= rest.Highest().Set()
		}
	}
	if trump != bridge.NoTrump {
		balance = 0.85*balance + 0.45*float64(2*ours.In(trump).Len()-all.In(trump).Len())
	}
	left := float64(bridge.Tricks - view.Finished())
	return view.Won + int(left/2+balance*left/bridge.Tricks+0.6)
}
