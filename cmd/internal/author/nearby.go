package author

import (
	"context"
	"fmt"

	"zenith/theory/game"
)

// nearbyStates is how many states are visited in order, from the start, in search of one with no move.
const nearbyStates = 2000

// findStuck looks through the states nearest the start, which in a small game are all of them, for one
// whose player has no move although the game goes on. It returns the game that leads there, with the fault.
func findStuck(ctx context.Context, g game.Game) (*game.Record, error) {
	seen := map[string]bool{}
	for open := []*game.Record{game.NewRecord(g)}; len(open) > 0 && ctx.Err() == nil; open = open[1:] {
		r := open[0]
		moves := g.Moves(r.Last(), nil)
		if len(moves) == 0 {
			if _, err := g.Payoff(r.Last()); err != nil {
				return r, err
			}
		}
		for _, m := range moves[:min(len(moves), max(0, nearbyStates-len(seen)))] {
			further := r.Prefix(len(r.Moves))
			if err := further.Play(g, m); err != nil {
				return r, err
			}
			if key := fmt.Sprint(further.Last()); !seen[key] {
				seen[key], open = true, append(open, further)
			}
		}
	}
	return nil, ctx.Err()
}
