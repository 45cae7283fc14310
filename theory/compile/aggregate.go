package compile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"zenith/theory"
)

// outcome is a number that an aggregate may have or take in, and when.
type outcome struct {
	number theory.Term
	when   []Lit
}

// aggregate gives each possible sum, maximum or minimum a row, which holds when it is the true one.
func (c *Compiler) aggregate(r relation, call theory.Term) (relation, error) {
	g, _ := call.AsGathering()
	fold, number := call.Args[0], theory.Var("$Number")
	seeds := c.seeds(r, theory.AllOf(call.Args[:3]...))
	wanted := theory.AddVarNames(seeds.columns, append(theory.Vars(g.Over), number)...)
	inner, err := c.solve(seeds, append(slices.Clip(g.Conditions), theory.Make("is", number, fold.Args[0])), wanted)
	if err != nil {
		return r, err
	}
	groups, results := inner.indexOn(inner.positions(seeds.columns)), &table{width: seeds.width + 1}
	for i := range seeds.lits {
		outcomes := c.byNumber(inner, groups.rows(seeds.row(i)))
		switch fold.Name {
		case "sum":
			outcomes, err = c.sums(outcomes)
		case "max":
			slices.Reverse(outcomes)
			fallthrough
		default:
			outcomes = c.firsts(outcomes)
		}
		if err != nil {
			return r, err
		}
		for _, o := range outcomes {
			results.add(append(slices.Clone(seeds.row(i)), c.intern(o.number)), c.either(o.when))
		}
	}
	return c.join(r, append(theory.Vars(seeds.columns), g.Result), results)
}

// byNumber sorts some rows of r by the number in their last column.
func (c *Compiler) byNumber(r relation, rows []int32) []outcome {
	gates := map[value][]Lit{}
	for _, row := range rows {
		number := r.row(int(row))[r.width-1]
		gates[number] = append(gates[number], r.lits[row])
	}
	var outcomes []outcome
	for number, when := range gates {
		outcomes = append(outcomes, outcome{c.all[number].term, when})
	}
	slices.SortFunc(outcomes, func(a, b outcome) int {
		x, _ := a.number.Number()
		y, _ := b.number.Number()
		return cmp.Or(cmp.Compare(x, y), cmp.Compare(a.number.Kind, b.number.Kind), cmp.Compare(a.number.Int, b.number.Int))
	})
	return outcomes
}

func (c *Compiler) either(lits []Lit) Lit {
	result := False
	for _, l := range lits {
		result = c.or(result, l)
	}
	return result
}

// firsts tells when each number is the first that is there.
func (c *Compiler) firsts(numbers []outcome) []outcome {
	none := True
	for i, o := range numbers {
		there := c.either(o.when)
		numbers[i].when, none = []Lit{c.and(none, there)}, c.and(none, there.Not())
	}
	return numbers
}

// sums adds one number after another, each as many times as it is there.
func (c *Compiler) sums(numbers []outcome) ([]outcome, error) {
	totals := map[int64][]Lit{0: {True}}
	for _, o := range numbers {
		if o.number.Kind != theory.Integer || max(o.number.Int, -o.number.Int) > 1<<31 {
			return nil, fmt.Errorf("a sum takes whole numbers below 2^31, and not %s", o.number)
		}
		next, times := map[int64][]Lit{}, c.totals(o.when)
		for _, total := range slices.Sorted(maps.Keys(totals)) {
			if err := c.spend(len(times)); err != nil {
				return nil, err
			}
			before := c.either(totals[total])
			for n, when := range times {
				if both, sum := c.and(before, when), total+int64(n)*o.number.Int; both != False {
					next[sum] = append(next[sum], both)
				}
			}
		}
		totals = next
	}
	var outcomes []outcome
	for _, total := range slices.Sorted(maps.Keys(totals)) {
		outcomes = append(outcomes, outcome{theory.Int(int(total)), totals[total]})
	}
	return outcomes, nil
}
