package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

// output is standard output that ends the process at a closed pipe or a full disk, so that no
// command can lose its results in silence, or work on for nobody.
type output struct{ file *os.File }

func newOutput() output {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a closed standard error must not end a run
	return output{os.Stdout}
}

func (o output) Write(data []byte) (int, error) {
	n, err := o.file.Write(data)
	if err != nil {
		fmt.Fprintln(os.Stderr, "zenith: cannot write to standard output:", errors.Unwrap(err))
		os.Exit(exitFailure)
	}
	return n, nil
}

// Fd lets a terminal be recognised.
func (o output) Fd() uintptr { return o.file.Fd() }
