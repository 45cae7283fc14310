// Package builtin holds the Othello model that plays until a user has made one. It is the unedited
// output of the discover command that docs/benchmarks.md gives.
package builtin

import (
	"embed"

	"zenith/features"
)

//go:embed features.pl readable.pl sizes.json tables-*.bin
var files embed.FS

// Name is what users call the built-in model.
const Name = "builtin"

// ReadFile returns one of the files that were kept of the model's run.
func ReadFile(name string) ([]byte, error) { return files.ReadFile(name) }

// Load returns the built-in model.
func Load() (*features.Model, error) {
	text, err := files.ReadFile(features.ModelFile)
	if err != nil {
		return nil, err
	}
	return features.Read(Name, string(text), files, features.BuiltInTheory)
}
