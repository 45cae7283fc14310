package thesis

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zenith/bridge"
	"zenith/bridge/builtin"
	"zenith/bridge/dealfile"
	"zenith/bridge/measure"
	"zenith/bridge/sibl"
	"zenith/internal/testenv"
)

// record is the deal of the thesis's Figure 4-4 with the top clubs exchanged, in 3NT by South.
func record(t *testing.T, play string) *bridge.Record {
	t.Helper()
	deal, _ := bridge.ParseDeal("N:A65.A87.6.AT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.K85 93.QT6532.Q983.7")
	r := &bridge.Record{Deal: deal, Contract: bridge.Contract{Level: 3, Strain: bridge.NoTrump, Declarer: bridge.South}}
	r.Play, _ = bridge.ParseCards(play)
	if _, err := bridge.Replay(r.Deal, r.Contract, r.Play); err != nil {
		t.Fatal(err)
	}
	return r
}

func spell(state sibl.State) string {
	words := []string{fmt.Sprint(state[trickNumber].Number, state[playNumber].Number)}
	for _, value := range state[leader:] {
		words = append(words, value.Text)
	}
	return strings.Join(words, " ")
}

func TestStatesFollowTable4_1(t *testing.T) {
	r := record(t, "S9 S5 SK S2 SJ SQ S3 S6 C5")
	want := []string{"1 1 W N 9--- - Axx - Qxx", "1 2 W S 9xK- - Ax - Qxx", "2 3 E S --J- 9 Ax K Qx", "2 4 E N x-JQ 9 Ax K x", "3 5 S S ---- - AT9xxx - Kxx"}
	for _, steps := range []int{0, 1} { // the same wherever declarer sits
		turned := bridge.Record{Deal: r.Deal.Turned(steps), Contract: r.Contract, Play: r.Play}
		turned.Contract.Declarer = bridge.South.Next(steps)
		d, err := newDataset([]bridge.Record{turned}, nil, 1, Reading{})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, state := range d.turns[len(d.turns)-1].states {
			got = append(got, spell(state))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := stateOf(r.After(1).Visible(), bridge.Spades, true); len(got) != firstHolding+16 || got[firstHolding+7].Text != "AT9xxx" {
		t.Errorf("the long state is %s", spell(got))
	}
}

func TestSameSuitContextsSkipOtherSuits(t *testing.T) {
	r := record(t, "S9 SA S7 S2 C2 C4 CK C7 SQ")
	d, err := newDataset([]bridge.Record{*r}, nil, 2, Reading{SameSuit: true})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, state := range d.turns[len(d.turns)-1].states {
		got = append(got, spell(state))
	}
	if want := []string{"1 1 W N 9--- - Axx - Qxx", "1 2 W S 9Ax- - xx - Qxx", "3 5 S S ---- 9 xx x Qx"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGuessNext(t *testing.T) {
	state := stateOf(record(t, "S9").After(1).Visible(), bridge.Spades, false)
	for _, step := range []struct {
		rank bridge.Rank
		want string
	}{{bridge.Two, "1 2 W S 9xx- - Ax - Qxx"}, {bridge.Queen, "2 3 S S ---- 9 Ax x xx"}, {bridge.Two, "2 4 S N x--x 9 Ax x x"}} {
		if state, _ = guessNext(state, measure.RankClass(step.rank)); spell(state) != step.want {
			t.Fatalf("got %s, want %s", spell(state), step.want)
		}
	}
}

func TestTactics(t *testing.T) {
	for play, want := range map[string]string{
		"H2 HA HJ H4 S5 S7 SQ S3":                                                 "finesse at 2",
		"H2 HA HJ H4 S5 SK S2 S3 SJ SQ S9 S6":                                     "finesse at 2",
		"H2 H7 HJ HK C5 C7 C2 CJ D4 DA D3 D6 CK H3 C3 C4 C8 H5 CA CQ C6 S7 S2 H6": "duck at 2",
		"S9 S5 SK S2 SJ S4 S3 SA":                                                 "hold-up at 1",
		"S9 SA S7 S2 CA C4 C5 C7":                                                 "",
	} {
		var found []string
		past := review(record(t, play))
		for trick := range past.tricks {
			for _, tactic := range tactics {
				if tactic.in(past, trick) {
					found = append(found, fmt.Sprint(tactic.name, " at ", trick+1))
				}
			}
		}
		if got := strings.Join(found, ", "); got != want {
			t.Errorf("%s: found %q, want %q", play, got, want)
		}
	}
}

func TestExperimentRepeatsOnAnyThreads(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the experiment twice")
	}
	records, err := builtin.Deals()
	if err != nil {
		t.Fatal(err)
	}
	var results [2]*Results
	for i := range results {
		e := Experiment{Protocol: Protocol{Seed: 1, Folds: 2, Orders: 2, Threads: i + 1}, Playouts: 1, Samples: 1}
		if results[i], err = e.Run(t.Context(), records[:8]); err != nil {
			t.Fatal(err)
		}
		for j := range results[i].Costs {
			results[i].Costs[j].Seconds = 0
		}
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Errorf("one thread gave %+v, two %+v", results[0], results[1])
	}
	r := results[0]
	if lowest := r.Ratios[0]; r.Plays != 8*26 || lowest.AnyClass != r.Baselines.AlwaysSmall || lowest.Playable != r.Baselines.Lowest {
		t.Errorf("%d plays; %+v differs from %+v", r.Plays, lowest, r.Baselines)
	}
	alone, err := Protocol{Seed: 1, Folds: 2, Orders: 2}.Evaluate(t.Context(), records[:8], Settings{Learner: "ssm", Window: 5, Precision: 2})
	among := r.Ratios[slices.IndexFunc(r.Ratios, func(r Ratio) bool { return r.Name == ssmName })]
	if err != nil || alone.PlayRatio != among.Playable || alone.AnyClass != among.AnyClass {
		t.Errorf("SIBL-SSM scores %+v alone and %+v in the experiment; %v", alone, among, err)
	}
}

func TestSSMBeatsTheLowestCardOnRobots(t *testing.T) {
	if testing.Short() {
		t.Skip("it learns from 163 deals")
	}
	contents, err := dealfile.Reader{}.Paths(t.Context(), testenv.Data(t, "bridge", "pbn", "robots-3nt.pbn"))
	if err != nil {
		t.Fatal(err)
	}
	report, err := Protocol{Seed: 1, Folds: 2, Orders: 1}.Evaluate(t.Context(), contents.Records, Settings{Learner: "ssm", Window: 5, Precision: 2})
	if err != nil || report.PlayRatio < report.Baselines.Lowest+0.02 {
		t.Errorf("got %+v, %v", report, err)
	}
}
