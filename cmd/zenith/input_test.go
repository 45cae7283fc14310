//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zenith/internal/testgame"
)

// The files have no blocks on the disk, and are larger than any machine's memory.
func TestHugeFilesAreRefusedUnread(t *testing.T) {
	t.Chdir(t.TempDir())
	for file, c := range map[string][2]string{
		"rules.pl":          {"discover --theory rules.pl", "limit of 1 MiB"},
		"rules.kif":         {"discover --theory rules.kif", "limit of 1 MiB"},
		"model.pl":          {"tree --model model.pl", "limit of 256 MiB"},
		"run/settings.json": {"discover --resume --out run", "limit of 256 MiB"},
		"games.txt":         {"solve games.txt", "neither text nor WTHOR"},
		"deals.pbn":         {"bridge convert deals.pbn", "limit of 256 MiB"},
		"bridge.model":      {"bridge advise --model bridge.model", "limit of 256 MiB"},
		"sibl.json":         {"bridge evaluate --model sibl.json", "limit of 256 MiB"},
		"results.json":      {"report results.json", "limit of 256 MiB"},
	} {
		writeFile(t, file, "")
		check(t, os.Truncate(file, 1<<40))
		_, messages := call(t, 1, "", strings.Fields(c[0])...)
		wantText(t, messages, file, c[1])
	}
}

func TestBareCarriageReturnsEndComments(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.pl")
	writeFile(t, path, strings.ReplaceAll(testgame.Noughts, "\n", "\r"))
	out, _ := call(t, 0, "", "theory", "query", "--theory", path, "role(R)")
	wantText(t, out, "nought")
}
