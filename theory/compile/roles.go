package compile

import (
	"slices"

	"zenith/theory"
)

// Roles is the number of sides. In a theory of one player the second side never moves, and counts nothing.
const Roles = 2

// Chance is the index of the role random, which is not a side: it has no payoff, and no feature counts for it.
const Chance = Roles

var chanceName = theory.Make("random")

// Mover returns the side whose turn it is. Where chance moves, that is taken to be the first.
func (r *Rules) Mover(s State) int {
	if s.Has(r.TurnBits[1]) {
		return 1
	}
	return 0
}

// IsChance reports whether the role random is to move.
func (r *Rules) IsChance(s State) bool { return r.HasChance && s.Has(r.chanceBit) }

// ToMove returns the side whose turn it is, or Chance.
func (r *Rules) ToMove(s State) int {
	if r.IsChance(s) {
		return Chance
	}
	return r.Mover(s)
}

// HasOneMover reports whether a state gives the turn to exactly one role.
func (r *Rules) HasOneMover(s State) bool {
	switch first, second := s.Has(r.TurnBits[0]), s.Has(r.TurnBits[1]); {
	case r.IsChance(s):
		return !first && !second
	default:
		return r.Solo || first != second
	}
}

// Players returns the number of sides that move.
func (r *Rules) Players() int {
	if r.Solo {
		return 1
	}
	return Roles
}

// Movers lists the sides that move, and then Chance if it does.
func (r *Rules) Movers() []int {
	movers := []int{0, 1}[:r.Players()]
	if r.HasChance {
		return append(movers, Chance)
	}
	return movers
}

// Role returns the index of a side, or -1.
func (r *Rules) Role(name theory.Term) int { return slices.IndexFunc(r.Roles[:], name.Equal) }

// RoleName returns the name of a side, or of Chance.
func (r *Rules) RoleName(role int) theory.Term {
	if role == Chance {
		return chanceName
	}
	return r.Roles[role]
}

func (r *Rules) loadRoles(c *Compiler) error {
	roles, err := c.Answers(theory.Role.Goal())
	if err != nil {
		return err
	}
	players := slices.DeleteFunc(slices.Clone(roles), func(role Answer) bool { return role.Args[0].Equal(chanceName) })
	if len(players) == 0 || len(players) > Roles {
		return r.Errorf(theory.Role, "a game needs 1 or %d roles besides random, and this one has %d", Roles, len(players))
	}
	r.Roles = [Roles]theory.Term{players[0].Args[0], players[len(players)-1].Args[0]}
	r.Solo, r.HasChance = len(players) == 1, len(players) < len(roles)
	return nil
}

// findTurns finds the facts that say who is to move, among some bits, and so settles the length of a state.
func (r *Rules) findTurns(bits int) error {
	for _, role := range r.Movers() {
		turn := theory.Make(theory.Turn.Name, r.RoleName(role))
		switch bit, declared := r.Bit(turn); {
		case r.Solo && role != Chance:
			r.TurnBits = [Roles]int{bits, bits + 1}
			bits += Roles
		case !declared:
			return r.Errorf(theory.State, "state/1 does not declare %s, which says who is to move", turn)
		case role == Chance:
			r.chanceBit = bit
		default:
			r.TurnBits[role] = bit
		}
	}
	r.Words = wordsFor(bits)
	return nil
}

// OnTurn simplifies some literals for the states in which a side, or Chance, is to move.
func (c *Compiler) OnTurn(role int, lits []Lit) []Lit {
	known := map[int32]Lit{}
	for _, mover := range c.rules.Movers() {
		if bit, ok := c.rules.Bit(theory.Make(theory.Turn.Name, c.rules.RoleName(mover))); ok && (!c.rules.Solo || mover == Chance) {
			if known[input(bit).gate()] = False; mover == role {
				known[input(bit).gate()] = True
			}
		}
	}
	return c.replace(lits, known, func(int32) {})
}
