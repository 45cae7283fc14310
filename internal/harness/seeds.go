// Package harness holds what every domain shares: seeded random streams, parallel episodes,
// folds, matches and their statistics, run folders, and progress messages.
package harness

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Rand returns the generator for one item of a named stream, such as game 7 of "self-play".
// Giving each item its own generator keeps results independent of the order of work.
func Rand(seed uint64, stream string, index int) *rand.Rand {
	key := binary.LittleEndian.AppendUint64(nil, seed)
	key = binary.LittleEndian.AppendUint64(key, uint64(index))
	digest := sha256.Sum256(append(key, stream...))
	return rand.New(rand.NewPCG(binary.LittleEndian.Uint64(digest[:]), binary.LittleEndian.Uint64(digest[8:])))
}
