package compile

import (
	"math/bits"
	"slices"

	"zenith/theory"
)

// Effects is what a move does.
type Effects struct {
	State []Lit // for each bit, whether it holds after the move
	// Undeclared tells when each fact outside state/1 follows. That is a mistake only if play reaches it.
	Undeclared []Lit
}

// Effects grounds next/3 for one move.
func (c *Compiler) Effects(role int, move theory.Term) (Effects, error) {
	facts, err := c.Answers(theory.Make(theory.Next.Name, c.rules.RoleName(role), move, theory.Var("Fact")))
	effects := Effects{State: make([]Lit, 64*c.rules.Words)}
	for _, fact := range facts {
		if bit, ok := c.rules.Bit(fact.Args[2]); ok {
			effects.State[bit] = fact.When
		} else {
			effects.Undeclared = append(effects.Undeclared, fact.When)
		}
	}
	return effects, err
}

// SuccessorBatch makes the states after all the first role's moves at once, as a Batch with a position for each
// move, legal or not. It is cheap where most moves treat a fact alike, since one test then settles
// the fact for all of them. Goroutines may share it, each with its own SuccessorBuffers.
type SuccessorBatch struct {
	rules   *Rules
	tests   *Kernel
	effects [][]effect // of each test
}

// effect is a fact, and the moves after which it holds if some test does.
type effect struct {
	bit   int
	moves []block
}

// maxSuccessorWork bounds the time and the memory that compiling a SuccessorBatch can take, in rows, gates and words.
const maxSuccessorWork = 40_000_000

// SuccessorBatch compiles the effects of every move.
func (c *Compiler) SuccessorBatch() (*SuccessorBatch, error) {
	f, blocks := &SuccessorBatch{rules: c.rules}, (len(c.rules.Moves)+blockSize-1)/blockSize
	var tests []Lit
	numbers, work := map[Lit]int{}, 0
	for m, move := range c.rules.Moves {
		if move.Equal(theory.Term{}) {
			continue
		}
		gates := len(c.gates)
		after, err := c.Effects(0, move)
		if err != nil {
			return nil, err
		}
		if work += MaxWork - c.work + blockWords*(len(c.gates)-gates); work > maxSuccessorWork {
			return nil, c.rules.Errorf(theory.Next, "the effects of the moves take more than the limit of %d steps to compile", maxSuccessorWork)
		}
		for bit, when := range after.State {
			if when == False {
				continue
			}
			n, known := numbers[when]
			if !known {
				n, numbers[when] = len(tests), len(tests)
				tests, f.effects = append(tests, when), append(f.effects, nil)
			}
			i := slices.IndexFunc(f.effects[n], func(e effect) bool { return e.bit == bit })
			if i < 0 {
				i, f.effects[n] = len(f.effects[n]), append(f.effects[n], effect{bit, make([]block, blocks)})
				work += blockWords * blocks
			}
			f.effects[n][i].moves[m/blockSize][m%blockSize/64] |= 1 << (m % 64)
		}
	}
	f.tests = c.Kernel(Outputs{Bits: tests})
	return f, nil
}

// SuccessorBuffers is the working space of a SuccessorBatch.
type SuccessorBuffers struct {
	registers []uint64
	blocks    []block
}

// From returns the states after each move. The batch lasts until the buffers are used again.
func (f *SuccessorBatch) From(s State, buffers *SuccessorBuffers) *Batch {
	b := &Batch{size: len(f.rules.Moves), facts: 64 * f.rules.Words, moverBit: f.rules.TurnBits[1]}
	if buffers.blocks == nil {
		buffers.registers, buffers.blocks = make([]uint64, f.tests.Registers()), make([]block, (b.size+blockSize-1)/blockSize*b.facts)
	}
	b.blocks = buffers.blocks
	clear(b.blocks)
	copy(buffers.registers, s)
	f.tests.Run(buffers.registers)
	for i := range wordsFor(len(f.effects)) {
		for word := f.tests.Word(buffers.registers, i); word != 0; word &= word - 1 {
			for _, e := range f.effects[64*i+bits.TrailingZeros64(word)] {
				for n := range e.moves {
					to := &b.blocks[n*b.facts+e.bit]
					for w := range to {
						to[w] |= e.moves[n][w]
					}
				}
			}
		}
	}
	return b
}
