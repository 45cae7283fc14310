package game

import (
	"zenith/theory"
	"zenith/theory/compile"
)

// Load reads a built-in theory or a file, and compiles the game that it describes.
func Load(nameOrPath string) (Game, error) {
	t, err := theory.Load(nameOrPath)
	if err != nil {
		return nil, err
	}
	rules, err := compile.Load(t)
	if err != nil {
		return nil, err
	}
	return Compile(rules)
}
