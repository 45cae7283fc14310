package model

import (
	"bytes"
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"zenith/bridge"
	"zenith/bridge/teacher"
)

// highest plays its highest legal card: a habit that is easy to recognise.
func highest(view *bridge.View) (bridge.Card, error) {
	return slices.MaxFunc(slices.Collect(view.Legal().All()), func(a, b bridge.Card) int { return int(a.Rank()) - int(b.Rank()) }), nil
}

// playedBy makes records in all strains, with one player in every seat.
func playedBy(player bridge.Player, deals int, seed uint64) []bridge.Record {
	rng, records := rand.New(rand.NewPCG(seed, 1)), make([]bridge.Record, deals)
	for i := range records {
		contract := bridge.Contract{Level: 1 + i%7, Strain: bridge.Strains[i%5], Declarer: bridge.Seats[i%4]}
		records[i] = bridge.Record{Source: bridge.Source{File: "made", Line: i}, Deal: bridge.RandomDeal(rng), Contract: contract}
		_ = bridge.Table{player, player, player, player}.PlayOut(&records[i]) // its cards are legal
	}
	return records
}

var (
	lessons = playedBy(highest, 20, 1)
	learned = sync.OnceValues(func() (*Model, error) { return Learn(context.Background(), lessons, Options{Seed: 1, Threads: 2}) })
)

func learn(t *testing.T) *Model {
	t.Helper()
	m, err := learned()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// agreement is the share of real choices, on new deals, at which a model plays a card as high as highest's.
func agreement(m *Model) float64 {
	var hits, tries int
	for _, record := range playedBy(highest, 10, 2) {
		for view, card := range record.Turns() {
			if chosen, _ := m.Choose(view); view.Equals(card) != view.Legal() {
				hits, tries = hits+bit(view.Equals(chosen).Highest().Rank() == card.Rank()), tries+1
			}
		}
	}
	return float64(hits) / float64(tries)
}

func TestLearnsAHabit(t *testing.T) {
	if got := agreement(learn(t)); got < 0.85 {
		t.Errorf("it agrees at %.2f of the choices", got)
	}
}

func TestThePrecedentsDecide(t *testing.T) {
	contrary := *learn(t)
	for i := range contrary.Shelves {
		shelf := &contrary.Shelves[i]
		var packed []byte
		for j := range shelf.len() {
			in := shelf.instance(j)
			in.played = !in.played
			packed = in.appendTo(packed)
		}
		shelf.packed = packed
	}
	if got := agreement(&contrary); got > 0.15 {
		t.Errorf("with every precedent reversed it still agrees at %.2f of the choices", got)
	}
}

func TestHiddenCardsMakeNoDifference(t *testing.T) {
	m, rng := learn(t), rand.New(rand.NewPCG(3, 3))
	moved := 0
	for _, record := range playedBy(bridge.RandomPlayer(rng), 10, 3) {
		for view := range record.Turns() {
			shuffled, err := teacher.Sample(view.Visible(), rng)
			if err != nil {
				t.Fatal(err)
			}
			moved += bit(shuffled.Hands != view.Hands)
			want, _ := m.Advise(view, 3)
			if got, err := m.Advise(shuffled, 3); err != nil || !reflect.DeepEqual(got, want) || !view.Legal().Has(got.Card) {
				t.Fatalf("%v after %v: %+v, but on %v: %+v, %v", record.Deal, view.Plays(), want, shuffled.Dealt(), got, err)
			}
		}
	}
	if moved < 400 {
		t.Errorf("the hidden cards moved in only %d positions", moved)
	}
}

func TestPrecedentsAreRealPlays(t *testing.T) {
	m, seen := learn(t), 0
	for view := range playedBy(highest, 1, 4)[0].Turns() {
		advice, _ := m.Advise(view, 3)
		for i, p := range advice.Precedents {
			source := lessons[p.Line]
			plays := source.After(len(source.Play)).Plays()[4*max(p.Trick-3, 0):]
			if seen++; p.Deal != source.Deal || !slices.Equal(p.Sequence, plays[:len(p.Sequence)]) || i > 0 && p.Closeness > advice.Precedents[i-1].Closeness {
				t.Errorf("%+v is not from %+v, or is out of order", p, source)
			}
		}
	}
	if seen < 30 {
		t.Errorf("only %d precedents were given", seen)
	}
}

func TestNearestAgreesWithBruteForce(t *testing.T) {
	s := &learn(t).Shelves[0]
	for i := 0; i < s.len(); i += 17 {
		p := *s.point(i)
		p[0] += uint8(i)
		var all []int
		for j := range s.len() {
			squared := 0
			for k, x := range s.point(j) {
				squared += (int(x) - int(p[k])) * (int(x) - int(p[k]))
			}
			all = append(all, squared)
		}
		slices.Sort(all)
		if got := s.nearest(&p, 9); !slices.EqualFunc(got, all[:9], func(n neighbour, squared int) bool { return n.squared == squared }) {
			t.Fatalf("got %v, want %v", got, all[:9])
		}
	}
}

func TestGradientMatchesDifferences(t *testing.T) {
	n, e := slices.Clone(learn(t).Shelves[0].Network), &examplesOf(playedBy(bridge.LowestPlayer, 1, 5), 0)[0]
	var work [bridge.Tricks]activity
	surprise := func() float64 {
		var total float64
		cards := n.weigh(&e.choice, &unitGains, &work)
		for i := range cards {
			total += math.Exp(float64(cards[i].merit - cards[e.played].merit))
		}
		return math.Log(total)
	}
	slopes := make(network, len(n))
	n.addGradient(slopes, e, &unitGains, &work)
	var checked, wrong int
	for i := 0; i < len(n); i += 7 {
		if math.Abs(float64(slopes[i])) > 0.02 {
			const step = 1e-3
			before := surprise()
			n[i] += step
			checked, wrong = checked+1, wrong+bit(math.Abs((surprise()-before)/step-float64(slopes[i])) > 0.01)
			n[i] -= step
		}
	}
	if checked < 50 || wrong > checked/20 { // a few steps cross a unit's threshold
		t.Errorf("%d of %d slopes are wrong", wrong, checked)
	}
}

func file(t *testing.T, m *Model) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := m.Write(&data); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestSameModelOnAnyThreads(t *testing.T) {
	if testing.Short() {
		t.Skip("it learns a second model")
	}
	alone, err := Learn(t.Context(), lessons, Options{Seed: 1, Threads: 1})
	if err != nil || !bytes.Equal(file(t, alone), file(t, learn(t))) {
		t.Errorf("one thread and two give different models; %v", err)
	}
}

func TestFile(t *testing.T) {
	data := file(t, learn(t))
	if m, err := Parse(data); err != nil || !reflect.DeepEqual(m, learn(t)) {
		t.Errorf("the model read is not the one written; %v", err)
	}
	flipped := slices.Clone(data)
	flipped[len(data)/2] ^= 1
	for _, c := range []struct {
		data []byte
		want string
	}{
		{data[:len(data)/2], "damaged"}, {flipped, "damaged"}, {nil, "not a bridge model"},
		{bytes.Replace(data, []byte(" "+formatVersion+"\n"), []byte(" 9\n"), 1), `version "9"`},
	} {
		if _, err := Parse(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
