// Package othello plays standard Othello on bitboards: the rules, position files,
// a search over any Evaluator, and an exact solver for endings.
package othello

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"
)

// Square names a move: 0 is a1 (top left), 1 is b1, 63 is h8, and Pass is none of them.
// In a set of squares, bit n stands for Square n.
type Square uint8

// Pass is the move of a side that has no other.
const Pass Square = 64

// ParseSquare reads "f5" or "pass", in either case.
func ParseSquare(text string) (Square, error) {
	name := strings.ToLower(text)
	if name == "pass" {
		return Pass, nil
	}
	if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
		return Pass, fmt.Errorf("%.20q is not a square from a1 to h8", text)
	}
	return Square(name[0] - 'a' + 8*(name[1]-'1')), nil
}

func (s Square) String() string {
	if s >= Pass {
		return "pass"
	}
	return string([]byte{'a' + byte(s%8), '1' + byte(s/8)})
}

// MarshalText writes the square's name, so that JSON holds "f5".
func (s Square) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what ParseSquare does.
func (s *Square) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSquare(string(text))
	return err
}

// Bit returns the set that holds only s, which is empty for Pass.
func (s Square) Bit() uint64 { return 1 << s }

// Squares yields the members of a set, from a1 to h8.
func Squares(set uint64) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := set; rest != 0 && yield(first(rest)); {
			rest &= rest - 1
		}
	}
}

// first returns the lowest member of a set, or Pass if it is empty.
func first(set uint64) Square { return Square(bits.TrailingZeros64(set)) }

func count(set uint64) int { return bits.OnesCount64(set) }
