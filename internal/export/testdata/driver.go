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
	least := time.Hour
	for range 7 {
		began := time.Now()
		for _, s := range states {
			sink += score(s)
		}
		least = min(least, time.Since(began))
	}
	fmt.Println(int(least) / len(states))
}
