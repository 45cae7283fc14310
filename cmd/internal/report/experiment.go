package report

import (
	"fmt"
	"slices"

	"zenith/bridge/thesis"
)

const theThesis = "the thesis"

func ofExperiment(file, text string) (*Document, error) {
	r, err := decode[thesis.Results](file, text)
	reproduced := slices.DeleteFunc(slices.Clone(r.Claims), func(c thesis.Claim) bool { return !c.Reproduces })
	d := &Document{
		Title: "Sequential instance-based learning of declarer play", Subtitle: "The experiments of Shih's thesis (2000), each result beside its own",
		Figures: []Figure{
			{whole(r.Deals), "deals"}, {whole(r.Plays), "plays"}, {whole(r.Runs), "runs"},
			{fmt.Sprintf("%d of %d", len(reproduced), len(r.Claims)), "gains reproduce"}, {percent(r.Baselines.Lowest), "play ratio of the lowest card"},
		},
	}
	d.Panels = append(ratioPanels(r.Ratios), tacticsPanel(r.Tactics))
	if r.PlayedOut > 0 {
		d.Panels = append(d.Panels, playoutsPanel(r))
	}
	d.Panels = append(d.Panels, claimsPanel(r.Claims), decisionsPanel(r.Decisions), costsPanel(r.Costs))
	return d, err
}

func ratioPanels(ratios []thesis.Ratio) (panels []Panel) {
	for _, section := range slices.Compact(each(ratios, func(r thesis.Ratio) string { return r.Section })) {
		own := slices.DeleteFunc(slices.Clone(ratios), func(r thesis.Ratio) bool { return r.Section != section })
		panels = append(panels, Panel{
			Title: section, Note: "Play ratio, when a learner may name any class, as in the thesis, and only one that the hand holds.",
			Plot: &Plot{Bars: each(own, func(r thesis.Ratio) string { return r.Name }), Percent: true, Series: []Series{
				{Name: "any class", Y: each(own, func(r thesis.Ratio) float64 { return r.AnyClass })},
				{Name: "playable", Y: each(own, func(r thesis.Ratio) float64 { return r.Playable })},
				{Name: theThesis, Sparse: true, Y: each(own, func(r thesis.Ratio) float64 { return r.Thesis })},
			}},
		})
	}
	return panels
}

func tacticsPanel(tactics []thesis.Tactic) Panel {
	return Panel{
		Title: "Tactics (section 4.2.4)", Note: "How many a run's test deals hold, and how many of those each player would have played alike.",
		Table: table([]string{"", "found", "thesis", "SIBL-SSM", "thesis", "lowest card"}, tactics, func(t thesis.Tactic) []string {
			return []string{t.Name, fixed(1, t.Found), whole(t.ThesisFound), fixed(1, t.Reproduced), whole(t.ThesisReproduced), fixed(1, t.Lowest)}
		}),
	}
}

func playoutsPanel(r thesis.Results) Panel {
	return Panel{
		Title: "Declaring against the teacher",
		Note:  fmt.Sprintf("Tricks taken over tricks contracted for, and contracts made, in %d of the deals. The teacher chooses the suit of every lead and discard.", r.PlayedOut),
		Plot: &Plot{Bars: each(r.Playouts, func(p thesis.Playout) string { return p.Name }), Percent: true, Series: []Series{
			{Name: "trick ratio", Y: each(r.Playouts, func(p thesis.Playout) float64 { return p.TrickRatio })},
			{Name: "deal ratio", Y: each(r.Playouts, func(p thesis.Playout) float64 { return p.DealRatio })},
			{Name: theThesis + "'s deal ratio", Sparse: true, Y: each(r.Playouts, func(p thesis.Playout) float64 { return p.Thesis })},
		}},
	}
}

func claimsPanel(claims []thesis.Claim) Panel {
	cells := func(t thesis.SignTest) []string {
		return []string{fmt.Sprintf("%+.3f", t.Gain), fmt.Sprintf("%d–%d", t.Wins, t.Losses), fixed(3, t.FoldP), t.Verdict}
	}
	heading := []string{"", "thesis", "any class", "runs", "p", "verdict", "playable", "runs", "p", "verdict"}
	return Panel{
		Title: "Sign tests", Note: "The gain in play ratio, the runs won and lost, and the verdict fold by fold at p < 0.05.", Wide: true,
		Table: table(heading, claims, func(c thesis.Claim) []string {
			return slices.Concat([]string{c.Better + " over " + c.Worse, fmt.Sprintf("%+.2f", c.Thesis)}, cells(c.AnyClass), cells(c.Playable))
		}),
	}
}

func decisionsPanel(decisions []thesis.Decisions) Panel {
	return Panel{
		Title: "What settled a choice (Figures 4-7, 4-9)", Note: "The share of a learner's choices, and the play ratio of those.", Wide: true,
		Table: table([]string{"", "share", "thesis", "play ratio", "thesis"}, decisions, func(d thesis.Decisions) []string {
			return []string{d.Learner + ": " + d.Basis, fixed(3, d.Share), fixed(2, d.ThesisShare), fixed(3, d.Ratio), fixed(2, d.ThesisRatio)}
		}),
	}
}

func costsPanel(costs []thesis.Cost) Panel {
	return Panel{
		Title: "Cost of a run (Table 4-16)", Wide: true,
		Table: table([]string{"", "stored", "thesis", "trusted", "attributes", "seconds", "thesis"}, costs, func(c thesis.Cost) []string {
			return []string{c.Name, whole(c.Stored), whole(c.ThesisStored), whole(c.Trusted), fixed(1, c.Weighed), fixed(3, c.Seconds), whole(c.ThesisSeconds)}
		}),
	}
}

func table[T any](heading []string, items []T, row func(T) []string) [][]string {
	return append([][]string{heading}, each(items, row)...)
}

func fixed(places int, x float64) string { return fmt.Sprintf("%.*f", places, x) }
