package main

import (
	"os"
	"strings"
	"testing"

	"zenith/internal/testgame"
)

// testdata/vN holds what Zenith wrote when its formats were at version N. Never make these files again:
// a new version adds a folder. Those of version 1 came from these commands.
//
//	zenith discover --games 2500 --out tables    # less its games and inactive.pl
//	zenith discover --theory noughts.pl --method paper --games 27 --shares 2 --out waiting
//	                                             # then one whole round, and share 1 of the next
//	zenith bridge learn two-deals.pbn --out bridge
//	zenith bridge learn two-deals.pbn --learner ssm --out sibl
func TestFilesOfEveryVersionOpen(t *testing.T) {
	for _, version := range testgame.Must(os.ReadDir("testdata")) {
		if !strings.HasPrefix(version.Name(), "v") {
			continue
		}
		t.Run(version.Name(), func(t *testing.T) {
			dir := t.TempDir()
			check(t, os.CopyFS(dir, os.DirFS("testdata/"+version.Name())))
			t.Chdir(dir)
			// Each line of expected.tsv is a command, its input, and a part of what it must print.
			for line := range strings.Lines(readFile("expected.tsv")) {
				fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
				out, _ := call(t, 0, fields[1], strings.Fields(fields[0])...)
				wantText(t, out, fields[2])
			}
		})
	}
}
