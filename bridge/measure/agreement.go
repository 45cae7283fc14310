package measure

import (
	"zenith/bridge"
	"zenith/bridge/model"
	"zenith/internal/harness"
)

// Agreement is how often a free choice of suit and rank is the card played, or an equal of it.
type Agreement struct {
	Declarer       float64 `json:"declarer"`
	Defence        float64 `json:"defence"`
	LowestDeclarer float64 `json:"lowest_card_declarer"`
	LowestDefence  float64 `json:"lowest_card_defence"`
}

// Parts is how the default learner does with less than all of itself, and what the rest adds.
type Parts struct {
	LTUAlone Score `json:"ltu_alone"`
	OneState Score `json:"one_state"` // with precedents, compared without the plays before them
	// The gains in play ratio, of OneState over LTUAlone and of the whole learner over OneState.
	PrecedentsAdd Estimate `json:"precedents_add"`
	SequenceAdds  Estimate `json:"sequence_adds"`
}

// Score is a play ratio, and the whole-card agreement of each side.
type Score struct {
	PlayRatio float64 `json:"play_ratio"`
	Declarer  float64 `json:"declarer"`
	Defence   float64 `json:"defence"`
}

// The ways of choosing that are compared.
const (
	ltuAlone = iota
	oneState
	wholeLearner
	lowestCard
	ways
)

// tallies is how often each way of choosing agrees with some records.
type tallies [ways]struct{ ratio, declarer, defence Tally }

func (t *tallies) add(other tallies) {
	for way := range t {
		t[way].ratio.Add(other[way].ratio)
		t[way].declarer.Add(other[way].declarer)
		t[way].defence.Add(other[way].defence)
	}
}

func (t *tallies) score(way int) Score {
	return Score{t[way].ratio.Ratio(), t[way].declarer.Ratio(), t[way].defence.Ratio()}
}

func agreement(m *model.Model, record *bridge.Record) (t tallies, err error) {
	for open, played := range record.Turns() {
		view := open.Visible()
		weighing, err := m.Weigh(view)
		if err != nil {
			return t, err
		}
		for way := range t {
			choose := bridge.Cards.Cheapest
			if way != lowestCard {
				states := [...]int{ltuAlone: 0, oneState: 1, wholeLearner: model.Window}[way]
				choose = func(among bridge.Cards) bridge.Card { return weighing.Best(among, states) }
			}
			agrees := view.Equals(played).Has(choose(view.Legal()))
			if !view.Declaring() {
				t[way].defence.Count(agrees)
				continue
			}
			t[way].declarer.Count(agrees)
			t[way].ratio.Count(Right(view, played).Has(ClassOf(view, choose(view.Legal().In(played.Suit())))))
		}
	}
	return t, nil
}

// addAgreement sums up the tallies of some records. Its intervals treat each deal as one trial.
func (r *Report) addAgreement(byRecord []tallies, deals [][]int) {
	var all tallies
	byDeal := make([]tallies, len(deals))
	for i, records := range deals {
		for _, record := range records {
			byDeal[i].add(byRecord[record])
		}
		all.add(byDeal[i])
	}
	gain := func(better, worse int) Estimate {
		playsInADeal := float64(max(1, r.Plays)) / float64(len(deals))
		var gains []float64
		for _, t := range byDeal {
			gains = append(gains, float64(t[better].ratio.Hits-t[worse].ratio.Hits)/playsInADeal)
		}
		return harness.Mean(gains)
	}
	whole, lowest := all.score(wholeLearner), all.score(lowestCard)
	r.PlayRatio, r.WholeCard = whole.PlayRatio, &Agreement{whole.Declarer, whole.Defence, lowest.Declarer, lowest.Defence}
	r.Parts = &Parts{all.score(ltuAlone), all.score(oneState), gain(oneState, ltuAlone), gain(wholeLearner, oneState)}
}
