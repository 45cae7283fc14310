package othello

import (
	"math/bits"

	"zenith/internal/slots"
	"zenith/theory/game"
)

// table remembers what the solver found. Threads may share it.
type table struct {
	slots.Table
	salt uint64 // part of every key, so changing it forgets everything at no cost
	age  uint8
}

// record is what is known of one position: bounds on its score at one depth and confidence.
// From the low bits up it packs lower and upper (18 bits each), the best move (8),
// confidence (4), depth (8) and the table's age (8).
type record uint64

func pack(lower, upper, depth int, c game.Confidence, move Square, age uint8) record {
	return record(lower+infinity) | record(upper+infinity)<<18 | record(move)<<36 |
		record(c)<<44 | record(depth)<<48 | record(age)<<56
}

func (r record) lower() int                  { return int(r&(1<<18-1)) - infinity }
func (r record) upper() int                  { return int(r>>18&(1<<18-1)) - infinity }
func (r record) move() Square                { return Square(r >> 36) }
func (r record) confidence() game.Confidence { return game.Confidence(r >> 44 & 15) }
func (r record) depth() int                  { return int(uint8(r >> 48)) }
func (r record) age() uint8                  { return uint8(r >> 56) }

// effort orders records by depth, then confidence.
func (r record) effort() int { return int(r >> 44 & (1<<12 - 1)) }

// unknown is the record of a position that is not in the table.
var unknown = pack(-infinity, infinity, 0, 0, Pass, 0)

// prepare starts a search on 2^size buckets, and either keeps or forgets earlier searches.
func (t *table) prepare(size int, keep bool) {
	t.Resize(size)
	t.age++
	if !keep {
		t.salt += 0x9e3779b97f4a7c15
	}
}

// place is where a position's record belongs. The key is independent of the
// bucket, so two positions are confused once in about 2⁶² look-ups.
type place struct {
	bucket *slots.Bucket
	key    uint64
}

// locate finds a board's place.
func (t *table) locate(b Board) place {
	high, low := bits.Mul64(b.Own^0xa0761d6478bd642f, b.Opp^0xe7037ed1a0b428db)
	bucket := t.Bucket((high ^ low) * 0xd6e8feb86659fd93)
	high, low = bits.Mul64(b.Own^0x8ebc6af09c88c6e3, b.Opp^0x589965cc75374cc3)
	return place{bucket, (high ^ low) + t.salt}
}

func (p place) load() record {
	if r, ok := p.bucket.Find(p.key); ok {
		return record(r)
	}
	return unknown
}

// store records a search of the window (alpha, beta) that gave score. It takes the
// position's own slot, else one from an earlier search, else the one that cost least.
func (t *table) store(p place, depth int, c game.Confidence, alpha, beta, score int, move Square) {
	lower, upper := -infinity, infinity
	if score > alpha {
		lower = score
	}
	if score < beta {
		upper = score
	}
	victim, least := 0, 1<<30
	for i := range p.bucket {
		key, value := p.bucket[i].Load()
		old := record(value)
		if key == p.key {
			if old.depth() > depth && old.age() == t.age {
				return
			}
			if old.depth() == depth && old.confidence() == c && old.lower() <= upper && lower <= old.upper() {
				lower, upper = max(lower, old.lower()), min(upper, old.upper())
			}
			if score <= alpha && old.move() != Pass { // failing low says little about moves
				move = old.move()
			}
			victim = i
			break
		}
		worth := old.effort()
		if old.age() != t.age {
			worth = 0
		}
		if worth < least {
			victim, least = i, worth
		}
	}
	p.bucket[victim].Store(p.key, uint64(pack(lower, upper, depth, c, move, t.age)))
}
