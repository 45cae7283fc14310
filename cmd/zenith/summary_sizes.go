package main

import (
	"fmt"
	"slices"
	"strings"

	"zenith/features/discover"
)

// writeSizes sets out strength against size, in at most as many columns as fit.
func writeSizes(out *strings.Builder, sizes []discover.Size, width int) {
	const labelWidth, columnWidth = 21, 4
	sizes = slices.Clone(sizes)
	for room := max(2, (width-labelWidth)/columnWidth); len(sizes) > room; {
		sizes = slices.Delete(sizes, len(sizes)-2, len(sizes)-1) // the small models differ most
	}
	if len(sizes) < 2 {
		return
	}
	row := func(label string, cell func(discover.Size) float64) {
		fmt.Fprintf(out, "  %-*s", labelWidth-2, label)
		for _, size := range sizes {
			fmt.Fprintf(out, "%*.0f", columnWidth, cell(size))
		}
		fmt.Fprintln(out)
	}
	fmt.Fprint(out, "\nThe best model of each size, which 'zenith fit --size N' makes:\n")
	row("features", func(s discover.Size) float64 { return float64(len(s.Features)) })
	row("accuracy, %", func(s discover.Size) float64 { return 100 * s.Accuracy })
	if strength := sizes[0].Strength; strength.Games > 0 {
		row("score, %", func(s discover.Size) float64 { return 100 * s.Strength.Score.Mean })
		fmt.Fprintf(out, "  Each score is of %s against %s, at depth %d.\n", counted(strength.Games, "game"), strength.Against, strength.Depth)
	}
}
