package testenv

import (
	"os"
	"testing"
)

// File requires a file that a system package installs, such as a library's header.
func File(t testing.TB, path string) {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		missing(t, err.Error())
	}
}
