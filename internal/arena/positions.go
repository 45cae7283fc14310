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

// SideNames returns Black and White for the roles of a theory with Othello's board, and otherwise
// the theory's own names.
func SideNames(rules *compile.Rules) [compile.Roles]string {
	var names [compile.Roles]string
	layout, err := othello.NewLayout(rules)
	for role, name := range rules.Roles {
		if names[role] = name.String(); err == nil {
			names[role] = [...]string{othello.Black: "Black", othello.White: "White"}[layout.Color(role)]
		}
	}
	return names
}

// OBF writes a state as an Othello position, or returns "" if the theory has another board.
func OBF(rules *compile.Rules, s game.State) string {
	layout, err := othello.NewLayout(rules)
	if err != nil {
		return ""
	}
	return layout.Position(s).String()
}
