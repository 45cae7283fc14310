//go:build !tune

package solver

// tuning is set by the build tag "tune", under which tune.go watches the search.
const tuning = false

type tuner struct{}

func (*tuner) visit(*Solver, *trick, uint, uint) {}
func (*tuner) note(uint64)                       {}
func (*tuner) noteCard(uint, int)                {}
