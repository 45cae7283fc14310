package compile

import "zenith/theory"

// This file is a Solver's shortcut for common arithmetic on small whole numbers. Whatever else it
// meets, mistakes included, goes to the interpreter.

// smallNumbers bounds the numbers whose values are kept at hand.
const smallNumbers = 1 << 10

// maxOperand keeps one operation from overflowing.
const maxOperand = 1 << 31

// number returns the value of an integer.
func (s *Solver) number(n int64) value {
	if n < -smallNumbers || n >= smallNumbers {
		return s.intern(theory.Term{Kind: theory.Integer, Int: n})
	}
	known := &s.numbers[n+smallNumbers]
	if *known == 0 {
		*known = s.intern(theory.Int(int(n))) + 1
	}
	return *known - 1
}

// expression returns a whole number within maxOperand of zero, or else false.
type expression func(frame []value) (int64, bool)

var operations = map[string]func(a, b int64) (int64, bool){
	"+":   func(a, b int64) (int64, bool) { return a + b, true },
	"-":   func(a, b int64) (int64, bool) { return a - b, true },
	"*":   func(a, b int64) (int64, bool) { return a * b, true },
	"min": func(a, b int64) (int64, bool) { return min(a, b), true },
	"max": func(a, b int64) (int64, bool) { return max(a, b), true },
	"//":  func(a, b int64) (int64, bool) { return a / max(b, 1), b > 0 },
	"mod": func(a, b int64) (int64, bool) {
		remainder := a % max(b, 1)
		return remainder + remainder>>63&b, b > 0
	},
}

var comparisons = map[string]func(a, b int64) bool{
	"<": func(a, b int64) bool { return a < b }, ">=": func(a, b int64) bool { return a >= b },
	">": func(a, b int64) bool { return a > b }, "=<": func(a, b int64) bool { return a <= b },
	"=:=": func(a, b int64) bool { return a == b }, `=\=`: func(a, b int64) bool { return a != b },
}

func isOperand(n int64) bool { return -maxOperand < n && n < maxOperand }

func (s *Solver) expression(t theory.Term, sc scope) expression {
	switch operation := operations[t.Name]; {
	case len(t.Args) == 0:
		p := s.patterns([]theory.Term{t}, &sc)
		return func(frame []value) (int64, bool) {
			number := &s.all[s.build(&p[0], frame)].term
			return number.Int, number.Kind == theory.Integer && isOperand(number.Int)
		}
	case len(t.Args) == 1 && t.Name == "-":
		return s.expression(theory.Make("-", theory.Int(0), t.Args[0]), sc)
	case len(t.Args) == 1 && t.Name == "abs":
		inner := s.expression(t.Args[0], sc)
		return func(frame []value) (int64, bool) {
			n, ok := inner(frame)
			return max(n, -n), ok
		}
	case len(t.Args) == 2 && operation != nil:
		left, right := s.expression(t.Args[0], sc), s.expression(t.Args[1], sc)
		return func(frame []value) (int64, bool) {
			a, leftOK := left(frame)
			b, rightOK := right(frame)
			n, ok := operation(a, b)
			return n, leftOK && rightOK && ok && isOperand(n)
		}
	}
	return func([]value) (int64, bool) { return 0, false }
}

// builtIn plans a call of the library.
func (s *Solver) builtIn(call theory.Term, sc scope, then goal) goal {
	interpreted := s.interpreted(call, sc, then)
	switch holds := comparisons[call.Name]; {
	case holds != nil:
		left, right := s.expression(call.Args[0], sc), s.expression(call.Args[1], sc)
		return func(frame []value) bool {
			a, leftOK := left(frame)
			if b, rightOK := right(frame); leftOK && rightOK {
				return s.spent() || holds(a, b) && then(frame)
			}
			return interpreted(frame)
		}
	case call.Name == "is":
		evaluate := s.expression(call.Args[1], sc)
		result := s.patterns(call.Args[:1], &sc)
		return func(frame []value) bool {
			if n, ok := evaluate(frame); ok {
				return s.spent() || s.match(&result[0], s.number(n), frame) && then(frame)
			}
			return interpreted(frame)
		}
	}
	return interpreted
}
