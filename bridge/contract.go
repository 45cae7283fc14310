package bridge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zenith/internal/harness"
)

// book is the number of tricks that a contract's level does not count.
const book = 6

// Contract is what declarer undertakes. Level 0 is no contract.
type Contract struct {
	Level    int
	Strain   Suit
	Doubles  int // 1 if doubled, 2 if redoubled
	Declarer Seat
}

// Target returns the number of tricks that makes the contract.
func (c Contract) Target() int { return book + c.Level }

// Dummy returns declarer's partner.
func (c Contract) Dummy() Seat { return c.Declarer.Partner() }

// String writes the contract as PBN does, such as "3NT" or "4SX", without its declarer.
func (c Contract) String() string {
	if c.Level == 0 {
		return "Pass"
	}
	return strconv.Itoa(c.Level) + c.Strain.String() + strings.Repeat("X", c.Doubles)
}

// ParseContract reads a contract such as "3NT", "3n" or "4SX". It leaves the declarer at North.
func ParseContract(text string) (Contract, error) {
	upper := strings.ToUpper(suitSymbols.Replace(strings.ReplaceAll(harness.Narrow(text), " ", "")))
	bid := strings.TrimRight(upper, "X*")
	doubles := len(upper) - len(bid)
	if len(bid) >= 2 && '1' <= bid[0] && bid[0] <= '7' && doubles <= 2 {
		for _, strain := range Strains {
			if name := strain.String(); bid[1:] == name || bid[1:] == name[:1] {
				return Contract{Level: int(bid[0] - '0'), Strain: strain, Doubles: doubles}, nil
			}
		}
	}
	return Contract{}, fmt.Errorf("%.20q is not a contract such as 3NT or 4SX", text)
}

// The calls that are not bids.
const (
	Pass     = "Pass"
	Double   = "X"
	Redouble = "XX"
	// Unknown holds the place of a call that the record does not give.
	Unknown = "-"
)

// Call is one turn of an auction.
type Call struct {
	Name  string // a bid such as "1NT", or Pass, Double, Redouble or Unknown
	Alert bool
	Note  string

	Glyphs  string // PBN's numeric annotations in rising order, such as "$1 $25"
	Skipped bool   // the call is Unknown because another player called out of turn
}

// ParseCall reads a call as PBN or LIN writes it. A final "!" is an alert.
func ParseCall(text string) (Call, error) {
	name := strings.TrimRight(text, "!?")
	call := Call{Alert: strings.HasSuffix(text, "!")}
	switch strings.ToUpper(name) {
	case "P", "PASS":
		call.Name = Pass
	case "X", "D", "DBL":
		call.Name = Double
	case "XX", "R", "RDBL":
		call.Name = Redouble
	case Unknown:
		call.Name = Unknown
	default:
		bid, err := ParseContract(name)
		if err != nil || bid.Doubles > 0 {
			return call, fmt.Errorf("%.20q is not a call", text)
		}
		call.Name = bid.String()
	}
	return call, nil
}

// Auction is the calls of a deal, clockwise from First.
type Auction struct {
	First Seat
	Calls []Call
}

// Finished reports whether passes have ended the auction.
func (a Auction) Finished() bool {
	n := len(a.Calls)
	return n >= 4 && a.Calls[n-1].Name == Pass && a.Calls[n-2].Name == Pass && a.Calls[n-3].Name == Pass
}

// Contract returns the last bid, with its doubles and its declarer.
func (a Auction) Contract() Contract {
	type sideAndStrain struct {
		side   Seat
		strain Suit
	}
	var contract Contract
	firstToBid := map[sideAndStrain]Seat{}
	for i, call := range a.Calls {
		switch call.Name {
		case Pass, Unknown:
		case Double, Redouble:
			if contract.Level > 0 {
				contract.Doubles = len(call.Name)
			}
		default:
			seat := a.First.Next(i)
			contract, _ = ParseContract(call.Name) // ParseCall has checked it
			key := sideAndStrain{seat & 1, contract.Strain}
			if _, bid := firstToBid[key]; !bid {
				firstToBid[key] = seat
			}
			contract.Declarer = firstToBid[key]
		}
	}
	return contract
}

// ParseAuction reads calls that spaces, commas or dashes separate, from North. The last passes may be left out.
func ParseAuction(text string) (Auction, error) {
	var auction Auction
	for name := range strings.FieldsSeq(strings.NewReplacer(",", " ", "-", " ").Replace(text)) {
		if strings.EqualFold(name, "AP") { // all pass
			name = Pass
		}
		call, err := ParseCall(name)
		if err != nil {
			return auction, err
		}
		if !auction.allows(call) {
			return auction, fmt.Errorf("call %d, %s, is not allowed there", len(auction.Calls)+1, call.Name)
		}
		auction.Calls = append(auction.Calls, call)
	}
	// Books write one side's bids alone, as in 1NT-3NT, which could as well be a bid and an overcall.
	if len(auction.Calls) > 1 && !slices.ContainsFunc(auction.Calls, func(call Call) bool { return call.Name == Pass || call.Name == Double }) {
		return auction, errors.New(`give both sides' calls, as in "1NT P 3NT", or end with P if nobody passed before`)
	}
	for !auction.Finished() {
		auction.Calls = append(auction.Calls, Call{Name: Pass})
	}
	return auction, nil
}

// allows reports whether a call may come next.
func (a Auction) allows(call Call) bool {
	contract := a.Contract()
	ours := a.First.Next(len(a.Calls)).With(contract.Declarer)
	switch bid, _ := ParseContract(call.Name); {
	case a.Finished():
		return false
	case call.Name == Double:
		return contract.Level > 0 && contract.Doubles == 0 && !ours
	case call.Name == Redouble:
		return contract.Doubles == 1 && ours
	default:
		return call.Name == Pass || bid.Level > contract.Level || bid.Level == contract.Level && bid.Strain.Rank() > contract.Strain.Rank()
	}
}

// Rank orders the strains as the auction does, from 0 for clubs to 4 for no trumps.
func (s Suit) Rank() int { return [...]int{3, 2, 1, 0, 4}[s] }
