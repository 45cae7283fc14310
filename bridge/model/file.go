package model

import (
	"bytes"
	"context"
	"embed"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
)

// FileName is the name of the model in a run folder.
const FileName = "bridge.model"

// A model's file is a line that ends in its version, a gob of its fileBody, and a CRC-32 of all but the line.
const (
	formatName    = "zenith bridge model"
	formatVersion = "2"
)

// fileBody is the gob in a model's file. Version 1 has only the Contents, which there also hold a
// network, and its instances follow the gob; neither is read.
type fileBody struct {
	Contents         archive
	Theory, Features string // the text of theory.pl and of features.pl
}

var errDamaged = errors.New("the model is damaged; learn it again")

// Write writes the model's file.
func (m *Model) Write(w io.Writer) error {
	if _, err := fmt.Fprintln(w, formatName, formatVersion); err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	body := fileBody{m.archive, m.Features.Rules.Theory.Source, m.Features.Text()}
	if err := gob.NewEncoder(io.MultiWriter(w, sum)).Encode(body); err != nil {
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

// Parse reads what Write wrote. From a file of version 1 it takes the records, and learns from them again.
func Parse(data []byte) (*Model, error) {
	rest, named := bytes.CutPrefix(data, []byte(formatName+" "))
	if !named {
		return nil, errors.New("not a bridge model")
	}
	version, rest, _ := bytes.Cut(rest, []byte("\n"))
	if string(version) != "1" && string(version) != formatVersion {
		return nil, fmt.Errorf("the model has format version %.10q, and this Zenith reads up to version %s", version, formatVersion)
	}
	end := len(rest) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(rest[:end]) != binary.BigEndian.Uint32(rest[end:]) {
		return nil, errDamaged
	}
	var body fileBody
	if err := gob.NewDecoder(bytes.NewReader(rest[:end])).Decode(&body); err != nil {
		return nil, errDamaged
	}
	if err := body.Contents.check(); err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	if string(version) == "1" {
		return relearn(body.Contents)
	}
	return body.model()
}

func (b fileBody) model() (*Model, error) {
	var noTables embed.FS
	found, err := features.Read(features.ModelFile, b.Features, noTables, func(name, fingerprint string) (*theory.Theory, error) {
		if current, err := theory.New(name, cardPlay); err == nil && current.Fingerprint() == fingerprint {
			return current, nil // the same rules, with today's words
		}
		return theory.New(name, b.Theory)
	})
	if err != nil {
		return nil, err
	}
	return newModel(b.Contents, found)
}

// relearn weighs the built-in model's features on some records, which become its precedents.
func relearn(records archive) (*Model, error) {
	start, err := Builtin()
	if err != nil {
		return nil, err
	}
	return learn(context.Background(), records, Options{Seed: 1, Start: start}, reweighing)
}

//go:embed builtin.model
var builtinFile []byte

// Builtin returns the model that was learned from the teacher's play in all kinds of contract.
// docs/bridge-learning.md has the commands that remake it.
func Builtin() (*Model, error) { return Parse(builtinFile) }
