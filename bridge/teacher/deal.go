package teacher

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"

	"zenith/bridge"
	"zenith/internal/harness"
)

// The least high-card points with which partners play at each level. Level 8 bounds a grand slam.
var (
	noTrumpPoints = [...]int{1: 19, 23, 25, 29, 31, 32, 35, 41}
	suitPoints    = [...]int{1: 16, 19, 22, 24, 26, 29, 33, 41}
)

// fit is the number of trumps that partners look for.
const fit = 8

// Plausible reports whether partners might bid a contract on their cards: they have the points
// for its level, and a fit in its suit or, below a slam in no trumps, no fit in a major.
// Each trump past the eighth counts as two points.
func Plausible(deal bridge.Deal, contract bridge.Contract) bool {
	ours := deal[contract.Declarer] | deal[contract.Dummy()]
	points, least := ours.Points(), noTrumpPoints
	if contract.Strain == bridge.NoTrump {
		if contract.Level < 6 && max(ours.In(bridge.Spades).Len(), ours.In(bridge.Hearts).Len()) >= fit {
			return false
		}
	} else {
		trumps := ours.In(contract.Strain).Len()
		if trumps < fit || 2*deal[contract.Declarer].In(contract.Strain).Len() < trumps {
			return false
		}
		points, least = points+2*(trumps-fit), suitPoints
	}
	next := contract.Level + 1
	if contract.Level == 3 && contract.Strain == bridge.NoTrump || contract.Level == 4 && contract.Strain <= bridge.Hearts {
		next = 6 // nobody bids past game without hope of a slam
	}
	return least[contract.Level] <= points && points < least[next]
}

// Order says which deals to make.
type Order struct {
	Deals    int
	Contract bridge.Contract // South declares; level 0 asks for a mixture of contracts
	Samples  int
	Seed     uint64
	Threads  int
	Progress *bridge.Progress
}

// Deal makes deals in which the contract is plausible, and has the teacher play them in all four seats.
func Deal(ctx context.Context, order Order) ([]bridge.Record, error) {
	teachers := harness.Workers(order.Threads, func() *Teacher { return New(order.Samples, order.Seed) })
	return harness.MapWith(ctx, order.Deals, teachers, func(t *Teacher, i int) (bridge.Record, error) {
		choose := func(view *bridge.View) (bridge.Card, error) {
			order.Progress.Statusf("playing deal %d of %d", i+1, order.Deals)
			return t.Choose(view)
		}
		record := t.Board(order.Contract, harness.Rand(order.Seed, "deal "+order.Contract.String(), i))
		record.Tags = []bridge.Tag{
			{Name: "Event", Value: fmt.Sprintf("Zenith's teacher, seed %d, %d samples", order.Seed, order.Samples)},
			{Name: "Board", Value: strconv.Itoa(i + 1)}, {Name: "Dealer", Value: "S"}, {Name: "Vulnerable", Value: "None"},
		}
		return record, bridge.Sides(record.Contract, choose, choose).PlayOut(&record)
	})
}

// Board deals until South has a plausible contract that is at most one down double dummy.
// If wanted has level 0, the contract is any such.
func (t *Teacher) Board(wanted bridge.Contract, rng *rand.Rand) bridge.Record {
	for {
		deal, contract := bridge.RandomDeal(rng), wanted
		if wanted.Level == 0 {
			contract = bridge.Contract{Level: 1 + rng.IntN(7), Strain: bridge.Suit(rng.IntN(len(bridge.Strains)))}
		}
		contract.Declarer = bridge.South
		if Plausible(deal, contract) && t.Solver.Makes(bridge.Start(deal, contract), contract.Target()-1) {
			return bridge.Record{Deal: deal, Contract: contract, Result: bridge.NoResult}
		}
	}
}
