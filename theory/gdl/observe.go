package gdl

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// observedGames is how many random games show how a sheet's roles take turns.
const observedGames = 64

// observation is the unfinished states of some random games.
type observation struct {
	rules *compile.Rules
	batch *compile.Batch
	plies []float64
}

func observe(t *theory.Theory) (*observation, error) {
	rules, err := compile.LoadWith(t, theory.Symmetries{})
	if err != nil {
		return nil, err
	}
	g, err := game.Compile(rules)
	if err != nil {
		return nil, err
	}
	o, rng := &observation{rules: rules}, rand.New(rand.NewPCG(0, 0))
	var states []game.State
	for range observedGames {
		record, err := game.RandomGame(context.Background(), g, rng)
		if err != nil {
			return nil, err
		}
		for ply, s := range record.States[:len(record.Moves)] {
			states, o.plies = append(states, s), append(o.plies, float64(ply))
		}
	}
	if len(states) == 0 {
		return nil, errors.New("the game is over before its first move")
	}
	o.batch = rules.NewBatch(states)
	return o, nil
}

func (o *observation) count(counted theory.Term, conditions ...theory.Term) (compile.Counts, error) {
	var counts compile.Counts
	c := o.rules.NewCompiler()
	count, err := c.Count(compile.Query{Vars: theory.VarNames(counted), Conditions: conditions}, compile.MaxWork)
	if err == nil {
		c.Circuit(count.Terms).Run(o.batch, &counts)
	}
	return counts, err
}

var (
	errSimultaneous = errors.New("the game has simultaneous moves, and Zenith takes only games in which one player chooses at a time")
	errNotIdle      = errors.New("the role that is not in control does not always play the same move")
)

// check returns why the roles do not take turns in the way supposed, or nil.
func (o *observation) check(t turns, roles int) error {
	if roles == 1 {
		return nil
	}
	player, move := theory.Var(compile.Player), theory.Var("Move")
	choices, err := o.count(move, theory.Make(allowedName, player, move))
	if err != nil {
		return err
	}
	if t.serial {
		for i, own := range choices.Own {
			if own > 1 && choices.Other[i] > 1 {
				return errSimultaneous
			}
		}
		return nil
	}
	idles, err := o.count(theory.Term{}, theory.Make(allowedName, player, t.idle))
	if err == nil && (slices.Max(choices.Other) > 1 || slices.Min(idles.Other) == 0) {
		return errNotIdle
	}
	return err
}

// leastCorrelation is how closely a count must follow the number of moves to tell the game's phase.
const leastCorrelation = 0.5

// progress returns the rule for progress/1 that best follows the number of moves made, if any does.
func (s *sheet) progress(o *observation) []rule {
	var best []rule
	bestCorrelation := leastCorrelation
	for _, r := range s.progressRules() {
		counts, err := o.count(r.head, r.body...)
		if err != nil {
			continue // too large to be of use
		}
		values := make([]float64, len(counts.Own))
		for i, n := range counts.Own {
			values[i] = float64(n)
		}
		if correlation := math.Abs(stat.Correlation(values, o.plies, nil)); correlation > bestCorrelation+1e-9 {
			best, bestCorrelation = []rule{r}, correlation
		}
	}
	return best
}

// progressRules proposes the number of facts of a kind, of those that end in one value, and a clock.
func (s *sheet) progressRules() []rule {
	const mostValues = 16
	var rules []rule
	propose := func(thing theory.Term, body ...theory.Term) {
		rules = append(rules, rule{head: theory.Make(theory.Progress.Name, thing), body: body})
	}
	for _, p := range s.fluents {
		fact, last := s.anyFact(p), s.domains.at(p, p.Arity-1)
		propose(fact, fact)
		switch {
		case p.Arity == 1 && !slices.ContainsFunc(last, func(t theory.Term) bool { return t.Kind != theory.Integer || t.Int > game.MaxPlies }):
			propose(theory.Var("Step"), fact, theory.Make("between", theory.Int(1), fact.Args[0], theory.Var("Step")))
		case p.Arity > 1 && len(last) <= mostValues:
			for _, value := range slices.DeleteFunc(slices.Clone(last), func(t theory.Term) bool { return len(t.Args) > 0 }) {
				one := theory.Bindings{fact.Args[p.Arity-1].Name: value}.Replace(fact)
				propose(one, one)
			}
		}
	}
	return rules
}
