package transform

import (
	"zenith/features"
	"zenith/theory"
)

// longDefinition is the size of the most rules that a clause has room for.
const longDefinition = 6

// Case replaces a call with one of its rules, where the whole definition is too long to expand.
var Case = Transformation{"case", func(k *Knowledge, from Source) []features.Clause {
	var made []features.Clause
	names := newNamer(from.Clause)
	for _, conditions := range rewrites(from.Conditions, func(call theory.Term) [][]theory.Term {
		def := k.definition(call)
		if def == nil || len(def.Rules) == 1 {
			return nil
		}
		size := 0
		var cases [][]theory.Term
		for _, rule := range def.Rules {
			size += features.Clause{Conditions: rule.Body}.Size()
			cases = append(cases, []theory.Term{names.unfold(call, []theory.Rule{rule})})
		}
		if size <= longDefinition {
			return nil
		}
		return cases
	}) {
		made = append(made, with(from.Clause, conditions))
	}
	return made
}}
