package explain

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"zenith/features"
)

// Meaning is a feature as a player would learn it. A worth is what one more of the things counted
// adds for the side that they are counted for, in the game's points.
type Meaning struct {
	Name   string `json:"name"`
	Phrase string `json:"phrase"`
	Form   string `json:"form"` // count, curve, map, list, pattern or table
	// The rest is of an active feature.
	Verdict string    `json:"verdict,omitempty"` // good or bad, where, and when
	Spread  float64   `json:"spread,omitempty"`  // how far it usually moves a score, either way
	Maps    []HeatMap `json:"maps,omitempty"`    // over the whole game, and then by stage
	Curves  []Curve   `json:"curves,omitempty"`  // likewise
}

// largestPattern is the most cells of a table that a person can take in.
const largestPattern = 4

// Form returns how a feature is weighed: count, curve, map, list, pattern or table.
func Form(f *features.Feature) string {
	if cells := f.Clause.Cells(); cells != nil && len(cells) <= largestPattern {
		return "pattern"
	}
	return f.Clause.Shape.Form()
}

// Meaning describes a feature, by its weights in the readable model if it has any there.
func (g *Guide) Meaning(ctx context.Context, f *features.Feature) (Meaning, error) {
	m, f := g.weighed(f)
	meaning := Meaning{Name: g.Name(f), Phrase: g.Phrase(f), Form: Form(f)}
	if !f.Active() || meaning.Form == "table" {
		return meaning, nil
	}
	u, err := newUsage(ctx, g, m, f)
	if err != nil {
		return meaning, err
	}
	switch meaning.Spread = u.spread(u.whole); meaning.Form {
	case "pattern":
		meaning.Verdict, err = u.patternVerdict(ctx)
	case "map":
		meaning.Maps = u.maps()
		meaning.Verdict = u.mapVerdict(meaning.Maps)
	case "list":
		meaning.Verdict = u.listVerdict()
	case "curve":
		meaning.Curves = u.curves()
		meaning.Verdict = u.curveVerdict(meaning.Curves)
	default:
		meaning.Verdict = u.countVerdict()
	}
	return meaning, err
}

// stage is a stretch of the game that a player would name.
type stage struct {
	name     string
	from, to int // its phases, without to
}

func (s stage) has(phase int) bool { return s.from <= phase && phase < s.to }

// stagesOf takes the theory's names for the phases, or else cuts the phases into thirds.
func (g *Glossary) stagesOf(m *features.Model) []stage {
	var stages []stage
	for phase, progress := range m.Phases {
		if name := g.PhaseName(progress); name != "" {
			stages = append(stages, stage{name, phase, phase + 1})
		}
	}
	switch n, third := len(m.Phases), (len(m.Phases)+1)/3; {
	case n == 1:
		return nil
	case len(stages) == n:
		return stages
	case n == 2:
		return []stage{{"early", 0, 1}, {"late", 1, 2}}
	default:
		return []stage{{"early", 0, third}, {"midway", third, n - third}, {"late", n - third, n}}
	}
}

// usage is an active feature with its readings in the sample.
type usage struct {
	*Guide
	model    *features.Model
	feature  *features.Feature
	readings []features.Reading
	scores   []int // of the sample
	whole    stage
	stages   []stage

	// shared tells that it counts the same for both sides, so that it can only favour the player to move.
	shared bool
}

func newUsage(ctx context.Context, g *Guide, m *features.Model, f *features.Feature) (*usage, error) {
	scores, err := g.scores()
	if err != nil {
		return nil, err
	}
	readings, err := g.read(ctx, f)
	u := &usage{Guide: g, model: m, feature: f, readings: readings, scores: scores, whole: stage{to: len(m.Phases)}, stages: g.stagesOf(m)}
	differs := func(n features.Sided) bool { return n.Own != n.Other }
	u.shared = !m.Rules.Solo && slices.ContainsFunc(readings, func(r features.Reading) bool { return r.Counts[0].Own > 0 }) &&
		!slices.ContainsFunc(readings, func(r features.Reading) bool {
			return differs(r.Counts[0]) || slices.ContainsFunc(r.ByKind[0], differs)
		})
	return u, err
}

// spread is how much what the feature adds to a score varies in a stage.
func (u *usage) spread(s stage) float64 {
	return u.deviation(s, func(i int) int { return u.model.Term(u.feature, u.readings[i], 0) })
}

func (u *usage) scoreSpread(s stage) float64 {
	return u.deviation(s, func(i int) int { return u.scores[i] })
}

// deviation is the standard deviation, within the phases of a stage, of a score for each state of the sample.
func (u *usage) deviation(s stage, score func(i int) int) float64 {
	terms := make([][]float64, len(u.model.Phases))
	for i, r := range u.readings {
		phase := u.model.Phase(r.Progress)
		terms[phase] = append(terms[phase], Points(score(i)))
	}
	var variance mean
	for _, inPhase := range terms[s.from:s.to] {
		if len(inPhase) > 0 {
			variance.add(stat.PopVariance(inPhase, nil), float64(len(inPhase)))
		}
	}
	return math.Sqrt(variance.value())
}

// mean is a weighted mean.
type mean struct{ sum, weight float64 }

func (m *mean) add(x, weight float64) { m.sum, m.weight = m.sum+x*weight, m.weight+weight }

func (m mean) value() float64 {
	if m.weight == 0 {
		return 0
	}
	return m.sum / m.weight
}

// worth is what a thing is worth to its side when that side is to move, and when the other is.
type worth struct{ moving, waiting mean }

func (w worth) seen() float64 { return w.moving.weight + w.waiting.weight }

func (w worth) value() float64 { return mean{w.moving.sum + w.waiting.sum, w.seen()}.value() }

// add takes in a weight, as often as it was used.
func (u *usage) add(w *worth, weight features.Weight, own, other float64) {
	switch {
	case u.model.Rules.Solo:
		w.moving.add(Points(weight.Own), own)
	case u.shared:
		w.moving.add(Points(weight.Own+weight.Other), own)
	default:
		w.moving.add(Points(weight.Own), own)
		w.waiting.add(-Points(weight.Other), other)
	}
}

// countWorth averages a count's weights over a stage.
func (u *usage) countWorth(s stage) (w worth) {
	const unseen = 1e-6 // lets the weights speak for themselves where the sample has no case
	for phase := s.from; phase < s.to; phase++ {
		u.add(&w, u.feature.Weights[phase], unseen, unseen)
	}
	for _, r := range u.readings {
		if phase, shape := u.model.Phase(r.Progress), u.feature.Clause.Shape; s.has(phase) {
			u.add(&w, u.feature.Weights[phase], shape.Of(r.Counts[0].Own), shape.Of(r.Counts[0].Other))
		}
	}
	return w
}

// Signed writes a worth to two significant digits, with its sign.
func Signed(x float64) string { return signedLike(x, x) }

// signedLike writes a worth to the decimals that another needs.
func signedLike(x, other float64) string {
	const mostDecimals = 3
	decimals := mostDecimals
	for bound := 0.0995; decimals > 0 && math.Abs(other) >= bound; bound *= 10 {
		decimals--
	}
	if math.Round(x*math.Pow10(decimals)) == 0 {
		return "0"
	}
	return fmt.Sprintf("%+.*f", decimals, x)
}

// Figure writes a measure to two significant digits, with no exponent.
func Figure(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 2, 64), 64) // it was just formatted
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
