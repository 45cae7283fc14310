package explain

import (
	"context"

	"zenith/theory/game"
)

// Contrast accounts for how much better one state is for a role than another, by the model's scores.
func (j *Judge) Contrast(ctx context.Context, role int, s, other game.State) (Account, error) {
	states := []game.State{s, other}
	readings, err := j.meter.Read(ctx, states)
	a := newAccount(j.model, j.active)
	a.heading = "change"
	for i, r := range readings {
		a.add(j.model, r, j.game.Rules().Mover(states[i]) == role, float64(1-2*i))
	}
	return a.sorted(), err
}
