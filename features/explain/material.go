package explain

import (
	"context"
	"maps"
	"slices"

	"zenith/theory/compile"
	"zenith/theory/game"
)

// material is a fact that gives a player a piece of some kind.
type material struct {
	bit, role int
	kind      string
}

// materialOf lists the facts that consist of a role, a cell and a word.
func materialOf(rules *compile.Rules) (list []material) {
	for _, fact := range rules.Facts {
		m := material{bit: fact.Bit, role: -1}
		for _, arg := range fact.Term.Args {
			if role := rules.Role(arg); role >= 0 {
				m.role = role
			} else if arg.IsAtom() && rules.Board.Index(arg) < 0 {
				m.kind = arg.Name
			}
		}
		if len(fact.Term.Args) == 3 && fact.Cell >= 0 && m.role >= 0 && m.kind != "" {
			list = append(list, m)
		}
	}
	return list
}

// pieceValues says what each kind of piece is worth to the whole readable model, which is what the score
// loses when one is lifted off the board. It returns "" unless the numbers of several kinds vary.
func (g *Guide) pieceValues(ctx context.Context) (string, error) {
	const mostStates = 300
	pieces := materialOf(g.model.Rules)
	if len(pieces) == 0 {
		return "", nil
	}
	sample, err := g.sample()
	if err != nil {
		return "", err
	}
	scores, err := g.scores()
	if err != nil {
		return "", err
	}
	var lifted []game.State
	var from []int
	var taken []material
	for i := 0; i < len(sample); i += 1 + len(sample)/mostStates {
		for _, piece := range pieces {
			if sample[i].Has(piece.bit) {
				s := slices.Clone(sample[i])
				s[piece.bit/64] &^= 1 << (piece.bit % 64)
				lifted, from, taken = append(lifted, s), append(from, i), append(taken, piece)
			}
		}
	}
	active := g.readable.Active()
	readings, err := read(ctx, g.model.Rules, lifted, active...)
	if err != nil {
		return "", err
	}
	worths := map[string]mean{}
	for k, r := range readings {
		loss, worth := Points(scores[from[k]]-g.readable.Score(active, r)), worths[taken[k].kind]
		if taken[k].role != g.model.Rules.Mover(lifted[k]) {
			loss = -loss
		}
		worth.add(loss, 1)
		worths[taken[k].kind] = worth
	}
	var list []staged
	for _, kind := range slices.Sorted(maps.Keys(worths)) {
		if varies(sample, pieces, kind) {
			list = append(list, staged{kind, worths[kind].value()})
		}
	}
	if len(list) < 2 {
		return "", nil
	}
	return "With all these ideas together, the pieces are worth: " + ranked(list) + ".", nil
}

// varies reports whether some states differ in how many pieces of a kind they have.
func varies(states []game.State, pieces []material, kind string) bool {
	pieces = slices.DeleteFunc(slices.Clone(pieces), func(m material) bool { return m.kind != kind })
	count := func(s game.State) (n int) {
		for _, piece := range pieces {
			if s.Has(piece.bit) {
				n++
			}
		}
		return n
	}
	first := count(states[0])
	return slices.ContainsFunc(states, func(s game.State) bool { return count(s) != first })
}
