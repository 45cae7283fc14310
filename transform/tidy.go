package transform

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"zenith/features"
	"zenith/theory"
)

// tidy makes a simplified clause easy to read. It puts the pins that are still needed in front,
// orders the conditions so that plain Prolog can run them, and names the variables.
func (k *Knowledge) tidy(c features.Clause, pins theory.Bindings) (features.Clause, bool) {
	used := theory.AddVarNames(c.Vars, slices.Concat(c.Conditions, theory.Vars(features.Sides()))...)
	pinned := slices.DeleteFunc(slices.Sorted(maps.Keys(pins)), func(name string) bool { return !slices.Contains(used, name) })
	if slices.Equal(pinned, []string{features.Player}) {
		if pinned = nil; !k.rules.Symmetries.Moves(pins[features.Player]) {
			c.Conditions = slices.Insert(slices.Clip(c.Conditions), 0, equation(theory.Var(features.Player), pins[features.Player]))
		}
	}
	if len(pinned) > 0 {
		for i, example := range k.plainest(pins.ReplaceAll(theory.Vars(pinned))) {
			pins[pinned[i]] = example
		}
		byExample := func(a, b string) int { return k.compareConstants(pins[a], pins[b]) }
		slices.SortFunc(pinned, byExample)
		rank := func(t theory.Term) int { // a condition follows the last pin that it mentions
			last := 0
			for _, name := range theory.VarNames(t) {
				if at := slices.Index(pinned, name); at >= 0 {
					last = max(last, at)
				} else if !features.IsSide(name) {
					last = len(pinned)
				}
			}
			return last
		}
		c.Conditions = slices.SortedStableFunc(slices.Values(c.Conditions), func(a, b theory.Term) int { return rank(a) - rank(b) })
		c.Conditions = slices.Insert(c.Conditions, 0, pinCondition(pinned, pins.ReplaceAll(theory.Vars(pinned))))
	}
	var err error
	if c.Conditions, err = k.rules.Theory.Order(c.Conditions, features.Sides(), c.Vars, nil); err != nil {
		return c, false
	}
	all := theory.VarNames(c.Conditions...)
	c.Vars = slices.SortedFunc(slices.Values(c.Vars), func(a, b string) int { return slices.Index(all, a) - slices.Index(all, b) })
	return c.Rename(k.names(c, pins)), true
}

func pinCondition(vars []string, examples []theory.Term) theory.Term {
	return theory.Make(theory.Symmetric.Name, theory.ListOf(theory.Vars(vars)...), theory.ListOf(examples...))
}

// compareConstants puts cells first, in reading order. Where the roles differ, they come before all.
func (k *Knowledge) compareConstants(a, b theory.Term) int {
	if first, second := uint(k.rules.Role(a)), uint(k.rules.Role(b)); k.Sided && first != second {
		return cmp.Compare(first, second)
	}
	return cmp.Or(cmp.Compare(uint(k.rules.Board.Index(a)), uint(k.rules.Board.Index(b))), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Hash(), b.Hash()))
}

// plainest returns the image of some constants that comes first in reading order.
func (k *Knowledge) plainest(constants []theory.Term) []theory.Term {
	return k.plainestUnder(k.rules.Symmetries, constants)
}

func (k *Knowledge) plainestUnder(symmetries theory.Symmetries, constants []theory.Term) []theory.Term {
	var best, bestSorted []theory.Term
	for n := range symmetries.Len() {
		images := symmetries.Apply(n, constants)
		sorted := slices.SortedFunc(slices.Values(images), k.compareConstants)
		if n == 0 || slices.CompareFunc(sorted, bestSorted, k.compareConstants) < 0 {
			best, bestSorted = images, sorted
		}
	}
	return best
}

// names calls a pinned variable after its example, and any other what the theory's author usually
// calls the argument in which it first stands.
func (k *Knowledge) names(c features.Clause, pins theory.Bindings) theory.Bindings {
	names, n := theory.Bindings{}, &namer{features.Sides()}
	name := func(v, stem string) {
		if _, done := names[v]; !done && !features.IsSide(v) {
			if stem == "" || features.IsSide(stem) {
				stem = "Any"
			}
			names[v] = n.fresh(stem)
		}
	}
	pinned, _ := c.Pins()
	for _, v := range pinned {
		if example := pins[v].String(); pins[v].IsAtom() && theory.IsName(example) {
			name(v, strings.ToUpper(example[:1])+example[1:])
		}
	}
	theory.EachCall(c.Conditions, func(call theory.Term, _ bool) {
		eachArgument(call, func(at argument, v theory.Term) {
			if stem := k.usualName[at]; stem != "" {
				name(v.Name, stem)
			}
		})
	})
	for _, v := range theory.VarNames(c.Conditions...) {
		name(v, "")
	}
	return names
}
