package theory

import (
	"math"
	"slices"
)

func numberLibrary() map[string][]way {
	sum := computes("+?", func(in []Term) (Term, error) {
		if err := requireList(in[0]); err != nil {
			return Term{}, err
		}
		return sumOf(in[0].Args)
	})
	part := map[string][]way{
		"is":      {computes("?+", func(in []Term) (Term, error) { return Evaluate(in[0]) })},
		"between": {tests("+++", isBetween), {"++?", between}},
		"succ":    {{"+?", neighbour(1)}, {"?+", neighbour(-1)}},
		"plus": {
			computes("++?", func(in []Term) (Term, error) { return function{whole: add}.apply(in[0], in[1]) }),
			computes("+?+", func(in []Term) (Term, error) { return function{whole: subtract}.apply(in[1], in[0]) }),
			computes("?++", func(in []Term) (Term, error) { return function{whole: subtract}.apply(in[1], in[0]) }),
		},
		"numlist":  {{"++?", numlist}},
		"sum_list": {sum}, "sumlist": {sum},
		"max_list": {{"+?", func(in []Term, yield yielder) error { return extremeOf("max", items(in[0]), yield) }}},
		"min_list": {{"+?", func(in []Term, yield yielder) error { return extremeOf("min", items(in[0]), yield) }}},
	}
	for name, results := range comparisons {
		part[name] = []way{tests("++", func(in []Term) (bool, error) {
			a, err := Evaluate(in[0])
			if err != nil {
				return false, err
			}
			b, err := Evaluate(in[1])
			return slices.Contains(results, compareNumbers(a, b)), err
		})}
	}
	return part
}

// bounds reads the ends of a range, of which the upper may be inf.
func bounds(in []Term) (low, high int64, err error) {
	if in[1].Equal(Make("inf")) {
		return in[0].Int, math.MaxInt64, requireWhole(in[0])
	}
	return in[0].Int, in[1].Int, requireWhole(in[:2]...)
}

func isBetween(in []Term) (bool, error) {
	low, high, err := bounds(in)
	return in[2].Kind == Integer && low <= in[2].Int && in[2].Int <= high, err
}

func between(in []Term, yield yielder) error {
	low, high, err := bounds(in)
	for n := low; err == nil && n <= high; n++ {
		if !yield(Term{Kind: Integer, Int: n}) || n == high {
			break
		}
	}
	return err
}

func numlist(in []Term, yield yielder) error {
	var numbers []Term
	err := between(in, func(out ...Term) bool {
		numbers = append(numbers, out[0])
		return len(numbers) <= maxTermSize
	})
	if len(numbers) > 0 {
		yield(ListOf(numbers...))
	}
	return err
}

// neighbour gives the natural number that lies a step away.
func neighbour(step int64) func([]Term, yielder) error {
	return func(in []Term, yield yielder) error {
		if in[0].Kind != Integer || in[0].Int < 0 {
			return badValue("%.80s is not a whole number from 0 up", in[0])
		}
		n, err := add(in[0].Int, step)
		if err == nil && n >= 0 {
			yield(Term{Kind: Integer, Int: n})
		}
		return err
	}
}

func sumOf(expressions []Term) (sum Term, err error) {
	sum = Int(0)
	for i := 0; i < len(expressions) && err == nil; i++ {
		sum, err = Evaluate(Make("+", sum, expressions[i]))
	}
	return sum, err
}

// extremeOf yields the "max" or the "min" of some expressions, if there are any.
func extremeOf(fold string, expressions []Term, yield yielder) error {
	if len(expressions) == 0 {
		return nil
	}
	best, err := Evaluate(expressions[0])
	for i := 1; i < len(expressions) && err == nil; i++ {
		best, err = Evaluate(Make(fold, best, expressions[i]))
	}
	if err == nil {
		yield(best)
	}
	return err
}
