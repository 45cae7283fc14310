package theory

import "slices"

// items returns the items of a list. Any other term has none.
func items(t Term) []Term {
	if t.Kind != List {
		return nil
	}
	return t.Args
}

func requireList(terms ...Term) error {
	for _, t := range terms {
		if t.Kind != List {
			return badValue("%.80s is not a list", t)
		}
	}
	return nil
}

// onLists is a way whose inputs must all be lists. Of one list, f is given the items twice.
func onLists(mode string, f func(a, b []Term, yield yielder)) way {
	return way{mode, func(in []Term, yield yielder) error {
		err := requireList(in...)
		if err == nil {
			f(in[0].Args, in[len(in)-1].Args, yield)
		}
		return err
	}}
}

// makesList is onLists for a way whose one answer is a list.
func makesList(mode string, f func(a, b []Term) []Term) way {
	return onLists(mode, func(a, b []Term, yield yielder) { yield(ListOf(f(a, b)...)) })
}

// atEachItem is a way with an answer for each item of its one input, but for the first few.
func atEachItem(mode string, from int, answer func(list []Term, i int) []Term) way {
	return way{mode, func(in []Term, yield yielder) error {
		for i, list := from, items(in[0]); i < len(list); i++ {
			if !yield(answer(list, i)...) {
				break
			}
		}
		return nil
	}}
}

// picks is a way that gives one item of a list, unless it is empty.
func picks(mode string, f func(list []Term) Term) way {
	return way{mode, func(in []Term, yield yielder) error {
		if list := items(in[0]); len(list) > 0 {
			yield(f(list))
		}
		return nil
	}}
}

func listLibrary() map[string][]way {
	member := atEachItem("?+", 0, func(list []Term, i int) []Term { return list[i : i+1] })
	return map[string][]way{
		"member": {member}, memberchk.Name: {member},
		"nth0": nth(0), "nth1": nth(1),
		"select": {atEachItem("?+?", 0, func(list []Term, i int) []Term {
			return []Term{list[i], ListOf(slices.Concat(list[:i], list[i+1:])...)}
		})},
		"nextto": {atEachItem("??+", 1, func(list []Term, i int) []Term { return list[i-1 : i+1] })},
		"last":   {picks("+?", func(list []Term) Term { return list[len(list)-1] })},
		"length": {onLists("+?", func(list, _ []Term, yield yielder) { yield(Int(len(list))) })},
		"append": {
			makesList("++?", func(a, b []Term) []Term { return slices.Concat(a, b) }),
			onLists("??+", splits),
			computes("+?", concatenation),
		},
		"reverse": {makesList("+?", func(list, _ []Term) []Term {
			list = slices.Clone(list)
			slices.Reverse(list)
			return list
		})},
		"flatten": {computes("+?", func(in []Term) (Term, error) { return ListOf(leaves(nil, in[0])...), nil })},
		"permutation": {
			tests("++", func(in []Term) (bool, error) {
				return in[1].Kind == List && slices.EqualFunc(sorted(items(in[0])), sorted(in[1].Args), Term.Equal), requireList(in[0])
			}),
			onLists("+?", func(list, _ []Term, yield yielder) { permutations(nil, list, yield) }),
		},
		"delete": {computes("++?", func(in []Term) (Term, error) {
			return ListOf(filter(items(in[0]), in[1:], false)...), requireList(in[0])
		})},

		"sort":       {makesList("+?", func(list, _ []Term) []Term { return sortedSet(list) })},
		"msort":      {makesList("+?", func(list, _ []Term) []Term { return sorted(list) })},
		"keysort":    {computes("+?", keysort)},
		"max_member": {picks("?+", func(list []Term) Term { return slices.MaxFunc(list, Compare) })},
		"min_member": {picks("?+", func(list []Term) Term { return slices.MinFunc(list, Compare) })},

		"list_to_set":  {makesList("+?", func(list, _ []Term) []Term { return distinct(list) })},
		"subtract":     {makesList("++?", func(a, b []Term) []Term { return filter(a, b, false) })},
		"intersection": {makesList("++?", func(a, b []Term) []Term { return filter(a, b, true) })},
		"union":        {makesList("++?", func(a, b []Term) []Term { return append(filter(a, b, false), b...) })},
		"subset": {tests("++", func(in []Term) (bool, error) {
			return len(filter(in[0].Args, in[1].Args, false)) == 0, requireList(in...)
		})},

		"pairs_keys_values": {unzips("+??", 0, 2), onLists("?++", zip)},
		"pairs_keys":        {unzips("+?", 0, 1)},
		"pairs_values":      {unzips("+?", 1, 2)},
	}
}

// nth gives the items of a list with their places, which are counted from first.
func nth(first int) []way {
	return []way{
		{"++?", func(in []Term, yield yielder) error {
			if i, list := in[0].Int-int64(first), items(in[1]); in[0].Kind == Integer && 0 <= i && i < int64(len(list)) {
				yield(list[i])
			}
			return nil
		}},
		atEachItem("?+?", 0, func(list []Term, i int) []Term { return []Term{Int(first + i), list[i]} }),
	}
}

func splits(list, _ []Term, yield yielder) {
	for i := range len(list) + 1 {
		if !yield(ListOf(list[:i:i]...), ListOf(list[i:]...)) {
			return
		}
	}
}

func concatenation(in []Term) (Term, error) {
	var all []Term
	for _, list := range in[0].Args {
		all = append(all, list.Args...)
	}
	return ListOf(all...), requireList(append(in[:1:1], in[0].Args...)...)
}

func leaves(found []Term, t Term) []Term {
	if t.Kind != List {
		return append(found, t)
	}
	for _, item := range t.Args {
		found = leaves(found, item)
	}
	return found
}

func permutations(chosen, rest []Term, yield yielder) bool {
	if len(rest) == 0 {
		return yield(ListOf(slices.Clone(chosen)...))
	}
	for i, item := range rest {
		if !permutations(append(chosen, item), slices.Concat(rest[:i], rest[i+1:]), yield) {
			return false
		}
	}
	return true
}

func sorted(list []Term) []Term { return slices.SortedStableFunc(slices.Values(list), Compare) }

func sortedSet(list []Term) []Term { return slices.CompactFunc(sorted(list), Term.Equal) }

// distinct keeps the first of each set of equal terms.
func distinct(list []Term) []Term {
	seen := map[uint64]bool{}
	return slices.DeleteFunc(slices.Clone(list), func(t Term) bool {
		hash := t.Hash()
		repeated := seen[hash]
		seen[hash] = true
		return repeated
	})
}

// filter keeps the items of a list that are among some others, or else those that are not.
func filter(list, others []Term, among bool) []Term {
	present := map[uint64]bool{}
	for _, t := range others {
		present[t.Hash()] = true
	}
	return slices.DeleteFunc(slices.Clone(list), func(t Term) bool { return present[t.Hash()] != among })
}

var pair = Predicate{"-", 2}

func arePairs(list Term) bool {
	return list.Kind == List && !slices.ContainsFunc(list.Args, func(t Term) bool { return !t.Calls(pair) })
}

func keysort(in []Term) (Term, error) {
	if !arePairs(in[0]) {
		return Term{}, badValue("%.80s is not a list of Key-Value pairs", in[0])
	}
	return ListOf(slices.SortedStableFunc(slices.Values(in[0].Args), func(a, b Term) int { return Compare(a.Args[0], b.Args[0]) })...), nil
}

// unzips gives a list for each of some sides of a list of pairs.
func unzips(mode string, from, to int) way {
	return way{mode, func(in []Term, yield yielder) error {
		if !arePairs(in[0]) {
			return nil
		}
		var keys, values []Term
		for _, p := range in[0].Args {
			keys, values = append(keys, p.Args[0]), append(values, p.Args[1])
		}
		yield([]Term{ListOf(keys...), ListOf(values...)}[from:to]...)
		return nil
	}}
}

func zip(keys, values []Term, yield yielder) {
	if len(keys) != len(values) {
		return
	}
	pairs := make([]Term, len(keys))
	for i := range pairs {
		pairs[i] = Make(pair.Name, keys[i], values[i])
	}
	yield(ListOf(pairs...))
}
