package discover_test

import (
	"context"
	"fmt"
	"log"

	"zenith/features/discover"
	"zenith/theory/game"
)

// Discover features for any theory. Package othello/learn gives faster Options for standard Othello.
func Example() {
	g, err := game.Load("../../internal/testgame/noughts.pl")
	if err != nil {
		log.Fatal(err)
	}
	d, err := discover.New(context.Background(), discover.Settings{Games: 30, Seed: 1}, discover.Options{Game: g})
	if err != nil {
		log.Fatal(err)
	}
	if err := d.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
	cycles := d.Cycles()
	fmt.Println(cycles[len(cycles)-1].Games, "games; features found:", len(d.Model().Active()) > 0)
	// Output: 30 games; features found: true
}
