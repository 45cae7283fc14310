package bridge

import "testing"

// The values are those of the scoring table in the Laws of Duplicate Bridge.
func TestScore(t *testing.T) {
	for _, c := range []struct {
		contract                string
		tricks, not, vulnerable int
	}{
		{"1C", 7, 70, 70}, {"1NT", 8, 120, 120}, {"2H", 10, 170, 170}, {"4D", 10, 130, 130}, {"3NT", 9, 400, 600},
		{"4S", 11, 450, 650}, {"5C", 12, 420, 620}, {"6D", 12, 920, 1370}, {"6NT", 13, 1020, 1470}, {"7H", 13, 1510, 2210},
		{"1NTX", 7, 180, 180}, {"2DX", 9, 280, 380}, {"2SX", 8, 470, 670}, {"4HX", 11, 690, 990}, {"1CXX", 7, 230, 230},
		{"1HXX", 8, 720, 1120}, {"7NTXX", 13, 2280, 2980}, {"1NTXX", 13, 1760, 3160},
		{"3NT", 6, -150, -300}, {"4SX", 9, -100, -200}, {"4SX", 8, -300, -500}, {"4SX", 7, -500, -800}, {"4SX", 6, -800, -1100},
		{"4SXX", 8, -600, -1000}, {"7NTXX", 0, -7000, -7600},
	} {
		contract, _ := ParseContract(c.contract)
		contract.Declarer = West
		not, vulnerable := contract.Score(c.tricks, NorthSouthVulnerable), contract.Score(c.tricks, EastWestVulnerable)
		if not != c.not || vulnerable != c.vulnerable {
			t.Errorf("%s with %d tricks scores %d and %d, want %d and %d", c.contract, c.tricks, not, vulnerable, c.not, c.vulnerable)
		}
	}
	for points, imps := range map[int]int{0: 0, 10: 0, 20: 1, 40: 1, 50: 2, 420: 9, 450: 10, 740: 12, 750: 13, 3990: 23, 7600: 24} {
		if got := ToIMPs(points); got != imps {
			t.Errorf("%d points are %d IMPs, want %d", points, got, imps)
		}
	}
}

func TestConditionsOfARecord(t *testing.T) {
	r := Record{Tags: []Tag{{"Scoring", "MP;MP2"}, {"Vulnerable", "Both"}, {"Dealer", "w"}}}
	if r.Scoring() != Matchpoints || r.Vulnerability() != BothVulnerable || r.Dealer() != West {
		t.Errorf("got %v, %v and %v", r.Scoring(), r.Vulnerability(), r.Dealer())
	}
	if r = (Record{Tags: []Tag{{"Scoring", "?"}}}); r.Scoring() != IMPs || r.Vulnerability() != NoneVulnerable || r.Dealer() != North {
		t.Errorf("by default, got %v, %v and %v", r.Scoring(), r.Vulnerability(), r.Dealer())
	}
}
