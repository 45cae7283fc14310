package main

import (
	"slices"
	"strings"
	"testing"

	"zenith/cmd/internal/models"
	"zenith/features/discover"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/othello/known"
)

// This is the README's first command, at its full size.
func TestTheDefaultRunKeepsTheReadmesPromises(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a whole discovery")
	}
	t.Chdir(t.TempDir())
	call(t, 0, "", "discover", "--games", "500", "--out", "run")
	m := testgame.Must(models.Load("run"))
	if got := m.KnownNames(); !slices.Equal(got, known.Names()) {
		t.Errorf("it derived %v", got)
	}
	if len(m.Active()) > discover.DefaultSize {
		t.Errorf("%d features are active", len(m.Active()))
	}
	for _, f := range m.Active() {
		if f.Clause.Calls() > 4 || len(f.Clause.Cells()) > 4 {
			t.Errorf("%s is too long", f.Clause.Brief())
		}
	}
	if tree, _ := call(t, 0, "", "tree", "--model", "run"); strings.Count(tree, "\n") > 70 {
		t.Errorf("the tree is too long:\n%s", tree)
	}

	sizes := testgame.Must(discover.ReadSizes("run"))
	six := sizes[slices.IndexFunc(sizes, func(s discover.Size) bool { return len(s.Features) == 6 })]
	call(t, 0, "", "fit", "--model", "run", "--size", "6", "--out", "six")
	var fitted []string
	for _, f := range testgame.Must(models.Load("six")).Active() {
		fitted = append(fitted, f.Name)
	}
	if slices.Sort(fitted); !slices.Equal(fitted, slices.Sorted(slices.Values(six.Features))) || six.Accuracy <= sizes[0].Accuracy {
		t.Errorf("fit chose %v, and the sizes are %+v", fitted, sizes)
	}

	rhino := testenv.Program(t, "gtp-rhino") + " -b 0 -m 4 -e 10 -w 10"
	if r := match(t, "run", rhino, "--games 100 --depth 4 --exact 10"); r.Score.Low < 0.7 {
		t.Errorf("against GRhino: %+v", r.Score)
	}
}
