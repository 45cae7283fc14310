package game

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
)

// How much of a game Verify looks at, if its steps last.
const (
	verifiedGames = 8
	verifiedMoves = 3 // of each position
)

// Verification says how far a game was compared with the interpreter.
type Verification struct {
	Positions int
	// Obstacle is why the interpreter could not answer, if that ended the comparison before its steps did.
	Obstacle error
}

// Verify compares a game with the interpreter in positions of a few random games: whether each is over,
// its legal moves, the effects of some of them, and its payoff. It stops when the interpreter has taken
// some steps. The error is a difference, or a fault that play met.
func Verify(ctx context.Context, g Game, rng *rand.Rand, steps int) (Verification, error) {
	var ends, others []State
	for range verifiedGames {
		record, err := RandomGame(ctx, g, rng)
		if err != nil {
			return Verification{}, err
		}
		ends, others = append(ends, record.Last()), append(others, record.States[:len(record.Moves)]...)
	}
	rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	for i, end := range ends {
		others = slices.Insert(others, min(3*i+1, len(others)), end)
	}
	judge := NewJudge(g.Rules())
	solver, err := CompileAs(g.Rules(), SolverOnly) // since g may have kernels by now
	if err != nil {
		return Verification{}, err
	}
	judge.interpreter.Allow(steps)
	var v Verification
	for _, s := range others {
		ruling, err := judge.Rule(ctx, s, func(moves []theory.Term) []theory.Term {
			rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			return moves[:min(len(moves), verifiedMoves)]
		})
		if err != nil {
			if !judge.interpreter.IsSpent() {
				v.Obstacle = err
			}
			return v, ctx.Err()
		}
		for _, form := range []Game{g, solver} {
			if err := ruling.Compare(form); err != nil {
				return v, err
			}
		}
		v.Positions++
	}
	return v, nil
}

// Judge asks the interpreter, which defines what a theory means, about positions.
type Judge struct {
	rules       *compile.Rules
	interpreter *theory.Interpreter
}

// NewJudge returns a judge for one goroutine.
func NewJudge(rules *compile.Rules) Judge {
	return Judge{rules, theory.NewInterpreter(rules.Theory, rules.Symmetries)}
}

// Ruling is what the interpreter says of a position. Its lists are in the standard order of terms.
type Ruling struct {
	State   State
	Over    bool
	Payoffs [compile.Roles][]theory.Term // if it is over
	Moves   []theory.Term                // if it is not
	Tried   []theory.Term                // some of the moves
	Effects [][]theory.Term              // the facts after each of those
}

// Rule asks about a position, and about the effects of the moves that choose picks.
func (j Judge) Rule(ctx context.Context, s State, choose func(moves []theory.Term) []theory.Term) (Ruling, error) {
	err := j.interpreter.SetState(j.rules.Describe(s))
	ask := func(p theory.Predicate, given ...theory.Term) (found []theory.Term) {
		if answer := theory.Vars([]string{"Answer"})[:p.Arity-len(given)]; err == nil {
			found, err = j.interpreter.Solve(ctx, append(answer, theory.Term{})[0], theory.Make(p.Name, append(given, answer...)...))
		}
		return slices.SortedFunc(slices.Values(found), theory.Compare)
	}
	r := Ruling{State: s, Over: len(ask(theory.Terminal)) > 0}
	if r.Over {
		for role := range j.rules.Players() {
			r.Payoffs[role] = ask(theory.Payoff, j.rules.Roles[role])
		}
		return r, err
	}
	mover := j.rules.RoleName(j.rules.ToMove(s))
	r.Moves = ask(theory.Legal, mover)
	r.Tried = choose(slices.Clone(r.Moves))
	for _, move := range r.Tried {
		r.Effects = append(r.Effects, ask(theory.Next, mover, move))
	}
	return r, err
}

// Compare returns the first thing in which a game departs from the ruling.
func (r Ruling) Compare(g Game) error {
	rules := g.Rules()
	differ := func(p theory.Predicate, compiled, interpreted []theory.Term) error {
		return rules.Errorf(p, "Zenith has compiled %s wrongly: only the compiled rules give %.200s, and only the interpreter gives %.200s, in the state %.2000s. "+
			"That is a fault in Zenith, which the same rule in other words may avoid", p, without(compiled, interpreted), without(interpreted, compiled), theory.ListOf(rules.Describe(r.State)...))
	}
	moves := g.Moves(r.State, nil)
	names := make([]theory.Term, len(moves))
	for i, m := range moves {
		names[i] = rules.Moves[m]
	}
	if !sameSet(names, r.Moves) {
		if _, err := g.Payoff(r.State); len(moves) == 0 && err != nil {
			return err
		} else if len(moves) == 0 || r.Over {
			return differ(theory.Terminal, names, r.Moves)
		}
		return differ(theory.Legal, names, r.Moves)
	}
	next := make(State, len(r.State))
	for i, move := range r.Tried {
		if err := g.Play(r.State, moves[slices.IndexFunc(names, move.Equal)], next); err != nil {
			return err
		}
		if facts := rules.Describe(next); !sameSet(facts, r.Effects[i]) {
			return differ(theory.Next, facts, r.Effects[i])
		}
	}
	if !r.Over {
		return nil
	}
	score, err := g.Payoff(r.State)
	if want, ok := r.score(rules); err == nil && (!ok || score != want) {
		return differ(theory.Payoff, []theory.Term{theory.Make("score", theory.Real(float64(score)/Unit))}, slices.Concat(r.Payoffs[:]...))
	}
	return err
}

// score returns what the payoffs come to, if each player has one.
func (r Ruling) score(rules *compile.Rules) (int, bool) {
	var points [compile.Roles]float64
	for role, payoffs := range r.Payoffs[:rules.Players()] {
		if len(payoffs) != 1 {
			return 0, false
		}
		points[role], _ = payoffs[0].Number()
	}
	mover := rules.Mover(r.State)
	return int(math.Round((points[mover] - points[1-mover]) * Unit / float64(rules.Players()))), true
}

func sameSet(terms, sorted []theory.Term) bool {
	return slices.EqualFunc(slices.SortedFunc(slices.Values(terms), theory.Compare), sorted, theory.Term.Equal)
}

func without(terms, others []theory.Term) theory.Term {
	return theory.ListOf(slices.DeleteFunc(slices.Clone(terms), func(t theory.Term) bool { return slices.ContainsFunc(others, t.Equal) })...)
}
