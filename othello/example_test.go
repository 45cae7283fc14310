package othello_test

import (
	"context"
	"fmt"
	"log"

	"zenith/othello"
	"zenith/othello/builtin"
)

// Search a position on bitboards, with the built-in model or one from features.Load.
func ExampleSearcher() {
	m, err := builtin.Load()
	if err != nil {
		log.Fatal(err)
	}
	g, err := othello.Standard(m.Rules)
	if err != nil {
		log.Fatal(err)
	}
	newEvaluator, err := g.Evaluators(m)
	if err != nil {
		log.Fatal(err)
	}
	p, err := othello.ParsePosition("---------XXX------OX-------OX------XO--------------------------- O")
	if err != nil {
		log.Fatal(err)
	}
	result, err := othello.NewSearcher(newEvaluator, nil).Search(context.Background(), p, othello.Limits{Depth: 4, Exact: 14})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Legal(result.Move), result.Depth)
	// Output: true 4
}
