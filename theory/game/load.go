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
	return New(t)
}

// New compiles the game that a theory describes, with the symmetries that can be proved of it.
func New(t *theory.Theory) (Game, error) {
	rules, err := compile.Load(t)
	if err != nil {
		return nil, err
	}
	g, err := Compile(rules)
	if err != nil {
		return nil, err
	}
	return g, widenSymmetries(g)
}
