package gdl

import (
	"fmt"
	"slices"
	"strings"

	"zenith/theory"
)

// blankNames are what sheets put on a square that holds nothing.
var blankNames = setOf("b blank empty none")

// phrases writes the comments that tell a report how to say the facts which hold a value, such as "c4 holds wk".
func (s *sheet) phrases() string {
	var out strings.Builder
	for _, p := range s.fluents {
		if p.Arity == 0 || p.Arity > 2 {
			continue
		}
		stem := strings.TrimSuffix(p.Name, factSuffix)
		name, values := finalName(p), s.domains.at(p, p.Arity-1)
		_, _, areNumbers := rangeOf(values)
		switch {
		case p.Arity == 1 && areNumbers:
			fmt.Fprintf(&out, "%%%% %s(Number): Number is the %s\n", name, strings.ReplaceAll(stem, "_", " "))
		case p.Arity == 1 || s.areRoles(values) || s.areRoles(s.domains.at(p, 0)) || s.holdsSquares(p, 1):
		case s.holdsSquares(p, 0):
			if i := slices.IndexFunc(values, func(v theory.Term) bool { return blankNames[v.Name] }); i >= 0 && s.fillsBoard(p, values[i]) {
				fmt.Fprintf(&out, "%%%% %s(Square, %s): Square is empty\n", name, values[i])
			}
			fmt.Fprintf(&out, "%%%% %s(Square, Piece): Square holds Piece\n", name)
		case areNumbers:
			noun := strings.ToUpper(stem[:1]) + strings.ReplaceAll(stem[1:], "_", "")
			fmt.Fprintf(&out, "%%%% %[1]s(%[2]s, Amount): %[2]s holds Amount\n", name, noun)
		}
	}
	return out.String()
}

// fillsBoard reports whether the first state gives every square a fact of some kind, and some square a certain value.
func (s *sheet) fillsBoard(p theory.Predicate, value theory.Term) bool {
	first := s.firstFacts()[p]
	return len(first) >= len(s.board.squares) && slices.ContainsFunc(first, func(args []theory.Term) bool { return args[1].Equal(value) })
}
