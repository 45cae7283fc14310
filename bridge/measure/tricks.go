package measure

import (
	"zenith/bridge"
	"zenith/bridge/solver"
)

// GivenAway has a player declare a record's contract, from its opening lead on, against defenders
// who see all the cards and never err. It returns the double-dummy tricks that the player loses.
func GivenAway(s *solver.Solver, record *bridge.Record, player bridge.Player) (int, error) {
	view := record.After(1)
	par := s.Tricks(view)
	table := bridge.Sides(view.Contract, player, nil)
	for tricks := par; !view.Over(); {
		if view.Declaring() {
			if _, err := table.Step(view); err != nil {
				return 0, err
			}
			continue
		}
		tricks = s.TricksNear(view, tricks)
		view.MustPlay(s.LowestBest(view, tricks))
	}
	return par - view.Won, nil
}
