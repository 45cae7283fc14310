package game

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"zenith/theory"
	"zenith/theory/compile"
)

// proof proves mappings to be symmetries: by the form of the rules where it can, and else on their gates.
// Positions from random games only spare it the mappings that are plainly false, and suggest the images of moves.
type proof struct {
	Game
	subject *compile.Subject
	futures func() []future
}

func newProof(g Game) proof {
	return proof{g, g.Rules().NewSubject(), sync.OnceValue(func() []future { return someFutures(g) })}
}

// someFutures has none if the rules are faulty. Whoever plays by them will be told why.
func someFutures(g Game) (futures []future) {
	const games, statesOfAGame = 4, 8
	rng := rand.New(rand.NewPCG(0, 0))
	for range games {
		record, err := RandomGame(context.Background(), g, rng)
		for i := 0; i < statesOfAGame && err == nil; i++ {
			var f future
			f, err = futureOf(g, record.States[rng.IntN(len(record.States))])
			futures = append(futures, f)
		}
		if err != nil {
			return nil
		}
	}
	return futures
}

func (p proof) holds(m mapping) bool {
	rules := p.Rules()
	rename := func(t theory.Term) theory.Term { return m.apply(rules, t) }
	bits := make([]int, 64*rules.Words)
	for _, fact := range rules.Facts {
		var declared bool
		if bits[fact.Bit], declared = rules.Bit(rename(fact.Term)); !declared {
			return false
		}
	}
	unproved := slices.DeleteFunc(slices.Clone(compile.Parts), func(part compile.Part) bool { return p.subject.ShowsSymmetry(part, rename) })
	if len(unproved) == 0 {
		return true
	}
	var images moveImages
	if unproved[0] == compile.Moving {
		var likely bool
		if images, likely = p.trial(bits, rename); !likely {
			return false
		}
	}
	roles := [Chance + 1]int{0, 1, Chance}
	if m.swaps {
		roles[0], roles[1] = 1, 0
	}
	move := func(role int, move theory.Term) theory.Term {
		if image, ok := images[role][move.Hash()]; ok {
			return image
		}
		return rename(move)
	}
	return compile.ProveSame(p.subject, p.subject, compile.Mapping{Fact: rename, Roles: roles, Move: move}, unproved) == nil
}

// moveImages holds, by role and by a move's hash, the move that has the same effects in the image of a state.
type moveImages [Chance + 1]map[uint64]theory.Term

// trial reports whether the image of each of some states has the images of its successors.
func (p proof) trial(bits []int, rename func(theory.Term) theory.Term) (images moveImages, likely bool) {
	rules := p.Rules()
	imageOf := func(s State) State {
		moved := make(State, len(s))
		s.Each(func(bit int) { moved.Set(bits[bit]) })
		return moved
	}
	for role := range images {
		images[role] = map[uint64]theory.Term{}
	}
	for _, own := range p.futures() {
		image, err := futureOf(p.Game, imageOf(own.state))
		if err != nil || len(own.successors) != len(image.successors) {
			return images, false
		}
		for _, next := range own.successors {
			state := imageOf(next.state)
			alike := slices.DeleteFunc(slices.Clone(image.successors), func(other successor) bool { return !slices.Equal(other.state, state) })
			if len(alike) == 0 {
				return images, false
			} else if len(alike) == 1 && !alike[0].move.Equal(rename(next.move)) {
				images[rules.ToMove(own.state)][next.move.Hash()] = alike[0].move
			}
		}
	}
	return images, len(p.futures()) > 0
}

type successor struct {
	move  theory.Term
	state State
}

// future is a state, and where each of its moves leads.
type future struct {
	state      State
	successors []successor
}

func futureOf(g Game, s State) (future, error) {
	f := future{state: s}
	for _, move := range g.Moves(s, nil) {
		next := make(State, len(s))
		if err := g.Play(s, move, next); err != nil {
			return f, err
		}
		f.successors = append(f.successors, successor{g.Rules().Moves[move], next})
	}
	return f, nil
}
