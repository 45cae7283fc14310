// Package gdl translates the Game Description Language, written in KIF, into a theory.
//
// The translation keeps the game's meaning and changes its form. Joint moves become turns, a pair of
// coordinates becomes a square, and arithmetic on coordinates becomes a static relation. No game is
// played on the way: what cannot be proved from the rules, the theory checks as play goes.
package gdl

import (
	"path/filepath"
	"slices"
	"strings"

	"zenith/theory"
)

// IsSheet reports whether a file's name ends in .kif or .gdl.
func IsSheet(path string) bool {
	return slices.Contains([]string{".kif", ".gdl"}, strings.ToLower(filepath.Ext(path)))
}

// Load translates a sheet. It leaves any other file to theory.Load.
func Load(nameOrPath string) (*theory.Theory, error) {
	if !IsSheet(nameOrPath) {
		return theory.Load(nameOrPath)
	}
	text, err := theory.ReadFile(nameOrPath, theory.MaxTheoryBytes)
	if err != nil {
		return nil, err
	}
	return Translate(nameOrPath, text)
}

// Translate returns the theory of a sheet. Messages call it by name, and give the sheet's own lines.
// It refuses a game that has hidden information or more than two players, or whose first moves are simultaneous.
func Translate(name, text string) (*theory.Theory, error) {
	s, err := newSheet(name, text)
	if err != nil {
		return nil, err
	}
	s.findBoard()
	progress := s.progress()
	way, err := s.findTurns()
	if err != nil {
		return nil, err
	}
	s.takeTurns(way)
	s.declare()
	s.mergeRoles()
	s.foldStatics()
	sizes := s.lookUpStatics()
	s.rules = append(s.needed(), progress...)
	s.declareOperational(sizes)
	phrases := s.phrases()
	s.restoreNames()
	return s.theory(phrases)
}
