package gdl

import (
	"slices"

	"zenith/theory"
)

// progress returns a rule for progress/1, if the sheet suggests one. It counts the steps of a clock, or
// else the facts about the board, or just its blank squares if every square has a fact.
func (s *sheet) progress() []rule {
	propose := func(thing theory.Term, body ...theory.Term) []rule {
		return []rule{{head: theory.Make(theory.Progress.Name, thing), body: body}}
	}
	if i := slices.IndexFunc(s.fluents, s.isClock); i >= 0 {
		fact, step := s.anyFact(s.fluents[i]), theory.Var("Step")
		return propose(step, fact, theory.Make("between", theory.Int(1), fact.Args[0], step))
	}
	if s.board == nil {
		return nil
	}
	fact, first := s.anyFact(s.board.fact), s.firstFacts()[s.board.fact]
	if last := len(fact.Args) - 1; len(first) >= len(s.board.squares) && !s.holdsSquares(s.board.fact, last) {
		counts, commonest := map[uint64]int{}, first[0][last]
		for _, args := range first {
			if counts[args[last].Hash()]++; counts[args[last].Hash()] > counts[commonest.Hash()] {
				commonest = args[last]
			}
		}
		fact.Args[last] = commonest
	}
	return propose(fact, fact)
}

// isClock reports whether a fact holds a number that every move takes on to the next.
func (s *sheet) isClock(p theory.Predicate) bool {
	const shortest = 5
	values := s.domains.at(p, 0)
	if _, _, isRange := rangeOf(values); p.Arity != 1 || !isRange || len(values) < shortest {
		return false
	}
	var ticks []rule
	for _, r := range s.rules {
		if r.head.Calls(next) && r.head.Args[0].Calls(p) {
			ticks = append(ticks, r)
		}
	}
	return len(ticks) == 1 && len(ticks[0].body) == 2 && ticks[0].calls(func(q theory.Predicate) bool { return q == p }) &&
		!ticks[0].calls(func(q theory.Predicate) bool { return q == does })
}

// rangeOf reports whether some different values are all the integers from one to another.
func rangeOf(values []theory.Term) (low, high int, ok bool) {
	var numbers []int
	for _, value := range values {
		if value.Kind != theory.Integer {
			return 0, 0, false
		}
		numbers = append(numbers, int(value.Int))
	}
	if len(numbers) == 0 {
		return 0, 0, false
	}
	low, high = slices.Min(numbers), slices.Max(numbers)
	return low, high, high-low == len(numbers)-1
}
