package features

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/game"
)

// FormatVersion is the version of the files that Save writes.
const FormatVersion = 2

// The files of a model.
const (
	ModelFile    = "features.pl" // the active features, the known ones, and their ancestors
	InactiveFile = "inactive.pl" // every other feature
	ReadableFile = "readable.pl" // the few features that explain a model with large tables
	TheoryFile   = "theory.pl"
)

const modelHeader = `%% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
%% weights, its value for that side and its value for the other side, each times its weight.
%% Edit it freely: docs/models.md describes every line.

zenith_format(%d).
%s.

:- style_check(-singleton).
:- discontiguous((weights/3, weights/4, weighed_as/2, title/2, table_weights/2, measured/2, derivation/4, addition/2)).
:- multifile((weighed_as/2, title/2, measured/2, derivation/4)).
:- ensure_loaded(theory).

%% The progress at which each phase begins, and each phase's offset.
phases(%s).
offsets(%s).
`

const inactiveHeader = `%% The other features and derivations that discovery made. Load features.pl first.

zenith_format(%d).

:- style_check(-singleton).
:- discontiguous((weighed_as/2, title/2, measured/2, derivation/4)).
:- multifile((weighed_as/2, title/2, measured/2, derivation/4)).
`

// Save writes a model into a folder, which it makes if need be. Each file is replaced atomically, and ModelFile last.
func (m *Model) Save(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	readable, err := m.Readable()
	if err != nil {
		return err
	}
	type file struct {
		name    string
		content []byte
	}
	files := []file{{TheoryFile, []byte(m.Rules.Theory.Source)}}
	if readable != m {
		tables := readable.tablesFile()
		main, _ := readable.prolog(tablesName(tables), nil)
		files = append(files, file{tablesName(tables), tables}, file{ReadableFile, main})
	}
	tables := m.tablesFile()
	main, inactive := m.prolog(tablesName(tables), readable)
	files = append(files, file{tablesName(tables), tables}, file{InactiveFile, inactive}, file{ModelFile, main})
	files = slices.DeleteFunc(files, func(f file) bool { return f.content == nil })
	for _, f := range files {
		if err := harness.WriteFile(filepath.Join(dir, f.name), f.content); err != nil {
			return err
		}
	}
	stale, err := fs.Glob(os.DirFS(dir), tablesPattern)
	for _, name := range stale {
		if !slices.ContainsFunc(files, func(f file) bool { return f.name == name }) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	return err
}

// writer splits a model between its two files. A feature of the first keeps there only the
// derivations that the first needs; they are renumbered to come before the others.
type writer struct {
	first, rest bytes.Buffer
	tablesFile  string
	solo        bool // there is no opponent to have weights
	needed      map[Parent]bool
	numbers     map[Parent]int
}

// prolog writes the model's two files. The first also names the features of a readable model, if there is one.
func (m *Model) prolog(tablesFile string, readable *Model) (main, inactive []byte) {
	w := writer{tablesFile: tablesFile, solo: m.Rules.Solo, numbers: map[Parent]int{}}
	explained, explaining := readable != nil && readable != m, map[string]*Feature{}
	if explained {
		explaining = (&Model{Features: readable.Active()}).ByName()
	}
	w.needed = m.mainSteps(slices.DeleteFunc(slices.Clone(m.Features), func(f *Feature) bool {
		return !f.Active() && f.KnownAs == "" && explaining[f.Name] == nil
	}))
	for _, f := range m.Features {
		number := 0
		for _, needed := range []bool{true, false} {
			for i := range f.Derivations {
				if step := (Parent{f.Name, i}); w.needed[step] == needed {
					w.numbers[step] = number
					number++
				}
			}
		}
	}
	source := theory.Make("theory", theory.Make(TheoryFile), theory.Make(m.Rules.Theory.Fingerprint()))
	fmt.Fprintf(&w.first, modelHeader, FormatVersion, source, integers(m.Phases), points(m.Offsets))
	fmt.Fprintf(&w.rest, inactiveHeader, FormatVersion)
	if m.SearchErrors != nil {
		fmt.Fprintf(&w.first, "\n%% How far shallow searches miss deep ones. Timed searches prune by these.\n%s.\n", theory.Make(searchErrorsFact.Name, integers(m.SearchErrors)))
	}
	if explained {
		fmt.Fprintf(&w.first, "\n%% The features of %s give the reasons for this model's moves.\n%s.\n", ReadableFile, readableFact.Name)
	}
	w.first.WriteString("\n% ---- The active features, by benefit\n")
	for _, f := range ByBenefit(m.Active()) {
		w.feature(f)
	}
	w.first.WriteString("\n% ---- Inactive features that have a known name, or that led to the others\n")
	for _, f := range m.Features {
		if !f.Active() {
			w.feature(f)
		}
	}
	if added := m.Rules.Theory.AdditionsInProlog(); added != "" {
		w.first.WriteString("\n% ---- The predicates that discovery defined\n" + added)
	}
	w.first.WriteString("\n% ---- What the clauses need besides the theory. The symmetries were found from its rules.\n\n")
	w.first.WriteString(m.Rules.Symmetries.Prolog())
	w.first.WriteString("\nend_of_model.\n")
	w.rest.WriteString("\nend_of_inactive.\n")
	return w.first.Bytes(), w.rest.Bytes()
}

func integers(numbers []int) theory.Term {
	list := make([]theory.Term, len(numbers))
	for i, n := range numbers {
		list[i] = theory.Int(n)
	}
	return theory.ListOf(list...)
}

// ByBenefit returns some features with the most useful first.
func ByBenefit(list []*Feature) []*Feature {
	return slices.SortedStableFunc(slices.Values(list), func(a, b *Feature) int { return cmp.Compare(b.Benefit, a.Benefit) })
}

func points(scores []int) theory.Term {
	list := make([]theory.Term, len(scores))
	for i, score := range scores {
		list[i] = theory.Real(float64(score) / game.Unit)
	}
	return theory.ListOf(list...)
}

// rounded keeps four significant digits.
func rounded(x float64) theory.Term {
	if x == math.Trunc(x) {
		return theory.Int(int(x))
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 4, 64), 64) // it was just formatted
	return theory.Real(x)
}

func (w *writer) feature(f *Feature) {
	name, home := theory.Make(f.Name), &w.rest
	if w.needed[Parent{Name: f.Name}] {
		home = &w.first
	}
	fmt.Fprintf(home, "\n%s\n", f.Clause.Prolog(f.Name))
	if f.Title != "" {
		fmt.Fprintf(home, "%s.\n", theory.Make(titleFact.Name, name, theory.Make(f.Title)))
	}
	if form := formNames[f.Clause.Shape.Kind]; form != "" {
		fmt.Fprintf(home, "%s.\n", theory.Make(formFact.Name, name, theory.Make(form)))
	}
	if f.Table != nil {
		fmt.Fprintf(home, "%s.\n", theory.Make(tableWeightsFact.Name, name, theory.Make(w.tablesFile)))
	} else if f.Weights != nil {
		fmt.Fprintf(home, "weights(%s,%s).\n", name, w.weights(f.Weights))
	}
	for _, entry := range f.Entries {
		at := theory.ListOf(entry.At...)
		if len(entry.At) == 1 && entry.At[0].Kind != theory.List {
			at = entry.At[0]
		}
		fmt.Fprintf(home, "weights(%s, %s,%s).\n", name, at, w.weights(entry.Weights))
	}
	elsewhere := 0
	for i, d := range f.Derivations {
		out, made := home, sameClause
		if !w.needed[Parent{f.Name, i}] {
			out = &w.rest
		}
		if out != home {
			elsewhere++
		}
		if out != home || !d.Clause.Equal(f.Clause) {
			made = "(" + d.Clause.String() + ")"
		}
		fmt.Fprintf(out, "derivation(%s, %s, %s, %s).\n", name, theory.Make(d.Transformation), w.parents(d), made)
	}
	measures := []theory.Term{
		theory.Make("range", rounded(f.Min), rounded(f.Max)), theory.Make("cost", theory.Int(f.Cost)),
		theory.Make("benefit", rounded(f.Benefit)),
	}
	if f.KnownAs != "" {
		measures = append(measures, theory.Make("known_as", theory.Make(f.KnownAs)))
	}
	if elsewhere > 0 {
		measures = append(measures, theory.Make("more_derivations", theory.Int(elsewhere)))
	}
	fmt.Fprintf(home, "measured(%s, %s).\n", name, theory.ListOf(measures...))
}

// weights writes a list for the mover and a list for its opponent.
func (w *writer) weights(weights []Weight) string {
	own, other := make([]int, len(weights)), make([]int, len(weights))
	for i, weight := range weights {
		own[i], other[i] = weight.Own, weight.Other
	}
	if w.solo {
		other = nil
	}
	return fmt.Sprintf("\n    %s,\n    %s", points(own), points(other))
}

func (w *writer) parents(d Derivation) theory.Term {
	parents := make([]theory.Term, len(d.Parents))
	for i, p := range d.Parents {
		number, ok := w.numbers[p]
		if !ok {
			number = p.Derivation
		}
		if parents[i] = theory.Make(p.Name); number > 0 {
			parents[i] = theory.Make("form", parents[i], theory.Int(number+1))
		}
	}
	return theory.ListOf(parents...)
}

// sameClause stands, in a derivation, for the feature's own clause.
const sameClause = "as_above"

// Text returns what Save would write as the ModelFile of a model that has no tables.
func (m *Model) Text() string {
	main, _ := m.prolog("", nil)
	return string(main)
}
