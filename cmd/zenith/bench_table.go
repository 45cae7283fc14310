package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"zenith/cmd/internal/bench"
	"zenith/cmd/internal/matches"
	"zenith/features/discover"
)

// benchRow is one figure of one result.
type benchRow struct{ label, value string }

func scoreOf(m *matches.Result) string {
	return fmt.Sprintf("%.1f%% (%.0f to %.0f)", 100*m.Score.Mean, 100*m.Score.Low, 100*m.Score.High)
}

func benchRows(r bench.Result, hasPeer bool) []benchRow {
	var rows []benchRow
	add := func(label, format string, args ...any) {
		rows = append(rows, benchRow{label, fmt.Sprintf(format, args...)})
	}
	score := func(label string, m *matches.Result) {
		add(fmt.Sprintf("%s, %d games", label, m.Games), "%s", scoreOf(m))
	}
	if c := r.Cost; c != nil {
		add("Time", "%.1f s", c.Seconds)
		add("CPU time", "%.1f s", c.CPUSeconds)
		if c.PeakBytes > 0 {
			add("Peak memory", "%d MiB", c.PeakBytes>>20)
		}
	}
	if f := r.Found; f != nil {
		add("Distinct candidates", "%d", f.Candidates)
		add("Active features", "%d", f.Active)
		missing := ""
		if len(f.Missing) > 0 {
			missing = ", not " + strings.Join(f.Missing, ", ")
		}
		add("Known features derived", "%d of %d%s", len(f.Known), len(f.Known)+len(f.Missing), missing)
		add("CORNER with no square named", "%s", map[bool]string{true: "yes", false: "no"}[f.CornerFromRules])
	}
	if r.Match != nil {
		score("Against the peer", r.Match)
	}
	if r.Renamed != nil && hasPeer {
		score("Renamed, against the peer", r.Renamed)
	} else if r.Renamed != nil {
		score("Renamed, against the original", r.Renamed)
	}
	if r.League != nil {
		add(fmt.Sprintf("Othello League score, %d games", r.League.Games), "%.3f", r.League.Score.Mean)
	}
	for _, rival := range bench.RivalMatches() {
		if m := r.Rival[rival.Part]; m != nil {
			score("Against the rival, "+describeLimits(rival.Limits), m)
			add("  ms a move, Zenith and the rival", "%.1f and %.1f", 1e3*m.Thinking[0], 1e3*m.Thinking[1])
		}
	}
	if s := r.Speed; s != nil {
		add("A feature, compiled", "%.1f ns", s.CompiledNanos)
		add("A feature, in SWI-Prolog", "%.0f ns", s.PrologNanos)
		add("Compiled is faster by", "%.0f times", s.Ratio)
	}
	return rows
}

func solvingLines(list []bench.Solving) []string {
	if len(list) == 0 {
		return nil
	}
	lines := []string{"", fmt.Sprintf("Solving %d endings\tseconds\tnodes\tpeer's seconds\tpeer's nodes\ttimes as fast", list[0].Positions)}
	for _, s := range list {
		line := fmt.Sprintf("Threads: %d\t%.2f\t%d", s.Threads, s.Zenith.Seconds, s.Zenith.Nodes)
		if s.Peer != nil {
			line += fmt.Sprintf("\t%.2f\t%d\t%.2f", s.Peer.Seconds, s.Peer.Nodes, s.Peer.Seconds/s.Zenith.Seconds)
		} else {
			line += "\t-\t-\t-"
		}
		lines = append(lines, line)
	}
	return append(lines, fmt.Sprintf("Zenith is %.2f times as fast on two threads as on one.", list[0].Zenith.Seconds/list[1].Zenith.Seconds))
}

// printBench gives each result a column.
func printBench(w io.Writer, report *bench.Report, model string) error {
	var lines []string
	for column, r := range report.Results {
		length := describeLength(discover.Settings{Games: report.Games, Time: time.Duration(report.Seconds * float64(time.Second))})
		heading := benchRow{fmt.Sprintf("%s, threads: %d", length, report.Threads), fmt.Sprint("seed ", r.Seed)}
		if model != "" {
			heading = benchRow{"Model", model}
		}
		for i, row := range append([]benchRow{heading}, benchRows(r, report.Peer != "")...) {
			if column == 0 {
				lines = append(lines, row.label)
			}
			lines[i] += "\t" + row.value
		}
	}
	lines = append(lines, solvingLines(report.Solving)...)
	if report.Peer != "" && (report.Skipped[bench.Match] == "" || report.Skipped[bench.Renamed] == "") {
		lines = append(lines, "", fmt.Sprintf("The peer is %s. Zenith plays at %s.", report.Peer, describeLimits(bench.MatchLimits)))
	}
	for _, part := range bench.Parts() {
		if reason := report.Skipped[part]; reason != "" && reason != bench.NotChosen {
			lines = append(lines, fmt.Sprintf("Skipped %s: %s.", part, reason))
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, strings.Join(lines, "\n"))
	return table.Flush()
}
