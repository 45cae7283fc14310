package compile

import (
	"slices"

	"zenith/theory"
)

// loadFacts gives each fact a bit: first the planes, and then the other facts.
func (r *Rules) loadFacts(c *Compiler) error {
	declared, err := r.listFacts(c)
	if err != nil {
		return err
	}
	planes, planeBits, numeric := map[uint64]int{}, 64*wordsFor(len(r.Board.Cells)), r.numericPredicates(declared)
	var others, numbers []*Fact
	r.Facts = make([]Fact, len(declared))
	for i, term := range declared {
		fact, k := &r.Facts[i], slices.IndexFunc(term.Args, func(arg theory.Term) bool { return r.Board.Index(arg) >= 0 })
		if *fact = (Fact{Term: term, Cell: -1}); k >= 0 {
			fact.Cell = r.Board.Index(term.Args[k])
		}
		if numeric[term.Predicate()] {
			numbers, r.cellsHoldNumbers = append(numbers, fact), r.cellsHoldNumbers || k >= 0
			continue
		}
		if k < 0 {
			others = append(others, fact)
			continue
		}
		plane := term.With(slices.Replace(slices.Clone(term.Args), k, k+1, theory.Var(""))).Hash()
		if _, ok := planes[plane]; !ok {
			planes[plane] = len(planes)
		}
		fact.Bit = planes[plane]*planeBits + fact.Cell
	}
	slices.SortFunc(numbers, func(a, b *Fact) int { return compareTerms(a.Term, b.Term) })
	end := len(planes) * planeBits
	for i, fact := range numbers {
		if i > 0 && !slices.EqualFunc(withoutLast(fact.Term.Args), withoutLast(numbers[i-1].Term.Args), theory.Term.Equal) {
			end = 64 * wordsFor(end) // each number has its own word
		}
		fact.Bit = end
		end++
	}
	for _, fact := range others {
		fact.Bit = end
		end++
	}
	if end > MaxStateBits {
		return r.Errorf(theory.State, "the state has more than the limit of %d facts; split a fact that has many arguments into several", MaxStateBits)
	}
	for _, fact := range r.Facts {
		r.bitOf[fact.Term.Hash()] = fact.Bit
	}
	return r.findTurns(end)
}

func withoutLast(args []theory.Term) []theory.Term { return args[:len(args)-1] }

// fewNumbers is how many are too few to be worth a word.
const fewNumbers = 16

// numericPredicates finds those whose facts end in many different numbers, and more than there are cells.
func (r *Rules) numericPredicates(facts []theory.Term) map[theory.Predicate]bool {
	numeric, numbers := map[theory.Predicate]bool{}, map[theory.Predicate]map[int64]bool{}
	for _, fact := range facts {
		if p := fact.Predicate(); p.Arity > 1 && fact.Args[p.Arity-1].Kind == theory.Integer {
			if numbers[p] == nil {
				numbers[p] = map[int64]bool{}
			}
			numbers[p][fact.Args[p.Arity-1].Int] = true
			numeric[p] = len(numbers[p]) > max(len(r.Board.index), fewNumbers)
		}
	}
	return numeric
}
