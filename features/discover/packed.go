package discover

import (
	"encoding/binary"
	"slices"

	"zenith/theory/game"
)

// packedGames holds games without their scores, as varints: of each its length, its problem and its moves.
type packedGames []byte

func packGames(episodes []Episode) packedGames {
	var packed packedGames
	for _, episode := range episodes {
		packed = binary.AppendUvarint(packed, uint64(len(episode)))
		packed = binary.AppendUvarint(packed, uint64(episode[0].Problem))
		for _, step := range episode {
			packed = binary.AppendUvarint(packed, uint64(step.Move))
		}
	}
	return slices.Clone(packed) // drops spare capacity
}

func (p packedGames) episodes() (episodes []Episode) {
	next := func() uint64 {
		n, size := binary.Uvarint(p)
		p = p[size:]
		return n
	}
	for len(p) > 0 {
		episode := make(Episode, next())
		episode[0].Problem = uint32(next())
		for i := range episode {
			episode[i].Move = game.Move(next())
		}
		episodes = append(episodes, episode)
	}
	return episodes
}
