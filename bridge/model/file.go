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
	"zenith/internal/harness"
)

// FileName is the name of the model in a run folder.
const FileName = "bridge.model"

// A model's file is a line that ends in its version, a gob of the contents and the shelves' sizes,
// the shelves' instances, and a CRC-32 of all but the line. The instances are most of it, and are used in place.
const (
	formatName    = "zenith bridge model"
	formatVersion = "1"
)

// fileHead is the gob in a model's file.
type fileHead struct {
	Contents  contents
	Instances [situations]int
}

var errDamaged = errors.New("the model is damaged; learn it again")

// Write writes the model's file.
func (m *Model) Write(w io.Writer) error {
	if _, err := fmt.Fprintln(w, formatName, formatVersion); err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	body, head := io.MultiWriter(w, sum), fileHead{Contents: m.contents}
	for i := range m.Shelves {
		head.Instances[i] = m.Shelves[i].len()
	}
	if err := gob.NewEncoder(body).Encode(head); err != nil {
		return err
	}
	for _, shelf := range m.Shelves {
		if _, err := body.Write(shelf.packed); err != nil {
			return err
		}
	}
	_, err := w.Write(sum.Sum(nil))
	return err
}

// Load reads a model's file, or the one in a run folder.
func Load(path string) (*Model, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, FileName)
	}
	data, err := harness.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Parse reads what Write wrote. The model keeps the data, which must not change.
func Parse(data []byte) (*Model, error) {
	rest, named := bytes.CutPrefix(data, []byte(formatName+" "))
	if !named {
		return nil, errors.New("not a bridge model")
	}
	version, rest, _ := bytes.Cut(rest, []byte("\n"))
	if string(version) != formatVersion {
		return nil, fmt.Errorf("the model has format version %.10q and this program reads %s; learn it again", version, formatVersion)
	}
	end := len(rest) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(rest[:end]) != binary.BigEndian.Uint32(rest[end:]) {
		return nil, errDamaged
	}
	var head fileHead
	body := bytes.NewBuffer(rest[:end]) // gob reads no further than it must from an io.ByteReader
	if gob.NewDecoder(body).Decode(&head) != nil {
		return nil, errDamaged
	}
	m := &Model{head.Contents}
	for i, instances := range head.Instances {
		if instances < 0 || instances > body.Len()/instanceSize {
			return nil, errDamaged
		}
		m.Shelves[i].packed = body.Next(instances * instanceSize)
	}
	if !m.sound() {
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
