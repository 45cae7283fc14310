package gamefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"zenith/othello"
)

// The sizes, in bytes, of the parts of the WTHOR files.
const (
	wthorHeader     = 16
	wthorGame       = 68
	wthorPlayer     = 20
	wthorTournament = 26
)

// beginsWTHOR reports whether a file's first byte is no text. In WTHOR it is a century, such as 20.
func beginsWTHOR(first byte) bool { return first < ' ' && (first < '\t' || first > '\r') }

var errNoFormat = errors.New("the file is neither text nor WTHOR")

func readWTHOR(r io.Reader, findNames func() names, out *output) error {
	var header [wthorHeader]byte
	if _, err := io.ReadFull(r, header[:]); err != nil || header[2] > 12 || header[3] > 31 {
		return errNoFormat
	}
	games, year := int(binary.LittleEndian.Uint32(header[4:])), strconv.Itoa(int(binary.LittleEndian.Uint16(header[10:])))
	switch size := header[12]; {
	case games == 0 && binary.LittleEndian.Uint16(header[8:]) > 0:
		return nil // a file of names, which WTH* takes in
	case header == [wthorHeader]byte{}:
		return errNoFormat
	case size != 0 && size != 8:
		out.put(0, Game{}, fmt.Errorf("%w: the file's %d games are on a board of size %d", ErrVariant, games, size))
		return nil
	case header[13] != 0:
		out.put(0, Game{}, fmt.Errorf("%w: the file holds solitaires", ErrVariant))
		return nil
	}
	known := findNames()
	var record [wthorGame]byte
	for !out.closed {
		_, err := io.ReadFull(r, record[:])
		switch {
		case errors.Is(err, io.EOF) && out.records >= games:
			return nil
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			out.put(0, Game{}, fmt.Errorf("the file is cut short: its header counts %d games", games))
			return nil
		case err != nil:
			return err
		}
		g, err := wthorMoves(record[8:])
		g.Date, g.Event = year, nameAt(known.tournaments, record[0:])
		g.Black, g.White = nameAt(known.players, record[2:]), nameAt(known.players, record[4:])
		out.put(0, g, err)
	}
	return nil
}

// wthorMoves plays moves that are written as 10 × row + column.
func wthorMoves(codes []byte) (Game, error) {
	g := NewGame(othello.Start())
	g.Moves = make([]othello.Square, 0, 64)
	for i, code := range bytes.TrimRight(codes, "\x00") {
		row, column := code/10-1, code%10-1
		if row > 7 || column > 7 {
			return g, fmt.Errorf("move %d: %d is not a square", i+1, code)
		}
		if err := g.Play(othello.Square(8*row + column)); err != nil {
			return g, err
		}
	}
	return g, nil
}

// names is what the indexes in a folder's WTHOR games stand for.
type names struct{ players, tournaments []string }

func nameAt(list []string, index []byte) string {
	if i := int(binary.LittleEndian.Uint16(index)); i < len(list) {
		return list[i]
	}
	return ""
}

// nameCache holds names by folder.
type nameCache map[string]names

func (c nameCache) in(dir string) names {
	if _, ok := c[dir]; !ok {
		c[dir] = names{readNames(dir, "WTHOR.JOU", wthorPlayer), readNames(dir, "WTHOR.TRN", wthorTournament)}
	}
	return c[dir]
}

// readNames returns none if the file cannot be read, since games are whole without them.
func readNames(dir, file string, width int) (list []string) {
	entries, _ := os.ReadDir(dir)
	i := slices.IndexFunc(entries, func(e os.DirEntry) bool { return strings.EqualFold(e.Name(), file) })
	if i < 0 {
		return nil
	}
	data, _ := os.ReadFile(filepath.Join(dir, entries[i].Name()))
	for field := range slices.Chunk(data[min(len(data), wthorHeader):], width) {
		field, _, _ = bytes.Cut(field, []byte{0})
		name, _ := charmap.ISO8859_1.NewDecoder().Bytes(field) // every byte is a letter
		list = append(list, strings.TrimSpace(string(name)))
	}
	return list
}
