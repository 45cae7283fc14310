package theory

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// ErrBadValue marks the error of a built-in predicate that was given a value it cannot take, such as
// an atom to add or a zero to divide by.
var ErrBadValue = errors.New("a built-in predicate was given a value that it cannot take")

type valueError struct{ error }

func (valueError) Is(target error) bool { return target == ErrBadValue }

func badValue(format string, args ...any) error { return valueError{fmt.Errorf(format, args...)} }

var (
	errDivision  = badValue("it divides by zero")
	errOverflow  = badValue("the result is past the limit of 64 bits")
	errUndefined = badValue("the result is not a number")
	errSlash     = badValue("divide with //, because Prologs disagree on the result of /")
	errStars     = badValue("raise to a power with ^, because Prologs disagree on the result of **")
)

// function is an arithmetic function. Where all its arguments are whole it uses whole, and otherwise
// real. Either may be nil. A function of one argument ignores the second.
type function struct {
	whole  func(a, b int64) (int64, error)
	real   func(x, y float64) float64
	rounds bool // the result of real is a whole number
}

func exact(f func(a, b int64) int64) func(a, b int64) (int64, error) {
	return func(a, b int64) (int64, error) { return f(a, b), nil }
}

func dividing(f func(a, b int64) int64) function {
	return function{whole: func(a, b int64) (int64, error) {
		if b == 0 {
			return 0, errDivision
		}
		if a == math.MinInt64 && b == -1 {
			return 0, errOverflow
		}
		return f(a, b), nil
	}}
}

func unary(f func(float64) float64) func(x, _ float64) float64 {
	return func(x, _ float64) float64 { return f(x) }
}

func same(a, _ int64) (int64, error) { return a, nil }

func rounding(f func(float64) float64) function { return function{same, unary(f), true} }

var functions = map[Predicate]function{
	{"+", 2}:   {whole: add, real: func(x, y float64) float64 { return x + y }},
	{"-", 2}:   {whole: subtract, real: func(x, y float64) float64 { return x - y }},
	{"*", 2}:   {whole: multiply, real: func(x, y float64) float64 { return x * y }},
	{"^", 2}:   {whole: power, real: math.Pow},
	{"//", 2}:  dividing(func(a, b int64) int64 { return a / b }),
	{"rem", 2}: dividing(func(a, b int64) int64 { return a % b }),
	{"mod", 2}: dividing(modulo),
	{"div", 2}: dividing(floorDivide),
	{"gcd", 2}: {whole: gcd},
	{"<<", 2}:  {whole: shiftLeft},
	{">>", 2}:  {whole: func(a, b int64) (int64, error) { return shiftLeft(a, -max(b, -64)) }},
	{`/\`, 2}:  {whole: exact(func(a, b int64) int64 { return a & b })},
	{`\/`, 2}:  {whole: exact(func(a, b int64) int64 { return a | b })},
	{"xor", 2}: {whole: exact(func(a, b int64) int64 { return a ^ b })},
	{`\`, 1}:   {whole: exact(func(a, _ int64) int64 { return ^a })},

	{"+", 1}:   {whole: same, real: func(x, _ float64) float64 { return x }},
	{"-", 1}:   {whole: func(a, _ int64) (int64, error) { return subtract(0, a) }, real: func(x, _ float64) float64 { return -x }},
	{"abs", 1}: {whole: absolute, real: unary(math.Abs)},
	{"sign", 1}: {
		whole: exact(func(a, _ int64) int64 { return int64(cmp.Compare(a, 0)) }),
		real:  func(x, _ float64) float64 { return math.Copysign(float64(cmp.Compare(x, 0)), x) },
	},

	{"round", 1}: rounding(math.Round), {"integer", 1}: rounding(math.Round), {"truncate", 1}: rounding(math.Trunc),
	{"floor", 1}: rounding(math.Floor), {"ceiling", 1}: rounding(math.Ceil),
	{"float", 1}:                 {real: func(x, _ float64) float64 { return x }},
	{"float_integer_part", 1}:    {whole: same, real: unary(math.Trunc)},
	{"float_fractional_part", 1}: {whole: exact(func(_, _ int64) int64 { return 0 }), real: func(x, _ float64) float64 { return math.Mod(x, 1) }},

	{"sqrt", 1}: {real: unary(math.Sqrt)}, {"exp", 1}: {real: unary(math.Exp)}, {"log", 1}: {real: unary(math.Log)},
	{"sin", 1}: {real: unary(math.Sin)}, {"cos", 1}: {real: unary(math.Cos)}, {"tan", 1}: {real: unary(math.Tan)},
	{"asin", 1}: {real: unary(math.Asin)}, {"acos", 1}: {real: unary(math.Acos)}, {"atan", 1}: {real: unary(math.Atan)},
	{"atan2", 2}: {real: math.Atan2},
	{"pi", 0}:    {real: func(_, _ float64) float64 { return math.Pi }},
}

// Evaluate returns the value of an arithmetic expression, as is/2 does.
func Evaluate(expression Term) (Term, error) {
	if expression.Kind == Integer || expression.Kind == Float {
		return expression, nil
	}
	if expression.Kind != Compound || len(expression.Args) > 2 {
		return Term{}, notEvaluable(expression)
	}
	p := expression.Predicate()
	f, isFunction := functions[p]
	isExtreme := p == Predicate{"max", 2} || p == Predicate{"min", 2}
	if !isFunction && !isExtreme {
		return Term{}, notEvaluable(expression)
	}
	args := [2]Term{Int(0), Int(0)}
	for i, arg := range expression.Args {
		var err error
		if args[i], err = Evaluate(arg); err != nil {
			return Term{}, err
		}
	}
	if isExtreme {
		return slices.MinFunc(args[:], func(a, b Term) int { return Precedence(p.Name, a, b) }), nil
	}
	return f.apply(args[0], args[1])
}

func notEvaluable(t Term) error {
	switch {
	case t.Calls(Predicate{"/", 2}):
		return errSlash
	case t.Calls(Predicate{"**", 2}):
		return errStars
	case t.Kind == Compound && len(t.Args) > 0:
		return badValue("%s is not an arithmetic function", t.Predicate())
	}
	return badValue("%.80s is not a number", Anonymous(t))
}

func (f function) apply(a, b Term) (Term, error) {
	if f.real == nil {
		if err := requireWhole(a, b); err != nil {
			return Term{}, err
		}
	}
	if f.whole != nil && a.Kind == Integer && b.Kind == Integer {
		n, err := f.whole(a.Int, b.Int)
		return Term{Kind: Integer, Int: n}, err
	}
	x, _ := a.Number()
	y, _ := b.Number()
	switch z := f.real(x, y); {
	case math.IsNaN(z):
		return Term{}, errUndefined
	case math.IsInf(z, 0), f.rounds && math.Abs(z) >= math.MaxInt64:
		return Term{}, errOverflow
	case f.rounds:
		return Term{Kind: Integer, Int: int64(z)}, nil
	default:
		return Real(z), nil
	}
}

func requireWhole(terms ...Term) error {
	for _, t := range terms {
		if t.Kind != Integer {
			return badValue("%.80s is not a whole number", t)
		}
	}
	return nil
}

// Precedence compares two numbers so that the first is the one that "max" or "min" takes. Of 1 and 1.0 both take 1.0.
func Precedence(fold string, a, b Term) int {
	if fold == "max" {
		return cmp.Or(compareNumbers(b, a), cmp.Compare(b.Kind, a.Kind), Compare(b, a))
	}
	return Compare(a, b)
}

func compareNumbers(a, b Term) int {
	if a.Kind == Integer && b.Kind == Integer {
		return cmp.Compare(a.Int, b.Int)
	}
	x, _ := a.Number()
	y, _ := b.Number()
	return cmp.Compare(x, y)
}

func add(a, b int64) (int64, error) {
	if sum := a + b; (sum > a) == (b > 0) {
		return sum, nil
	}
	return 0, errOverflow
}

func subtract(a, b int64) (int64, error) {
	if difference := a - b; (difference < a) == (b > 0) {
		return difference, nil
	}
	return 0, errOverflow
}

func multiply(a, b int64) (int64, error) {
	product := a * b
	if a != 0 && (product/a != b || a == -1 && b == math.MinInt64) {
		return 0, errOverflow
	}
	return product, nil
}

func absolute(a, _ int64) (int64, error) {
	if a < 0 {
		return subtract(0, a)
	}
	return a, nil
}

func floorDivide(a, b int64) int64 {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

func modulo(a, b int64) int64 { return a - b*floorDivide(a, b) }

func gcd(a, b int64) (int64, error) {
	for b != 0 {
		a, b = b, a%b
	}
	return absolute(a, 0)
}

func power(base, exponent int64) (result int64, err error) {
	if exponent < 0 && base != 1 && base != -1 {
		return 0, badValue("a whole number has no negative power; write the base as a float")
	}
	result = 1
	for place := bits.Len64(uint64(exponent)) - 1; place >= 0 && err == nil; place-- {
		if result, err = multiply(result, result); err == nil && exponent>>place&1 == 1 {
			result, err = multiply(result, base)
		}
	}
	return result, err
}

func shiftLeft(a, places int64) (int64, error) {
	if places < 0 {
		return a >> -max(places, -64), nil
	}
	if a<<places>>places != a {
		return 0, errOverflow
	}
	return a << places, nil
}
