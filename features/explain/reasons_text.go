package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Gap is the difference that the reasons and the rest add up to.
func (r Reasons) Gap() float64 {
	gap := r.Rest.Adds
	for _, item := range r.Items {
		gap += item.Adds
	}
	return gap
}

// Main returns the few reasons that are worth telling. Any that runs against the gap comes last.
func (r Reasons) Main() []Reason {
	const most, leastShare = 3, 0.12
	main := slices.DeleteFunc(slices.Clone(r.Items), func(item Reason) bool { return math.Abs(item.Adds) < leastShare*math.Abs(r.Gap()) })
	main = main[:min(most, len(main))]
	against := func(item Reason) int { return cmp.Compare(0, item.Adds*r.Gap()) }
	slices.SortStableFunc(main, func(a, b Reason) int { return against(a) - against(b) })
	return main
}

// Text draws the two positions under their captions, with the cells of the main reasons in brackets
// and those of the rest in parentheses. Then it lists the reasons.
func (r Reasons) Text(d *Diagram, captions [2]string, style Style) string {
	const notableRest = 0.12 // of the gap
	main, others := r.Main(), Reason{Name: "the other ideas", Adds: r.Gap() - r.Rest.Adds}
	for _, item := range main {
		others.Adds -= item.Adds
	}
	rest, ending := r.Rest, []Reason{others}
	if math.Abs(rest.Adds) < notableRest*math.Abs(r.Gap()) {
		rest.Sentence, rest.Cells = "", [2][]int{}
	}
	ending = slices.DeleteFunc(append(ending, rest), func(item Reason) bool {
		return signedLike(item.Adds, r.Gap()) == "0"
	})
	var out strings.Builder
	boards := make([][]string, len(r.States))
	for i, s := range r.States {
		marks := Marks{Ringed: rest.Cells[i]}
		for _, item := range main {
			marks.Framed = append(marks.Framed, item.Cells[i]...)
		}
		boards[i] = append(wrap("after "+captions[i], style.Width/2-8), d.Lines(s, marks)...)
	}
	for extra := len(boards[0]) - len(boards[1]); extra != 0; extra = len(boards[0]) - len(boards[1]) {
		shorter := max(0, cmp.Compare(extra, 0))
		boards[shorter] = slices.Insert(boards[shorter], 0, "")
	}
	if len(d.columns) > 0 {
		for _, line := range sideBySide(boards, style.Width-2) {
			fmt.Fprintln(&out, strings.TrimRight("  "+line, " "))
		}
	}
	for _, item := range slices.Concat(main, ending) {
		const indent = 10
		if item.Adds*r.Gap() < 0 && item.ID != "" && item.ID != rest.ID {
			item.Sentence = "on the other hand, " + item.Sentence
		}
		text := strings.TrimSuffix(item.Name+": "+item.Sentence, ": ")
		text = strings.Join(wrap(text, style.Width-indent), "\n"+blanks(indent))
		fmt.Fprintf(&out, "%*s  %s\n", indent-2, signedLike(item.Adds, r.Gap()), strings.Replace(text, item.Name, style.paint(bold, item.Name), 1))
	}
	return out.String()
}
