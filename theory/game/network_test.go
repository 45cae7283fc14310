package game_test

import (
	"slices"
	"testing"

	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

const mostSwitches = 10

// exchange simulates a network call by call, as docs/network.md describes it. It takes the theory's
// plain facts and none of its rules. Switches are numbered from 0.
type exchange struct {
	rules          *compile.Rules
	number         map[string]int
	longest, surge int
	table          [mostSwitches][mostSwitches][]int
	usual          [mostSwitches][mostSwitches]int
	trunk          [mostSwitches][mostSwitches]int // from 1
	lines          []int
}

// conditions is what a state says.
type conditions struct {
	lines          []int
	down, surge    [mostSwitches]bool
	drr, irr, cant [mostSwitches][mostSwitches]struct{ via, percent int }
}

func newExchange(rules *compile.Rules) *exchange {
	facts := func(name string, arity int) []theory.Rule {
		return rules.Theory.Definition(theory.Predicate{Name: name, Arity: arity}).Rules
	}
	x := &exchange{rules: rules, number: map[string]int{}, lines: []int{0}}
	x.longest, x.surge = int(facts("longest_route", 1)[0].Head.Args[0].Int), int(facts("surge_calls", 1)[0].Head.Args[0].Int)
	for i, name := range facts("switches", 1)[0].Head.Args[0].Args {
		x.number[name.Name] = i
	}
	for _, f := range facts("trunk", 3) {
		a, b := x.number[f.Head.Args[0].Name], x.number[f.Head.Args[1].Name]
		x.trunk[a][b], x.trunk[b][a], x.lines = len(x.lines), len(x.lines), append(x.lines, int(f.Head.Args[2].Int))
	}
	for i, f := range facts("routes", 2) {
		for to, choices := range f.Head.Args[1].Args {
			x.usual[i][to] = int(facts("traffic", 2)[i].Head.Args[1].Args[to].Int)
			for _, next := range choices.Args {
				x.table[i][to] = append(x.table[i][to], x.number[next.Name])
			}
		}
	}
	return x
}

func (x *exchange) read(s game.State) *conditions {
	c := &conditions{lines: slices.Clone(x.lines)}
	for _, fact := range x.rules.Describe(s) {
		args := fact.Args
		if fact.Name == "cut" || fact.Name == "damaged" {
			args = args[0].Args
		}
		at := func(i int) int { return x.number[args[i].Name] }
		control := struct{ via, percent int }{at(max(0, len(args)-2)), int(args[len(args)-1].Int)}
		switch fact.Name {
		case "cut":
			c.lines[x.trunk[at(0)][at(1)]] = 0
		case "damaged":
			c.lines[x.trunk[at(0)][at(1)]] /= 2
		case "down":
			c.down[at(0)] = true
		case "surge":
			c.surge[at(0)] = true
		case "drr":
			c.drr[at(0)][at(1)] = control
		case "irr":
			c.irr[at(0)][at(1)] = control
		case "cant":
			c.cant[at(0)][at(1)] = control
		}
	}
	return c
}

// route appends the trunks that a call takes, or none if it fails. Full tells which trunks refuse it.
func (x *exchange) route(c *conditions, at, to, band int, full func(trunk int) bool, trunks []int) []int {
	for at != to {
		choices, forced, next := x.table[at][to], band <= c.drr[at][to].percent, -1
		if forced {
			choices = []int{c.drr[at][to].via}
		}
		for _, choice := range choices {
			if !forced && band <= c.irr[at][choice].percent {
				choice = c.irr[at][choice].via
			}
			if trunk := x.trunk[at][choice]; c.lines[trunk] > 0 && !c.down[at] && !c.down[choice] && !full(trunk) {
				next = choice
				break
			}
		}
		if next < 0 || band <= c.cant[at][next].percent || len(trunks) == x.longest {
			return trunks[:0]
		}
		trunks, at = append(trunks, x.trunk[at][next]), next
	}
	return trunks
}

type placedCall struct {
	from, to, band, draw int
	trunks               []int
	room                 [8]int
}

// score returns the percentage of calls that complete, in game.Unit. It works in calls.
func (x *exchange) score(c *conditions, calls []placedCall) int {
	offered, seized := make([]int, len(c.lines)), make([]int, len(c.lines))
	refuses := func(load []int, trunk, draw int) bool { return (1+draw%20)*load[trunk] > 20*c.lines[trunk] }
	n, completed := 0, 0
	for from := range len(x.number) {
		for to := range len(x.number) {
			count := x.usual[from][to]
			if c.surge[to] && from != to {
				count += x.surge
			}
			for k := 1; k <= count; k, n = k+1, n+1 {
				p := &calls[n]
				p.from, p.to, p.band, p.draw = from, to, 25*(1+(k-1)%4), 3*(from+1)+7*(to+1)+11*k+k/4
				p.trunks = x.route(c, from, to, p.band, func(int) bool { return false }, p.room[:0])
				for _, trunk := range p.trunks {
					offered[trunk]++
				}
			}
		}
	}
	for i := range calls[:n] {
		p := &calls[i]
		if full := func(trunk int) bool { return refuses(offered, trunk, p.draw) }; slices.ContainsFunc(p.trunks, full) {
			p.trunks = x.route(c, p.from, p.to, p.band, full, p.room[:0])
		}
		for _, trunk := range p.trunks {
			seized[trunk]++
		}
	}
	for i := range calls[:n] {
		p := &calls[i]
		if len(p.trunks) > 0 && !slices.ContainsFunc(p.trunks, func(trunk int) bool { return refuses(seized, trunk, 7*p.draw) }) {
			completed++
		}
	}
	return 10000 * completed / n * game.Unit / 100
}

// Each legal move is played alone and simulated call by call, and must score as it does in a scan.
func TestNetworkScansAgreeWithAPlainSimulation(t *testing.T) {
	games := map[int]game.Game{12: testgame.Compile(testgame.SmallNetwork())}
	if !testing.Short() {
		games[3] = testgame.Must(game.Load("network"))
	}
	for problems, g := range games {
		w, x, calls := testgame.Must(game.BatchProblemOf(g)), newExchange(g.Rules()), make([]placedCall, 1000)
		scanner, next := w.Scanner(g, w.Simulator()), make(game.State, g.Rules().Words)
		if healthy := testgame.Must(g.Rules().ProblemWith(nil)); testgame.Must(g.(game.Scorer).Standing(healthy)) != 100*game.Unit {
			t.Error("calls fail in a network with no fault")
		}
		for i := range problems {
			r := testgame.Must(game.RandomGame(t.Context(), g, harness.Rand(1, "test", i)))
			s := r.States[len(r.Moves)-1]
			if got, want := testgame.Must(g.(game.Scorer).Standing(s)), x.score(x.read(s), calls); got != want {
				t.Fatalf("%v stands at %d, want %d", g.Rules().Describe(s), got, want)
			}
			scores := scanner.Scan(s)
			for _, m := range g.Moves(s, nil) {
				if err := g.Play(s, m, next); err != nil {
					t.Fatal(err)
				}
				if want := x.score(x.read(next), calls); scores[m] != want {
					t.Fatalf("%v scores %d, want %d", g.Rules().Describe(next), scores[m], want)
				}
			}
		}
	}
}

// BenchmarkNetworkScan times the simulation of every control in a state, by the compiled rules and by hand.
func BenchmarkNetworkScan(b *testing.B) {
	g := testgame.Must(game.Load("network"))
	w, x, s := testgame.Must(game.BatchProblemOf(g)), newExchange(g.Rules()), g.Rules().Start
	b.Run("compiled", func(b *testing.B) {
		for scanner := w.Scanner(g, w.Simulator()); b.Loop(); {
			scanner.Scan(s)
		}
	})
	b.Run("by_hand", func(b *testing.B) {
		for c, calls, moves := x.read(s), make([]placedCall, 1000), g.Moves(s, nil); b.Loop(); {
			for range moves {
				x.score(c, calls)
			}
		}
	})
}
