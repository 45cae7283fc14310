package advice

import (
	"flag"
	"hash/fnv"
	"math"
	"regexp"
	"testing"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/solver"
	"zenith/internal/harness"
	"zenith/internal/testenv"
)

var (
	positions = flag.Int("positions", 0, "positions in which TestAgainstRobots compares the advice with the robots' cards")
	tuning    = flag.Bool("tuning", false, "take those from the third of the deals on which the advice was tuned, and not from the rest")
)

var robotName = regexp.MustCompile(`(?i)^(gib|ben|jack|wbridge)`)

// robotRecords returns the deals that robots played, with one table of each first, in a seeded order.
func robotRecords(t *testing.T) []bridge.Record {
	var paths []string
	for _, name := range []string{"ben_selfplay_camrose2024.pbn.gz", "ben_v_wbridge5_dual_lead.pbn.gz", "ben_v_wbridge5_match14.pbn.gz", "jack_selfplay.pbn.gz", "gib_offline_competitions.tar.gz"} {
		paths = append(paths, testenv.Data(t, "bridge/pbn/"+name))
	}
	contents, err := dealfile.Reader{}.Paths(t.Context(), paths...)
	if err != nil {
		t.Fatal(err)
	}
	all := contents.Records
	harness.Rand(*seed, "robots", 0).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	var records []bridge.Record
	seen := map[bridge.Deal]bool{}
	for _, record := range all {
		deal, hash := record.Deal.Canonical(), fnv.New32a()
		hash.Write([]byte(deal.String()))
		if tuned := hash.Sum32()%3 == 0; tuned == *tuning && !seen[deal] && len(record.Play) > 0 && record.Auction.Finished() {
			records, seen[deal] = append(records, record), true
		}
	}
	return records
}

// playedByRobot is false for a side that declares with a person in either seat, since that person may have played both hands.
func playedByRobot(record *bridge.Record, view *bridge.View) bool {
	isRobot := func(seat bridge.Seat) bool { return robotName.MatchString(record.Tag(seat.String())) }
	return isRobot(view.Turn) && (!view.Declaring() || isRobot(view.Turn.Partner()))
}

// losses returns the double-dummy tricks that each legal card loses, or nil if none loses any.
func losses(dd *solver.Solver, view *bridge.View) map[bridge.Card]int {
	best, lost, most := dd.Tricks(view), map[bridge.Card]int{}, 0
	for _, outcome := range dd.Cards(view, view.Legal()) {
		lost[outcome.Card] = max(outcome.Tricks-best, best-outcome.Tricks)
		most = max(most, lost[outcome.Card])
	}
	if most == 0 {
		return nil
	}
	return lost
}

// comparison counts the tricks lost in some positions, deal by deal.
type comparison struct {
	positions int
	lost      map[bridge.Deal][2]float64 // by the advice, and by the robots
}

// ratio returns the advice's losses over the robots', and half of a 95% interval in which deals are the samples.
func (c *comparison) ratio() (ours, theirs, ratio, margin float64) {
	for _, lost := range c.lost {
		ours, theirs = ours+lost[0], theirs+lost[1]
	}
	for _, lost := range c.lost {
		residual := lost[0] - ours/theirs*lost[1]
		margin += residual * residual
	}
	return ours, theirs, ours / theirs, 1.96 * math.Sqrt(margin) / theirs
}

// TestAgainstRobots measures the figure in docs/benchmarks.md.
func TestAgainstRobots(t *testing.T) {
	if *positions == 0 {
		t.Skip("it takes about half a second for each of -positions")
	}
	kinds := []string{"all", "suit contracts", "no trumps", "declarer", "opening lead", "later defence"}
	counts, dd := map[string]*comparison{}, solver.New()
	for _, kind := range kinds {
		counts[kind] = &comparison{lost: map[bridge.Deal][2]float64{}}
	}
	report := func() {
		for _, kind := range kinds {
			ours, theirs, ratio, margin := counts[kind].ratio()
			t.Logf("%-14s %4d positions in %3d deals: %3.0f tricks to the robots' %3.0f, %.2f ± %.2f", kind, counts[kind].positions, len(counts[kind].lost), ours, theirs, ratio, margin)
		}
	}
	for _, record := range robotRecords(t) {
		for view, card := range record.Turns() {
			if counts["all"].positions == *positions || !playedByRobot(&record, view) {
				continue
			}
			lost := losses(dd, view)
			if lost == nil {
				continue
			}
			told := bridge.Record{Tags: record.Tags, Auction: record.Auction} // and no hand but those in the view
			advice, err := Search{Effort: *effort, Seed: *seed, Threads: 1}.Advise(t.Context(), &told, view.Visible())
			if err != nil {
				t.Fatal(err)
			}
			strain, role := "suit contracts", "later defence"
			if view.Contract.Strain == bridge.NoTrump {
				strain = "no trumps"
			}
			if view.Declaring() {
				role = "declarer"
			} else if len(view.Plays()) == 0 {
				role = "opening lead"
			}
			for _, kind := range []string{"all", strain, role} {
				c := counts[kind]
				sum := c.lost[record.Deal]
				c.lost[record.Deal] = [2]float64{sum[0] + float64(lost[advice.Card]), sum[1] + float64(lost[card])}
				c.positions++
			}
			if n := counts["all"].positions; n%250 == 0 || n == *positions {
				report()
			}
		}
	}
	if _, _, ratio, margin := counts["all"].ratio(); ratio-margin > 0.9 {
		t.Error("the advice loses over 0.9 of what the robots lose")
	}
}
