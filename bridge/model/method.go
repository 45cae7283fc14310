package model

import (
	"slices"

	"zenith/bridge"
	"zenith/features"
	"zenith/features/discover"
	"zenith/theory"
	"zenith/transform"
)

// effort is how far a discovery searches: its cycles, and the new clauses of each.
type effort struct{ cycles, develop int }

// A search is longer where there are more choices to tell good features from lucky ones.
func fromNothing(choices int) effort { return effort{cycles: min(24, 2+choices/400), develop: 1000} }
func goingOn(choices int) effort     { return effort{cycles: min(12, 2+choices/4000), develop: 600} }

// reweighing makes no new feature.
var reweighing = effort{cycles: 1}

// method is the discovery cycle as card play needs it. A turn ends the game, so there is nothing to
// regress through; the theory has many short words, which Qualify joins; and no search pays for a
// feature's operations.
func (e effort) method(size int) *discover.Method {
	m := &discover.Method{
		Transformations: []transform.Transformation{transform.Drop, transform.Recount, transform.Qualify},
		Uncombined:      []string{transform.Or.Name},
		Phases:          len(bridge.Seats), MaxActive: size, Working: size + size/5, MaxConditions: 3, MaxEffort: 6, MakesSense: makesSense,
		EffortPrice: 0.00002, Chance: 1.5, Caution: 0.03,
		TrialExamples: 16_000, TrialStages: len(bridge.Seats), Retried: 150,
		Cycles: e.cycles, Develop: e.develop,
	}
	for _, how := range transform.SetCombinations() {
		m.Uncombined = append(m.Uncombined, how.Name)
	}
	return m
}

// The theory's words that rank a card beside the one chosen, those that say where a card is, and the
// facts that the words are defined by.
var (
	relations   = []string{"higher", "lower", "equal"}
	places      = []string{"holds", "ours", "theirs", "unseen", "played", "on_table", "threat", "may_play"}
	bookkeeping = []string{"leader", "declarer", "hidden", "trumps", "shown_out", "has_led"}
)

// makesSense reports whether a clause is in the theory's words, and speaks of no thing but cards. Those
// must rank beside the card chosen, or lie in some place. If the clause also says when it applies, they
// must then be of the suit chosen: "the cards of my hand, when I play an honour" would be a roundabout
// way to tell how late in the play it is.
func makesSense(_ *theory.Theory, c features.Clause) bool {
	var ofCards, related, inSuit, placed, conditional, foreign bool
	theory.EachCall(c.Conditions, func(call theory.Term, _ bool) {
		variables := slices.DeleteFunc(theory.VarNames(call), features.IsSide)
		ofCards, conditional = ofCards || len(variables) > 0, conditional || len(variables) == 0
		related, placed = related || slices.Contains(relations, call.Name), placed || slices.Contains(places, call.Name)
		inSuit = inSuit || call.Name == "same_suit"
		foreign = foreign || slices.Contains(bookkeeping, call.Name) || len(variables) > 0 && !slices.Equal(variables, []string{"Card"})
	})
	return !foreign && (!ofCards || related || placed && (inSuit || !conditional))
}
