// Package compile turns clauses, rules and features alike, into fast code.
//
// A Compiler grounds a clause against the theory's static relations, which leaves a graph of
// Boolean gates over the facts of the state. The graph runs in two forms. A Circuit evaluates each
// gate on hundreds of positions at once, which suits scoring candidates. A Kernel evaluates one
// position, with gates that differ only by a shift of the board sharing a word, which suits search.
//
// A Solver runs the rules of play without grounding them, for games that have too many cases.
package compile

import (
	"math/bits"
	"slices"
	"sync"

	"zenith/theory"
)

// Limits on a theory.
const (
	MaxCells     = 1 << 12 // the area of the board's bounding box
	MaxStateBits = 1 << 16
	MaxMoves     = 1 << 18
)

// State is a set of facts, one bit each. Facts that differ only in their cell form a plane, in
// which a fact's bit is the index of its cell. Facts that end in one of many numbers lie side by side instead.
type State []uint64

// Has reports whether the fact with that bit holds.
func (s State) Has(bit int) bool { return s[bit>>6]>>(bit&63)&1 != 0 }

// Set makes the fact with that bit hold.
func (s State) Set(bit int) { s[bit>>6] |= 1 << (bit & 63) }

// Each visits the bit of each fact that holds.
func (s State) Each(visit func(bit int)) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			visit(i<<6 + bits.TrailingZeros64(word))
		}
	}
}

// Fact is something that may hold in a state.
type Fact struct {
	Term theory.Term
	Bit  int
	Cell int // the index of the cell that it is about, or -1
}

// Board is the rectangle that holds a theory's cells. Cell i lies at (i % Width, i / Width).
type Board struct {
	Width, Height int
	Cells         []theory.Term // the zero Term where there is no cell
	index         map[uint64]int
}

// Index returns the index of the cell with that name, or -1.
func (b Board) Index(name theory.Term) int {
	if i, ok := b.index[name.Hash()]; ok {
		return i
	}
	return -1
}

// Rules is a theory with its facts and moves numbered. Goroutines may share it.
type Rules struct {
	Theory     *theory.Theory
	Symmetries theory.Symmetries
	Roles      [Roles]theory.Term // the same role twice if Solo
	Solo       bool               // there is one player
	HasChance  bool               // the role random makes some of the moves
	Board      Board
	Facts      []Fact
	Words      int           // the length of a State
	Moves      []theory.Term // a move that names a cell has its index; unused places hold the zero Term
	Start      State         // problem 0
	TurnBits   [Roles]int    // if Solo, two spare bits that no state has

	cellsHoldNumbers bool    // some facts about cells lie side by side by their numbers, and not in planes
	chanceBit        int     // of turn(random), if HasChance
	fixed            State   // what init/1 gives
	draws            [][]int // the bits of each group of random_init/2
	bitOf            map[uint64]int
	moveOf           map[uint64]int
	grounded         *Compiler // every other compiler starts as a copy of it
	vocabulary       func() *vocabulary
	legalErr         error // why legal/2 cannot be grounded
}

// Load numbers a theory's facts and moves, and finds its symmetries.
func Load(t *theory.Theory) (*Rules, error) { return load(t, (*Rules).findSymmetries) }

// LoadWith is Load with a given meaning for symmetric/2.
func LoadWith(t *theory.Theory, s theory.Symmetries) (*Rules, error) {
	return load(t, func(r *Rules, _ *Compiler) error {
		r.Symmetries = s
		return nil
	})
}

func load(t *theory.Theory, setSymmetries func(*Rules, *Compiler) error) (*Rules, error) {
	r := &Rules{Theory: t, bitOf: map[uint64]int{}, moveOf: map[uint64]int{}}
	// A compiler takes the board and the size of a state as they are when it is made.
	var interpreter *theory.Interpreter
	for _, steps := range [][]func(*Rules, *Compiler) error{
		{(*Rules).loadBoard},
		{(*Rules).loadRoles, (*Rules).loadFacts, (*Rules).loadStart, setSymmetries},
		{(*Rules).loadMoves},
	} {
		r.grounded = r.emptyCompiler(interpreter)
		for _, step := range steps {
			if err := step(r, r.grounded); err != nil {
				return nil, err
			}
		}
		interpreter = r.grounded.interpreter
	}
	r.grounded.Recycle()
	r.vocabulary = sync.OnceValue(r.newVocabulary)
	return r, nil
}

// Bit returns the bit of a fact.
func (r *Rules) Bit(fact theory.Term) (int, bool) {
	bit, ok := r.bitOf[fact.Hash()]
	return bit, ok
}

// Describe lists the facts of a state.
func (r *Rules) Describe(s State) []theory.Term {
	var facts []theory.Term
	for _, f := range r.Facts {
		if s.Has(f.Bit) {
			facts = append(facts, f.Term)
		}
	}
	return facts
}

// MoveWords is the number of words in a set of moves.
func (r *Rules) MoveWords() int { return wordsFor(len(r.Moves)) }

func wordsFor(bits int) int { return (bits + 63) / 64 }

// Errorf returns an error placed at the first clause of p.
func (r *Rules) Errorf(p theory.Predicate, format string, args ...any) error {
	place := theory.Place{File: r.Theory.Name, Line: 1}
	if def := r.Theory.Definition(p); def != nil && len(def.Rules) > 0 {
		place = def.Rules[0].Place
	}
	return place.Errorf(format, args...)
}

func (r *Rules) loadBoard(c *Compiler) error {
	if def := r.Theory.Definition(theory.Cell); def == nil || def.Dynamic {
		return nil
	}
	cells, err := c.Answers(theory.Cell.Goal())
	if err != nil || len(cells) == 0 {
		return err
	}
	var xs, ys []int64
	for _, cell := range cells {
		x, y := cell.Args[1], cell.Args[2]
		if x.Kind != theory.Integer || y.Kind != theory.Integer || max(x.Int, y.Int, -x.Int, -y.Int) > MaxCells {
			return r.Errorf(theory.Cell, "cell(%s) needs two small integers", theory.Join(cell.Args))
		}
		xs, ys = append(xs, x.Int), append(ys, y.Int)
	}
	left, top := slices.Min(xs), slices.Min(ys)
	b := Board{Width: int(slices.Max(xs)-left) + 1, Height: int(slices.Max(ys)-top) + 1, index: map[uint64]int{}}
	if b.Width*b.Height > MaxCells {
		return r.Errorf(theory.Cell, "the board is larger than the limit of %d cells; number its columns and rows without gaps, or leave out cell/3", MaxCells)
	}
	b.Cells = make([]theory.Term, b.Width*b.Height)
	for i, cell := range cells {
		at := int(ys[i]-top)*b.Width + int(xs[i]-left)
		if name := cell.Args[0]; b.Index(name) >= 0 || b.Index(b.Cells[at]) >= 0 {
			return r.Errorf(theory.Cell, "cell(%s) repeats a name or a place", theory.Join(cell.Args))
		}
		b.Cells[at], b.index[cell.Args[0].Hash()] = cell.Args[0], at
	}
	r.Board = b
	return nil
}

// maxLegalWork bounds the rows for grounding the legal moves, whose gates every compiler then copies.
const maxLegalWork = MaxWork

func (r *Rules) loadMoves(c *Compiler) error {
	var moves []theory.Term
	_, err := c.Within(maxLegalWork, func() (err error) {
		moves, err = r.listMoves(c)
		return err
	})
	if err != nil {
		r.legalErr = err
		r.grounded = c.withStaticTables()
		for def, s := range c.tables {
			if s.err != nil {
				r.grounded.tables[def] = s // so that no compiler tries again
			}
		}
		if moves, err = r.listMoves(c.relax()); err != nil {
			return err
		}
	}
	var others []theory.Term
	for _, move := range moves {
		cell := r.Board.Index(move)
		if r.moveOf[move.Hash()] = cell; cell < 0 {
			others = append(others, move)
		} else if r.Moves == nil {
			r.Moves = slices.Clone(r.Board.Cells)
		}
	}
	for _, move := range c.inLanes(others, len(r.Moves)) {
		r.moveOf[move.Hash()] = len(r.Moves)
		r.Moves = append(r.Moves, move)
	}
	if len(r.Moves) > MaxMoves {
		return r.Errorf(theory.Legal, "the game has more than the limit of %d different moves; let a player make a long move in several turns", MaxMoves)
	}
	return nil
}
