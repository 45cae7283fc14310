package gamefile

import (
	"fmt"
	"regexp"
	"strings"

	"zenith/othello"
)

var (
	// A transcript that is damaged still begins with moves, and a title does not.
	transcriptStart = regexp.MustCompile(`(?i)^[+-]?[a-h][1-8]([\s,+-]*([a-z]\d|pa)|\s*$)`)
	// trailingScore is a result after a transcript's moves: 33-31, or +2.
	trailingScore = regexp.MustCompile(`[\s,]+(\d+\s*-\s*\d+|[+-]?\d+)\s*$`)
	// movesStart matches a line that may go on with the moves of the line before, even from the middle of one.
	movesStart = regexp.MustCompile(`(?i)^([1-8]|[+-]?[a-h][1-8]|pa|ps|--[a-h])`)
	// someMoves matches moves that stand after other text.
	someMoves = regexp.MustCompile(`(?i)\b([a-h][1-8][ ,]*){4}`)
)

// heldLine is a transcript or a position to which the next line may add moves.
type heldLine struct {
	line    int
	text    string
	game    Game
	err     error
	wrapped bool // it has had such a line
}

// hold reads a transcript or a position, and hands it on at once if no moves can follow.
func (t *textReader) hold(line int, text string) {
	g, err := parseLine(text)
	t.held = &heldLine{line: line, text: text, game: g, err: err}
	if err == nil && g.Finished() || strings.ContainsAny(text, ";:") {
		t.closeHeld()
	}
}

func (t *textReader) closeHeld() {
	if h := t.held; h != nil {
		t.held = nil
		t.put(h.line, h.game, h.err)
	}
}

// continueHeld adds a line to the one before it, if it makes sense there and not as a game of its own.
// Once a game has been wrapped, or if the line finishes it, making sense there is enough.
func (t *textReader) continueHeld(line string) bool {
	h := t.held
	if h == nil || len(h.text) > MaxRecordBytes>>8 {
		return false
	}
	isSide := h.err != nil && sideLine.MatchString(line)
	if !isSide && !movesStart.MatchString(line) {
		return false
	}
	joined := h.text + " " + line
	if line[0] <= '8' && line[0] >= '1' {
		joined = h.text + line
	}
	g, err := parseLine(joined)
	if err != nil && (h.err != nil || len(g.Moves) == len(h.game.Moves)) {
		return false
	}
	// An error further on belongs to this game, unless the line gets as far by itself.
	alone, aloneErr := parseTranscript(NewGame(othello.Start()), line)
	if h.err == nil && len(alone.Moves) > 0 && (aloneErr == nil || err != nil) && (err != nil || !h.wrapped && !g.Finished()) {
		return false
	}
	if t.hold(h.line, joined); t.held != nil {
		t.held.wrapped = true
	}
	return true
}

// parseLine reads a transcript, or a position that moves may follow.
func parseLine(text string) (Game, error) {
	if transcriptStart.MatchString(text) {
		return parseTranscript(NewGame(othello.Start()), text)
	}
	if ggsBoard.MatchString(text) {
		if size := strings.Fields(text[1+strings.IndexByte(text, '['):])[0]; size != "8" {
			return Game{}, fmt.Errorf("%w: its board has size %.20s", ErrVariant, size)
		}
	}
	board, moves := othello.CutPosition(text)
	if !movesStart.MatchString(moves) {
		board, moves = text, ""
	}
	problem, err := othello.ParseProblem(board)
	g := NewGame(problem.Position)
	if err != nil || moves == "" {
		g.Scores, g.bare = problem.Scores, true
		return g, err
	}
	return parseTranscript(g, moves)
}

// parseTranscript plays moves with or without anything between them. A remark may follow ; or :.
func parseTranscript(g Game, line string) (Game, error) {
	line = line[:strings.IndexAny(line+";", ";:")]
	if strings.ContainsAny(line, " \t,") {
		line = trailingScore.ReplaceAllString(line, "")
	}
	err := g.playAll(line)
	return g, err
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
