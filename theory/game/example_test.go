package game_test

import (
	"fmt"
	"log"

	"zenith/theory/game"
)

func ExampleLoad() {
	g, err := game.Load("othello") // or the path of a theory of your own
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range g.Moves(g.Rules().Start, nil) {
		fmt.Print(game.MoveName(g.Rules(), move), " ")
	}
	// Output: d3 c4 f5 e6
}
