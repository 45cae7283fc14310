package arena

import (
	"fmt"
	"math/bits"
	"regexp"
	"strings"

	"zenith/cmd/internal/notation"
	"zenith/othello"
	"zenith/othello/gamefile"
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

// Notation returns the spellings of the game's moves.
func (a *Arena) Notation() *notation.Notation {
	if a.notation == nil {
		a.notation = notation.New(a.Game)
	}
	return a.notation
}

var leadingCells = regexp.MustCompile(`^\s*[-XOxo*.]{8}`)

// LooksLikeOBF reports whether a text begins with cells, however many.
func LooksLikeOBF(text string) bool { return leadingCells.MatchString(text) }

// Position returns the state in which a Record ends.
func (a *Arena) Position(text string) (game.State, error) {
	r, err := a.Record(text)
	if err != nil {
		return nil, err
	}
	return r.Last(), nil
}

// Record reads moves or facts as Notation does, or OBF if the theory has Othello's board. Standard
// Othello's may also be a game in any format. The record has no moves unless the text gives them.
func (a *Arena) Record(text string) (*game.Record, error) {
	positions, err := NewPositions(a.Rules())
	isOthello := a.Standard() && !notation.IsFacts(text) && !strings.EqualFold(strings.TrimSpace(text), notation.Start)
	switch {
	case notation.IsFacts(text):
		s, err := a.Notation().Position(text)
		return &game.Record{States: []game.State{s}}, err
	case err != nil || !isOthello && !LooksLikeOBF(text):
		return a.Notation().Game(text)
	}
	given, err := gamefile.Parse(text)
	if err != nil {
		return nil, err
	}
	if a.Standard() && given.Start == othello.Start() {
		return a.replay(given.Moves)
	}
	s, err := positions.State(given.End)
	return &game.Record{States: []game.State{s}}, err
}

// replay makes the moves of a game of standard Othello, whose passes are written.
func (a *Arena) replay(moves []othello.Square) (*game.Record, error) {
	r := game.NewRecord(a.Game)
	for _, move := range moves {
		if err := r.Play(a.Game, game.Move(move)); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// ResemblesOthello reports whether a game has Othello's board and its first four discs.
func ResemblesOthello(rules *compile.Rules) bool {
	layout, err := othello.NewLayout(rules)
	if err != nil {
		return false
	}
	start := layout.Position(rules.Start)
	return bits.OnesCount64(start.Own|start.Opp) == 4
}

// SideNames returns Black and White for the roles of a game like Othello, and otherwise the
// theory's own names.
func SideNames(rules *compile.Rules) [compile.Roles]string {
	if first := rules.Mover(rules.Start); ResemblesOthello(rules) {
		colours := [...]string{"Black", "White"}
		return [compile.Roles]string{colours[first], colours[1-first]}
	}
	return [compile.Roles]string{rules.Roles[0].String(), rules.Roles[1].String()}
}

// WritePosition writes a state in OBF if the game is like Othello, and otherwise as a list of facts.
func WritePosition(rules *compile.Rules, s game.State) string {
	if layout, err := othello.NewLayout(rules); err == nil && ResemblesOthello(rules) {
		return layout.Position(s).String()
	}
	return notation.Facts(rules, s)
}
