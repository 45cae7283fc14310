package model

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"zenith/bridge"
	"zenith/features/phrase"
)

// Advice is a card and the reasons for it.
type Advice struct {
	Seat    bridge.Seat `json:"seat"`
	Card    bridge.Card `json:"card"`
	Options []Option    `json:"options"` // the best first
	Explanation
}

// Option is a run of equal cards that could be played.
type Option struct {
	Card    bridge.Card   `json:"card"`    // the lowest of them
	Equals  []bridge.Card `json:"equals"`  // the others
	Support float64       `json:"support"` // the chance that the players in the records would choose it
}

// Explanation is what speaks for a card.
type Explanation struct {
	Reasons    []Reason    `json:"reasons"`    // the most favourable first
	Precedents []Precedent `json:"precedents"` // the closest first
}

// Reason is a feature in which a card differs from its best rival.
type Reason struct {
	Feature string      `json:"feature"`
	Phrase  string      `json:"phrase"`
	Value   float64     `json:"value"`   // the feature's count after the card
	Against float64     `json:"against"` // and after the rival
	Share   float64     `json:"share"`   // of all the differences; negative if it favours the rival
	Rival   bridge.Card `json:"rival"`

	isTest bool // its phrase is a statement, and its count 0 or 1
}

// String says how the card differs from its rival.
func (r Reason) String() string {
	switch {
	case !r.isTest:
		return fmt.Sprintf("%s: %v, where %v has %v", r.Phrase, r.Value, r.Rival, r.Against)
	case r.Value > r.Against:
		return r.Phrase
	}
	return fmt.Sprintf("with %v, %s", r.Rival, r.Phrase)
}

// Precedent is a turn at which somebody played a card like the one advised.
type Precedent struct {
	bridge.Source
	Title     string        `json:"title"`
	Closeness float64       `json:"closeness"` // its weight in the vote: 1 for a twin, and less with distance
	Deal      bridge.Deal   `json:"deal"`
	Contract  string        `json:"contract"`
	Declarer  bridge.Seat   `json:"declarer"`
	Trick     int           `json:"trick"`
	Holding   string        `json:"holding"`  // the player's ranks in the card's suit
	Sequence  []bridge.Play `json:"sequence"` // the two tricks before, and this one as far as the card
}

// checkTurn says why a view leaves nothing to choose from, if it does.
func checkTurn(view *bridge.View) error {
	if view.Over() {
		return errors.New("the play is over")
	}
	for _, seat := range bridge.Seats {
		if view.Sees(seat) && view.Dealt()[seat].Len() != bridge.Tricks {
			return fmt.Errorf("%v is to play and sees %v's hand, but the deal does not give it", view.Turn, seat)
		}
	}
	return nil
}

// Advise chooses a card, and explains it with up to some number of precedents.
func (m *Model) Advise(view *bridge.View, precedents int) (Advice, error) {
	w, err := m.Weigh(view)
	if err != nil {
		return Advice{}, err
	}
	advice, chances, ranking := Advice{Seat: view.Turn}, w.chances(Window), w.ranking(Window)
	for _, i := range ranking {
		card := w.cards[i]
		advice.Options = append(advice.Options, Option{card, slices.AppendSeq([]bridge.Card{}, (view.Equals(card) &^ card.Set()).All()), chances[i]})
	}
	advice.Card, advice.Explanation = w.cards[ranking[0]], m.explain(view, w, ranking[0], precedents)
	return advice, nil
}

// Explain says what speaks for any legal card, with up to some number of precedents.
func (m *Model) Explain(view *bridge.View, card bridge.Card, precedents int) (Explanation, error) {
	w, err := m.Weigh(view)
	if err != nil {
		return Explanation{}, err
	}
	if !view.Legal().Has(card) {
		return Explanation{}, fmt.Errorf("%v cannot play %v", view.Turn, card)
	}
	return m.explain(view, w, slices.Index(w.cards, view.Equals(card).Lowest()), precedents), nil
}

// leastCloseness is what a precedent must have to be shown.
const leastCloseness = 0.3

func (m *Model) explain(view *bridge.View, w *Weighing, card, precedents int) Explanation {
	e := Explanation{Reasons: []Reason{}, Precedents: []Precedent{}}
	if len(w.cards) == 1 {
		return e
	}
	rivals := slices.DeleteFunc(w.ranking(Window), func(i int) bool { return i == card })
	e.Reasons = m.reasons(w, card, rivals[0])
	for _, match := range w.recollections[card].Nearest(leastCloseness) {
		if len(e.Precedents) == precedents {
			break
		}
		from := w.memory.sources[match.Instance]
		g := &m.Games[from.game]
		if then, played := g.turn(int(from.ply)); circumstancesOf(then, played) == circumstancesOf(view, w.cards[card]) {
			e.Precedents = append(e.Precedents, m.precedent(g, then, played, match.Closeness))
		}
	}
	return e
}

func (m *Model) reasons(w *Weighing, card, rival int) []Reason {
	reasons, narrator, total := []Reason{}, phrase.New(m.Features.Rules), 0.0
	for i, f := range m.active {
		if lead := float64(w.terms[card][i] - w.terms[rival][i]); lead != 0 {
			value, against := w.readings[card].Counts[i].Own, w.readings[rival].Counts[i].Own
			reasons = append(reasons, Reason{f.Name, narrator.Phrase(f.Clause), float64(value), float64(against), lead, w.cards[rival], len(f.Clause.Vars) == 0})
			total += math.Abs(lead)
		}
	}
	for i := range reasons {
		reasons[i].Share /= total
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return cmp.Compare(b.Share, a.Share) })
	return reasons
}

// circumstances is what a player would notice first if it differed between a play and its precedent.
// It only decides which precedents are shown.
type circumstances struct {
	noTrumps, trump, follows, wins, master, honour bool
	length                                         int // of the hand's suit, up to four
}

func circumstancesOf(view *bridge.View, card bridge.Card) circumstances {
	trumps, equals := view.Contract.Strain, view.Equals(card)
	trick := append(slices.Clone(view.Trick()), bridge.Play{Seat: view.Turn, Card: card})
	return circumstances{
		noTrumps: trumps == bridge.NoTrump, trump: card.Suit() == trumps, follows: card.Suit() == trick[0].Card.Suit(),
		wins: bridge.Winner(trick, trumps).Seat == view.Turn, master: equals.Highest().Above()&^view.Gone() == 0,
		honour: equals.Highest().Rank() >= bridge.Ten, length: min(view.Hands[view.Turn].In(card.Suit()).Len(), 4),
	}
}

// turn returns the position after some cards, and the card that was played next.
func (g *game) turn(ply int) (*bridge.View, bridge.Card) {
	view := bridge.Start(g.Deal, g.Contract)
	for _, card := range g.Play[:ply] {
		view.MustPlay(bridge.Card(card))
	}
	return view, bridge.Card(g.Play[ply])
}

func (m *Model) precedent(g *game, view *bridge.View, card bridge.Card, closeness float64) Precedent {
	trick, holding := view.Finished(), view.Hands[view.Turn].Ranks(card.Suit())
	view.MustPlay(card)
	return Precedent{
		Source: bridge.Source{File: m.Files[g.File], Line: g.Line}, Title: g.Title, Closeness: closeness,
		Deal: g.Deal, Contract: g.Contract.String(), Declarer: g.Contract.Declarer, Trick: trick + 1,
		Holding: holding, Sequence: view.Plays()[4*max(trick-2, 0):],
	}
}
