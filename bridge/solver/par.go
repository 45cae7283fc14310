package solver

import (
	"slices"

	"zenith/bridge"
)

// Par is the result of a deal that both sides bid and play with all the hands open.
type Par struct {
	Score     int           `json:"score"`     // for North and South
	Contracts []ParContract `json:"contracts"` // the lowest in each strain; none if the deal is passed out
}

// ParContract is a contract that earns the par score. One that fails is doubled.
type ParContract struct {
	Contract  string        `json:"contract"`
	Declarers []bridge.Seat `json:"declarers"` // one seat, or both of a side
	Tricks    int           `json:"tricks"`
}

const bids = 7 * len(bridge.Strains)

var strainsByRank = [...]bridge.Suit{bridge.Clubs, bridge.Diamonds, bridge.Hearts, bridge.Spades, bridge.NoTrump}

// Par returns the result of an auction that neither side can improve on.
func (t *Table) Par(dealer bridge.Seat, vulnerability bridge.Vulnerability) Par {
	// A side is named by North or East, and each value is a score for the side that indexes it.
	var played [bids][2]int    // if the side plays in the bid
	var above [bids + 1][2]int // the best that the side can get by this bid or a higher one
	const never = -1 << 30
	above[bids] = [2]int{never, never}
	for bid := bids - 1; bid >= 0; bid-- {
		for side := range bridge.Seat(2) {
			contract, tricks := t.contractOf(bid, side)
			played[bid][side] = contract.Score(tricks, vulnerability)
			above[bid][side] = max(above[bid+1][side], min(played[bid][side], -above[bid+1][1-side]))
		}
	}

	// If the first three players pass, the fourth bids or passes the deal out; and so back to the dealer.
	score := 0
	for turn := 3; turn >= 0; turn-- {
		score = max(-score, above[0][dealer.Next(turn)&1])
	}
	par := Par{Score: score, Contracts: []ParContract{}}
	if !dealer.With(bridge.North) {
		par.Score = -score
	}

	var listed []bridge.Suit
	for bid := range bids {
		for side, wanted := range [2]int{par.Score, -par.Score} {
			contract, tricks := t.contractOf(bid, bridge.Seat(side))
			if played[bid][side] != wanted || -above[bid+1][1-side] <= wanted || slices.Contains(listed, contract.Strain) {
				continue
			}
			declarers := slices.DeleteFunc([]bridge.Seat{contract.Declarer, contract.Dummy()}, func(seat bridge.Seat) bool {
				return t[contract.Strain][seat] < tricks
			})
			listed, par.Contracts = append(listed, contract.Strain), append(par.Contracts, ParContract{contract.String(), declarers, tricks})
		}
	}
	return par
}

// contractOf returns a side's contract for a bid, counted from 1C, and the tricks of its better declarer.
func (t *Table) contractOf(bid int, side bridge.Seat) (bridge.Contract, int) {
	contract := bridge.Contract{Level: 1 + bid/len(strainsByRank), Strain: strainsByRank[bid%len(strainsByRank)], Declarer: side}
	tricks := max(t[contract.Strain][side], t[contract.Strain][side.Partner()])
	if tricks < contract.Target() {
		contract.Doubles = 1
	}
	return contract, tricks
}
