//go:build unix

package bench

import (
	"os"
	"runtime"
	"syscall"
)

// peakBytes returns the most memory that a finished process held.
func peakBytes(state *os.ProcessState) int64 {
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return unit * int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
}
