package game

import (
	"math"
	"slices"
)

func (g *compiled) Kind() Kind {
	return Kind{Players: g.rules.Players(), Chance: g.rules.HasChance, Moves: len(g.rules.Moves), Stakes: g.stakes(), Pass: NoMove}
}

func (g *compiled) Turn(s State) int {
	return g.rules.ToMove(s)
}

func (p *program) findStakes() int {
	payoffs, _ := p.rules.PossiblePayoffs() // Payoff reports any fault that play reaches
	var points []float64
	for _, payoff := range payoffs {
		if n, ok := pointsOf(payoff); ok {
			points = append(points, n)
		}
	}
	if len(points) == 0 {
		return maxPayoff * Unit
	}
	most, least := slices.Max(points), slices.Min(points)
	if p.rules.Solo {
		return max(1, int(math.Round(max(most, -least)*Unit)))
	}
	return max(1, int(math.Round((most-least)*Unit/2)))
}
