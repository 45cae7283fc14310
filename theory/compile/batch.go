package compile

import "sync"

// A block holds one bit of each of blockSize positions.
const (
	blockWords = 8
	blockSize  = 64 * blockWords
)

type block [blockWords]uint64

// Batch is a list of positions, stored with each fact's bits side by side.
type Batch struct {
	size, facts int
	moverBit    int     // set where the second role is to move
	blocks      []block // facts of them for each blockSize positions

	// Many clauses ask which moves are legal, so the first circuit that does leaves the answers here.
	legalOnce sync.Once
	legal     []block
}

// NewBatch turns some states on their side.
func (r *Rules) NewBatch(states []State) *Batch {
	b := &Batch{size: len(states), facts: 64 * r.Words, moverBit: r.TurnBits[1]}
	b.blocks = make([]block, (len(states)+blockSize-1)/blockSize*b.facts)
	for start := 0; start < len(states); start += 64 {
		for word := range r.Words {
			var square [64]uint64
			for i, s := range states[start:min(start+64, len(states))] {
				square[i] = s[word]
			}
			transpose(&square)
			facts := b.blocks[start/blockSize*b.facts+64*word:]
			for bit, lanes := range &square {
				facts[bit][start%blockSize/64] = lanes
			}
		}
	}
	return b
}

// Len returns the number of positions.
func (b *Batch) Len() int { return b.size }

func transpose(a *[64]uint64) {
	for j, mask := 32, uint64(1<<32-1); j > 0; j, mask = j>>1, mask^mask<<(j>>1) {
		for k := 0; k < 64; k = (k + j + 1) &^ j {
			t := (a[k&63]>>j ^ a[(k+j)&63]) & mask
			a[k&63] ^= t << j
			a[(k+j)&63] ^= t
		}
	}
}
