// Package library tests that Zenith can be used from another module.
package library

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"zenith/internal/testgame"
)

const root = "../../.."

func read(elements ...string) string {
	return string(testgame.Must(os.ReadFile(filepath.Join(elements...))))
}

func TestTheManualsProgramRunsInAnotherModule(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds and runs a discovery")
	}
	_, program, _ := strings.Cut(read(root, "docs", "library.md"), "```go\n")
	program, _, _ = strings.Cut(program, "```")
	// The requirements are Zenith's own, as go mod tidy would write them, so that no network is needed.
	module := strings.Replace(read(root, "go.mod"), "module zenith", "module example.com/mine", 1) +
		"require zenith v0.0.0\nreplace zenith => " + testgame.Must(filepath.Abs(root)) + "\n"
	dir := t.TempDir()
	for name, text := range map[string]string{"main.go": program, "go.mod": module, "go.sum": read(root, "go.sum")} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), "go", "run", ".")
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil || !regexp.MustCompile(`^score -?\d+\nmove (d3|c4|f5|e6)\n$`).Match(out) {
		t.Fatalf("%v:\n%s", err, out)
	}
	if !strings.Contains(read(dir, "mine", "features.pl")+read(dir, "mine", "inactive.pl"), ", negate, ") {
		t.Error("the transformation made no feature")
	}
}

// A public package may give an internal type a name of its own, and may show it in no other way.
func TestNothingPublicNeedsAnInternalType(t *testing.T) {
	files := token.NewFileSet()
	err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "internal" || entry.Name() == "cmd" || entry.Name() == "testdata") {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file := testgame.Must(parser.ParseFile(files, name, nil, 0))
		internal := map[string]bool{}
		for _, spec := range file.Imports {
			internal[path.Base(strings.Trim(spec.Path.Value, `"`))] = strings.Contains(spec.Path.Value, "/internal/")
		}
		ast.FileExports(file)
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.BlockStmt:
				return false
			case *ast.TypeSpec:
				return !node.Assign.IsValid()
			case *ast.SelectorExpr:
				if pkg, ok := node.X.(*ast.Ident); ok && internal[pkg.Name] {
					t.Errorf("%v shows %s.%s", files.Position(node.Pos()), pkg.Name, node.Sel.Name)
				}
			}
			return true
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
