// Package learn joins discovery, which knows no game, to Othello's bitboards.
package learn

import (
	"zenith/features/discover"
	"zenith/othello"
	"zenith/othello/known"
	"zenith/theory/game"
)

// Options returns the means with which the zenith command discovers Othello's features: the fast
// search and solver for its games, and the known features' names for its results.
func Options(g othello.Game) (discover.Options, error) {
	compiled, err := game.Compile(g.Rules())
	return discover.Options{Game: compiled, StandIn: g, Engine: discover.Minimax(g), Calibrate: discover.Calibrator(g), Known: known.Features(g.Layout)}, err
}
