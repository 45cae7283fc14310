package model

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"zenith/bridge"
)

// point is where a card lies among precedents. Its first coordinate is the card's lead in merit
// over its best rival, the next few are its traits, and the last are plain facts, which keep
// precedents recognisable.
type point [1 + narrow + plainFacts]uint8

const plainFacts = 7

// The steps of a coordinate in one unit of merit, and in one of a plain fact.
const (
	leadScale  = 16
	traitScale = 12
	factScale  = 2
)

// locate places each card of a choice.
func (n network) locate(view *bridge.View, c *choice) []point {
	var work [bridge.Tricks]activity
	cards := n.weigh(c, &unitGains, &work)
	points := make([]point, len(cards))
	live := bridge.Deck &^ view.Gone()
	for i, card := range c.cards {
		rival := float32(math.Inf(-1))
		for j := range cards {
			if j != i {
				rival = max(rival, cards[j].merit)
			}
		}
		p := &points[i]
		p[0] = coordinate(128 + 127*math.Tanh(float64(cards[i].merit-rival)*leadScale/127))
		for j, worth := range n.worths() {
			p[1+j] = coordinate(traitScale * math.Abs(float64(worth*cards[i].traits[j])))
		}
		suit, trump := card.Suit(), view.Contract.Strain
		for j, fact := range [plainFacts]int{
			6 * len(view.Trick()), 8 * bit(trump != bridge.NoTrump), 8 * bit(suit == trump), view.Finished(),
			2 * view.Hands[view.Turn].In(suit).Len(), view.Unseen().In(suit).Len(), 2 * min((live&view.Equals(card).Highest().Above()).Len(), 5),
		} {
			p[1+narrow+j] = uint8(factScale * fact)
		}
	}
	return points
}

func coordinate(x float64) uint8 { return uint8(max(0, min(math.Round(x), 255))) }

// instance is a stored card: one that was played, or one that was passed over.
type instance struct {
	point  point
	game   uint32
	ply    uint8
	card   bridge.Card
	played bool
}

const instanceSize = len(point{}) + 7

func (in instance) appendTo(packed []byte) []byte {
	packed = binary.LittleEndian.AppendUint32(append(packed, in.point[:]...), in.game)
	return append(packed, in.ply, byte(in.card), byte(bit(in.played)))
}

// shelf is one situation's instances and the network that places them.
type shelf struct {
	Network network
	// packed is the instances in the order of their first coordinates. It is searched as it
	// is, so a model is ready as soon as it is read.
	packed []byte
}

func (s *shelf) len() int { return len(s.packed) / instanceSize }

func (s *shelf) point(i int) *point { return (*point)(s.packed[i*instanceSize:]) }

func (s *shelf) instance(i int) instance {
	rest := s.packed[i*instanceSize+len(point{}):]
	return instance{*s.point(i), binary.LittleEndian.Uint32(rest), rest[4], bridge.Card(rest[5]), rest[6] != 0}
}

// maxInstances bounds a shelf, and so a model's size and the time that a choice takes.
// The network learns from every example, stored or not.
const maxInstances = 100_000

// stock stores the cards of as many examples as there is room for, taken at random.
func (s *shelf) stock(examples []example, records []bridge.Record, rng *rand.Rand) {
	var instances []instance
	for _, i := range rng.Perm(len(examples)) {
		e := &examples[i]
		if len(instances)+len(e.cards) > maxInstances {
			break
		}
		for j, p := range s.Network.locate(records[e.game].After(int(e.ply)).Visible(), &e.choice) {
			instances = append(instances, instance{p, e.game, e.ply, e.cards[j], j == int(e.played)})
		}
	}
	slices.SortStableFunc(instances, func(a, b instance) int { return cmp.Compare(a.point[0], b.point[0]) })
	for _, in := range instances {
		s.packed = in.appendTo(s.packed)
	}
}

// neighbour is an instance's place on its shelf and its squared distance from a point.
type neighbour struct{ place, squared int }

// nearest returns up to k instances, the nearest first. It works outwards along the first
// coordinate until that alone puts the rest too far away.
func (s *shelf) nearest(p *point, k int) []neighbour {
	found := make([]neighbour, 0, k+1)
	limit := math.MaxInt
	up := sort.Search(s.len(), func(i int) bool { return s.point(i)[0] >= p[0] })
	for down := up - 1; down >= 0 || up < s.len(); {
		place := up
		if up == s.len() || down >= 0 && p[0]-s.point(down)[0] < s.point(up)[0]-p[0] {
			place, down = down, down-1
		} else {
			up++
		}
		other := s.point(place)
		if gap := int(p[0]) - int(other[0]); gap*gap >= limit {
			break
		}
		squared := 0
		for i := range p {
			gap := int(p[i]) - int(other[i])
			squared += gap * gap
		}
		if squared < limit {
			at := sort.Search(len(found), func(i int) bool { return found[i].squared > squared })
			if found = slices.Insert(found, at, neighbour{place, squared}); len(found) >= k {
				found, limit = found[:k], found[k-1].squared
			}
		}
	}
	return found
}
