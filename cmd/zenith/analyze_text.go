package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/analysis"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

func reviewText(g *gamefile.Game, verdicts []analysis.Verdict, limits game.Limits, diagram *explain.Diagram, style explain.Style) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n%s\n\n", harness.Printable(describeGame(g)), g.Transcript())
	var mistakes, lost [2]int
	for _, v := range verdicts {
		if lost[v.Mover] += v.Lost(); !v.IsMistake() {
			continue
		}
		mistakes[v.Mover]++
		certainty := ""
		if v.Best.Exact {
			certainty = " with perfect play"
		}
		fmt.Fprintf(&out, "Move %d, %v %v, loses %s%s: it scores %s, and %v scores %s.\n", v.Number, v.Mover, v.Played.Move,
			strings.TrimPrefix(discs(v.Lost(), v.Best.Exact), "+"), certainty, discs(v.Played.Score, v.Played.Exact), v.Best.Move, discs(v.Best.Score, v.Best.Exact))
		captions := [2]string{moveList(v.PlayedLine[:v.Reasons.Plies[0]]), moveList(v.BestLine[:v.Reasons.Plies[1]])}
		fmt.Fprintf(&out, "\n%s\n", v.Reasons.Text(diagram, captions, style))
	}
	if solved := slices.IndexFunc(verdicts, func(v analysis.Verdict) bool { return v.Best.Exact }); solved >= 0 {
		limits.Exact = max(limits.Exact, verdicts[solved].Empties())
	}
	fmt.Fprintf(&out, "At %s:\n", describeLimits(limits))
	for _, side := range []othello.Color{othello.Black, othello.White} {
		fmt.Fprintf(&out, "  %v made %s, and lost %.1f discs over all its moves\n", side, counted(mistakes[side], "mistake"), explain.Points(lost[side]))
	}
	return out.String() + "\n"
}

func describeGame(g *gamefile.Game) string {
	parts := []string{g.Event, g.Date}
	if g.Black != "" || g.White != "" {
		parts = slices.Insert(parts, 0, cmp.Or(g.Black, "?")+" (black) against "+cmp.Or(g.White, "?"))
	}
	switch lead := g.Lead(othello.Black); {
	case !g.Finished():
		parts = append(parts, "unfinished")
	case lead > 0:
		parts = append(parts, fmt.Sprint("black wins by ", lead))
	case lead < 0:
		parts = append(parts, fmt.Sprint("white wins by ", -lead))
	default:
		parts = append(parts, "drawn")
	}
	return fmt.Sprint(g.Place, ": ", strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", "))
}

func discs(score int, exact bool) string {
	if exact {
		return fmt.Sprintf("%+d", score/othello.Disc)
	}
	return fmt.Sprintf("%+.1f", explain.Points(score))
}

func moveList(moves []othello.Square) string { return strings.Trim(fmt.Sprintf("%v", moves), "[]") }

func phaseName(phase int) string {
	return fmt.Sprintf("%d-%d", phase*analysis.PhaseMoves+1, (phase+1)*analysis.PhaseMoves)
}

func surveyText(s *analysis.Survey, games int, limits game.Limits, glossary *explain.Glossary) string {
	const shownFeatures = 15 // besides those with a known name
	var out strings.Builder
	total := s.Total()
	fmt.Fprintf(&out, "In %s, at %s, the model predicts %.1f%% of %d choices, or %.1f%% of all %d moves.\n\n",
		counted(games, "game"), describeLimits(limits), 100*total.Agreement(), total.Choices, 100*total.AgreementOnAll(), total.Moves)
	row := func(label string, cell func(phase int) string) {
		for phase := range analysis.Phases {
			if s.Prediction[phase].Moves == 0 && label != "moves" {
				fmt.Fprintf(&out, "%7s", ".")
			} else {
				fmt.Fprintf(&out, "%7s", cell(phase))
			}
		}
		fmt.Fprintf(&out, "  %s\n", label)
	}
	row("moves", phaseName)
	row("choices predicted", func(phase int) string { return fmt.Sprintf("%.1f%%", 100*s.Prediction[phase].Agreement()) })
	row("discs lost a choice", func(phase int) string { return fmt.Sprintf("%.2f", s.Prediction[phase].MeanLoss()) })
	out.WriteString("\nHow the mover's lead in each feature correlates with winning:\n\n")
	row("moves", phaseName)
	hidden := 0
	for i, c := range s.Features {
		if i >= shownFeatures && c.KnownAs == "" {
			hidden++
			continue
		}
		row(explain.Title(c.Feature)+"  "+glossary.Name(c.Feature), func(phase int) string {
			if math.IsNaN(c.R[phase]) {
				return "."
			}
			return fmt.Sprintf("%+.2f", c.R[phase])
		})
	}
	if hidden > 0 {
		fmt.Fprintf(&out, "\n--json adds %s.\n", counted(hidden, "weaker feature"))
	}
	return out.String()
}
