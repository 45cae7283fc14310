package model

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zenith/internal/testgame"
)

func file(t *testing.T, m *Model) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := m.Write(&data); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestSameModelOnAnyThreads(t *testing.T) {
	alone := testgame.Must(learn(t.Context(), newArchive(lessons), Options{Seed: 1, Size: 5, Threads: 1}, brief))
	if !bytes.Equal(file(t, alone), file(t, learned())) {
		t.Error("one thread and two give different models")
	}
}

func TestFile(t *testing.T) {
	data := file(t, learned())
	m := testgame.Must(Parse(data))
	for view := range playedBy(highest, 1, 5)[0].Turns() {
		if got, want := testgame.Must(m.Advise(view, 3)), testgame.Must(learned().Advise(view, 3)); !reflect.DeepEqual(got, want) {
			t.Fatalf("the model read advises %+v, and the one written %+v", got, want)
		}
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

func TestVersion1IsLearnedAgainFromItsRecords(t *testing.T) {
	m := testgame.Must(Load("../../cmd/zenith/testdata/v1/bridge"))
	if s := m.Summary(); s.Records != 2 || s.Choices != 82 || s.Features != DefaultSize {
		t.Errorf("got %+v", s)
	}
	again := testgame.Must(Parse(file(t, m)))
	if !reflect.DeepEqual(again.archive, m.archive) {
		t.Error("its records change when it is written anew")
	}
	for view, card := range m.Games[0].turns {
		if !isChoice(view, card) {
			continue
		}
		if p := testgame.Must(m.Explain(view, card, 1)).Precedents; len(p) != 1 || p[0].Closeness != 1 || p[0].File != m.Files[0] {
			t.Fatalf("after %v, the play itself is not its closest precedent: %+v", view.Plays(), p)
		}
	}
}

func TestBuiltinModelHasTheRulesAsTheyAre(t *testing.T) {
	m := testgame.Must(Builtin())
	if m.Features.Rules.Theory.Source != cardPlay || m.Summary().Features > DefaultSize {
		t.Error("cardplay.pl has changed; remake builtin.model")
	}
}
