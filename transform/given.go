package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// RulesName is the name of the transformation that Rules carries out.
const RulesName = "rules"

// mostLooseFacts is the most facts that are about no cell and still become a feature each.
const mostLooseFacts = 256

// mostLooseAmounts is the most values that an amount may take and still give a feature for each.
const mostLooseAmounts = 16

// Rules makes the first features that a goal can hide, as one that counts by recursion does: a count
// of each kind of fact, the sum of each amount, and a count of the legal moves.
func (k *Knowledge) Rules() []features.Clause {
	g := goalSplitter{Knowledge: k}
	seen, loose := map[uint64]bool{}, 0
	for _, fact := range k.rules.Facts {
		kind := fact.Term.Predicate().Goal()
		if fact.Cell >= 0 {
			at := slices.IndexFunc(fact.Term.Args, k.rules.Board.Cells[fact.Cell].Equal)
			kind = fact.Term.With(splice(fact.Term.Args, at, theory.Var("Cell")))
		} else if fact.Term.Calls(theory.Turn) && !k.Sided {
			continue
		} else if k.amounts(fact.Term) <= mostLooseAmounts {
			if loose++; loose <= mostLooseFacts {
				g.add(nil, []theory.Term{fact.Term})
			}
		}
		if !seen[kind.Hash()] {
			seen[kind.Hash()] = true
			g.add(theory.VarNames(kind), []theory.Term{kind})
		}
	}
	for _, def := range k.rules.Theory.Definitions() {
		if fact := k.generalCall(def.Predicate); k.amounts(fact) > 0 {
			for _, sum := range Sum.Propose(k, Source{Clause: setOf(fact)}) {
				g.add(sum.Vars, sum.Conditions)
			}
		}
	}
	legal := theory.Make(theory.Legal.Name, theory.Var(features.Player), theory.Var("Move"))
	fromGoal := k.reach([]theory.Term{theory.Goal.Goal(), theory.Payoff.Goal(), theory.Terminal.Goal()})
	if !slices.ContainsFunc(k.reach([]theory.Term{legal}), func(def *theory.Definition) bool { return slices.Contains(fromGoal, def) }) {
		g.made = append(g.made, features.Clause{Vars: []string{"Move"}, Conditions: []theory.Term{legal}})
	}
	return k.simplifyAll(g.made)
}

// FactName is the name of the transformation that Facts carries out.
const FactName = "fact"

// Facts makes a feature of each fact of the state, which is what there is to weigh without discovery.
func (k *Knowledge) Facts() []features.Clause {
	var made []features.Clause
	for _, fact := range k.rules.Facts {
		if c := (features.Clause{Conditions: []theory.Term{fact.Term}}); k.Sided {
			made = append(made, k.forRole(c, 0))
		} else if !fact.Term.Calls(theory.Turn) {
			made = append(made, with(c, k.asSides(c.Conditions, 0)))
		}
	}
	return made
}

// Words makes a feature of each of the theory's own predicates that holds for cells: for each such
// argument, the cells that it can be.
func (k *Knowledge) Words() []features.Clause {
	var made []features.Clause
	for _, def := range k.reach([]theory.Term{theory.Legal.Goal(), theory.Next.Goal(), theory.Goal.Goal(), theory.Terminal.Goal()}) {
		made = append(made, k.cellSets(def)...)
	}
	for _, def := range k.rules.Theory.Definitions() {
		if def.Dynamic && def.Operational {
			made = append(made, k.cellSets(def)...)
		}
	}
	return k.simplifyAll(made)
}

func (k *Knowledge) cellSets(def *theory.Definition) (sets []features.Clause) {
	call := k.generalCall(def.Predicate)
	for _, name := range setOf(call).Vars {
		values, _ := k.valuesOf(name, []theory.Term{call}, nil)
		if k.rules.Board.First(values) >= 0 {
			sets = append(sets, features.Clause{Vars: []string{name}, Conditions: []theory.Term{call}})
		}
	}
	return sets
}
