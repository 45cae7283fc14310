package report

import (
	"fmt"
	"slices"
	"strings"

	"zenith/cmd/internal/models"
	"zenith/features"
	"zenith/features/discover"
	"zenith/features/explain"
)

// mostIdeas is how many features a class can be handed.
const mostIdeas = 16

// addSheet chooses the features that a person can learn from, and introduces them.
func (e *Explorer) addSheet(m *models.Model, log []discover.Cycle) error {
	readable, err := m.Readable()
	if err != nil {
		return err
	}
	ideas := slices.DeleteFunc(features.ByBenefit(readable.Active()), func(f *features.Feature) bool { return explain.Form(f) == "table" })
	e.Ideas = each(ideas[:min(len(ideas), mostIdeas)], func(f *features.Feature) string { return f.Name })
	e.Introduction = introduction(m, readable, log, len(e.Ideas)) + " " + e.units
	path, text, err := readRunFile(m, discover.SizesFile)
	if err != nil || text == nil {
		return err
	}
	sizes, err := discover.ParseSizes(path, text)
	if len(sizes) > 1 {
		e.BySize = bySize(sizes)
	}
	return err
}

func introduction(m *models.Model, readable *features.Model, log []discover.Cycle, shown int) string {
	var said []string
	if len(log) > 0 {
		said = append(said, fmt.Sprintf("Zenith made %s features from the rules, and weighed them in %s games.", whole(len(m.Features)), whole(log[len(log)-1].Games)))
	}
	switch used := len(readable.Active()); {
	case shown < used:
		said = append(said, fmt.Sprintf("These are the %d most useful of the %d that it kept.", shown, used))
	case readable != m.Model:
		said = append(said, "It plays with large tables, and explains its play by these ideas, the most useful first.")
	default:
		said = append(said, "It judges a position by these ideas alone, the most useful first.")
	}
	return strings.Join(said, " ")
}

// bySize plots the best model of each size: its strength if that was measured, and otherwise its accuracy.
func bySize(sizes []discover.Size) *Panel {
	plot := &Plot{X: each(sizes, func(s discover.Size) float64 { return float64(len(s.Features)) }), XLabel: "ideas in the model", Percent: true}
	if slices.ContainsFunc(sizes, func(s discover.Size) bool { return s.Strength.Games == 0 }) {
		plot.Series = []Series{{Name: "accuracy", Y: each(sizes, func(s discover.Size) float64 { return s.Accuracy })}}
		return &Panel{Title: "Accuracy against size", Note: "How often the best model of each size ranks two held-out positions rightly.", Plot: plot}
	}
	first := sizes[0].Strength
	plot.Series = []Series{scoreSeries(each(sizes, func(s discover.Size) discover.Strength { return s.Strength }))}
	return &Panel{
		Title: "Strength against size", Plot: plot,
		Note: fmt.Sprintf("The best model of each size, in %d games against %s at depth %d, with the 95%% interval.", first.Games, first.Against, first.Depth),
	}
}

func scoreSeries(matches []discover.Strength) Series {
	return Series{
		Name: "score",
		Y:    each(matches, func(s discover.Strength) float64 { return s.Score.Mean }),
		Low:  each(matches, func(s discover.Strength) float64 { return s.Score.Low }),
		High: each(matches, func(s discover.Strength) float64 { return s.Score.High }),
	}
}
