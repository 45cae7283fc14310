package transform

import (
	"zenith/features"
	"zenith/theory"
)

// Expand replaces one call that is not operational with its definition. The value stays the same,
// and the other transformations can reach what the call hid.
var Expand = Transformation{"expand", func(k *Knowledge, from Source) []features.Clause {
	var made []features.Clause
	names := newNamer(from.Clause)
	for _, conditions := range rewrites(from.Conditions, func(call theory.Term) [][]theory.Term {
		if def := k.definition(call); def != nil {
			return [][]theory.Term{{names.unfold(call, def.Rules)}}
		}
		return nil
	}) {
		made = append(made, with(from.Clause, conditions))
	}
	return made
}}
