package players

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/theory/game"
)

// defaultPlayouts is what a Monte Carlo player gets for a move where no time is given.
const defaultPlayouts = 1000

// mctsEntrant reads mcts, mcts:PLAYOUTS or mcts:TIME.
func mctsEntrant(name string) (Entrant, error) {
	e := Entrant{Name: name, tree: &game.MCTS{}}
	_, limit, limited := strings.Cut(name, ":")
	e.tree.Playouts, _ = strconv.Atoi(limit)   // at most one of the two reads,
	e.tree.Time, _ = time.ParseDuration(limit) // and the other stays zero
	if limited && e.tree.Playouts <= 0 && e.tree.Time <= 0 {
		return e, fmt.Errorf("%q needs a number of playouts or a time, as in %s:5000 or %[2]s:20ms", name, MCTS)
	}
	return e, nil
}

func mctsPlayers(a *arena.Arena, settings game.MCTS, limits game.Limits, seed uint64) (game.NewPlayer, error) {
	if a.Game.Kind().Players == 1 {
		return nil, errors.New(MCTS + " plays only games of two players")
	}
	if settings.Playouts == 0 && settings.Time == 0 {
		settings.Playouts, settings.Time = defaultPlayouts, limits.Time
	}
	return func() (game.Player, error) {
		return &game.MCTS{Game: a.Game.Clone(), Seed: seed, Playouts: settings.Playouts, Time: settings.Time}, nil
	}, nil
}
