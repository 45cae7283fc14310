package model

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"zenith/bridge"
)

// FileName is the name of the model in a run folder.
const FileName = "bridge.model"

// A model's file is a line that ends in its version, the contents as a gob, and the gob's CRC-32.
const (
	formatName    = "zenith bridge model"
	formatVersion = "1"
)

var errDamaged = errors.New("the model is damaged; learn it again")

// Write writes the model's file.
func (m *Model) Write(w io.Writer) error {
	if _, err := fmt.Fprintln(w, formatName, formatVersion); err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	if err := gob.NewEncoder(io.MultiWriter(w, sum)).Encode(m.contents); err != nil {
		return err
	}
	_, err := w.Write(sum.Sum(nil))
	return err
}

// Load reads a model's file, or the one in a run folder.
func Load(path string) (*Model, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, FileName)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Parse reads what Write wrote.
func Parse(data []byte) (*Model, error) {
	rest, named := bytes.CutPrefix(data, []byte(formatName+" "))
	if !named {
		return nil, errors.New("not a bridge model")
	}
	version, rest, _ := bytes.Cut(rest, []byte("\n"))
	if string(version) != formatVersion {
		return nil, fmt.Errorf("the model has format version %.10q and this program reads %s; learn it again", version, formatVersion)
	}
	m, end := new(Model), len(rest)-crc32.Size
	if end < 0 || crc32.ChecksumIEEE(rest[:end]) != binary.BigEndian.Uint32(rest[end:]) ||
		gob.NewDecoder(bytes.NewReader(rest[:end])).Decode(&m.contents) != nil || !m.sound() {
		return nil, errDamaged
	}
	return m, nil
}

func (m *Model) sound() bool {
	for _, shelf := range m.Shelves {
		if len(shelf.Network) != networkSize() {
			return false
		}
	}
	for _, g := range m.Games {
		if c := g.Contract; g.File < 0 || g.File >= len(m.Files) || c.Strain > bridge.NoTrump || c.Declarer > bridge.West || c.Doubles < 0 || c.Doubles > 2 {
			return false
		}
	}
	return true
}
