package transform_test

import (
	"fmt"
	"log"
	"slices"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/game"
	"zenith/transform"
)

// A transformation of one's own: count where the last condition fails. To use it in a discovery,
// append it to the Transformations of a discover.Method.
func ExampleTransformation() {
	negate := transform.Transformation{Name: "negate", Propose: func(_ *transform.Knowledge, from transform.Source) []features.Clause {
		c, last := from.Clause, len(from.Conditions)-1
		c.Conditions = append(slices.Clone(c.Conditions[:last]), theory.NotAll(c.Conditions[last]))
		return []features.Clause{c}
	}}

	g, err := game.Load("othello")
	if err != nil {
		log.Fatal(err)
	}
	clause, err := features.ParseClause(g.Rules().Theory, "count([Square], (blank(Square), legal_move(Player, Square)), Value)")
	if err != nil {
		log.Fatal(err)
	}
	for _, made := range negate.Apply(transform.NewKnowledge(g.Rules()), transform.Source{Clause: clause}) {
		fmt.Println(made.Brief())
	}
	// Output: [Square]: blank(Square), \+ legal_move(Player, Square)
}
