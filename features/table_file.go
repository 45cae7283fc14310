package features

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io/fs"

	"zenith/internal/harness"
	"zenith/theory"
)

// A tables file is its heading, and then a series of blocks, each after its length as an unsigned
// varint. Each table has its number of phases, a block with its name and cells, and Table.Packed.
// The file is named after its checksum, so a model never meets the tables of another.
const (
	tablesHeading = "zenith tables 1\n"
	tablesPattern = "tables-*.bin"
)

func tablesName(content []byte) string {
	return fmt.Sprintf("tables-%08x.bin", crc32.ChecksumIEEE(content))
}

func (f *Feature) tableLabel() string { return theory.Make(f.Name, f.Clause.Cells()...).String() }

// tablesFile returns the content of the model's tables file, or nil if it needs none.
func (m *Model) tablesFile() []byte {
	var content []byte
	for _, f := range m.Active() {
		if f.Table == nil {
			continue
		}
		if content == nil {
			content = []byte(tablesHeading)
		}
		content = binary.AppendUvarint(content, uint64(len(f.Table.Packed)))
		for _, block := range append([][]byte{[]byte(f.tableLabel())}, f.Table.Packed...) {
			content = append(binary.AppendUvarint(content, uint64(len(block))), block...)
		}
	}
	return content
}

// readTablesFile returns the packed phases of each table, by label.
func readTablesFile(folder fs.FS, name string) (map[string][][]byte, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, fmt.Errorf("the weights of the tables must lie beside the model: %w", err)
	}
	if info.Size() > MaxModelBytes {
		return nil, harness.TooLarge(name, MaxModelBytes)
	}
	content, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	damaged := fmt.Errorf("%s is damaged, or of another format version", name)
	rest, ok := bytes.CutPrefix(content, []byte(tablesHeading))
	if !ok || tablesName(content) != name {
		return nil, damaged
	}
	number := func(most int) int {
		n, size := binary.Uvarint(rest)
		if size <= 0 || n > uint64(min(most, len(rest)-size)) {
			ok, rest = false, nil
			return 0
		}
		rest = rest[size:]
		return int(n)
	}
	tables := map[string][][]byte{}
	for len(rest) > 0 {
		blocks := make([][]byte, 1+number(MaxPhases))
		for i := range blocks {
			size := number(len(rest))
			blocks[i], rest = rest[:size], rest[size:]
		}
		tables[string(blocks[0])] = blocks[1:]
	}
	if !ok {
		return nil, damaged
	}
	return tables, nil
}

// readTables activates the table features for which a model's file names some weights.
func (r *reader) readTables(m *Model, folder fs.FS) error {
	files := map[string]map[string][][]byte{}
	grid, noGrid := NewGrid(m.Rules)
	for _, s := range r.facts[tableWeightsFact] {
		f, name := r.byName[s.Term.Args[0].Name], s.Term.Args[1].Name
		if f == nil || f.Clause.Cells() == nil {
			return s.Place.Errorf("%s is not a table", s.Term.Args[0])
		}
		if noGrid != nil {
			return s.Place.Errorf("%w", noGrid)
		}
		shape, err := grid.Shape(f.Clause.Cells())
		if err == nil && files[name] == nil {
			files[name], err = readTablesFile(folder, name)
		}
		if err != nil {
			return s.Place.Errorf("%w", err)
		}
		packed := files[name][f.tableLabel()]
		if len(packed) != len(m.Phases) {
			return s.Place.Errorf("%s has no weights for %s over these cells in %d phases", name, f.Name, len(m.Phases))
		}
		f.SetTable(&Table{Phases: m.Phases, Entries: shape.Entries(), Packed: packed})
	}
	return nil
}
