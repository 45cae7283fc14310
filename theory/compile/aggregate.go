package compile

import (
	"fmt"
	"math/bits"
	"slices"

	"zenith/theory"
)

// aggregated stands for each number that an aggregate takes in.
var aggregated = theory.Var("$Number")

// outcome is a number that an aggregate may have or take in, and when.
type outcome struct {
	number theory.Term
	when   []Lit
}

// aggregate gives each possible sum, maximum or minimum a row, which holds when it is the true one.
func (c *Compiler) aggregate(r relation, call theory.Term) (relation, error) {
	g, _ := call.AsGathering()
	fold := call.Args[0]
	seeds := c.seeds(r, theory.AllOf(call.Args[:3]...))
	wanted := theory.AddVarNames(seeds.columns, append(theory.Vars(g.Over), aggregated)...)
	inner, err := c.solve(seeds, append(slices.Clip(g.Conditions), theory.Make("is", aggregated, fold.Args[0])), wanted)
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
			slices.SortFunc(outcomes, func(a, b outcome) int { return theory.Precedence(fold.Name, a.number, b.number) })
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
	slices.SortFunc(outcomes, func(a, b outcome) int { return theory.Compare(a.number, b.number) })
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

func checkAddend(number theory.Term) error {
	if number.Kind != theory.Integer || !isOperand(number.Int) {
		return fmt.Errorf("a sum takes whole numbers below 2^31, and not %s", number)
	}
	return nil
}

// sums adds numbers in binary, each as many times as it is there, and tells when they make each total.
func (c *Compiler) sums(numbers []outcome) ([]outcome, error) {
	var columns [][]Lit
	var least int64         // the sum of the negative numbers; each that is absent adds its size to that
	reachable := []int64{0} // what can be added, in rising order
	for _, o := range numbers {
		if err := checkAddend(o.number); err != nil {
			return nil, err
		}
		size := max(o.number.Int, -o.number.Int)
		for _, when := range o.when {
			if o.number.Int < 0 {
				least, when = least-size, when.Not()
			}
			for place := range bits.Len64(uint64(size)) {
				if place == len(columns) {
					columns = append(columns, nil)
				}
				if size>>place&1 == 1 {
					columns[place] = append(columns[place], when)
				}
			}
			reachable = withAddend(reachable, size)
			if err := c.spend(1 + len(reachable)/mergesARow); err != nil {
				return nil, err
			}
		}
	}
	var outcomes []outcome
	digits, sum := c.adder(columns), tally{counts: columns}
	for _, n := range reachable {
		if err := c.spend(len(digits)); err != nil {
			return nil, err
		}
		if when := c.equals(digits, n); when != False {
			outcomes, sum.totals = append(outcomes, outcome{theory.Int(int(least + n)), []Lit{when}}), append(sum.totals, when)
		}
	}
	sum.gates = len(c.gates)
	c.tallies = append(c.tallies, sum)
	return outcomes, nil
}

// mergesARow is how many steps of withAddend take about as long as a row of a join.
const mergesARow = 16

// withAddend returns some rising sums, and among them each plus a number that is not negative.
func withAddend(sums []int64, n int64) []int64 {
	merged, plain := make([]int64, 0, 2*len(sums)), sums
	for _, sum := range sums {
		for ; len(plain) > 0 && plain[0] <= sum+n; plain = plain[1:] {
			merged = append(merged, plain[0])
		}
		merged = append(merged, sum+n)
	}
	return slices.Compact(merged)
}
