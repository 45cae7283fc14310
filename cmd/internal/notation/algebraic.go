package notation

import (
	"math"
	"regexp"
	"strings"
	"unicode"

	"zenith/features/explain"
	"zenith/theory/game"
)

// moveNumber is the "12." or "12..." before a move in algebraic notation.
var moveNumber = regexp.MustCompile(`^\d+\.+ ?\b`)

// ends returns the cells that a move's first two arguments name, or -1 for both.
func (n *Notation) ends(m game.Move) (from, to int) {
	rules := n.game.Rules()
	if args := rules.Moves[m].Args; len(args) >= 2 {
		if from, to = rules.Board.Index(args[0]), rules.Board.Index(args[1]); min(from, to) >= 0 {
			return from, to
		}
	}
	return -1, -1
}

// letterOf returns the letter of the piece that a move takes up, which is "" for a pawn.
func (n *Notation) letterOf(m game.Move, s game.State) string {
	from, _ := n.ends(m)
	for _, fact := range n.game.Rules().Facts {
		if fact.Cell == from && s.Has(fact.Bit) {
			if letter := n.diagram.Look().Text(explain.Letter, fact.Term); letter != "" {
				return letter
			}
		}
	}
	return ""
}

// algebraic spells a move by its piece and where it lands, as in Nf3, Rad1, exd5 and e8=Q, if the theory
// gives letters to its pieces. It leaves out spellings that the text's first letter rules out by its case.
func (n *Notation) algebraic(m game.Move, s game.State, text string) []spelling {
	from, to := n.ends(m)
	if from < 0 || text == "" || !n.diagram.Look().Declares(explain.Letter) {
		return nil
	}
	origin, target := n.diagram.CellName(from), n.diagram.CellName(to)
	_, promotion, _ := strings.Cut(n.names[m], target)
	letter, column := n.letterOf(m, s), strings.TrimRight(origin, "0123456789")
	origins := []string{"", column, origin[len(column):], origin, origin + "-"}
	if letter == "" {
		if unicode.IsUpper(rune(text[0])) {
			return nil
		}
		if origins = []string{column, origin}; strings.HasPrefix(target, column) {
			origins[0] = ""
		}
	}
	var all []spelling
	for _, origin := range origins {
		for _, capture := range []string{"", "x"} {
			stem := lowerCase(letter) + origin + capture + target
			if all = append(all, spelling{stem + promotion}); promotion != "" {
				all = append(all, spelling{stem + "=" + promotion})
			}
		}
	}
	return all
}

// algebraicRank puts algebraic spellings after all others, and bxc3 as a pawn's move before a bishop's.
func algebraicRank(letter, text string) int {
	if strings.HasPrefix(text, letter) {
		return math.MaxInt - 1
	}
	return math.MaxInt
}
