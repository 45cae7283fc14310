// Package measure scores bridge players: by their agreement with recorded play, and by the
// double-dummy tricks that they give away.
package measure

import (
	"fmt"

	"zenith/bridge"
	"zenith/bridge/sibl"
	"zenith/internal/harness"
)

// Small is the class "x": a card below the nine, or any card of another suit than the one led.
// The classes above it are the nine to the ace.
const Small sibl.Class = 0

// ClassOf returns the class of a card of the hand on turn.
func ClassOf(view *bridge.View, card bridge.Card) sibl.Class {
	if trick := view.Trick(); len(trick) > 0 && trick[0].Card.Suit() != card.Suit() {
		return Small
	}
	return RankClass(card.Rank())
}

// RankClass returns the class of a rank in the suit led.
func RankClass(rank bridge.Rank) sibl.Class {
	return sibl.Class(max(rank, bridge.Nine-1) - (bridge.Nine - 1))
}

// Classes returns the classes of some cards of the hand on turn.
func Classes(view *bridge.View, cards bridge.Cards) (classes sibl.ClassSet) {
	for card := range cards.All() {
		classes |= 1 << ClassOf(view, card)
	}
	return classes
}

// Right returns the classes that the play ratio counts as right: those of the card played and its equals.
func Right(view *bridge.View, played bridge.Card) sibl.ClassSet {
	return Classes(view, view.Equals(played))
}

// Fold is a split of records, given by their indices.
type Fold = harness.Fold

// FoldsByDeal splits records so that all those of one deal, however it is turned, stay together.
func FoldsByDeal(records []bridge.Record, seed uint64, folds int) ([]Fold, error) {
	deals := ByDeal(records)
	if len(deals) < folds {
		return nil, fmt.Errorf("%d folds need as many different deals with play, and there are %d", folds, len(deals))
	}
	recordsOf := func(chosen []int) (indices []int) {
		for _, deal := range chosen {
			indices = append(indices, deals[deal]...)
		}
		return indices
	}
	var split []Fold
	for _, fold := range harness.Folds(seed, len(deals), folds) {
		split = append(split, Fold{Train: recordsOf(fold.Train), Test: recordsOf(fold.Test)})
	}
	return split, nil
}

// ByDeal lists the records of each deal, in order of first appearance.
func ByDeal(records []bridge.Record) (deals [][]int) {
	numbers := map[bridge.Deal]int{}
	for i := range records {
		deal := records[i].Deal.Canonical()
		if _, seen := numbers[deal]; !seen {
			numbers[deal], deals = len(deals), append(deals, nil)
		}
		deals[numbers[deal]] = append(deals[numbers[deal]], i)
	}
	return deals
}

// Played returns the records in which declarer's side plays a card.
func Played(records []bridge.Record) (played []bridge.Record) {
	for _, record := range records {
		if len(record.Play) > 1 {
			played = append(played, record)
		}
	}
	return played
}

// Tally counts hits among tries.
type Tally struct{ Hits, Tries int }

// Count adds one try.
func (t *Tally) Count(hit bool) {
	if t.Tries++; hit {
		t.Hits++
	}
}

// Add adds another tally.
func (t *Tally) Add(other Tally) { t.Hits, t.Tries = t.Hits+other.Hits, t.Tries+other.Tries }

// Ratio is the share of hits, or 0 if there were no tries.
func (t Tally) Ratio() float64 { return float64(t.Hits) / float64(max(t.Tries, 1)) }

// Baselines is the play ratios of rules that learn nothing.
type Baselines struct {
	AlwaysSmall float64 `json:"always_x"`
	Lowest      float64 `json:"lowest_card"`
	Random      float64 `json:"random_card"`
	// NoChoice is the share of plays at which every legal card of the suit counts as right.
	NoChoice float64 `json:"no_choice"`
}

// BaselinesOf scores the trivial rules on declarer's plays, with the suit given.
func BaselinesOf(records []bridge.Record) Baselines {
	var small, lowest, forced Tally
	var random float64
	for i := range records {
		for view, card := range records[i].Turns() {
			if !view.Declaring() {
				continue
			}
			right, suit := Right(view, card), view.Legal().In(card.Suit())
			small.Count(right.Has(Small))
			lowest.Count(right.Has(ClassOf(view, suit.Lowest())))
			var each Tally
			for other := range suit.All() {
				each.Count(right.Has(ClassOf(view, other)))
			}
			random += each.Ratio()
			forced.Count(each.Hits == each.Tries)
		}
	}
	return Baselines{small.Ratio(), lowest.Ratio(), random / float64(max(small.Tries, 1)), forced.Ratio()}
}
