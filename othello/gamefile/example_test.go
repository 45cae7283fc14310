package gamefile_test

import (
	"fmt"
	"strings"

	"zenith/othello"
	"zenith/othello/gamefile"
)

func ExampleRead() {
	for g, err := range gamefile.Read("club.txt", strings.NewReader("f5d6a1\n1. D3 C3 2. B3 D2 3. E1 D6 4. D7 E3 5. F4")) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(g.Transcript(), g.Lead(othello.Black))
	}
	// Output:
	// club.txt: line 1: move 3: black cannot play a1
	// d3c3b3d2e1d6d7e3f4 64
}
