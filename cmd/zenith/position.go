package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/theory/game"
)

const positionHelp = `A position is the moves that lead to it, as play writes them; or the word start; or a Prolog list of
all its facts, such as [owns(x, a1), turn(o)]. On Othello's board it may also be OBF: 64 cells by rows
(X black, O white, - empty), a space, and the side to move.`

// positionFlag is --position.
type positionFlag struct{ text string }

func (f *positionFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.text, "position", "", "moves, such as 'f5 d6 c3'; a list of facts; or OBF")
}

// state returns the position, which is the first if none was given.
func (f *positionFlag) state(cmd *cobra.Command, a *arena.Arena) (game.State, error) {
	if !cmd.Flags().Changed("position") {
		return a.Rules().Start, nil
	}
	state, err := a.Position(f.text)
	if err != nil {
		return nil, usageError{fmt.Errorf("--position: %w", err)}
	}
	return state, nil
}
