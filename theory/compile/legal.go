package compile

import (
	"cmp"
	"fmt"
	"slices"

	"zenith/theory"
)

func legalFor(role theory.Term) theory.Term {
	return theory.Make(theory.Legal.Name, role, theory.Var("Move"))
}

// inLanes orders some moves, which are to be numbered from first. Moves that differ only by a shift of
// the board keep the spacing of their cells, so that a kernel finds them a word at a time. The gaps
// hold the zero Term. Moves that would be mostly gaps are put side by side.
func (c *Compiler) inLanes(moves []theory.Term, first int) []theory.Term {
	slices.SortFunc(moves, func(a, b theory.Term) int { return cmp.Compare(a.String(), b.String()) })
	var families []uint64
	words := map[uint64]*[64]theory.Term{}
	var loose []theory.Term
	for _, move := range moves {
		v := c.intern(move)
		at, _ := c.placementAfter(placement{}, -1, []value{v})
		if !c.all[v].holdsCell {
			loose = append(loose, move)
			continue
		}
		if words[at.family] == nil {
			families, words[at.family] = append(families, at.family), &[64]theory.Term{}
		}
		words[at.family][at.lane] = move
	}
	const mostGapsAMove = 8
	span := min(64, len(c.board.Cells))
	if size := first + span*len(families) + len(loose); size > mostGapsAMove*len(moves) || size > MaxMoves {
		return moves
	}
	var spaced []theory.Term
	for _, family := range families {
		spaced = append(spaced, words[family][:span]...)
	}
	return append(spaced, loose...)
}

// Legal returns, for each move, the gate that tells whether a role may make it.
// The result is padded to whole words.
func (c *Compiler) Legal(role int) ([]Lit, error) {
	if c.legal[role] != nil {
		return c.legal[role], nil
	}
	if c.rules.legalErr != nil {
		return nil, c.rules.legalErr
	}
	answers, err := c.Answers(legalFor(c.rules.RoleName(role)))
	if err != nil {
		return nil, fmt.Errorf("legal moves: %w", err)
	}
	lits := make([]Lit, 64*c.rules.MoveWords())
	for _, answer := range answers {
		lits[c.rules.moveOf[answer.Args[1].Hash()]] = answer.When
	}
	c.legal[role], c.lasting = lits, len(c.gates)
	return lits, nil
}

// legalSupply treats the gates that say which moves are legal as inputs, numbered after the state's:
// for each role, a set of moves. A search has those sets anyway, and a Batch needs them only once.
type legalSupply struct {
	bits    []Lit // by gate: the input that equals it, or False
	circuit *Circuit
}

func (s *legalSupply) has(index int32) bool {
	return int(index) < len(s.bits) && s.bits[index] != False
}

// supply gives nothing where the legal moves cannot be grounded. A clause then works out for itself what it needs.
func (c *Compiler) supply() *legalSupply {
	if c.supplied != nil {
		return c.supplied
	}
	var terms [Roles][]Lit
	for role := range terms {
		var err error
		if terms[role], err = c.Legal(role); err != nil {
			c.supplied = &legalSupply{}
			return c.supplied
		}
	}
	s := &legalSupply{bits: make([]Lit, len(c.gates)), circuit: c.circuit(terms, &legalSupply{})}
	for role, legal := range terms {
		for move, l := range legal {
			if l.gate() > c.inputs {
				s.bits[l.gate()] = input(int(c.inputs)+role*len(legal)+move) | l&1
			}
		}
	}
	c.supplied = s
	return s
}
