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
	ggf    strings.Builder // the record that is still open
	ggfAt  int
	pgn    *pgnGame // the game that is still open
	titles int
	title  *Fault // why the first line is no record, in case none follows
}

func readText(r io.Reader, out *output) error {
	t := &textReader{output: out, line: 1}
	pieces := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	pieces.Buffer(nil, MaxRecordBytes)
	pieces.Split(splitPieces())
	for !out.closed && pieces.Scan() {
		piece := pieces.Text()
		t.take(strings.TrimSpace(strings.TrimPrefix(piece, "\ufeff"))) // joined files keep their marks
		if strings.HasSuffix(piece, "\n") || strings.HasSuffix(piece, "\r") {
			t.line++
		}
	}
	t.closeGGF()
	t.closePGN()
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

var (
	ggfStart = regexp.MustCompile(`^\d*\s*\(;`)
	// A transcript that is damaged still begins with moves, and a title does not.
	transcriptStart = regexp.MustCompile(`(?i)^[+-]?[a-h][1-8]([\s,+-]*([a-z]\d|pa)|\s*$)`)
)

func (t *textReader) take(line string) {
	switch {
	case line == "":
	case ggfStart.MatchString(line):
		t.closeGGF()
		t.closePGN()
		t.ggfAt = t.line
		t.addGGF(line)
	case t.ggf.Len() > 0:
		t.addGGF(line)
	case t.pgn != nil && t.pgn.inComment:
		t.addPGN(line)
	case strings.ContainsRune("%#;", rune(line[0])):
	case t.belongsToPGN(line):
		t.addPGN(line)
	default:
		t.closePGN()
		t.takeOneLine(line[:strings.IndexAny(line+"%", "%#")])
	}
}

// takeOneLine reads a position, a transcript or a title.
func (t *textReader) takeOneLine(line string) {
	if transcriptStart.MatchString(line) {
		g, err := parseTranscript(line)
		t.put(t.line, g, err)
		return
	}
	problem, err := othello.ParseProblem(line)
	if err != nil && !othello.ResemblesPosition(line) {
		err = fmt.Errorf("%.30q is not a position, a transcript, GGF or PGN", line)
		if t.records == 0 && t.titles < titleLines {
			if t.titles++; t.title == nil {
				t.title = &Fault{Place{Line: t.line}, err}
			}
			return
		}
	}
	g := NewGame(problem.Position)
	g.Scores, g.bare = problem.Scores, true
	t.put(t.line, g, err)
}

// trailingScore is a result after a transcript's moves: 33-31, or +2.
var trailingScore = regexp.MustCompile(`[\s,]+(\d+\s*-\s*\d+|[+-]?\d+)\s*$`)

// parseTranscript reads moves with or without anything between them. A remark may follow ; or :.
func parseTranscript(line string) (Game, error) {
	g := NewGame(othello.Start())
	line = line[:strings.IndexAny(line+";", ";:")]
	if strings.ContainsAny(line, " \t,") {
		line = trailingScore.ReplaceAllString(line, "")
	}
	return g, g.playAll(line)
}

// playAll plays the moves in a text. They may run together.
func (g *Game) playAll(text string) error {
	for text = strings.ToLower(text); ; {
		if text = strings.TrimLeft(text, " \t\u00a0,+-"); text == "" {
			return nil
		}
		length := min(2, len(text))
		if strings.HasPrefix(text, "pass") {
			length = len("pass")
		}
		move, err := ParseMove(text[:length])
		if err != nil {
			return fmt.Errorf("move %d: %w", g.Start.Empties()-g.End.Empties()+1, err)
		}
		if err := g.playWritten(move); err != nil {
			return err
		}
		text = text[length:]
	}
}
