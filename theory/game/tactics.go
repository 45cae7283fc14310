package game

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"
)

// tactics is what random games show of a game's moves. It guides only selective searches, so a
// mistake in it can cost strength, but no legal move or exact score.
//
// A move is forcing if it lands on a cell that is taken, or if it has always taken a piece off the
// board or ended the game.
type tactics struct {
	quiesces     bool // some moves are forcing, and most are not
	seldomForced bool // few states have only one move
	repeats      bool // a state can come round again
	moves        [Chance][]moveTraits

	games, plies, forced int // observed so far
	legal, forcing       int // of the moves in those games
	cellFacts            []State
	pieces               State // every fact about a cell
}

// moveTraits is what is known of one side's move.
type moveTraits struct {
	tries    uint8
	decisive bool       // every try took a piece off or ended the game
	targets  []wordMask // the facts of the cells on which every try put something
}

type wordMask struct {
	word int
	mask uint64
}

const (
	observedPlies = 8000
	longestGame   = 400 // of those observed
	triesOfAMove  = 6
	// Quiescence is used if at most one legal move in this many is forcing.
	quietShare = 3
	// Forced moves are ignored at the leaves if at most one state in this many has one.
	forcedShare = 200
)

func (t *tactics) isForcing(f *frame, m Move) bool {
	traits := &t.moves[f.turn][m]
	for _, target := range traits.targets {
		if f.state[target.word]&target.mask != 0 {
			return true
		}
	}
	return traits.decisive
}

// isRecapture reports whether a forcing move is decisive, or lands on what the last move put down.
func (t *tactics) isRecapture(f *frame, m Move) bool {
	traits := &t.moves[f.turn][m]
	return traits.decisive || slices.ContainsFunc(traits.targets, func(target wordMask) bool {
		return f.state[target.word]&^f.parent.state[target.word]&target.mask != 0
	})
}

// tacticsKeeper is a Game whose searches share what the first of them observes.
type tacticsKeeper interface {
	keptTactics() *atomic.Pointer[tactics]
}

func (p *program) keptTactics() *atomic.Pointer[tactics] { return &p.tactics }

// observe plays random games until it has seen enough, or for some time if that is not zero. A later
// call goes on from there.
func (t *tactics) observe(ctx context.Context, g Game, allowed time.Duration) error {
	if t.plies >= observedPlies {
		return nil
	}
	keeper, keeps := g.(tacticsKeeper)
	if keeps && keeper.keptTactics().Load() != nil {
		*t = *keeper.keptTactics().Load()
		return nil
	}
	if t.pieces == nil || allowed == 0 { // what was seen against a clock does not repeat
		*t = tactics{}
		t.readBoard(g)
	}
	for began := time.Now(); t.plies < observedPlies; t.games++ {
		wanted := func() bool { return ctx.Err() == nil && (allowed == 0 || time.Since(began) < allowed) }
		if !wanted() {
			break
		}
		if err := t.observeGame(g, wanted); err != nil {
			return err
		}
	}
	t.seldomForced = t.forced*forcedShare < t.plies
	t.quiesces = g.Kind().Players > 1 && t.forcing > 0 && quietShare*t.forcing < t.legal
	if keeps && allowed == 0 && ctx.Err() == nil {
		keeper.keptTactics().Store(new(*t))
	}
	return nil
}

func (t *tactics) readBoard(g Game) {
	rules := g.Rules()
	t.pieces, t.cellFacts = make(State, rules.Words), make([]State, len(rules.Board.Cells))
	for cell := range t.cellFacts {
		t.cellFacts[cell] = make(State, rules.Words)
	}
	for _, fact := range rules.Facts {
		if fact.Cell >= 0 {
			t.pieces.Set(fact.Bit)
			t.cellFacts[fact.Cell].Set(fact.Bit)
		}
	}
	for side := range t.moves {
		t.moves[side] = make([]moveTraits, g.Kind().Moves)
	}
}

func (t *tactics) observeGame(g Game, wanted func() bool) error {
	walk := Walk{Game: g, Rand: rand.New(rand.NewPCG(0, uint64(t.games)))}
	walk.Begin(DrawProblem(g, walk.Rand).Last())
	seen, next := map[uint64]bool{}, make(State, len(walk.state))
	t.plies++
	for moves := walk.Moves(); len(moves) > 0 && walk.Plies() < longestGame && wanted(); moves = walk.Moves() {
		f := frame{state: walk.state, turn: g.Turn(walk.state)}
		key := keyOf(f.state)
		// A state that comes back by chance is worth what it was before, and is no draw.
		t.repeats, seen[key] = t.repeats || seen[key] && !g.Kind().Chance, true
		for i := 0; i < len(moves) && f.turn != Chance; i++ {
			if err := t.try(g, &f, moves[i], next); err != nil {
				return err
			}
			if t.legal++; t.isForcing(&f, moves[i]) {
				t.forcing++
			}
		}
		if err := walk.Play(DrawMove(g, f.state, moves, walk.Rand)); err != nil {
			return err
		}
		if t.plies++; len(moves) == 1 {
			t.forced++
		}
	}
	return nil
}

// try plays a move, unless enough is known of it, and keeps the traits that it has shown every time.
func (t *tactics) try(g Game, f *frame, m Move, next State) error {
	traits := &t.moves[f.turn][m]
	if traits.tries == triesOfAMove {
		return nil
	}
	if err := g.Play(f.state, m, next); err != nil {
		return err
	}
	filled, taken := make(State, len(next)), 0
	for i, pieces := range t.pieces {
		taken += bits.OnesCount64(f.state[i]&pieces) - bits.OnesCount64(next[i]&pieces)
	}
	for _, facts := range t.cellFacts {
		if gains(f.state, next, facts) {
			for i := range filled {
				filled[i] |= facts[i]
			}
		}
	}
	if traits.tries++; traits.tries == 1 {
		traits.decisive = true
		for word, mask := range filled {
			traits.targets = append(traits.targets, wordMask{word, mask})
		}
	}
	for i, target := range traits.targets {
		traits.targets[i].mask &= filled[target.word]
	}
	traits.targets = slices.DeleteFunc(traits.targets, func(target wordMask) bool { return target.mask == 0 })
	traits.decisive = traits.decisive && (taken > 0 || len(g.Moves(next, nil)) == 0)
	return nil
}

// gains reports whether one of some facts holds after a move and did not before.
func gains(before, after, facts State) bool {
	for i, mask := range facts {
		if after[i]&^before[i]&mask != 0 {
			return true
		}
	}
	return false
}
