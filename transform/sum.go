package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// Sum adds up a number of the state, in place of counting the things that have one. From "my pits that
// hold some seeds" it makes "the seeds in my pits".
var Sum = Transformation{"sum", func(k *Knowledge, from Source) []features.Clause {
	var made []features.Clause
	for _, call := range from.Conditions {
		if k.amounts(call) == 0 {
			continue
		}
		if number := call.Args[len(call.Args)-1]; number.Kind == theory.Variable && !isPinnedIn(from.Clause, number.Name) {
			made = append(made, from.Summing(number.Name))
		}
	}
	return made
}}

// mostKinds is how many different numbers may be mere names, as those of a few kinds of piece are.
const mostKinds = 4

// amounts returns how many amounts the last argument of a state predicate takes, or zero if it is no amount.
func (k *Knowledge) amounts(call theory.Term) int {
	def := k.rules.Theory.Definition(call.Predicate())
	if call.Kind != theory.Compound || len(call.Args) == 0 || def == nil || !def.IsState || k.rules.Theory.Definition(compile.Between) != nil {
		return 0
	}
	r, last := k.relationOf(call), len(call.Args)-1
	for _, rows := range r.columns[last] {
		if number := r.tuples[rows[0]][last]; number.Kind != theory.Integer || k.rules.Board.Index(number) >= 0 && last == 0 {
			return 0
		}
	}
	if len(r.columns[last]) <= mostKinds {
		return 0
	}
	return len(r.columns[last])
}

func isPinnedIn(c features.Clause, name string) bool {
	pinned, _ := c.Pins()
	return slices.Contains(pinned, name)
}

// proposeForSum rewrites the set over which a sum is taken. Each result that still counts the number adds it up.
func (t Transformation) proposeForSum(k *Knowledge, from Source, number string) []features.Clause {
	made := t.Propose(k, from)
	for i, c := range made {
		if _, _, isSum := c.AsSum(); !isSum && slices.Contains(c.Vars, number) && !isPinnedIn(c, number) {
			made[i] = c.Summing(number)
		}
	}
	return made
}
