package theory

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed *.pl *.variant
var builtIn embed.FS

// Names lists the built-in theories.
func Names() []string {
	files, _ := fs.Glob(builtIn, "*") // the pattern is well formed
	for i, file := range files {
		files[i] = strings.TrimSuffix(file, path.Ext(file))
	}
	slices.Sort(files)
	return files
}

// builtInSource returns the text of a built-in theory. The file NAME-X.variant makes one from NAME.pl:
// each of its paragraphs replaces the paragraph that begins with the same word.
func builtInSource(name string) (string, bool) {
	changes, err := builtIn.ReadFile(name + ".variant")
	if err != nil {
		source, err := builtIn.ReadFile(name + ".pl")
		return string(source), err == nil
	}
	base, ok := builtInSource(name[:strings.LastIndex(name, "-")])
	paragraphs := strings.Split(base, "\n\n")
	for change := range strings.SplitSeq(strings.TrimSpace(string(changes)), "\n\n") {
		word := change[:strings.IndexAny(change, "( ")+1]
		paragraphs[slices.IndexFunc(paragraphs, func(p string) bool { return strings.HasPrefix(p, word) })] = change
	}
	return strings.Join(paragraphs, "\n\n"), ok
}
