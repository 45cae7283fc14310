// Command driver is driver.c in Go. The test adds the model, and the constant words and function score.
package main

import (
	"bufio"
	"fmt"
	"os"
	"time"
)

var sink int

func main() {
	var states [][words]uint64
	for in := bufio.NewReader(os.Stdin); ; {
		var s [words]uint64
		var err error
		for i := range s {
			_, err = fmt.Fscan(in, &s[i])
		}
		if err != nil {
			break
		}
		states = append(states, s)
	}
	if len(os.Args) == 1 {
		for _, s := range states {
			fmt.Println(score(s))
		}
		return
	}
	const size = 1024
	least, total := make([]time.Duration, len(states)/size), 0
	for pass := range 7 {
		for block := range least {
			began := time.Now()
			for _, s := range states[block*size:][:size] {
				sink += score(s)
			}
			if took := time.Since(began); pass == 0 || took < least[block] {
				least[block] = took
			}
		}
	}
	for _, took := range least {
		total += int(took)
	}
	fmt.Println(total / (size * len(least)))
}
