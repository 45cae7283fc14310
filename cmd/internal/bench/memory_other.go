//go:build !unix

package bench

import "os"

// peakBytes returns zero, since a process's state here does not tell its memory.
func peakBytes(*os.ProcessState) int64 { return 0 }
