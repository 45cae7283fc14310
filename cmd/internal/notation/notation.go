// Package notation reads and writes the moves and the positions of any theory, as people type them.
//
// The move move(a2, a3) is written a2-a3, and may also be typed as a2a3, a2 a3 or in full, unless the
// theory declares other names. A position is the moves that lead to it, or a Prolog list of its facts.
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Start is the word for the first position.
const Start = "start"

// Notation knows the spellings of a game's moves. One goroutine may use it at a time.
type Notation struct {
	game      game.Game
	diagram   *explain.Diagram
	names     []string
	spellings [][]spelling // of each move, the one that is written first
}

// spelling is the words of a move, in lower case.
type spelling []string

// New spells each move with the labels that a diagram gives to cells.
func New(g game.Game) *Notation {
	rules := g.Rules()
	n := &Notation{game: g, names: make([]string, len(rules.Moves)), spellings: make([][]spelling, len(rules.Moves))}
	diagram, kinds, uses := explain.NewDiagram(rules, explain.Style{}), map[theory.Predicate]bool{}, map[string]int{}
	n.diagram = diagram
	look := diagram.Look()
	label := func(t theory.Term) (string, bool) {
		cell := rules.Board.Index(t)
		if cell < 0 {
			return "", false
		}
		return diagram.CellName(cell), true
	}
	aliases := make([][]spelling, len(rules.Moves))
	unlabelled := func(theory.Term) (string, bool) { return "", false }
	for m, move := range rules.Moves {
		if move.Equal(theory.Term{}) {
			continue
		}
		for name := range strings.FieldsSeq(strings.ToLower(look.Text(explain.Read, move))) {
			aliases[m] = append(aliases[m], spelling{name})
		}
		for _, words := range []spelling{spell(move, label), spell(move, unlabelled)} {
			if len(words) > 1 {
				n.spellings[m] = append(n.spellings[m], words[1:])
			}
			n.spellings[m] = append(n.spellings[m], words)
		}
		n.names[m] = strings.Join(n.spellings[m][0], "-")
		if uses[n.names[m]]++; len(move.Args) > 0 && rules.Board.Index(move) < 0 {
			kinds[move.Predicate()] = true
		}
	}
	for m, move := range rules.Moves {
		plain := len(n.spellings[m]) > 0 && theory.IsName(strings.Join(n.spellings[m][0], ""))
		if declared := look.Text(explain.Write, move); declared != "" {
			n.names[m], aliases[m] = declared, append(aliases[m], strings.Split(strings.ToLower(declared), "-"))
		} else if !plain || uses[n.names[m]] > 1 || len(kinds) > 1 && kinds[move.Predicate()] {
			n.names[m] = strings.ReplaceAll(move.String(), ", ", ",")
		}
		n.spellings[m] = append(n.spellings[m], aliases[m]...)
	}
	return n
}

func spell(t theory.Term, label func(theory.Term) (string, bool)) spelling {
	if name, isCell := label(t); isCell {
		return spelling{strings.ToLower(name)}
	}
	words := spelling{strings.ToLower(t.Name)}
	if t.Kind != theory.Compound {
		if words = nil; t.Kind != theory.List || len(t.Args) == 0 {
			return spelling{t.String()}
		}
	}
	for _, arg := range t.Args {
		words = append(words, spell(arg, label)...)
	}
	return words
}

// Name returns the shortest clear spelling of a move.
func (n *Notation) Name(m game.Move) string { return n.names[m] }

// Names writes some moves on a line.
func (n *Notation) Names(moves []game.Move) string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = n.names[m]
	}
	return strings.Join(names, " ")
}

// Transcript writes a game as Game reads it.
func (n *Notation) Transcript(r *game.Record) string {
	if n.game.Rules().Varies() {
		return strings.TrimSpace(fmt.Sprintf("%s %d: %s", problemWord, r.Problem, n.Names(r.Moves)))
	}
	return cmp.Or(n.Names(r.Moves), Start)
}

// fit is how well a move is spelt by the start of a text. Less is better, place by place.
type fit [3]int // the length that is left, the words that are run together, and the spelling's rank

// match compares a spelling with the start of a text.
func (s spelling) match(text string) (rest string, joins int, ok bool) {
	rest = text
	for i, word := range s {
		if i > 0 {
			apart := strings.TrimLeft(rest, " ,()[]")
			if hyphened, ok := strings.CutPrefix(rest, "-"); ok && strings.HasPrefix(hyphened, word) {
				apart = hyphened
			}
			if apart == rest {
				joins++
			}
			rest = apart
		}
		if rest, ok = strings.CutPrefix(rest, word); !ok {
			return "", 0, false
		}
	}
	isDigit := func(b byte) bool { return '0' <= b && b <= '9' }
	if read := len(text) - len(rest); read == 0 || rest != "" && isDigit(text[read-1]) == isDigit(rest[0]) && theory.IsName(rest[:1]) {
		return "", 0, false // it ends inside a word or a number
	}
	return strings.TrimLeft(rest, " ,)].+#!?"), joins, true
}

// first returns those of some moves that the start of a text spells best, and the rest of the text.
func (n *Notation) first(text string, s game.State, among []game.Move) (best []game.Move, rest string) {
	var least fit
	lower := lowerCase(text)
	for _, m := range among {
		for rank, words := range slices.Concat([]spelling{{lowerCase(n.names[m])}}, n.spellings[m], n.algebraic(m, s, text)) {
			left, joins, ok := words.match(lower)
			f := fit{len(left), joins, rank}
			if rank > len(n.spellings[m]) {
				f[2] = algebraicRank(n.letterOf(m, s), text)
			}
			if order := slices.Compare(f[:], least[:]); ok && (best == nil || order < 0) {
				best, rest, least = []game.Move{m}, text[len(text)-len(left):], f
			} else if ok && order == 0 && !slices.Contains(best, m) {
				best = append(best, m)
			}
		}
	}
	return best, rest
}

// lowerCase changes only the letters that keep their length in bytes.
func lowerCase(text string) string {
	return strings.Map(func(r rune) rune {
		if lower := unicode.ToLower(r); utf8.RuneLen(lower) == utf8.RuneLen(r) {
			return lower
		}
		return r
	}, text)
}

// plain puts one space for each run of blanks and byte-order marks, and reads full-width letters as usual ones.
func plain(text string) string {
	text = harness.Narrow(strings.ToValidUTF8(text, "?"))
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }), " ")
}

// Moves returns the moves that a text may stand for: the legal ones if there are any, or else any others.
func (n *Notation) Moves(text string, s game.State) []game.Move {
	var all []game.Move
	for m, spellings := range n.spellings {
		if spellings != nil {
			all = append(all, game.Move(m))
		}
	}
	for _, among := range [][]game.Move{n.game.Moves(s, nil), all} {
		for _, typed := range []string{plain(text), strings.ReplaceAll(plain(text), " ", "")} {
			if found, rest := n.first(typed, s, among); found != nil && rest == "" {
				return found
			}
		}
	}
	return nil
}

// problemWord and a number begin a game of a theory whose problems start from different states.
const problemWord = "problem"

// Game plays the moves of a text from the first position. A forced move that is a bare word and no
// cell, such as a pass, may be left out.
func (n *Notation) Game(text string) (*game.Record, error) {
	rules, r, rest := n.game.Rules(), game.NewRecord(n.game), plain(text)
	if strings.EqualFold(rest, Start) {
		return r, nil
	}
	if after, ok := strings.CutPrefix(lowerCase(rest), problemWord+" "); ok && rules.Varies() {
		digits, moves, _ := strings.Cut(strings.Replace(after, ":", " ", 1), " ")
		number, err := strconv.ParseUint(digits, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not the number of a problem", digits)
		}
		r, rest = game.NewProblem(n.game, uint32(number)), strings.TrimSpace(moves)
	}
	if err := n.Continue(r, rest); err != nil {
		return nil, err
	}
	return r, nil
}

// Continue adds the moves of a text to a game.
func (n *Notation) Continue(r *game.Record, text string) error {
	rules, rest := n.game.Rules(), plain(text)
	for rest != "" {
		if n.diagram.Look().Declares(explain.Letter) {
			rest = strings.TrimPrefix(rest, moveNumber.FindString(rest))
		}
		legal := n.game.Moves(r.Last(), nil)
		found, left := n.first(rest, r.Last(), legal)
		if found == nil && len(r.Moves) > 0 { // 22x15x6 goes on from where 22x15 landed
			if _, to := n.ends(r.Moves[len(r.Moves)-1]); to >= 0 && strings.ContainsAny(rest[:1], "xX-") {
				found, left = n.first(n.diagram.CellName(to)+rest, r.Last(), legal)
			}
		}
		if found == nil && len(legal) == 1 && rules.Moves[legal[0]].IsAtom() && rules.Board.Index(rules.Moves[legal[0]]) < 0 {
			found, left = legal, rest
		}
		switch at := fmt.Sprintf("move %d, at %.16q,", len(r.Moves)+1, rest); {
		case len(legal) == 0:
			return fmt.Errorf("%s comes after the end of the game", at)
		case found == nil:
			return fmt.Errorf("%s is not a legal move; try %s", at, n.Names(legal[:min(len(legal), 8)]))
		case len(found) > 1:
			return fmt.Errorf("%s could be any of %s", at, n.Names(found))
		}
		if err := r.Play(n.game, found[0]); err != nil {
			return err
		}
		rest = left
	}
	return nil
}

// IsFacts reports whether a text is meant as a list of facts.
func IsFacts(text string) bool {
	text = plain(text)
	return strings.HasPrefix(text, "[") && !otherBrackets.MatchString(text)
}

// otherBrackets matches the start of a PGN tag, of a board from GGS, or of a list in JSON.
var otherBrackets = regexp.MustCompile(`^\[\s*(\w+\s*"|\d+\s|\{)`)

// Position reads the moves that lead to a state, or a list of all its facts.
func (n *Notation) Position(text string) (game.State, error) {
	if IsFacts(text) {
		return parseFacts(n.game.Rules(), text)
	}
	r, err := n.Game(text)
	if err != nil {
		return nil, err
	}
	return r.Last(), nil
}

// Facts writes a state as Position reads it.
func Facts(rules *compile.Rules, s game.State) string {
	return theory.ListOf(rules.Describe(s)...).String()
}

func parseFacts(rules *compile.Rules, text string) (game.State, error) {
	list, err := theory.ParseTerm(strings.TrimSuffix(plain(text), "."))
	if err != nil || list.Kind != theory.List {
		return nil, fmt.Errorf("a state of this theory is a list of its facts, such as %.200s", Facts(rules, rules.Start))
	}
	s := make(game.State, rules.Words)
	for _, fact := range list.Args {
		bit, ok := rules.Bit(fact)
		if !ok {
			return nil, fmt.Errorf("state/1 does not declare %s", fact)
		}
		s.Set(bit)
	}
	if !rules.HasOneMover(s) {
		return nil, errors.New("it must be the turn of exactly one role")
	}
	return s, nil
}
