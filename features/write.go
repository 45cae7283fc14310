package features

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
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
:- discontiguous((weights/3, measured/2, derivation/4)).
:- multifile((measured/2, derivation/4)).
:- ensure_loaded(theory).

%% The progress at which each phase begins, and each phase's offset.
phases(%s).
offsets(%s).
`

const inactiveHeader = `%% The other features that discovery made. Load features.pl first.

zenith_format(%d).

:- style_check(-singleton).
:- discontiguous((measured/2, derivation/4)).
:- multifile((measured/2, derivation/4)).
`

// Save writes a model into a folder, replacing each file atomically.
func (m *Model) Save(dir string) error {
	main, inactive := m.Prolog()
	for _, file := range []struct {
		name string
		text []byte
	}{{TheoryFile, []byte(m.Rules.Theory.Source)}, {InactiveFile, inactive}, {ModelFile, main}} {
		if err := harness.WriteFile(filepath.Join(dir, file.name), file.text); err != nil {
			return err
		}
	}
	return nil
}

// Prolog returns the texts of ModelFile and InactiveFile.
func (m *Model) Prolog() (main, inactive []byte) {
	var first, rest bytes.Buffer
	name := filepath.Base(m.Rules.Theory.Name)
	phases := make([]theory.Term, len(m.Phases))
	for i, start := range m.Phases {
		phases[i] = theory.Int(start)
	}
	fmt.Fprintf(&first, modelHeader, FormatVersion, theory.Make("theory", theory.Make(name), theory.Make(m.Rules.Theory.Fingerprint())),
		theory.ListOf(phases...), points(m.Offsets))
	fmt.Fprintf(&rest, inactiveHeader, FormatVersion)

	first.WriteString("\n% ---- The active features, by benefit\n")
	for _, f := range ByBenefit(m.Active()) {
		f.write(&first)
	}
	first.WriteString("\n% ---- Inactive features that have a known name, or that led to the others\n")
	lineage := m.Lineage(slices.DeleteFunc(slices.Clone(m.Features), func(f *Feature) bool { return !f.Active() && f.KnownAs == "" }))
	for _, f := range m.Features {
		if !lineage[f.Name] {
			f.write(&rest)
		} else if !f.Active() {
			f.write(&first)
		}
	}
	first.WriteString("\n% ---- What the clauses need besides the theory. The symmetries were found from its rules.\n\n")
	first.WriteString(m.Rules.Symmetries.Prolog())
	first.WriteString("\nend_of_model.\n")
	rest.WriteString("\nend_of_inactive.\n")
	return first.Bytes(), rest.Bytes()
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

func (f *Feature) write(out *bytes.Buffer) {
	name := theory.Make(f.Name)
	fmt.Fprintf(out, "\n%s\n", f.Clause.Prolog(f.Name))
	if f.Active() {
		own, other := make([]int, len(f.Weights)), make([]int, len(f.Weights))
		for i, w := range f.Weights {
			own[i], other[i] = w.Own, w.Other
		}
		fmt.Fprintf(out, "weights(%s,\n    %s,\n    %s).\n", name, points(own), points(other))
	}
	measures := []theory.Term{
		theory.Make("range", rounded(f.Min), rounded(f.Max)), theory.Make("cost", theory.Int(f.Cost)),
		theory.Make("benefit", rounded(f.Benefit)),
	}
	if f.KnownAs != "" {
		measures = append(measures, theory.Make("known_as", theory.Make(f.KnownAs)))
	}
	fmt.Fprintf(out, "measured(%s, %s).\n", name, theory.ListOf(measures...))
	for _, d := range f.Derivations {
		parents := make([]theory.Term, len(d.Parents))
		for i, p := range d.Parents {
			if parents[i] = theory.Make(p.Name); p.Derivation > 0 {
				parents[i] = theory.Make("form", parents[i], theory.Int(p.Derivation+1))
			}
		}
		made := sameClause
		if !d.Clause.Equal(f.Clause) {
			made = "(" + d.Clause.String() + ")"
		}
		fmt.Fprintf(out, "derivation(%s, %s, %s, %s).\n", name, theory.Make(d.Transformation), theory.ListOf(parents...), made)
	}
}

// sameClause stands, in a derivation, for the feature's own clause.
const sameClause = "as_above"
