package transform

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// defined is what a definer makes of a clause, by the name of the predicate that each result calls.
type defined struct {
	game.Game
	k    *Knowledge
	made map[string]features.Clause
}

func define(g game.Game, d Definer, from string) defined {
	k := NewKnowledge(g.Rules())
	result := defined{g, k, map[string]features.Clause{}}
	for _, c := range d.Apply(k, testgame.Must(features.ParseClause(g.Rules().Theory, from))) {
		result.made[c.Conditions[0].Name] = c
	}
	return result
}

// lister returns what lists the things that one of the clauses counts for a role.
func (d defined) lister(t *testing.T, name string) func(s game.State, role int) [][]theory.Term {
	if d.made[name].Conditions == nil {
		t.Fatalf("%s was not made", name)
	}
	c := d.k.Extended().NewCompiler()
	count := testgame.Must(c.Count(d.made[name].Query(), compile.MaxWork))
	return func(s game.State, role int) [][]theory.Term { return c.Counted(count, role, s) }
}

func (d defined) after(moves ...string) game.State {
	r := game.NewRecord(d)
	for _, name := range moves {
		if err := r.Play(d, game.Move(slices.IndexFunc(d.Rules().Moves, func(m theory.Term) bool { return m.Name == name }))); err != nil {
			panic(err)
		}
	}
	return r.Last()
}

func names(tuples [][]theory.Term) (list []string) {
	for _, tuple := range tuples {
		list = append(list, theory.Join(tuple))
	}
	slices.Sort(list)
	return list
}

// future returns the facts that hold in every state that play can reach, and those that hold in any.
func future(g game.Game, s game.State, plies int) (always, ever game.State) {
	always, ever = slices.Clone(s), slices.Clone(s)
	for _, move := range g.Moves(s, nil) {
		next := make(game.State, len(s))
		if err := g.Play(s, move, next); err != nil || plies == 0 {
			break
		}
		a, e := future(g, next, plies-1)
		for i := range s {
			always[i], ever[i] = always[i]&a[i], ever[i]|e[i]
		}
	}
	return always, ever
}

func TestWhatHoldsForEverOutlastsExhaustivePlay(t *testing.T) {
	for _, c := range []struct {
		theory        string
		left, plies   int     // the positions are so many moves from the end of random games, and are played out so far
		leastComplete float64 // the share of the facts that truly last which must be found
	}{{"othello", 7, 99, 0.4}, {"othello", 20, 4, 0.02}, {"breakthrough", 3, 3, 0}} {
		d := define(testgame.Must(game.Load(c.theory)), ForEver, "count([S], owns(Player, S), Value)")
		rules, can, always := d.Rules(), d.lister(t, "can_ever_owns"), d.lister(t, "always_owns")
		found, lasting := 0, 0
		for n := range 20 {
			r := testgame.Must(game.RandomGame(context.Background(), d, harness.Rand(1, "test", n)))
			s := r.States[max(0, len(r.Moves)-c.left)]
			kept, reached := future(d, s, c.plies)
			for role, player := range rules.Roles {
				sure, possible := names(always(s, role)), names(can(s, role))
				for _, cell := range rules.Board.Cells {
					bit, _ := rules.Bit(theory.Make("owns", player, cell))
					if slices.Contains(sure, cell.Name) && !kept.Has(bit) || reached.Has(bit) && !slices.Contains(possible, cell.Name) {
						t.Fatalf("%s, game %d: wrong about %s on %s", c.theory, n, player, cell)
					} else if kept.Has(bit) {
						lasting++
					}
				}
				found += len(sure)
			}
		}
		if float64(found) < c.leastComplete*float64(lasting) {
			t.Errorf("%+v: it finds %d of the %d facts that last", c, found, lasting)
		}
	}
}

func TestShortOfFindsThreatsThatAreNotYetPlayable(t *testing.T) {
	d := define(testgame.Must(game.Load("connect-four")), ShortOf, "count([], win(Player), Value)")
	// Red has b2, c2 and d2, and Yellow b1, c1 and d1 with e1 taken by Red.
	s := d.after("e1", "d1", "d2", "c1", "c2", "b1", "b2")
	threats := d.lister(t, "one_short_of_win")
	if red, yellow := names(threats(s, 0)), names(threats(s, 1)); !slices.Equal(red, []string{"a2", "e2"}) || !slices.Equal(yellow, []string{"a1"}) {
		t.Errorf("Red threatens %v, and Yellow %v", red, yellow)
	}
	if open := d.lister(t, "open_win")(d.after("d1"), 1); len(open) != 69-7 {
		t.Errorf("after d1, %d of the 69 lines are open to Yellow", len(open))
	}
}

func TestGroupsAreThoseOfAFloodFill(t *testing.T) {
	d := define(testgame.Must(game.Load("othello")), Group, "count([S], blank(S), Value)")
	rules, seen := d.Rules(), 0
	for _, s := range testgame.States(t, d, 150) {
		isBlank := func(x, y int) bool { return x >= 0 && x < 8 && y >= 0 && y < 8 && (s[0]|s[1])>>(8*y+x)&1 == 0 }
		var bySize [4][][]theory.Term
		for cell, name := range rules.Board.Cells {
			region := []int{cell}
			for i := 0; i < len(region); i++ {
				for step := range 9 {
					if x, y := region[i]%8+step%3-1, region[i]/8+step/3-1; isBlank(x, y) && !slices.Contains(region, 8*y+x) {
						region = append(region, 8*y+x)
					}
				}
			}
			if isBlank(cell%8, cell/8) && len(region) < len(bySize) {
				bySize[len(region)] = append(bySize[len(region)], []theory.Term{name})
			}
		}
		if bySize[3] == nil {
			continue
		}
		if seen++; seen > 3 {
			break
		}
		for i, name := range []string{"lone_blank", "pair_of_blank", "trio_of_blank"} {
			if got, want := names(d.lister(t, name)(s, 0)), names(bySize[1+i]); !slices.Equal(got, want) {
				t.Errorf("%s holds for %v, want %v", name, got, want)
			}
		}
	}
	if seen == 0 {
		t.Error("no position had a region of three")
	}
}

func TestANameKeepsTheValue(t *testing.T) {
	const frontier = "count([S], (owns(Opponent, S), neighbor(S, _, N), blank(N)), Value)"
	d := define(testgame.Must(game.Load("othello")), Name, frontier)
	named, ok := d.made["owns_neighbor_blank"]
	if !ok || !d.k.ProveEqual(named, testgame.Must(features.ParseClause(d.Rules().Theory, frontier))) {
		t.Errorf("it made %v", d.made)
	}
}

func TestSWIPrologAgreesOnASavedModelsAdditions(t *testing.T) {
	swipl, dir := testenv.Program(t, "swipl"), t.TempDir()
	d := define(testgame.Must(game.Load("othello-6x6")), ForEver, "count([S], owns(Player, S), Value)")
	m := &features.Model{Rules: d.k.Extended(), Phases: []int{0}, Offsets: []int{0}}
	m.Features = []*features.Feature{{Name: "kept", Clause: d.made["always_owns"], Weights: []features.Weight{{Own: 1}}}}
	if err := m.Save(dir); err != nil {
		t.Fatal(err)
	}
	r := testgame.Must(game.RandomGame(t.Context(), d, harness.Rand(1, "test", 0)))
	goal, want := "true", ""
	for _, s := range []game.State{r.States[25], r.Last()} { // the second shows that nothing stale is remembered
		goal += fmt.Sprintf(", retractall(owns(_, _)), forall(member(F, %s), assertz(F)), once((kept(x, o, N%[2]d), print(N%[2]d), nl))", theory.ListOf(d.Rules().Describe(s)...), len(want))
		want += fmt.Sprintln(len(d.lister(t, "always_owns")(s, 0)))
	}
	out, err := exec.CommandContext(t.Context(), swipl, "-q", "-g", goal, "-t", "halt", filepath.Join(dir, features.ModelFile)).CombinedOutput()
	if err != nil || string(out) != want || want == "0\n0\n" {
		t.Errorf("got %s, want %s: %v", out, want, err)
	}
}

func TestWithinIsTheLengthOfAShortestPath(t *testing.T) {
	d := define(testgame.Must(game.Load("hex")), Within, "count([], win(Player), Value)")
	rules, cells := d.Rules(), d.Rules().Board.Cells
	// lacking returns the fewest stones that join each cell to one of Black's edges, by relaxing until nothing changes.
	lacking := func(s game.State, edge int) []int {
		least := slices.Repeat([]int{len(cells)}, len(cells))
		for range cells {
			for i, cell := range cells {
				x, y, before := i%7, i/7, len(cells)
				for _, step := range [][2]int{{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}} {
					if x, y := x+step[0], y+step[1]; x >= 0 && x < 7 && y >= 0 && y < 7 {
						before = min(before, least[7*y+x])
					}
				}
				if y == edge {
					before = 0
				}
				own, _ := rules.Bit(theory.Make("owns", rules.Roles[0], cell))
				if other, _ := rules.Bit(theory.Make("owns", rules.Roles[1], cell)); s.Has(own) {
					least[i] = before
				} else if !s.Has(other) {
					least[i] = before + 1
				}
			}
		}
		return least
	}
	for most := 1; most <= mostLacking; most++ {
		near := d.lister(t, fmt.Sprintf("joined_within_%d_of_all", most))
		for _, s := range testgame.States(t, d, 40) {
			var want [][]theory.Term
			for i, top, bottom := 0, lacking(s, 0), lacking(s, 6); i < len(cells); i++ {
				if max(top[i], bottom[i]) <= most {
					want = append(want, cells[i:i+1])
				}
			}
			if got := names(near(s, 0)); !slices.Equal(got, names(want)) {
				t.Fatalf("within %d of both edges: got %v, want %v", most, got, names(want))
			}
		}
	}
	if made := define(testgame.Must(game.Load("othello")), Within, "count([M], legal(Player, M), Value)").made; len(made) > 0 {
		t.Errorf("a disc can be flipped, and yet it made %v", made)
	}
}
