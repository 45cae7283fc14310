package transform

import (
	"zenith/features"
	"zenith/theory"
)

// Name makes a predicate of a set whose conditions would leave no room for others. The value stays
// the same. For example, "my discs beside an empty square" becomes owns_neighbor_blank(Player, Square).
var Name = Definer{"name", func(k *Knowledge, from features.Clause) ([]theory.Addition, []features.Clause) {
	if len(from.Vars) != 1 || from.Calls() < 3 {
		return nil, nil
	}
	var taken []string
	for _, a := range k.rules.Theory.Additions() {
		taken = append(taken, a.Head.Name)
	}
	head := headOf(features.FreshName(k.newName(wordsOf(from.Conditions)...), taken), from.Conditions, theory.Var(from.Vars[0]))
	rule, ok := k.rule(head, from.Conditions...)
	if !ok {
		return nil, nil
	}
	return []theory.Addition{{Head: head, Rules: []theory.Rule{rule}, Meaning: features.NamedSet}}, []features.Clause{setOf(head)}
}}
