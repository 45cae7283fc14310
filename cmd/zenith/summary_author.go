package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"zenith/cmd/internal/author"
	"zenith/features/explain"
)

func writeIdeas(out *strings.Builder, ideas []author.Idea, active int) {
	if len(ideas) == 0 {
		return
	}
	fmt.Fprintln(out, "\nYour clauses:")
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  \tbenefit\tcost\tworth\tstanding")
	for _, idea := range ideas {
		fmt.Fprintf(table, "  %s\t%s\t%d\t%s\t%s\n", idea.Name, explain.Figure(idea.Benefit), idea.Cost, explain.Figure(idea.Worth), describeStanding(idea, active))
	}
	_ = table.Flush() // a Builder cannot fail
}

func describeStanding(idea author.Idea, active int) string {
	const mostNamed = 3
	var text string
	switch {
	case idea.Constant:
		return "unused: it never varied in random games"
	case idea.Feature != idea.Name:
		return "the same feature as " + idea.Feature
	case idea.Active:
		text = fmt.Sprintf("active, number %d of %d by benefit", idea.Rank, active)
	default:
		text = "inactive: it adds too little to the others"
	}
	if idea.Derived {
		text += "; the rules give it too"
	}
	if idea.Offspring > 0 {
		text += fmt.Sprintf("; it led to %s, %d active", counted(idea.Offspring, "feature"), len(idea.ActiveOffspring))
	}
	if best := idea.ActiveOffspring; len(best) > 0 {
		text += " (" + strings.Join(best[:min(len(best), mostNamed)], ", ") + strings.Repeat(", …", min(1, max(0, len(best)-mostNamed))) + ")"
	}
	return text
}

func writeDiagnosis(out *strings.Builder, d *author.Diagnosis) {
	if d == nil {
		return
	}
	fmt.Fprintf(out, "\nNothing useful was found: %s. Why that may be:\n", d.Symptom)
	for _, cause := range d.Causes {
		fmt.Fprintf(out, "  - %s\n", cause)
	}
}
