package thesis

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"zenith/bridge"
	"zenith/bridge/measure"
	"zenith/bridge/sibl"
	"zenith/bridge/teacher"
	"zenith/internal/harness"
)

// Playout is how a declarer does on test deals against the teacher's defence.
type Playout struct {
	Name       string  `json:"name"`
	TrickRatio float64 `json:"trick_ratio"`      // tricks taken over tricks contracted for
	DealRatio  float64 `json:"deal_ratio"`       // contracts made
	Thesis     float64 `json:"thesis,omitempty"` // its deal ratio
}

// gibDealRatio is the only such figure in the thesis: GIB made 187 of its 200 contracts.
const gibDealRatio = 0.94

// declarer makes a player of a method. The guide picks the suit of a lead or a discard,
// which the thesis's learners cannot, and the lowest card of the class is played.
func declarer(t *trained, choose method, guide bridge.Player, rng *rand.Rand) bridge.Player {
	var states []sibl.State
	return func(view *bridge.View) (bridge.Card, error) {
		cards := view.Legal()
		if cards.In(cards.Lowest().Suit()) != cards {
			guided, err := guide(view)
			if err != nil {
				return 0, err
			}
			cards = cards.In(guided.Suit())
		}
		states = append(states, stateOf(view, cards.Lowest().Suit(), false))
		class := choose(t.decision(states, measure.Classes(view, cards), rng)).Class
		for card := range cards.All() {
			if measure.ClassOf(view, card) == class {
				return card, nil
			}
		}
		return 0, fmt.Errorf("the learner chose a class that %v cannot play", view.Turn)
	}
}

// remembering spares a player the positions of one deal that several playouts share.
func remembering(player bridge.Player) bridge.Player {
	chosen := map[bridge.History]bridge.Card{}
	return func(view *bridge.View) (card bridge.Card, err error) {
		card, known := chosen[view.History]
		if !known {
			card, err = player(view)
			chosen[view.History] = card
		}
		return card, err
	}
}

// playOut has the teacher and some entries declare test deals, from each record's opening lead on.
func (e Experiment) playOut(ctx context.Context, d *dataset, runs []run, entries []entry) ([]Playout, error) {
	chosen := measure.SampleDeals(d.records, e.Playouts, e.Seed)
	teachers := harness.Workers(e.Threads, func() *teacher.Teacher { return teacher.New(e.Samples, e.Seed) })
	results, err := harness.MapWith(ctx, len(chosen), teachers, func(t *teacher.Teacher, i int) (tricks []int, err error) {
		e.Progress.Statusf("playing out deal %d of %d", i+1, len(chosen))
		fold := slices.IndexFunc(d.folds, func(f measure.Fold) bool { return slices.Contains(f.Test, chosen[i]) })
		guide := remembering(t.Choose)
		players := []bridge.Player{guide}
		for _, entry := range entries {
			players = append(players, declarer(runs[fold].trained, entry.choose, guide, harness.Rand(e.Seed, "sibl playout", i)))
		}
		for _, player := range players {
			record := d.records[chosen[i]]
			record.Play = slices.Clone(record.Play[:1])
			if err := bridge.Sides(record.Contract, player, guide).PlayOut(&record); err != nil {
				return nil, err
			}
			tricks = append(tricks, record.Result)
		}
		return tricks, nil
	})
	if err != nil {
		return nil, err
	}
	playouts := []Playout{{Name: "the teacher", Thesis: gibDealRatio}}
	for _, entry := range entries {
		playouts = append(playouts, Playout{Name: entry.name})
	}
	for player := range playouts {
		var tricks, made measure.Tally
		for i, result := range results {
			target := d.records[chosen[i]].Contract.Target()
			tricks.Add(measure.Tally{Hits: result[player], Tries: target})
			made.Count(result[player] >= target)
		}
		playouts[player].TrickRatio, playouts[player].DealRatio = tricks.Ratio(), made.Ratio()
	}
	return playouts, nil
}
