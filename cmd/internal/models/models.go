// Package models finds the models that users name, and their features.
package models

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	bridgemodel "zenith/bridge/model"
	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/othello/builtin"
	"zenith/othello/known"
)

// Model is a model and where it came from.
type Model struct {
	*features.Model
	Path string // as the user named it: a run folder, a file, or builtin.Name
	// Bridge is the bridge model whose features these are, if they are a bridge model's.
	Bridge *bridgemodel.Model

	complete bool // the inactive features have been read
}

// Default names the newest run under ./runs, or else the built-in model.
func Default() (string, error) {
	dir, err := harness.NewestRun(features.ModelFile)
	if errors.Is(err, harness.ErrNoRun) {
		return builtin.Name, nil
	}
	return dir, err
}

// Load reads a run folder, a model's file, or a built-in model. Of a bridge model it reads the features.
func Load(path string) (*Model, error) {
	if strings.EqualFold(path, builtin.Name) {
		m, err := builtin.Load()
		return &Model{Model: m, Path: builtin.Name, complete: true}, err
	}
	if m, err := loadBridge(path); m != nil || err != nil {
		return m, err
	}
	m, err := features.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("no model at %s: %w", path, err)
	}
	return &Model{Model: m, Path: path}, err
}

// Dir returns the folder that holds the model, or "" for the built-in one.
func (m *Model) Dir() string {
	if m.Path == builtin.Name || m.Path == BuiltinBridge {
		return ""
	}
	if info, err := os.Stat(m.Path); err == nil && info.IsDir() {
		return m.Path
	}
	return filepath.Dir(m.Path)
}

// LoadAll adds the features that the model's main file leaves out.
func (m *Model) LoadAll() error {
	if m.complete {
		return nil
	}
	m.complete = true
	return m.LoadInactive(m.Path)
}

// List returns the active features, or else all of them.
func (m *Model) List(all bool) ([]*features.Feature, error) {
	if !all {
		return m.Active(), nil
	}
	err := m.LoadAll()
	return m.Features, err
}

// Find returns the feature with an id, a name or a known name, in any letter case.
func (m *Model) Find(name string) (*features.Feature, error) {
	f := m.lookUp(name)
	if f == nil {
		if err := m.LoadAll(); err != nil {
			return nil, err
		}
		f = m.lookUp(name)
	}
	if f != nil {
		return f, nil
	}
	err := fmt.Errorf("%s has no feature %q; 'zenith tree' lists the names and ids", m.Path, name)
	if names := m.KnownNames(); len(names) > 0 {
		err = fmt.Errorf("%w, and the known names are %s", err, strings.Join(names, ", "))
	}
	return nil, err
}

// KnownNames lists the known features that the model has derived, active or not.
func (m *Model) KnownNames() []string {
	return slices.DeleteFunc(known.Names(), func(name string) bool {
		return !slices.ContainsFunc(m.Features, func(f *features.Feature) bool { return explain.OwnName(f) == name })
	})
}

// lookUp prefers an id, then the name of an active feature, then a known name, and then any other name.
func (m *Model) lookUp(name string) *features.Feature {
	found := lookUp(m.Features, name)
	if found != nil && strings.EqualFold(found.Name, strings.TrimSpace(name)) {
		return found
	}
	glossary := explain.NewGlossary(m.Model)
	if named := glossary.Find(name); named != nil && (found == nil || glossary.IsInUse(named)) {
		return m.ByName()[named.Name]
	}
	return found
}

// lookUp prefers an id to a known name, and a known name to the same for the other side.
func lookUp(list []*features.Feature, name string) *features.Feature {
	plain := strings.NewReplacer("_", " ", "-", " ")
	spoken := strings.Join(strings.Fields(plain.Replace(name)), " ")
	for _, matches := range []func(f *features.Feature) bool{
		func(f *features.Feature) bool { return f.Name == name },
		func(f *features.Feature) bool { return strings.EqualFold(f.Name, strings.TrimSpace(name)) },
		func(f *features.Feature) bool { return strings.EqualFold(f.KnownAs, spoken) },
		func(f *features.Feature) bool { return strings.EqualFold(explain.OwnName(f), spoken) },
	} {
		if i := slices.IndexFunc(list, matches); i >= 0 && spoken != "" {
			return list[i]
		}
	}
	return nil
}
