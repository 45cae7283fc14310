package bridge

import (
	"fmt"
	"slices"
	"strings"
)

// Vulnerability says which sides are vulnerable.
type Vulnerability uint8

// The four vulnerabilities.
const (
	NoneVulnerable Vulnerability = iota
	NorthSouthVulnerable
	EastWestVulnerable
	BothVulnerable
)

// Of reports whether a seat's side is vulnerable.
func (v Vulnerability) Of(seat Seat) bool { return v>>(seat&1)&1 != 0 }

// String writes the vulnerability as PBN does.
func (v Vulnerability) String() string { return [...]string{"None", "NS", "EW", "All"}[v] }

// MarshalText writes the vulnerability as PBN does.
func (v Vulnerability) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// ParseVulnerability reads any of PBN's names for a vulnerability.
func ParseVulnerability(text string) (Vulnerability, error) {
	switch strings.ToLower(strings.ReplaceAll(text, "-", "")) {
	case "none", "love", "":
		return NoneVulnerable, nil
	case "ns":
		return NorthSouthVulnerable, nil
	case "ew":
		return EastWestVulnerable, nil
	case "all", "both":
		return BothVulnerable, nil
	}
	return NoneVulnerable, fmt.Errorf("%.20q is not a vulnerability (None, NS, EW or All)", text)
}

// Vulnerability returns the record's vulnerability. Where it gives none, nobody is vulnerable.
func (r *Record) Vulnerability() Vulnerability {
	vulnerability, _ := ParseVulnerability(r.Tag("Vulnerable"))
	return vulnerability
}

// Dealer returns the seat that calls first. Where the record does not say, it is North.
func (r *Record) Dealer() Seat {
	dealer, err := ParseSeat(r.Tag("Dealer"))
	if err != nil {
		return r.Auction.First
	}
	return dealer
}

// Scoring is how the scores of a deal are compared between tables.
type Scoring uint8

// At IMPs the size of a difference counts, and at matchpoints only its sign.
const (
	IMPs Scoring = iota
	Matchpoints
)

func (s Scoring) String() string { return [...]string{"IMPs", "matchpoints"}[s] }

// MarshalText writes the scoring's name.
func (s Scoring) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// ParseScoring reads a scoring as PBN or a person names it. Board-a-match counts as matchpoints,
// and rubber bridge and total points count as IMPs, since they call for the same play.
func ParseScoring(text string) (Scoring, error) {
	name, _, _ := strings.Cut(strings.ToLower(text), ";") // PBN's modifiers follow
	switch strings.TrimSuffix(strings.ReplaceAll(name, " ", ""), "s") {
	case "mp", "matchpoint", "pair", "bam", "instant":
		return Matchpoints, nil
	case "imp", "imp_1948", "imp_1961", "team", "butler", "cavendish", "rubber", "chicago":
		return IMPs, nil
	}
	return IMPs, fmt.Errorf("%.20q is not a scoring (IMPs or matchpoints)", text)
}

// Scoring returns the record's scoring. Where it names none that is known, it is IMPs.
func (r *Record) Scoring() Scoring {
	scoring, _ := ParseScoring(r.Tag("Scoring"))
	return scoring
}

// Score returns what declarer's side scores at duplicate for taking some tricks.
func (c Contract) Score(tricks int, vulnerability Vulnerability) int {
	if c.Level == 0 {
		return 0
	}
	byVulnerability := func(not, vulnerable int) int {
		if vulnerability.Of(c.Declarer) {
			return vulnerable
		}
		return not
	}
	over := tricks - c.Target()
	if down := -over; down > 0 {
		if c.Doubles == 0 {
			return -down * byVulnerability(50, 100)
		}
		return -c.Doubles * byVulnerability(max(200*down-100, 300*down-400), 300*down-100)
	}

	score := c.trickPoints(c.Level) << c.Doubles
	if score >= 100 {
		score += byVulnerability(300, 500)
	} else {
		score += 50
	}
	switch c.Level {
	case 6:
		score += byVulnerability(500, 750)
	case 7:
		score += byVulnerability(1000, 1500)
	}
	if c.Doubles == 0 {
		return score + c.trickPoints(c.Level+over) - c.trickPoints(c.Level)
	}
	return score + c.Doubles*(50+over*byVulnerability(100, 200))
}

// trickPoints returns the undoubled points for some tricks past the sixth.
func (c Contract) trickPoints(tricks int) int {
	switch c.Strain {
	case NoTrump:
		return 30*tricks + 10
	case Spades, Hearts:
		return 30 * tricks
	}
	return 20 * tricks
}

// Game reports whether the contract would earn the bonus for a game without being doubled.
func (c Contract) Game() bool { return c.trickPoints(c.Level) >= 100 }

// impScale holds the least difference of scores that is worth each number of IMPs, from one up.
var impScale = []int{20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000}

// ToIMPs returns the IMPs that a score wins against one that is lower by some points.
func ToIMPs(points int) int {
	imps, _ := slices.BinarySearch(impScale, points+1)
	return imps
}

// NorthSouthScore is Score for North and South, whoever declares.
func (c Contract) NorthSouthScore(tricks int, vulnerability Vulnerability) int {
	if c.Declarer.With(North) {
		return c.Score(tricks, vulnerability)
	}
	return -c.Score(tricks, vulnerability)
}
