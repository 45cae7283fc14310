package main

import (
	"path/filepath"
	"testing"

	"zenith/cmd/internal/compare"
	"zenith/features"
	"zenith/internal/testgame"
)

func TestCompareFindsTwinsByTheirValues(t *testing.T) {
	first, second := writeModel(t, t.TempDir()), writeModel(t, t.TempDir())
	m := testgame.Must(features.Load(second))
	for id, text := range map[string]string{
		"f1": `count([S], (square(S), \+ blank(S), \+ owns(Player, S)), Value)`, // the opponent's discs
		"f3": `count([S], (symmetric([S], [a1]), owns(Player, S)), Value)`,
	} {
		f := m.ByName()[id]
		f.Clause, f.Derivations = testgame.Must(features.ParseClause(m.Rules.Theory, text)), nil
	}
	if err := m.Save(second); err != nil {
		t.Fatal(err)
	}
	c := callJSON[compare.Comparison](t, "", "compare", first, second)
	if len(c.Groups) != 3 || c.Twinned != 0.5 || c.Feature(c.Groups[0][1]).ID != "f1" || !c.Feature(c.Groups[0][1]).Nearest[0].Mirrored {
		t.Errorf("%+v", c)
	}
	games := filepath.Join(t.TempDir(), "games.txt")
	writeFile(t, games, "f5f6e6f4g5e7f7c5e8g6h6d7d6c7f3g3e3g4d3h5h4h3h2c2c4b5d8c3d2c8c6b6b8e1b4a4b3f2e2f1d1c1\n")
	out, _ := call(t, 0, "", "compare", first, second, "--on", games)
	wantText(t, out, "In every run:", "discs (f1)", "r = 1.00 for the other side", "Only in "+second+":\n  discs on a1 (f3)", "in 20")

	_, message := call(t, 1, "", "compare", first, writeModel(t, t.TempDir(), fewestWins...))
	wantText(t, message, "different rules")
}
