package advice

import (
	"slices"

	"zenith/bridge"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

// claimLayouts is how many layouts besides the real one a claim is tried on.
const claimLayouts = 100

// ClaimHolds reports whether the player who chooses the next card is sure of some more tricks for its
// side. All hands of the view must be open. The claim is played out against perfect opponents on the real
// layout and on others that fit the play, so one that needs a finesse or a guess fails even if that would work.
func ClaimHolds(open *bridge.View, tricks int) (bool, error) {
	view := open.Visible()
	a := aim{target: view.Won + tricks, declaring: view.Declaring()}
	if !a.declaring {
		a.target = view.Won + bridge.Tricks - view.Finished() - tricks + 1
	}
	holds := func(declarers int) bool { return (declarers >= a.target) == a.declaring }
	for declarers := range a.worth {
		if holds(declarers) {
			a.worth[declarers] = 1
		}
	}
	if tricks == 0 {
		return true, nil
	}

	rng := harness.Rand(1, "claim", len(view.Plays()))
	tables := make([]*table, claimLayouts+1)
	for i := range tables {
		layout := open
		if i < claimLayouts {
			var err error
			if layout, err = view.RandomLayout(rng); err != nil {
				return false, err
			}
		}
		t := &table{view: *layout, solver: solver.New(), weight: 1}
		if t.tricks = t.solver.Tricks(layout); !holds(t.tricks) {
			return false, nil
		}
		tables[i] = t
	}
	p := newPlayOut(view, &a)
	p.finish(tables)
	return !slices.ContainsFunc(tables, func(t *table) bool { return !holds(t.tricks) }), nil
}
