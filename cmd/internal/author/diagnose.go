package author

import (
	"context"
	"fmt"
	"slices"

	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/transform"
)

// Below these, a run is thought too small or its accuracy no better than a coin's.
const (
	usefulAccuracy = 0.55
	enoughGames    = 200
	enoughFeatures = 100
)

// Diagnosis says that a discovery found nothing useful, and what may have caused that.
type Diagnosis struct {
	Symptom string   `json:"symptom"`
	Causes  []string `json:"causes"`
}

// Diagnose returns nil unless a model has no features, ranks positions by chance, or cannot beat
// its baseline. last is the run's last cycle, and score the result of the match.
func Diagnose(ctx context.Context, m *features.Model, last discover.Cycle, score harness.Estimate) *Diagnosis {
	d := &Diagnosis{}
	switch {
	case slices.ContainsFunc(m.Features, func(f *features.Feature) bool {
		return len(f.Derivations) > 0 && f.Derivations[0].Transformation == transform.FactName
	}):
		return nil // it was not meant to find anything
	case len(m.Active()) == 0:
		d.Symptom = "no feature explained the results of the games"
	case last.Accuracy < usefulAccuracy:
		d.Symptom = "the features rank unseen positions little better than a coin would"
	case score.Mean <= 0.5:
		d.Symptom = "the model does not beat the baseline"
	default:
		return nil
	}
	if d.Causes = Causes(ctx, m.Rules); len(d.Causes) > 0 {
		return d
	}
	if last.Games < enoughGames {
		d.Causes = append(d.Causes, fmt.Sprintf("%d games are few; try --games 500", last.Games))
	} else if last.Candidates < enoughFeatures {
		d.Causes = append(d.Causes, fmt.Sprintf("only %d features were weighed. They come from opening up the rules, so state those as relations between cells, and declare fewer of them operational", last.Candidates))
	}
	if m.Rules.Theory.Definition(theory.Progress) == nil {
		d.Causes = append(d.Causes, "the theory has no progress/1, so one set of weights must serve the whole game")
	}
	if len(d.Causes) == 0 {
		d.Causes = append(d.Causes, "the rules show no fault. A short search may already decide this game, or its value may be no weighted sum of counts; try more --games, or your own --features")
	}
	return d
}

// Causes lists what in some rules leaves a discovery little to learn.
func Causes(ctx context.Context, rules *compile.Rules) []string {
	s, err := newSurvey(ctx, rules, enoughGames, 1)
	if err != nil {
		return []string{err.Error()}
	}
	var causes []string
	for _, doubt := range s.doubts {
		causes = append(causes, doubt.String())
	}
	if len(causes) == 0 && len(s.Wins) > 0 && slices.Max(s.Wins) == s.Games {
		causes = append(causes, fmt.Sprintf("%s won all %d random games", s.Roles[slices.Index(s.Wins, s.Games)], s.Games))
	}
	if s.Length.Max <= 2 {
		causes = append(causes, "a game lasts at most two moves, so the search sees its end from the start")
	}
	return causes
}
