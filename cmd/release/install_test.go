package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"zenith/internal/testenv"
	"zenith/internal/testgame"
)

// in runs a command in a folder, and returns what it prints.
func in(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", command, err, out)
	}
	return string(out)
}

// The clone holds what is committed, so this also shows that the build needs no file that git lacks.
func TestInstalledProgramsNeedNoOtherFile(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("it builds the program, and unpacks it with tar")
	}
	git, tar := testenv.Program(t, "git"), testenv.Program(t, "tar")
	testenv.File(t, "../../.git")
	clone, bin, dist := t.TempDir(), t.TempDir(), t.TempDir()
	in(t, clone, git, "clone", "--quiet", "--depth=1", "file://"+testgame.Must(filepath.Abs("../..")), ".")
	const version = "v0.99.0"
	in(t, clone, git, "tag", "--no-sign", version)

	t.Setenv("GOBIN", bin)
	t.Setenv("CGO_ENABLED", "0") // with -trimpath, this lets the builds share their work
	t.Setenv("GOFLAGS", "-trimpath")
	in(t, clone, "go", "install", "./cmd/zenith")
	in(t, clone, "go", "run", "./cmd/release", "-out", dist, runtime.GOOS+"/"+runtime.GOARCH)
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	name := strings.Join([]string{"zenith", version, runtime.GOOS, runtime.GOARCH}, "-")
	in(t, dist, tar, "-xzf", name+".tar.gz")
	for _, file := range []string{"LICENSE", "docs/commands.md", "licences/github.com/spf13/cobra/LICENSE.txt", "../SHA256SUMS"} {
		if _, err := os.Stat(filepath.Join(dist, name, file)); err != nil {
			t.Error(err)
		}
	}
	for _, program := range []string{filepath.Join(bin, "zenith"), filepath.Join(dist, name, "zenith")} {
		elsewhere := t.TempDir()
		for _, c := range [][2]string{
			{"--version", "zenith " + version + " "},
			{"show moves", "legal_move"},
			{"bridge advise --board 1 --after 1", "Board 1"},
			{"discover --games 9", "active after 9 games"},
		} {
			if out := in(t, elsewhere, append([]string{program}, strings.Fields(c[0])...)...); !strings.Contains(out, c[1]) {
				t.Errorf("zenith %s printed:\n%s", c[0], out)
			}
		}
	}
}
