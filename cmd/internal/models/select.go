package models

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"zenith/features"
	"zenith/features/discover"
)

// allActive stands, in a list of features, for all that the model plays with.
const allActive = "active"

// Selection is a user's choice of features: Only and those in File, or else the active ones, less Without.
type Selection struct {
	Only, Without []string // ids and known names
	File          string
	Size          int // with none of the above, it chooses the run's best model of so many features
}

// Select returns the chosen features, and the names in Without that were not there to remove.
// A clause in the file takes the place of the model's feature of the same name.
func (m *Model) Select(s Selection) (chosen []*features.Feature, absent []string, err error) {
	if s.File != "" {
		written, err := features.LoadClauses(s.File, m.Rules)
		if err != nil {
			return nil, nil, err
		}
		chosen, m.Rules = written.Features, written.Rules
	} else if len(s.Only) == 0 && s.Size > 0 {
		if chosen, err = m.ofSize(s.Size + len(s.Without)); err != nil {
			return nil, nil, err
		}
	} else if len(s.Only) == 0 {
		chosen = m.Active()
	}
	own := slices.Clone(chosen)
	for _, name := range s.Only {
		list, err := m.expand(name, own)
		if err != nil {
			return nil, nil, err
		}
		for _, f := range list {
			if !slices.ContainsFunc(chosen, isNamed(f.Name)) {
				chosen = append(chosen, f)
			}
		}
	}
	for _, name := range s.Without {
		list, err := m.expand(name, own)
		if err != nil {
			return nil, nil, err
		}
		before := len(chosen)
		for _, f := range list {
			chosen = slices.DeleteFunc(chosen, isNamed(f.Name))
		}
		if len(chosen) == before {
			absent = append(absent, name)
		}
	}
	if len(chosen) == 0 {
		return nil, nil, errors.New("no feature is left to fit")
	}
	return chosen, absent, nil
}

// ofSize returns the features of the run's largest model that has no more than some. A model that
// keeps no such list gives all its readable features, for the fit to choose from.
func (m *Model) ofSize(most int) (chosen []*features.Feature, err error) {
	sizes, err := discover.ReadSizes(m.Dir())
	if m.Dir() == "" || errors.Is(err, fs.ErrNotExist) {
		readable, err := m.Readable()
		if err != nil {
			return nil, err
		}
		return readable.Active(), nil
	} else if err != nil {
		return nil, err
	}
	var names []string
	for _, size := range sizes {
		if len(size.Features) <= most {
			names = size.Features
		}
	}
	for _, name := range names {
		f, err := m.Find(name)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, f)
	}
	return chosen, nil
}

func isNamed(name string) func(*features.Feature) bool {
	return func(f *features.Feature) bool { return f.Name == name }
}

// expand returns what one name in a list stands for. It looks among some features before the model's.
func (m *Model) expand(name string, first []*features.Feature) ([]*features.Feature, error) {
	if f := lookUp(first, name); f != nil {
		return []*features.Feature{f}, nil
	}
	if strings.EqualFold(strings.TrimSpace(name), allActive) {
		return m.Active(), nil
	}
	f, err := m.Find(name)
	return []*features.Feature{f}, err
}
