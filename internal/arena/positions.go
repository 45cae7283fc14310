package arena

import (
	"fmt"
	"math/bits"

	"zenith/othello"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Positions turns Othello positions into the states of a theory that has Othello's board.
type Positions struct {
	layout  *othello.Layout
	allowed game.State // every fact that the theory has
}

// NewPositions refuses rules whose states OBF cannot describe.
func NewPositions(rules *compile.Rules) (Positions, error) {
	layout, err := othello.NewLayout(rules)
	if err != nil {
		return Positions{}, fmt.Errorf("OBF positions do not fit the theory %s: %w", rules.Theory.Name, err)
	}
	allowed := make(game.State, rules.Words)
	for _, fact := range rules.Facts {
		allowed.Set(fact.Bit)
	}
	return Positions{layout, allowed}, nil
}

// State returns a position's state, unless it has a disc where the theory allows none.
func (ps Positions) State(p othello.Position) (game.State, error) {
	s := ps.layout.State(p)
	for i, word := range s {
		if stray := word &^ ps.allowed[i]; stray != 0 {
			return nil, fmt.Errorf("the theory allows no disc on %v", othello.Square(bits.TrailingZeros64(stray)))
		}
	}
	return s, nil
}
