package library

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zenith/internal/testgame"
)

// covers reports whether a pattern, such as theory or theory/..., takes in a package.
func covers(pattern, name string) bool {
	parent, wild := strings.CutSuffix(pattern, "/...")
	return name == parent || wild && strings.HasPrefix(name, parent+"/")
}

func TestImportsAreAsTheArchitectureDrawsThem(t *testing.T) {
	_, table, _ := strings.Cut(read(root, "docs", "architecture.md"), "## Packages")
	table, _, _ = strings.Cut(table, "\n## ")
	allowed, used := map[string][]string{}, map[[2]string]bool{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(.+?)` \\|.*\\|(.*)\\|$").FindAllStringSubmatch(table, -1) {
		allowed[row[1]] = strings.FieldsFunc(row[2], func(r rune) bool { return strings.ContainsRune("`, ", r) })
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "./...")
	list.Dir = root
	for line := range strings.Lines(string(testgame.Must(list.Output()))) {
		paths := strings.Fields(line)
		name, row := strings.TrimPrefix(paths[0], "zenith/"), ""
		for pattern := range allowed {
			if pattern == name || row != name && covers(pattern, name) && len(pattern) > len(row) {
				row = pattern
			}
		}
		if row == "" {
			t.Errorf("%s has no row in docs/architecture.md", name)
			continue
		}
		for _, path := range paths[1:] {
			imported, own := strings.CutPrefix(path, "zenith/")
			if !own || imported == "internal/harness" {
				continue
			}
			if i := slices.IndexFunc(allowed[row], func(pattern string) bool { return covers(pattern, imported) }); i < 0 {
				t.Errorf("%s imports %s, which its row in docs/architecture.md does not name", name, imported)
			} else {
				used[[2]string{row, allowed[row][i]}] = true
			}
		}
	}
	for row, patterns := range allowed {
		for _, pattern := range patterns {
			if !used[[2]string{row, pattern}] {
				t.Errorf("docs/architecture.md says that %s imports %s, and it does not", row, pattern)
			}
		}
	}
}
