package report

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
	"zenith/othello/builtin"
	"zenith/theory"
)

// OfModel describes a model, with every feature that its run made and the run's curves.
func OfModel(ctx context.Context, a *arena.Arena, m *models.Model) (*Document, error) {
	if err := m.LoadAll(); err != nil {
		return nil, err
	}
	log, err := readLog(m)
	if err != nil {
		return nil, err
	}
	e, err := newExplorer(ctx, a, m)
	if err != nil {
		return nil, err
	}
	d := &Document{Title: "What Zenith found in " + gameName(m.Rules.Theory), Subtitle: "The built-in model", Explorer: e}
	if m.Dir() != "" {
		d.Subtitle = "The run " + runName(m.Dir())
	}
	d.Figures = []Figure{{whole(len(m.Features)), "features derived"}, {whole(len(m.Active())), "active"}}
	if len(e.Known) > 0 {
		d.Figures = append(d.Figures, Figure{fmt.Sprintf("%d of %d", len(m.KnownNames()), len(e.Known)), "known features found"})
	}
	if len(log) > 0 {
		d.addRun(log)
	}
	return d, e.addSheet(m, log)
}

// readRunFile returns no text for a model that is kept without that file of its run.
func readRunFile(m *models.Model, name string) (path string, text []byte, err error) {
	read, path := harness.ReadFile, filepath.Join(m.Dir(), name)
	if m.Path == builtin.Name {
		read = builtin.ReadFile
	} else if m.Dir() == "" {
		return path, nil, nil
	}
	if text, err = read(path); errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return path, text, err
}

func readLog(m *models.Model) ([]discover.Cycle, error) {
	path, text, err := readRunFile(m, discover.LogFile)
	if err != nil {
		return nil, err
	}
	return discover.ParseLog(path, text)
}

// gameName returns the name of the built-in theory that has the same clauses, if there is one.
func gameName(t *theory.Theory) string {
	if builtIn, err := features.BuiltInTheory(t.Name, t.Fingerprint()); err == nil {
		return strings.ToUpper(builtIn.Name[:1]) + strings.ReplaceAll(builtIn.Name[1:], "_", " ")
	}
	return "the rules"
}

// runName is a folder's own name: a report that is passed on should not give away its author's paths.
func runName(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return filepath.Base(dir)
}

func (d *Document) addRun(log []discover.Cycle) {
	last, seconds := log[len(log)-1], 0.0
	for _, c := range log {
		seconds += c.Seconds
		d.Explorer.Cycles = append(d.Explorer.Cycles, Cycle{c.Games, c.Entered, c.Left})
	}
	for i, f := range d.Explorer.Features {
		d.Explorer.Features[i].Made = discover.CycleThatMade(log, f.ID)
	}
	d.Figures = append(d.Figures, Figure{whole(last.Games), "games"}, Figure{percent(last.Accuracy), "held-out accuracy"})
	if seconds > 0 {
		d.Figures = append(d.Figures, Figure{(time.Duration(max(1, seconds)) * time.Second).String(), fmt.Sprintf("in %d cycles", len(log))})
	}
	if len(log) > 1 {
		d.Panels = curves(log)
	}
}

func curves(log []discover.Cycle) []Panel {
	series := func(name string, y func(discover.Cycle) float64) Series { return Series{Name: name, Y: each(log, y)} }
	games := each(log, func(c discover.Cycle) float64 { return float64(c.Games) })
	plot := func(percent bool, series ...Series) *Plot {
		return &Plot{X: games, XLabel: "games", LogX: games[len(games)-1] > 100*games[0] && games[0] > 0, Percent: percent, Series: series}
	}
	panels := []Panel{{
		Title: "Accuracy", Note: "How often the model ranks a pair of positions from held-out games as their values do.",
		Plot: plot(true, series("accuracy", func(c discover.Cycle) float64 { return c.Accuracy })),
	}}
	if first := log[0].Strength; !slices.ContainsFunc(log, func(c discover.Cycle) bool { return c.Strength.Games == 0 }) {
		score := scoreSeries(each(log, func(c discover.Cycle) discover.Strength { return c.Strength }))
		panels = append(panels, Panel{
			Title: "Strength", Plot: plot(true, score),
			Note: fmt.Sprintf("Its score in %d games against the %s baseline after each cycle, both at depth %d, with the 95%% interval.", first.Games, first.Against, first.Depth),
		})
	}
	return append(panels, Panel{
		Title: "Turnover", Note: "The features that it played with after each cycle, and how many of those were new.",
		Plot: plot(false,
			series("active", func(c discover.Cycle) float64 { return float64(c.Active) }),
			series("new", func(c discover.Cycle) float64 { return float64(len(c.Entered)) })),
	})
}

func each[T, U any](list []T, of func(T) U) []U {
	mapped := make([]U, len(list))
	for i, item := range list {
		mapped[i] = of(item)
	}
	return mapped
}

// whole writes a count with commas between the thousands.
func whole[N int | float64](n N) string {
	return message.NewPrinter(language.English).Sprintf("%.0f", float64(n))
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
