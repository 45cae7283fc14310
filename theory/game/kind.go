package game

import (
	"math"
	"slices"
)

func (g *compiled) Kind() Kind {
	return Kind{Players: g.rules.Players(), Chance: g.rules.HasChance, Moves: len(g.rules.Moves), Stakes: g.stakes(), Pass: NoMove}
}

func (g *compiled) Turn(s State) int {
	if g.rules.IsChance(s) {
		return Chance
	}
	return g.rules.Mover(s)
}

func (g *compiled) stakes() int {
	p, err := g.payoffs()
	if err != nil || len(p.points) == 0 { // Payoff will report the fault
		return maxPayoff * Unit
	}
	most, least := slices.Max(p.points), slices.Min(p.points)
	if g.rules.Players() == 1 {
		return max(1, int(math.Round(max(most, -least)*Unit)))
	}
	return max(1, int(math.Round((most-least)*Unit/2)))
}
