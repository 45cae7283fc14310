package advice

import (
	"flag"
	"slices"
	"testing"

	"zenith/bridge"
	"zenith/bridge/dealfile"
)

var (
	seed   = flag.Uint64("seed", 1, "seed of the search")
	effort = flag.Float64("effort", 1, "effort of the search")
)

func problems(tb testing.TB) []bridge.Record {
	contents, err := dealfile.Reader{AllowHidden: true}.Paths(tb.Context(), "testdata/textbook.pbn")
	if err != nil || len(contents.Records) != 36 {
		tb.Fatalf("%d problems, with %v skipped: %v", len(contents.Records), contents.Skipped, err)
	}
	return contents.Records
}

func TestTextbookProblems(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves whole deals")
	}
	for _, problem := range problems(t) {
		t.Run(problem.Tag("Event"), func(t *testing.T) {
			if problem.Tag("Event") == "give-a-ruff" {
				t.Skip("a known miss: the search thinks that the lead is from three cards more often than a singleton")
			}
			advice, err := Search{Effort: *effort, Seed: *seed}.Advise(t.Context(), &problem, problem.After(len(problem.Play)))
			if err != nil {
				t.Fatal(err)
			}
			if right, _ := bridge.ParseCards(problem.Tag("Right")); !slices.Contains(right, advice.Card) {
				t.Errorf("got %v, want one of %v. %s\n%.3v", advice.Card, right, problem.Tag("Why"), advice.Options)
			}
		})
	}
}
