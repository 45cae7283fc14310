package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"zenith/othello"
)

// pgnGame is a game whose lines are still arriving.
type pgnGame struct {
	Game
	line       int
	tags       map[string]bool
	moved      bool // its moves have begun
	inComment  bool
	variations int // how many are open
	err        error
}

var (
	pgnTag      = regexp.MustCompile(`^\[\s*(\w+)\s*"((?:[^"\\]|\\.)*)"\s*\]\s*`)
	pgnBoardTag = regexp.MustCompile(`(?i)^\[\s*(fen|setup|position)\b`)
	pgnNumber   = regexp.MustCompile(`^\d+\s*\.+`)
	pgnResult   = regexp.MustCompile(`^(\d+-\d+|1/2-1/2|\*)$`)
	pgnUnescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

// belongsToPGN reports whether a line opens a game or goes on with the open one.
func (t *textReader) belongsToPGN(line string) bool {
	if ggsBoard.MatchString(line) {
		return false
	}
	if line[0] == '[' || pgnNumber.MatchString(line) {
		return true
	}
	if t.pgn == nil {
		return false
	}
	first, _, _ := strings.Cut(line, " ")
	return pgnResult.MatchString(first) || !t.pgn.Finished() && !othello.ResemblesPosition(line) || strings.ContainsRune("{($", rune(line[0]))
}

func (t *textReader) addPGN(line string) {
	for line != "" {
		if t.pgn != nil && t.pgn.beginsAnother(line) {
			t.closePGN()
		}
		if t.pgn == nil {
			t.pgn = &pgnGame{Game: NewGame(othello.Start()), line: t.line, tags: map[string]bool{}}
		}
		var ended bool
		if line, ended = t.pgn.take(line); ended {
			t.closePGN()
			if !strings.HasPrefix(strings.TrimSpace(line), "[") {
				return // a remark
			}
		}
		line = strings.TrimSpace(line)
	}
}

func (t *textReader) closePGN() {
	if g := t.pgn; g != nil {
		if t.pgn = nil; g.inComment {
			g.fail(errors.New("a comment is not closed"))
		}
		t.put(g.line, g.Game, g.err)
	}
}

// beginsAnother reports whether a text opens with a tag or a first move that this game has had.
func (g *pgnGame) beginsAnother(text string) bool {
	switch {
	case text[0] == '[':
		tag := pgnTag.FindStringSubmatch(text)
		return tag != nil && (g.moved || g.tags[strings.ToLower(tag[1])])
	case g.inComment || g.variations > 0:
		return false
	}
	return g.moved && strings.HasPrefix(text, "1.") && !strings.HasPrefix(text, "1..")
}

// fail keeps the first cause. The rest of the game is still read, to find its end.
func (g *pgnGame) fail(err error) { g.err = cmp.Or(g.err, err) }

// take reads the first token of a text, and reports whether that ends the game.
func (g *pgnGame) take(text string) (rest string, ended bool) {
	switch {
	case g.inComment || text[0] == '{':
		_, rest, closed := strings.Cut(text, "}")
		g.inComment = !closed
		return rest, false
	case text[0] == ';':
		return "", false
	case text[0] == '[':
		tag := pgnTag.FindStringSubmatch(text)
		if tag == nil { // such as a name with bare quotes in it
			inside, rest, _ := strings.Cut(text, "]")
			if !strings.Contains(inside, `"`) && !g.moved || pgnBoardTag.MatchString(inside) {
				g.fail(fmt.Errorf("%.30q is not a PGN tag", text))
			}
			return rest, false
		}
		g.setTag(strings.ToLower(tag[1]), pgnUnescape.Replace(tag[2]))
		return text[len(tag[0]):], false
	case text[0] == '(':
		g.variations++
		return text[1:], false
	case text[0] == ')':
		g.variations = max(0, g.variations-1)
		return text[1:], false
	}
	if number := pgnNumber.FindString(text); number != "" {
		return text[len(number):], false
	}
	length := strings.IndexAny(text, " \t{();")
	if length < 0 {
		length = len(text)
	}
	word := strings.TrimRight(text[:length], "!?")
	switch {
	case g.variations > 0 || strings.HasPrefix(word, "$"):
	case pgnResult.MatchString(word):
		return text[length:], true
	default:
		g.moved = true
		g.fail(g.playAll(word))
	}
	return text[length:], false
}

func (g *pgnGame) setTag(name, value string) {
	g.tags[name] = true
	switch name {
	case "black":
		g.Black = value
	case "white":
		g.White = value
	case "event":
		g.Event = value
	case "date":
		g.Date = value
	case "variant", "game":
		g.fail(requireOthello(value))
	case "fen":
		g.fail(g.setUp(value))
	case "setup", "position", "board": // these may also hold a number or a flag
		if othello.HoldsBoard(value) {
			g.fail(g.setUp(value))
		}
	}
}
