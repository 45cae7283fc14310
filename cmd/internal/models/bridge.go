package models

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	bridgemodel "zenith/bridge/model"
	"zenith/features"
)

// BuiltinBridge names the features of the built-in bridge model.
const BuiltinBridge = "builtin-bridge"

// loadBridge reads the features of a bridge model, and returns nil if the path names none.
func loadBridge(path string) (*Model, error) {
	if strings.EqualFold(path, BuiltinBridge) {
		m, err := bridgemodel.Builtin()
		if err != nil {
			return nil, err
		}
		return ofBridge(BuiltinBridge, m), nil
	}
	file := path
	if filepath.Ext(path) != filepath.Ext(bridgemodel.FileName) {
		file = filepath.Join(path, bridgemodel.FileName)
	}
	if !isFile(file) {
		return nil, nil
	}
	learned, err := bridgemodel.Load(file)
	if err != nil {
		return nil, err
	}
	m, dir := ofBridge(path, learned), filepath.Join(path, bridgemodel.DiscoveryFolder)
	if !isFile(filepath.Join(dir, features.ModelFile)) { // the file alone has the features in use, and their ancestors
		return m, nil
	}
	m.Path, m.complete = dir, false
	m.Model, err = features.Load(dir)
	return m, err
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func ofBridge(path string, m *bridgemodel.Model) *Model {
	return &Model{Model: m.Features, Path: path, Bridge: m, complete: true}
}

// CheckPlayable refuses a bridge model's features, whose theory is one turn and no game.
func (m *Model) CheckPlayable() error {
	if m.Bridge != nil {
		return fmt.Errorf("%s is a bridge model; the commands under 'zenith bridge' play with it and teach it", m.Path)
	}
	return nil
}
