//go:build !windows

package harness

import (
	"io/fs"
	"os"
	"syscall"
)

// enableEscapeCodes reports that a terminal obeys escape codes without being asked.
func enableEscapeCodes(uintptr) bool { return true }

// copyOwner gives a file the group and the owner of another, as far as this user may.
func copyOwner(file *os.File, from fs.FileInfo) {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(-1, int(stat.Gid))
		_ = file.Chown(int(stat.Uid), -1)
	}
}
