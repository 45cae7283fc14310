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
const FormatVersion = 1

// The files of a model.
const (
	ModelFile    = "features.pl" // the active features, the known ones, and their ancestors
	InactiveFile = "inactive.pl" // every other feature
	TheoryFile   = "theory.pl"
)

const modelHeader = `%% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
%% weights, its value for that side and its value for the other side, each times its weight.
%% Edit it freely: docs/models.md describes every line.

zenith_format(%d).
%s.

:- style_check(-singleton).
:- discontiguous((weights/3, table_weights/2, measured/2, derivation/4)).
:- multifile((measured/2, derivation/4)).
:- ensure_loaded(theory).

%% The progress at which each phase begins, and each phase's offset.
phases(%s).
offsets(%s).
`

const inactiveHeader = `%% The other features and derivations that discovery made. Load features.pl first.

zenith_format(%d).

:- style_check(-singleton).
:- discontiguous((measured/2, derivation/4)).
:- multifile((measured/2, derivation/4)).
`

// Save writes a model into a folder, which it makes if need be. Each file is replaced atomically, and ModelFile last.
func (m *Model) Save(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	tables := m.tablesFile()
	main, inactive := m.prolog(tablesName(tables))
	for _, file := range []struct {
		name    string
		content []byte
	}{{TheoryFile, []byte(m.Rules.Theory.Source)}, {tablesName(tables), tables}, {InactiveFile, inactive}, {ModelFile, main}} {
		if file.content == nil {
			continue
		}
		if err := harness.WriteFile(filepath.Join(dir, file.name), file.content); err != nil {
			return err
		}
	}
	stale, err := fs.Glob(os.DirFS(dir), tablesPattern)
	for _, name := range stale {
		if name != tablesName(tables) {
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

func (m *Model) prolog(tablesFile string) (main, inactive []byte) {
	w := writer{tablesFile: tablesFile, solo: m.Rules.Solo, numbers: map[Parent]int{}}
	w.needed = m.mainSteps(slices.DeleteFunc(slices.Clone(m.Features), func(f *Feature) bool { return !f.Active() && f.KnownAs == "" }))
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
	source := theory.Make("theory", theory.Make(filepath.Base(m.Rules.Theory.Name)), theory.Make(m.Rules.Theory.Fingerprint()))
	fmt.Fprintf(&w.first, modelHeader, FormatVersion, source, integers(m.Phases), points(m.Offsets))
	fmt.Fprintf(&w.rest, inactiveHeader, FormatVersion)
	if m.SearchErrors != nil {
		fmt.Fprintf(&w.first, "\n%% How far shallow searches miss deep ones. Timed searches prune by these.\n%s.\n", theory.Make(searchErrorsFact.Name, integers(m.SearchErrors)))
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
	if f.Table != nil {
		fmt.Fprintf(home, "%s.\n", theory.Make(tableWeightsFact.Name, name, theory.Make(w.tablesFile)))
	} else if f.Active() {
		own, other := make([]int, len(f.Weights)), make([]int, len(f.Weights))
		for i, weight := range f.Weights {
			own[i], other[i] = weight.Own, weight.Other
		}
		if w.solo {
			other = nil
		}
		fmt.Fprintf(home, "weights(%s,\n    %s,\n    %s).\n", name, points(own), points(other))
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
