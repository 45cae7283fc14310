package advice

import (
	"math"
	"slices"

	"zenith/bridge"
	"zenith/bridge/solver"
)

// The customs know nothing of tricks. A layout is also less likely if, on it, a hidden player has just
// thrown a trick away: a defender who could have given a ruff would probably have done so.
const (
	hindsightCards = 8
	// earliestHindsight is the first card that is judged so. Earlier positions take too long to solve.
	earliestHindsight = 12
	// mistakeMisfit is small, since many cards that lose a trick double dummy are reasonable guesses.
	mistakeMisfit = 1.2
)

// hindsight returns the weight of a layout, given as a view with all hands open.
func hindsight(dd *solver.Solver, open *bridge.View, hidden []bridge.Seat) float64 {
	plays := open.Plays()
	first := max(len(plays)-hindsightCards, earliestHindsight)
	if first >= len(plays) {
		return 1
	}
	view := bridge.Start(open.Dealt(), open.Contract)
	tricks, mistakes := dd.Tricks(open), 0
	for ply, play := range plays {
		chooser := view.Chooser()
		if ply == first {
			tricks = dd.TricksNear(view, tricks)
		}
		if view.MustPlay(play.Card); ply >= first {
			before := tricks
			if tricks = dd.TricksNear(view, before); tricks != before && slices.Contains(hidden, chooser) {
				mistakes++
			}
		}
	}
	return math.Exp(-mistakeMisfit * float64(mistakes))
}
