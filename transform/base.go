package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// Base replaces a recursive call with its base case, which makes the feature narrower and cheaper.
// It does so for each such call alone, and for all at once.
var Base = Transformation{"base_case", func(k *Knowledge, from Source) []features.Clause {
	names := newNamer(from.Clause)
	baseCase := func(call theory.Term) theory.Term {
		def := k.definition(call)
		if def == nil || len(def.Cycle) == 0 {
			return call
		}
		return names.unfold(call, slices.DeleteFunc(slices.Clone(def.Rules), func(rule theory.Rule) bool {
			recursive := false
			theory.EachCall(rule.Body, func(inner theory.Term, _ bool) {
				recursive = recursive || slices.Contains(def.Cycle, k.definition(inner))
			})
			return recursive
		}))
	}
	var made []features.Clause
	for _, conditions := range rewrites(from.Conditions, func(call theory.Term) [][]theory.Term {
		if base := baseCase(call); !base.Equal(call) {
			return [][]theory.Term{{base}}
		}
		return nil
	}) {
		made = append(made, with(from.Clause, conditions))
	}
	if len(made) > 1 {
		made = append(made, with(from.Clause, mapCalls(from.Conditions, baseCase)))
	}
	return made
}}
