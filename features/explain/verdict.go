package explain

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"zenith/features"
	"zenith/features/phrase"
	"zenith/theory/game"
)

// What a verdict finds worth a mention.
const (
	notableRatio = 1.6  // between two worths
	negligible   = 0.2  // a share of the largest worth, under which a sign means little
	rareShare    = 0.04 // of a feature's cases, under which a stage is passed over
)

func judgement(worth float64) string {
	if worth < 0 {
		return "bad"
	}
	return "good"
}

// staged is a worth in one stage.
type staged struct {
	name  string
	worth float64
}

func bySize(a, b staged) int { return cmp.Compare(math.Abs(a.worth), math.Abs(b.worth)) }

func byWorth(a, b staged) int { return cmp.Compare(a.worth, b.worth) }

// changesSign reports whether some worths are clearly good in one place and clearly bad in another.
func changesSign(list []staged) bool {
	if len(list) < 2 {
		return false
	}
	low, high := slices.MinFunc(list, byWorth).worth, slices.MaxFunc(list, byWorth).worth
	return low < 0 && high > 0 && min(-low, high) > negligible*max(-low, high)
}

func (u *usage) whom() string {
	if u.shared {
		return " for the player to move"
	}
	return ""
}

// overTime words a worth that may change with the stage. The unit is " each" or "".
func (u *usage) overTime(overall float64, list []staged, unit string) string {
	whom := u.whom()
	if Signed(overall) == "0" && !slices.ContainsFunc(list, func(s staged) bool { return Signed(s.worth) != "0" }) {
		return "worth next to nothing"
	}
	if len(list) < 2 || !changesSign(list) && math.Abs(slices.MaxFunc(list, bySize).worth) < notableRatio*math.Abs(slices.MinFunc(list, bySize).worth) {
		return fmt.Sprintf("%s%s, %s%s", judgement(overall), whom, Signed(overall), unit)
	}
	if len(list) > 3 {
		return grouped(list, whom, unit)
	}
	if len(list) == 3 && (list[0].worth < list[1].worth) == (list[1].worth < list[2].worth) && list[1].name == "midway" {
		list = []staged{list[0], list[2]}
	}
	parts, opening := make([]string, len(list)), judgement(slices.MaxFunc(list, bySize).worth)+whom+", "
	for i, s := range list {
		if parts[i] = Signed(s.worth) + unit + " " + s.name; changesSign(list) {
			parts[i], opening = fmt.Sprintf("%s%s %s (%s%s)", judgement(s.worth), whom, s.name, Signed(s.worth), unit), ""
		}
		unit, whom = "", ""
	}
	return opening + phrase.Series(parts)
}

// grouped words the worths of many stages: those in which it is good, and those in which it is bad.
func grouped(list []staged, whom, unit string) string {
	var parts []string
	largest := slices.MaxFunc(list, bySize)
	for _, sign := range []float64{largest.worth, -largest.worth} {
		group := slices.DeleteFunc(slices.Clone(list), func(s staged) bool { return s.worth/sign < negligible })
		if len(group) == 0 {
			continue
		}
		var names []string
		for i, s := range group {
			words := strings.Fields(s.name) // "in second and third seat"
			if i+1 < len(group) && len(words) > 2 && strings.HasSuffix(group[i+1].name, " "+words[len(words)-1]) {
				words = words[:len(words)-1]
			}
			if i > 0 && strings.HasPrefix(group[i-1].name, words[0]+" ") {
				words = words[1:]
			}
			names = append(names, strings.Join(words, " "))
		}
		low, high := slices.MinFunc(group, bySize), slices.MaxFunc(group, bySize)
		span := Signed(high.worth)
		if Signed(low.worth) != span {
			span = Signed(low.worth) + " to " + span
		}
		if len(group) == len(list) {
			return fmt.Sprintf("%s%s, %s%s, most %s", judgement(sign), whom, span, unit, high.name)
		}
		parts, unit = append(parts, fmt.Sprintf("%s%s %s (%s%s)", judgement(sign), whom, phrase.Series(names), span, unit)), ""
	}
	return strings.Join(parts, "; ")
}

func (u *usage) countVerdict() string {
	overall, unit := u.countWorth(u.whole), " each"
	if u.IsStatement(u.feature.Clause) {
		unit = ""
	}
	turns := []staged{{"on my turn", overall.moving.value()}, {"on the opponent's turn", overall.waiting.value()}}
	if hasBoth(overall) && changesSign(turns) {
		return u.overTime(overall.value(), turns, unit)
	}
	var list []staged
	for _, s := range u.stages {
		if w := u.countWorth(s); w.seen() >= rareShare*overall.seen() {
			list = append(list, staged{s.name, w.value()})
		}
	}
	return u.overTime(overall.value(), list, unit) + whoseTurn(overall)
}

// listVerdict gives the worth of each kind. It leaves out a kind whose number never varies.
func (u *usage) listVerdict() string {
	var list []staged
	for kind, w := range u.kindWorths(u.whole) {
		if slices.ContainsFunc(u.readings, func(r features.Reading) bool { return r.ByKind[0][kind].Own != u.readings[0].ByKind[0][kind].Own }) {
			list = append(list, staged{u.feature.Entries[kind].At[0].Name, w.value()})
		}
	}
	return cmp.Or(ranked(list), "worth next to nothing")
}

// ranked lists some kinds of thing with their worths, the greatest first.
func ranked(list []staged) string {
	slices.SortStableFunc(list, func(a, b staged) int { return byWorth(b, a) })
	parts := make([]string, len(list))
	for i, s := range list {
		parts[i] = strings.ReplaceAll(s.name, "_", " ") + " " + Signed(s.worth)
	}
	return strings.Join(parts, ", ")
}

func hasBoth(w worth) bool { return min(w.moving.weight, w.waiting.weight) > rareShare*w.seen() }

// whoseTurn remarks on a worth that depends much on who is to move.
func whoseTurn(w worth) string {
	const much = 3
	switch moving, waiting := math.Abs(w.moving.value()), math.Abs(w.waiting.value()); {
	case !hasBoth(w):
	case moving > much*waiting:
		return "; mostly on my turn"
	case waiting > much*moving:
		return "; mostly on the opponent's turn"
	}
	return ""
}

// when remarks on the stage in which a feature has the largest share in how scores differ.
func (u *usage) when() string {
	var list []staged
	for _, s := range u.stages {
		if all := u.scoreSpread(s); all > 0 {
			list = append(list, staged{s.name, u.spread(s) / all})
		}
	}
	if len(list) < 2 || slices.MaxFunc(list, bySize).worth <= notableRatio*slices.MinFunc(list, bySize).worth {
		return ""
	}
	return "; matters most " + slices.MaxFunc(list, bySize).name
}

// patternVerdict names the best and the worst of the configurations that recur.
func (u *usage) patternVerdict(ctx context.Context) (string, error) {
	example, _, err := u.Example(ctx, u.feature)
	if err != nil {
		return "", err
	}
	l, err := u.Lookup(ctx, u.feature, example)
	if err != nil || len(l.Best) == 0 {
		return "", err
	}
	words := func(c Configuration) string {
		return fillingOf(u.diagram, c.State, l.Cells, 0, phrase.Voice{phrase.Me, phrase.Enemy})
	}
	return fmt.Sprintf("on my turn, best with %s; worst with %s (%s)", words(l.Best[0]), words(l.Worst[0]), Signed(l.Worst[0].Adds-l.Best[0].Adds)), nil
}

// fillingOf says what some cells hold, as a role sees it: "a1 and b1 mine, b2 empty".
func fillingOf(d *Diagram, s game.State, cells []int, role int, voice phrase.Voice) string {
	var kinds []string
	holding, standing := map[string][]string{}, d.standing(s)
	for _, cell := range slices.Sorted(slices.Values(cells)) {
		kind := "empty"
		switch p := standing[cell]; {
		case p == nil:
		case p.owner == nobody || p != d.firstKind(p.owner):
			kind = "holding " + d.symbol(p)
		default:
			kind = voice[p.owner^role].Alone()
		}
		if holding[kind] == nil {
			kinds = append(kinds, kind)
		}
		holding[kind] = append(holding[kind], d.CellName(cell))
	}
	for i, kind := range kinds {
		kinds[i] = phrase.Series(holding[kind]) + " " + kind
	}
	return strings.Join(kinds, ", ")
}
