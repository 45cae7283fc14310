// Package compare finds the features that several runs share. Two features are twins if their values
// go together in a sample of positions, however their clauses are written.
package compare

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"zenith/features"
	"zenith/features/explain"
	"zenith/theory/game"
)

// Comparison is what some runs have in common.
type Comparison struct {
	Positions int     `json:"positions"`
	Least     float64 `json:"least_correlation"` // of twins
	Runs      []Run   `json:"runs"`
	// Groups holds the features that twins join, those that the most runs share first.
	Groups [][]Member `json:"groups"`
	// Twinned is the share of one run's features that have a twin in another, as a mean over all pairs of runs.
	Twinned float64 `json:"twinned"`
}

// Run is one run's readable features, the most useful first.
type Run struct {
	Path     string    `json:"run"`
	Features []Feature `json:"features"`
}

// Feature is a feature with the one most like it in each other run.
type Feature struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Phrase  string  `json:"phrase"`
	Nearest []Match `json:"nearest"`

	own, other []float64 // its values for the side to move and for its opponent
}

// Member names a feature by its places in Runs and in that run's Features.
type Member struct {
	Run     int `json:"run"`
	Feature int `json:"feature"`
}

// Match is a feature of another run, and the correlation of its values.
type Match struct {
	Member
	R        float64 `json:"r"`
	Mirrored bool    `json:"mirrored,omitempty"` // it counts for the other side
}

// NewRun reads a model's readable features in some states.
func NewRun(ctx context.Context, path string, m *features.Model, states []game.State) (Run, error) {
	readable, err := m.Readable()
	if err != nil {
		return Run{}, err
	}
	list, glossary := features.ByBenefit(readable.Active()), explain.NewGlossary(m)
	meter, err := features.NewMeter(m.Rules, list)
	if err != nil {
		return Run{}, err
	}
	readings, err := meter.Read(ctx, states)
	run := Run{path, make([]Feature, len(list))}
	for k, f := range list {
		described := Feature{ID: f.Name, Name: glossary.Name(f), Phrase: glossary.Phrase(f), Nearest: []Match{}}
		for _, r := range readings {
			described.own, described.other = append(described.own, f.Clause.Shape.Of(r.Counts[k].Own)), append(described.other, f.Clause.Shape.Of(r.Counts[k].Other))
		}
		run.Features[k] = described
	}
	return run, err
}

// Runs compares runs that were read in the same number of positions.
func Runs(runs []Run, positions int, least float64) *Comparison {
	c := &Comparison{Positions: positions, Least: least, Runs: runs}
	var shares []float64
	for i, run := range runs {
		for k, other := range runs {
			if i == k || len(run.Features) == 0 {
				continue
			}
			twinned := 0
			for at := range run.Features {
				f := &run.Features[at]
				if match, found := f.nearest(k, other); found {
					f.Nearest = append(f.Nearest, match)
					if c.isTwin(match) {
						twinned++
					}
				}
			}
			shares = append(shares, float64(twinned)/float64(len(run.Features)))
		}
	}
	if len(shares) > 0 {
		c.Twinned = stat.Mean(shares, nil)
	}
	c.group()
	return c
}

// isTwin reports whether a match is close enough. A feature that falls as the other rises tells the same.
func (c *Comparison) isTwin(m Match) bool { return math.Abs(m.R) >= c.Least }

// Feature returns a member of a group.
func (c *Comparison) Feature(m Member) Feature { return c.Runs[m.Run].Features[m.Feature] }

func (f *Feature) nearest(number int, run Run) (best Match, found bool) {
	const tie = 1e-9
	for at, other := range run.Features {
		for i, values := range [][]float64{other.own, other.other} {
			if r := stat.Correlation(f.own, values, nil); math.Abs(r) > math.Abs(best.R)+tie { // not so if either never varies
				best, found = Match{Member{number, at}, r, i == 1}, true
			}
		}
	}
	return best, found
}

// group joins each feature to its twins.
func (c *Comparison) group() {
	c.Groups = [][]Member{}
	for i, run := range c.Runs {
		for at, f := range run.Features {
			joined := []Member{{i, at}}
			for _, match := range f.Nearest {
				if c.isTwin(match) {
					joined = append(joined, match.Member)
				}
			}
			c.add(joined)
		}
	}
	slices.SortStableFunc(c.Groups, func(a, b []Member) int { return RunsIn(b) - RunsIn(a) })
}

// add merges some members with every group that has one of them. The earliest of those keeps its place.
func (c *Comparison) add(members []Member) {
	overlaps := func(group []Member) bool {
		return slices.ContainsFunc(group, func(m Member) bool { return slices.Contains(members, m) })
	}
	merged, place := slices.Clone(members), slices.IndexFunc(c.Groups, overlaps)
	for _, group := range c.Groups {
		if overlaps(group) {
			merged = append(merged, group...)
		}
	}
	slices.SortFunc(merged, func(a, b Member) int { return cmp.Or(a.Run-b.Run, a.Feature-b.Feature) })
	if c.Groups = slices.DeleteFunc(c.Groups, overlaps); place < 0 {
		place = len(c.Groups)
	}
	c.Groups = slices.Insert(c.Groups, place, slices.Compact(merged))
}

// RunsIn counts the runs that have a member in a group.
func RunsIn(group []Member) int {
	return len(slices.CompactFunc(slices.Clone(group), func(a, b Member) bool { return a.Run == b.Run }))
}
