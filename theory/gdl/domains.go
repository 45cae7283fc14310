package gdl

import (
	"slices"

	"zenith/theory"
)

// position is one argument of a relation or a function.
type position struct {
	of    theory.Predicate
	index int
}

// domains bounds what can stand in each position: constants, and functions with their arguments left out.
type domains struct {
	symbols  map[position][]theory.Term
	has      map[position]map[uint64]bool
	possible map[theory.Predicate]bool
	size     int
}

func (d *domains) at(p theory.Predicate, index int) []theory.Term {
	return d.symbols[position{p, index}]
}

// findDomains lets values flow from each rule's positive conditions to its head, until no more do.
// What is legal can be done, and what holds first or next can be true.
func findDomains(rules []rule) domains {
	d := domains{symbols: map[position][]theory.Term{}, has: map[position]map[uint64]bool{}, possible: map[theory.Predicate]bool{}}
	for size := -1; size != d.size+len(d.possible); {
		size = d.size + len(d.possible)
		for _, r := range rules {
			values, live := d.valuesIn(r)
			if !live {
				continue
			}
			d.admit(r.head, values)
			switch {
			case r.head.Calls(legal):
				d.admit(theory.Make(does.Name, r.head.Args...), values)
			case holdsFluent(r.head):
				d.admit(theory.Make(isTrue.Name, r.head.Args...), values)
				d.possible[r.head.Args[0].Predicate()] = true
			}
		}
	}
	return d
}

// valuesIn returns what each variable of a rule can be, and whether the rule can apply at all.
func (d *domains) valuesIn(r rule) (values map[string][]theory.Term, live bool) {
	values, live = map[string][]theory.Term{}, true
	for _, call := range r.positives() {
		if call.Calls(theory.Equals) {
			continue
		}
		live = live && d.possible[call.Predicate()]
		call.Walk(func(t theory.Term) {
			for i, arg := range t.Args {
				at := position{t.Predicate(), i}
				if arg.Kind != theory.Variable {
					live = live && d.has[at][arg.FunctorHash()]
				} else if old, seen := values[arg.Name]; seen {
					values[arg.Name] = slices.DeleteFunc(slices.Clone(old), func(v theory.Term) bool { return !d.has[at][v.FunctorHash()] })
				} else {
					values[arg.Name] = d.symbols[at]
				}
			}
		})
	}
	for _, list := range values {
		live = live && len(list) > 0
	}
	return values, live
}

func (d *domains) admit(head theory.Term, values map[string][]theory.Term) {
	d.possible[head.Predicate()] = true
	head.Walk(func(t theory.Term) {
		for i, arg := range t.Args {
			at, symbols := position{t.Predicate(), i}, []theory.Term{arg}
			if arg.Kind == theory.Variable {
				symbols = values[arg.Name]
			}
			if d.has[at] == nil {
				d.has[at] = map[uint64]bool{}
			}
			for _, symbol := range symbols {
				if !d.has[at][symbol.FunctorHash()] {
					d.has[at][symbol.FunctorHash()], d.symbols[at], d.size = true, append(d.symbols[at], symbol), d.size+1
				}
			}
		}
	})
}

// maxTermDepth bounds terms that seem able to hold themselves.
const maxTermDepth = 8

// ground lists the terms that some symbols can make. It reports false if there are more than most.
func (d *domains) ground(symbols []theory.Term, most, depth int) ([]theory.Term, bool) {
	var all []theory.Term
	for _, symbol := range symbols {
		tuples := [][]theory.Term{nil}
		for i := range symbol.Args {
			if depth == maxTermDepth {
				return nil, false
			}
			args, ok := d.ground(d.at(symbol.Predicate(), i), most, depth+1)
			if !ok || len(all)+len(tuples)*len(args) > most {
				return nil, false
			}
			tuples = product(tuples, slices.Collect(slices.Chunk(args, 1)))
		}
		for _, args := range tuples {
			all = append(all, symbol.With(args))
		}
	}
	return all, true
}
