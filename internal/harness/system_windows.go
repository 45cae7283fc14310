package harness

import (
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapeCodes asks a console to obey escape codes, and reports whether it will.
func enableEscapeCodes(fd uintptr) bool {
	var mode uint32
	console := windows.Handle(fd)
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// copyOwner has nothing to do, since a new file takes its folder's permissions.
func copyOwner(*os.File, fs.FileInfo) {}
