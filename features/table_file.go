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
// The heading of version 2, for any Encoding but the zero one, is followed by its step and by 1 if it is ByMover.
// The file is named after its checksum, so a model never meets the tables of another.
const (
	tablesHeading  = "zenith tables 1\n"
	encodedHeading = "zenith tables 2\n"
	tablesPattern  = "tables-*.bin"
)

func tablesName(content []byte) string {
	return fmt.Sprintf("tables-%08x.bin", crc32.ChecksumIEEE(content))
}

func (f *Feature) tableLabel() string { return theory.Make(f.Name, f.Clause.Cells()...).String() }

func (e Encoding) heading() []byte {
	if e == (Encoding{}) {
		return []byte(tablesHeading)
	}
	heading := append([]byte(encodedHeading), byte(e.FineStep), 0)
	if e.ByMover {
		heading[len(heading)-1] = 1
	}
	return heading
}

// cutHeading returns the encoding that a tables file begins with, and the rest.
func cutHeading(content []byte) (e Encoding, rest []byte, ok bool) {
	if rest, ok = bytes.CutPrefix(content, []byte(encodedHeading)); ok && len(rest) >= 2 {
		e = Encoding{FineStep: int(rest[0]), ByMover: rest[1] == 1}
	}
	rest, ok = bytes.CutPrefix(content, e.heading())
	return e, rest, ok && e.FineStep < TableUnit
}

// tablesFile returns the content of the model's tables file, or nil if it needs none.
func (m *Model) tablesFile() []byte {
	var content []byte
	for _, f := range m.Active() {
		if f.Table == nil {
			continue
		}
		if content == nil {
			content = f.Table.heading()
		}
		content = binary.AppendUvarint(content, uint64(len(f.Table.Packed)))
		for _, block := range append([][]byte{[]byte(f.tableLabel())}, f.Table.Packed...) {
			content = append(binary.AppendUvarint(content, uint64(len(block))), block...)
		}
	}
	return content
}

// readTablesFile returns each table, by label, with its encoding and its packed phases.
func readTablesFile(folder fs.FS, name string) (map[string]*Table, error) {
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
	encoding, rest, ok := cutHeading(content)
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
	tables := map[string]*Table{}
	for len(rest) > 0 {
		blocks := make([][]byte, 1+number(MaxPhases))
		for i := range blocks {
			size := number(len(rest))
			blocks[i], rest = rest[:size], rest[size:]
		}
		tables[string(blocks[0])] = &Table{Encoding: encoding, Packed: blocks[1:]}
	}
	if !ok {
		return nil, damaged
	}
	return tables, nil
}

// readTables activates the table features for which a model's file names some weights.
func (r *reader) readTables(m *Model, folder fs.FS) error {
	files := map[string]map[string]*Table{}
	var grid *Grid
	for _, s := range r.facts[tableWeightsFact] {
		f, name := r.byName[s.Term.Args[0].Name], s.Term.Args[1].Name
		if f == nil || f.Clause.Cells() == nil {
			return s.Place.Errorf("%s is not a table", s.Term.Args[0])
		}
		for _, cell := range f.Clause.Cells() {
			if m.Rules.Board.Index(cell) < 0 {
				return s.Place.Errorf("%s is not a cell of the board", cell)
			}
		}
		var err error
		if files[name] == nil {
			if files[name], err = readTablesFile(folder, name); err != nil {
				return s.Place.Errorf("%w", err)
			}
		}
		table := files[name][f.tableLabel()]
		if table == nil || len(table.Packed) != len(m.Phases) {
			return s.Place.Errorf("%s has no weights for %s over these cells in %d phases", name, f.Name, len(m.Phases))
		}
		if grid == nil {
			if grid, err = table.Grid(m.Rules); err != nil {
				return s.Place.Errorf("%w", err)
			}
		}
		if table.Encoding != grid.Encoding {
			return s.Place.Errorf("the weights in %s are not laid out as those of the model's other tables are", name)
		}
		shape, err := grid.Indexed(f.Clause.Cells())
		if err != nil {
			return s.Place.Errorf("%w", err)
		}
		table.Phases, table.Entries = m.Phases, shape.Entries()
		f.SetTable(table)
	}
	return nil
}
