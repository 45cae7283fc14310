package features

import (
	"strings"
	"testing"
	"testing/fstest"

	"zenith/internal/testgame"
	"zenith/theory"
)

const fuzzedModel = `zenith_format(1).
theory(any, unchecked).
phases([0, 4]).
offsets([0.5, 0]).
search_errors([1, 2]).
f1(Player, Opponent, Value) :- count([X], (mark(X, X, Player), \+ mark(X, 1, Opponent)), N), Value is sqrt(N).
weights(f1, [0.25, 1], [-0.25, -1]).
measured(f1, [range(0, 2), cost(3), benefit(1.5), known_as('A B'), more_derivations(1)]).
derivation(f1, goal, [], as_above).
f2(Player, Opponent, Value) :- count([M], legal(Player, M), N), (N >= 2 -> Value = 1 ; Value = 0).
derivation(f2, drop, [form(f1, 1)], as_above).
end_of_model.
`

// A model that was read can be evaluated, and written and read again.
func FuzzRead(f *testing.F) {
	g := testgame.Compile(testgame.Noughts)
	states := testgame.States(f, g, 4)
	read := func(text string) (*Model, error) {
		return Read("fuzz.pl", text, fstest.MapFS{}, func(string, string) (*theory.Theory, error) { return g.Rules().Theory, nil })
	}
	testgame.Must(read(fuzzedModel))
	f.Add(fuzzedModel)
	f.Fuzz(func(t *testing.T, text string) {
		m, err := read(text)
		if err != nil {
			return
		}
		if meter, err := NewMeter(m.Rules, m.Active()); err == nil {
			readings, _ := meter.Read(t.Context(), states)
			for _, r := range readings {
				m.Score(m.Active(), r)
			}
		}
		written, _ := m.prolog("", nil)
		if again, err := read(string(written)); err != nil || len(again.Active()) != len(m.Active()) {
			t.Errorf("%v, in what was written:\n%s", err, written)
		}
	})
}

// The file is named after its checksum here, so that the reading goes beyond that.
func FuzzTablesFile(f *testing.F) {
	feature := &Feature{Name: "t", Clause: TableOf([]theory.Term{theory.Make("a")})}
	feature.SetTable(NewTable([]int{0, 1}, [][]int16{{1, -300, 3}, {0, 0, 9}}))
	f.Add(strings.TrimPrefix(string((&Model{Features: []*Feature{feature}}).tablesFile()), tablesHeading))
	f.Fuzz(func(t *testing.T, body string) {
		content := []byte(tablesHeading + body)
		tables, _ := readTablesFile(fstest.MapFS{tablesName(content): {Data: content}}, tablesName(content))
		for _, packed := range tables {
			table := &Table{Entries: 3, Packed: packed.Packed}
			for phase := range packed.Packed {
				if weights := table.Weights(phase); len(weights) != table.Entries {
					t.Errorf("phase %d has the weights %v", phase, weights)
				}
			}
		}
	})
}
