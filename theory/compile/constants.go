package compile

import (
	"slices"

	"zenith/theory"
)

// maxTermSize stops rules that build ever larger terms.
const maxTermSize = 10_000

// value is the number of a ground term.
type value = int32

type constant struct {
	term    theory.Term
	functor uint64 // its FunctorHash
	args    []value
	size    int
	cell    int // its index on the board, or -1

	holdsCell bool // somewhere among its arguments
}

// constants numbers the ground terms that a compiler meets.
type constants struct {
	board            Board
	all              []constant
	hashes           numbering
	cellsHoldNumbers bool // as in Rules
	oversize         bool // a term has grown past maxTermSize
}

func (cs constants) clone() constants {
	cs.all, cs.hashes = slices.Clip(cs.all), cs.hashes.clone()
	return cs
}

func (cs *constants) intern(t theory.Term) value {
	args := make([]value, len(t.Args))
	for i, arg := range t.Args {
		args[i] = cs.intern(arg)
	}
	return cs.compound(&t, t.FunctorHash(), args)
}

// compound returns the number of the term with t's functor and the given arguments.
func (cs *constants) compound(t *theory.Term, functor uint64, args []value) value {
	hash := functor
	for _, arg := range args {
		hash = theory.Mix(hash, cs.hashes.hashes[arg])
	}
	if v, isNew := cs.hashes.add(hash); !isNew {
		return v
	}
	c := constant{term: t.With(cs.terms(args)), functor: functor, args: slices.Clone(args), size: 1, cell: -1}
	for _, arg := range args {
		c.size += cs.all[arg].size
		c.holdsCell = c.holdsCell || cs.all[arg].holdsCell || cs.all[arg].cell >= 0
	}
	if cell, ok := cs.board.index[hash]; ok {
		c.cell = cell
	}
	cs.oversize = cs.oversize || c.size > maxTermSize
	cs.all = append(cs.all, c)
	return value(len(cs.all) - 1)
}

func (cs *constants) terms(values []value) []theory.Term {
	if len(values) == 0 {
		return nil
	}
	terms := make([]theory.Term, len(values))
	for i, v := range values {
		terms[i] = cs.all[v].term
	}
	return terms
}

// placementOf places a tuple: its first cell gives the lane, and the rest, with cells taken relative to
// that one, give the family. A term with cells inside it, such as a move, counts as its parts.
// Where there is no cell, or the cells hold numbers, a number at its end gives the lane instead.
func (cs *constants) placementOf(site uint64, tuple []value) placement {
	at, origin := cs.placementAfter(placement{family: site}, -1, tuple)
	if origin >= 0 && !cs.cellsHoldNumbers {
		return at
	}
	for family := site; len(tuple) > 0; {
		for _, v := range tuple[:len(tuple)-1] {
			family = theory.Mix(family, cs.hashes.hashes[v])
		}
		last := &cs.all[tuple[len(tuple)-1]]
		if last.cell >= 0 {
			break
		}
		if n := last.term.Int; last.term.Kind == theory.Integer {
			return placement{family: theory.Mix(family, uint64(n>>6)), lane: uint8(n & 63)}
		}
		family, tuple = theory.Mix(family, last.functor), last.args
	}
	return at
}

func (cs *constants) placementAfter(at placement, origin int, tuple []value) (placement, int) {
	for _, v := range tuple {
		switch c := &cs.all[v]; {
		case c.cell < 0 && c.holdsCell:
			at, origin = cs.placementAfter(placement{family: theory.Mix(at.family, c.functor), lane: at.lane}, origin, c.args)
		case c.cell < 0:
			at.family = theory.Mix(at.family, cs.hashes.hashes[v])
		case origin < 0:
			origin = c.cell
			at = placement{family: theory.Mix(at.family, uint64(origin>>6)), lane: uint8(origin & 63)}
		default:
			at.family = theory.Mix(at.family, uint64(c.cell-origin))
		}
	}
	return at, origin
}

// pattern is an argument of a call, prepared for reading from and matching against rows.
type pattern struct {
	role   patternRole
	column int // of a variable
	value  value
	term   *theory.Term // of a structure
	hash   uint64
	args   []pattern
}

type patternRole uint8

const (
	isConstant patternRole = iota
	isKnown                // a variable that has a value by now
	isFresh                // the first occurrence of a variable
	isStructure
)

// patternOf prepares t for rows with the given columns, and adds t's other variables to them.
func (cs *constants) patternOf(t theory.Term, columns *[]string) pattern {
	return cs.patternWith(t, func(name string) (int, bool) {
		if i := slices.Index(*columns, name); i >= 0 {
			return i, false
		}
		*columns = append(*columns, name)
		return len(*columns) - 1, true
	})
}

// patternWith prepares t, given a function that finds the column of each occurrence of a variable in turn.
func (cs *constants) patternWith(t theory.Term, find func(name string) (column int, fresh bool)) pattern {
	switch {
	case t.Kind == theory.Variable:
		column, fresh := find(t.Name)
		if fresh {
			return pattern{role: isFresh, column: column}
		}
		return pattern{role: isKnown, column: column}
	case t.IsGround():
		return pattern{role: isConstant, value: cs.intern(t)}
	}
	p := pattern{role: isStructure, term: &t, hash: t.FunctorHash()}
	for _, arg := range t.Args {
		p.args = append(p.args, cs.patternWith(arg, find))
	}
	return p
}

// build returns the value of a pattern whose variables are all known.
func (cs *constants) build(p *pattern, row []value) value {
	if p.role == isKnown {
		return row[p.column]
	}
	return cs.buildTerm(p, row)
}

func (cs *constants) buildTerm(p *pattern, row []value) value {
	if p.role == isConstant {
		return p.value
	}
	var buffer [8]value
	args := buffer[:0]
	for i := range p.args {
		args = append(args, cs.build(&p.args[i], row))
	}
	return cs.compound(p.term, p.hash, args)
}

// buildAll fills a tuple with the values of some patterns.
func (cs *constants) buildAll(tuple []value, patterns []pattern, row []value) []value {
	for i := range patterns {
		tuple[i] = cs.build(&patterns[i], row)
	}
	return tuple
}

// match tests a value against a pattern, and writes the fresh variables into row.
func (cs *constants) match(p *pattern, v value, row []value) bool {
	switch p.role {
	case isFresh:
		row[p.column] = v
		return true
	case isKnown:
		return row[p.column] == v
	case isConstant:
		return p.value == v
	default:
		c := &cs.all[v]
		return c.functor == p.hash && cs.matchAll(p.args, c.args, row)
	}
}

// matchAll matches each of some patterns with the value in its place.
func (cs *constants) matchAll(patterns []pattern, values, row []value) bool {
	for i := range patterns {
		if p := &patterns[i]; p.role == isFresh {
			row[p.column] = values[i]
		} else if !cs.match(p, values[i], row) {
			return false
		}
	}
	return true
}
