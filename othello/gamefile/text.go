package gamefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zenith/internal/harness"
	"zenith/othello"
)

const (
	// MaxRecordBytes is the length of the longest line, or GGF record, that is read.
	MaxRecordBytes = 1 << 20
	// titleLines is how many lines of other text may come before a file's first record.
	titleLines = 3
)

// textReader takes a file's lines in turn. Each record shows its own format, so files may be joined.
type textReader struct {
	*output
	line   int
	titles int
	title  *Fault // why the first line is no record, in case none follows

	// The record that is still open is in one of these.
	bracketed *bracketed
	pgn       *pgnGame
	diagram   *diagram
	held      *heldLine
}

func readText(r io.Reader, out *output) error {
	t := &textReader{output: out, line: 1}
	out.beforeWaiting = func() {
		if t.held != nil {
			t.closeHeld()
		}
	}
	pieces := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	pieces.Buffer(nil, MaxRecordBytes)
	pieces.Split(splitPieces())
	for !out.closed && pieces.Scan() {
		piece := pieces.Text()
		t.take(strings.TrimSpace(harness.Narrow(strings.TrimPrefix(piece, "\ufeff")))) // joined files keep their marks
		if strings.HasSuffix(piece, "\n") || strings.HasSuffix(piece, "\r") {
			t.line++
		}
	}
	t.closeAll()
	if errors.Is(pieces.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: longer than %d bytes", t.line, MaxRecordBytes)
	}
	if t.records == 0 && t.title != nil {
		t.put(t.title.Line, Game{}, t.title.Cause)
	}
	return pieces.Err()
}

// splitPieces splits after LF, CRLF or CR, without waiting for what follows a CR, and after a GGF record.
func splitPieces() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		for i := start; i < len(data); i++ {
			if c := data[i]; c == '\n' || c == '\r' || c == ')' && i > 0 && data[i-1] == ';' && data[max(0, i-2)] == ']' {
				afterCR = c == '\r'
				return i + 1, data[start : i+1], nil
			}
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}

func (t *textReader) closeAll() {
	t.closeBracketed()
	t.closePGN()
	t.closeDiagram("")
	t.closeHeld()
}

func (t *textReader) take(line string) {
	inPGN := t.pgn != nil
	switch {
	case line == "":
	case t.bracketed != nil && (t.bracketed.isJSON || !treeStart.MatchString(line) || variationStart.MatchString(line)):
		t.addBracketed(line)
	case !inPGN && len(line) > 64 && !strings.ContainsAny(line[:64], " \t[({%#;:") && othello.HoldsBoard(line): // the usual line of OBF
		t.closeAll()
		t.hold(t.line, withoutComment(line))
	case treeStart.MatchString(line), !inPGN && jsonStart.MatchString(line):
		t.closeAll()
		t.addBracketed(line)
	case inPGN && t.pgn.inComment:
		t.addPGN(line)
	case strings.ContainsRune("%#;", rune(line[0])):
	case t.takeRow(line):
	case t.continueHeld(withoutComment(line)):
	case t.belongsToPGN(line):
		t.closeHeld()
		t.addPGN(line)
	default:
		t.closeAll()
		t.takeOneLine(withoutComment(line))
	}
}

func withoutComment(line string) string {
	if at := strings.IndexAny(line, "%#"); at >= 0 {
		return strings.TrimSpace(line[:at])
	}
	return line
}

// takeOneLine reads a position, a transcript or a title.
func (t *textReader) takeOneLine(line string) {
	if transcriptStart.MatchString(line) || othello.ResemblesPosition(line) || ggsBoard.MatchString(line) {
		t.hold(t.line, line)
		return
	}
	if _, moves, labelled := strings.Cut(line, ":"); labelled && someMoves.MatchString(moves) && transcriptStart.MatchString(strings.TrimSpace(moves)) {
		t.hold(t.line, strings.TrimSpace(moves))
		return
	}
	err := fmt.Errorf("%.30q is not a position, a transcript, GGF, PGN or SGF", line)
	switch {
	case someMoves.MatchString(line):
		t.put(t.line, Game{}, fmt.Errorf("%.30q has text before the moves; end it with a colon, or remove it", line))
	case t.records > 0 || t.titles == titleLines:
		t.put(t.line, Game{}, err)
	case t.titles == 0:
		t.title = &Fault{Place{Line: t.line}, err}
		fallthrough
	default:
		t.titles++
	}
}

// ggsBoard matches the start of a board as the game server GGS writes it, with its size.
var ggsBoard = regexp.MustCompile(`(?i)^(BO)?\[\d+\s+[-O*X]{4}`)
