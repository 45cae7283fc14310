package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"zenith/features"
)

// Curve is what each usual value of a count is worth, against the least of them.
type Curve struct {
	Stage  string    `json:"stage,omitempty"` // "" for the whole game
	From   int       `json:"from"`            // the value that Worths begins with
	Worths []float64 `json:"worths"`

	seen []float64 // how often each value occurs
}

func (u *usage) curves() (curves []Curve) {
	for _, s := range append([]stage{u.whole}, u.stages...) {
		curves = append(curves, u.curve(s))
	}
	return curves
}

// curve adds up the worth of each step, as it is where that step is taken. The heights of the
// phases' own curves cannot be averaged, since each is only known up to a constant.
func (u *usage) curve(s stage) Curve {
	entries := u.feature.Entries
	steps, seen := make([]worth, len(entries)), make([]float64, len(entries))
	step := func(to, phase int, own, other float64) {
		if to > 0 && to < len(entries) {
			high, low := entries[to].Weights[phase], entries[to-1].Weights[phase]
			u.add(&steps[to], features.Weight{Own: high.Own - low.Own, Other: high.Other - low.Other}, own, other)
		}
	}
	for _, r := range u.readings {
		if phase, n := u.model.Phase(r.Progress), r.Counts[0]; s.has(phase) {
			for _, above := range []int{0, 1} {
				step(n.Own+above, phase, 1, 0)
				step(n.Other+above, phase, 0, 1)
			}
			seen[min(n.Own, len(seen)-1)]++
		}
	}
	const tail = 0.01
	rare := tail * floats.Sum(seen)
	total := floats.CumSum(make([]float64, len(seen)), seen)
	from := max(0, slices.IndexFunc(total, func(n float64) bool { return n > rare }))
	to := max(min(from+1, len(seen)-1), slices.IndexFunc(total, func(n float64) bool { return n >= floats.Sum(seen)-rare }))
	c := Curve{Stage: s.name, From: from, Worths: []float64{0}, seen: seen[from : to+1]}
	for _, w := range steps[from+1 : to+1] {
		c.Worths = append(c.Worths, c.Worths[len(c.Worths)-1]+w.value())
	}
	return c
}

// slope is the worth of one more, over the values as often as they occur.
func (c Curve) slope() float64 {
	values, weights := make([]float64, len(c.Worths)), slices.Clone(c.seen)
	if len(values) < 2 {
		return 0
	}
	floats.AddConst(1, weights)
	_, slope := stat.LinearRegression(floats.Span(values, 0, float64(len(values)-1)), c.Worths, weights, false)
	return slope
}

// bend finds the two straight pieces that fit the curve best, and returns the place at which they meet.
func (c Curve) bend() (at int, before, after float64) {
	const leastShare = 0.15 // of the cases, on the first piece
	least, last := math.Inf(1), len(c.Worths)-1
	for knee := 1; knee < last; knee++ {
		if below := floats.Sum(c.seen[:knee+1]) / floats.Sum(c.seen); below < leastShare || floats.Sum(c.seen[knee+1:]) < rareShare*floats.Sum(c.seen) {
			continue
		}
		first, second, miss := c.Worths[knee]/float64(knee), (c.Worths[last]-c.Worths[knee])/float64(last-knee), 0.0
		for i, worth := range c.Worths {
			miss += c.seen[i] * math.Pow(worth-first*float64(min(i, knee))-second*float64(max(0, i-knee)), 2)
		}
		if miss < least {
			least, at, before, after = miss, knee, first, second
		}
	}
	return c.From + at, before, after
}

func (u *usage) curveVerdict(curves []Curve) string {
	whole := curves[0]
	var list []staged
	for _, c := range curves[1:] {
		if floats.Sum(c.seen[1:]) >= rareShare*floats.Sum(whole.seen[1:]) && len(c.Worths) > 1 {
			list = append(list, staged{c.Stage, c.slope()})
		}
	}
	at, before, after := whole.bend()
	pieces := []staged{{worth: before}, {worth: after}}
	isStraight := !changesSign(pieces) && max(math.Abs(before), math.Abs(after)) <= notableRatio*min(math.Abs(before), math.Abs(after))
	whom := u.whom()
	switch {
	case isStraight || changesSign(list):
		return u.overTime(whole.slope(), list, " each")
	case at == 1:
		return fmt.Sprintf("%s%s, %s for the first and then %s each%s", judgement(before), whom, Signed(before), Signed(after), u.when())
	case changesSign(pieces):
		return fmt.Sprintf("%s%s up to %d (%s each), then %s (%s each)%s", judgement(before), whom, at, Signed(before), judgement(after), Signed(after), u.when())
	}
	return fmt.Sprintf("%s%s, %s each up to %d and then %s%s", judgement(slices.MaxFunc(pieces, bySize).worth), whom, Signed(before), at, Signed(after), u.when())
}

// plotCurves draws some curves side by side on one scale, with a bar for each value.
func plotCurves(curves []Curve, style Style) []string {
	const mostBars, barRoom = 16, 14
	var low, high float64
	from, to := math.MaxInt, 0
	for _, c := range curves {
		low, high = min(low, slices.Min(c.Worths)), max(high, slices.Max(c.Worths))
		from, to = min(from, c.From), max(to, c.From+len(c.Worths))
	}
	column := func(worth float64) int { return int(math.Round(barRoom * (worth - low) / max(high-low, 1e-9))) }
	blocks := make([][]string, len(curves))
	for i, c := range curves {
		blocks[i] = []string{"     " + c.Stage}
		for value := from; value < to; value += (to - from + mostBars - 1) / mostBars {
			line := ""
			if value >= c.From && value < c.From+len(c.Worths) {
				worth := c.Worths[value-c.From]
				left, right := min(column(0), column(worth)), max(column(0), column(worth))
				line = fmt.Sprintf("%3d %6s %s%s", value, Signed(worth), blanks(left), style.paint(cyan, strings.Repeat("█", right-left)))
			}
			blocks[i] = append(blocks[i], line)
		}
	}
	return sideBySide(blocks, style.Width)
}
