package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// sides gives Player a role, and Opponent the other.
func (k *Knowledge) sides(role int) theory.Bindings {
	return theory.Bindings{features.Player: k.rules.Roles[role], features.Opponent: k.rules.Roles[1-role]}
}

// roleIn returns the role that a condition such as Player = white gives to Player, or -1.
func (k *Knowledge) roleIn(condition theory.Term) int {
	for role := range k.rules.Roles {
		for side, name := range k.sides(role) {
			if condition.Equal(equation(theory.Var(side), name)) || condition.Equal(equation(name, theory.Var(side))) {
				return role
			}
		}
	}
	return -1
}

// pinSide pins Player to each role that a clause allows it, and writes the roles as sides.
func (k *Knowledge) pinSide(c features.Clause) []features.Clause {
	var made []features.Clause
	for role, name := range k.rules.Roles {
		if slices.ContainsFunc(c.Conditions, func(condition theory.Term) bool { return k.roleIn(condition) == 1-role }) {
			continue
		}
		rest := slices.DeleteFunc(slices.Clone(c.Conditions), func(condition theory.Term) bool { return k.roleIn(condition) == role })
		pin := pinCondition([]string{features.Player}, []theory.Term{name})
		made = append(made, with(c, slices.Insert(k.asSides(rest, role), 0, pin)))
	}
	return made
}

// asSides writes Player for one role, and Opponent for the other.
func (k *Knowledge) asSides(conditions []theory.Term, role int) []theory.Term {
	return mapCalls(conditions, func(call theory.Term) theory.Term {
		args := slices.Clone(call.Args)
		for i, arg := range args {
			if named := k.rules.Role(arg); named >= 0 {
				args[i] = theory.Var(features.Sides()[named^role])
			}
		}
		return call.With(args)
	})
}

// forRole returns a clause that counts only where Player has a role.
func (k *Knowledge) forRole(c features.Clause, role int) features.Clause {
	return with(c, slices.Insert(k.asSides(c.Conditions, role), 0, equation(theory.Var(features.Player), k.rules.Roles[role])))
}
