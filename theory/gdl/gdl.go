// Package gdl translates the Game Description Language, written in KIF, into a theory.
//
// The translation keeps the game's meaning and changes its form. Joint moves become turns, a pair of
// coordinates becomes a square, and arithmetic on coordinates becomes a static relation.
package gdl

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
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

// Translate returns the theory of a sheet. Messages call it by name. It refuses a game that has
// simultaneous moves, chance, hidden information or more than two players.
func Translate(name, text string) (*theory.Theory, error) {
	s, err := newSheet(name, text)
	if err != nil {
		return nil, err
	}
	s.findBoard()
	for _, way := range s.likelyTurns() {
		var t *theory.Theory
		if t, err = s.taking(way).finish(way); err == nil {
			return t, nil
		}
	}
	if errors.Is(err, errSimultaneous) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return nil, fmt.Errorf("%s, translated into Prolog: %w", name, err)
}

// finish tidies the rules, and plays by them to check that the roles take turns in the way supposed.
func (s *sheet) finish(way turns) (*theory.Theory, error) {
	allowed := theory.Predicate{Name: allowedName, Arity: 2}
	if err := s.declare(way); err != nil {
		return nil, err
	}
	s.foldStatics()
	draft, err := s.theory(allowed, otherRole)
	if err != nil {
		return nil, err
	}
	rules, err := compile.LoadWith(draft, theory.Symmetries{})
	if err != nil {
		return nil, err
	}
	sizes, err := s.lookUpStatics(rules)
	if err != nil {
		return nil, err
	}
	if draft, err = s.theory(allowed); err != nil {
		return nil, err
	}
	seen, err := observe(draft)
	if err == nil {
		err = seen.check(way, len(s.roles))
	}
	if err != nil {
		return nil, err
	}
	s.rules = append(s.needed(), s.progress(seen)...)
	s.declareOperational(sizes)
	return s.theory()
}
