package transform

import (
	"slices"

	"zenith/features"
)

// Recount changes which variables are counted: any one alone, one more, or one fewer.
var Recount = Transformation{"recount", func(_ *Knowledge, from Source) []features.Clause {
	if from.IsPattern() {
		return nil // each of its variables settles the others
	}
	var made []features.Clause
	count := func(vars ...string) {
		made = append(made, features.Clause{Vars: vars, Conditions: from.Conditions, Shape: from.Shape})
	}
	for _, name := range outerVars(from.Clause) {
		if i := slices.Index(from.Vars, name); i >= 0 {
			count(slices.Concat(from.Vars[:i], from.Vars[i+1:])...)
		} else {
			count(append(slices.Clip(from.Vars), name)...)
		}
		count(name)
	}
	return made
}}
