package experiment

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/othello/known"
)

// ResultsFile holds a Book.
const ResultsFile = "experiments.json"

// Book is the newest results of each experiment that has been run in a folder.
type Book struct {
	Experiments []Results `json:"experiments"`
}

// Results is what one experiment measured.
type Results struct {
	Name     string `json:"name"`
	Title    string `json:"title"`
	Question string `json:"question"`
	Sizes
	Baseline string `json:"baseline"`
	Depth    int    `json:"depth"` // of the matches
	Arms     []Arm  `json:"arms"`
}

// Arm sums up the trials of one way to learn. Its intervals are over the seeds.
type Arm struct {
	Label    string           `json:"label"`
	Baseline harness.Estimate `json:"against_baseline"`
	Rival    harness.Estimate `json:"against_default"`
	Accuracy harness.Estimate `json:"accuracy"`
	Trials   []Trial          `json:"trials"`
}

// Trial is one arm with one seed.
type Trial struct {
	Seed     uint64  `json:"seed"`
	Dir      string  `json:"folder"`
	Baseline float64 `json:"against_baseline"`
	Rival    float64 `json:"against_default"` // the default method's model from a seed of its own
	Accuracy float64 `json:"accuracy"`
	Made     int     `json:"features_made"`
	Active   int     `json:"features_active"`
	Seconds  float64 `json:"seconds"` // of learning, by the clock
	Known    []Known `json:"known"`
}

// Known is a feature that people have a name for, as a trial derived it.
type Known struct {
	Name   string `json:"name"`
	Steps  int    `json:"steps"` // in its first derivation
	Active bool   `json:"active"`
}

func newTrial(m *features.Model, seed uint64, dir string, took time.Duration) Trial {
	t := Trial{Seed: seed, Dir: dir, Made: len(m.Features), Active: len(m.Active()), Seconds: took.Round(time.Millisecond).Seconds(), Known: []Known{}}
	index := m.ByName()
	for _, f := range m.Features {
		if f.KnownAs == "" {
			continue
		}
		k := Known{explain.OwnName(f), 1, f.Active()}
		for d := f.Derivations[0]; len(d.Parents) > 0; d = index[d.Parents[0].Name].Derivations[d.Parents[0].Derivation] {
			k.Steps++
		}
		t.Known = append(t.Known, k)
	}
	return t
}

func (a Arm) mean(of func(Trial) float64) harness.Estimate {
	samples := make([]float64, len(a.Trials))
	for i, t := range a.Trials {
		samples[i] = of(t)
	}
	return harness.Mean(samples)
}

func newArm(label string, trials []Trial) Arm {
	a := Arm{Label: label, Trials: trials}
	share := func(of func(Trial) float64) harness.Estimate {
		e := a.mean(of)
		e.Low, e.High = max(0, e.Low), min(1, e.High)
		return e
	}
	a.Baseline = share(func(t Trial) float64 { return t.Baseline })
	a.Rival = share(func(t Trial) float64 { return t.Rival })
	a.Accuracy = share(func(t Trial) float64 { return t.Accuracy })
	return a
}

// Method says in a sentence how the figures were made.
func (r Results) Method() string {
	intervals := fmt.Sprintf("Ranges are 95%% intervals over %d seeds.", r.Seeds)
	if r.Seeds == 1 {
		intervals = "There is one seed, and so no intervals."
	}
	return fmt.Sprintf("Each row learned %s from %d games. Scores are from %d games at depth %d, against %s and against a default model of another seed. %s",
		r.Theory, r.Games, r.MatchGames, r.Depth, r.Baseline, intervals)
}

// Table has a row for each arm, after one that names the columns.
func (r Results) Table() [][]string {
	percent := func(e harness.Estimate) string {
		if r.Seeds == 1 {
			return fmt.Sprintf("%.1f%%", 100*e.Mean)
		}
		return fmt.Sprintf("%.1f%% (%.0f–%.0f)", 100*e.Mean, 100*e.Low, 100*e.High)
	}
	rows := [][]string{{"", "against " + r.Baseline, "against default", "accuracy", "made", "active", "seconds"}}
	for _, a := range r.Arms {
		whole := func(of func(Trial) float64) string { return fmt.Sprintf("%.0f", a.mean(of).Mean) }
		rows = append(rows, []string{
			a.Label, percent(a.Baseline), percent(a.Rival), percent(a.Accuracy), whole(func(t Trial) float64 { return float64(t.Made) }),
			whole(func(t Trial) float64 { return float64(t.Active) }), whole(func(t Trial) float64 { return t.Seconds }),
		})
	}
	return rows
}

// KnownCaption explains a KnownTable.
const KnownCaption = "Known features: in how many seeds each was derived, and in brackets the mean steps from the rules."

// KnownTable is like Table, with a column for each known feature. It is nil if none was derived.
func (r Results) KnownTable() [][]string {
	rows, found := [][]string{append([]string{""}, known.Names()...)}, false
	for _, a := range r.Arms {
		row := []string{a.Label}
		for _, name := range known.Names() {
			seeds, steps := 0, 0
			for _, t := range a.Trials {
				if i := slices.IndexFunc(t.Known, func(k Known) bool { return strings.EqualFold(k.Name, name) }); i >= 0 {
					seeds, steps, found = seeds+1, steps+t.Known[i].Steps, true
				}
			}
			if row = append(row, "–"); seeds > 0 {
				row[len(row)-1] = fmt.Sprintf("%d (%.0f)", seeds, float64(steps)/float64(seeds))
			}
		}
		rows = append(rows, row)
	}
	if !found {
		return nil
	}
	return rows
}

// addTo replaces the experiment's earlier results in the Book at a path.
func (r Results) addTo(path string) error {
	var book Book
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &book)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is damaged; remove it: %w", path, err)
	}
	book.Experiments = append(slices.DeleteFunc(book.Experiments, func(old Results) bool { return old.Name == r.Name }), r)
	return writeJSON(path, book)
}

func writeJSON[T any](path string, value T) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return harness.WriteFile(path, append(text, '\n'))
}
