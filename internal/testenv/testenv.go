// Package testenv finds the data and the programs that some tests need from outside the repository.
// When one is missing the test is skipped, except under CI=true, where it fails.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Data returns the path of a file or folder inside the folder that ZENITH_DATA names.
func Data(t testing.TB, elements ...string) string {
	t.Helper()
	root := os.Getenv("ZENITH_DATA")
	if root == "" {
		missing(t, "ZENITH_DATA does not name the data folder")
	}
	path := filepath.Join(root, filepath.Join(elements...))
	if _, err := os.Stat(path); err != nil {
		missing(t, err.Error())
	}
	return path
}

// Program returns the path of a program on PATH or in Debian's folder for games.
func Program(t testing.TB, name string) string {
	t.Helper()
	for _, candidate := range []string{name, filepath.Join("/usr/games", name)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	missing(t, name+" is not installed")
	return ""
}

func missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}
