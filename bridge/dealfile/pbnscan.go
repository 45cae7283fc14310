package dealfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// word is a token of a section, such as a call or a card.
type word struct {
	text       string
	line       int
	afterBlank bool // a blank line separates it from its tag
}

// pair is a PBN tag with the section that follows it.
type pair struct {
	name, value string
	line        int
	section     []word
	damage      error
}

// game is the tags of one PBN record.
type game []pair

func (g game) find(name string) *pair {
	for i := range g {
		if g[i].name == name {
			return &g[i]
		}
	}
	return nil
}

// Tags whose names are read in any letter case.
var knownTags = []string{
	"Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer", "Vulnerable",
	"Deal", "Scoring", "Declarer", "Contract", "Result", "Auction", "Play", "Note",
}

// scanner splits PBN text into games.
type scanner struct {
	text       string
	line       int
	gap        int  // the blank lines that end a game
	game       game // the game being gathered
	paragraph  game // the tags since the last gap
	afterBlank bool
	emit       func(game)
}

func scanPBN(text string, emit func(game)) {
	s := scanner{text: text, line: 1, gap: 1, emit: emit}
	if isDoubleSpaced(text) {
		s.gap = 2
	}
	for lineEnds := 1; s.text != ""; {
		switch s.text[0] {
		case '\n':
			s.text, s.line, lineEnds = s.text[1:], s.line+1, lineEnds+1
			s.afterBlank = s.afterBlank || lineEnds > s.gap
			continue
		case ' ', '\t':
			s.text = s.text[1:]
			continue
		case '%', ';':
			s.text = s.text[len(firstLine(s.text)):]
		case '{':
			s.skipComment()
		case '[':
			s.scanTag()
		default:
			s.scanWord()
		}
		lineEnds = 0
	}
	s.endParagraph()
	s.endGame()
}

// isDoubleSpaced reports whether a blank line follows every line, as after some copying, so that it ends no game.
func isDoubleSpaced(text string) bool {
	filled, previous := 0, false
	for line := range strings.Lines(text) {
		present := strings.TrimSpace(line) != ""
		if present && previous {
			return false
		}
		if previous = present; present {
			filled++
		}
	}
	return filled > 2
}

// maxSpan is how far the end of a tag or a comment is looked for, so that reading takes linear time.
const maxSpan = 64 << 10

func (s *scanner) span() string { return s.text[:min(len(s.text), maxSpan)] }

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// skipComment skips to the closing brace. A comment that is left open ends before the next Deal tag's paragraph.
func (s *scanner) skipComment() {
	comment, _, closed := strings.Cut(s.span(), "}")
	end := len(comment) + 1
	if deal := strings.Index(comment, "\n[Deal "); !closed || deal >= 0 && strings.Contains(comment[deal:], "{") {
		end = len(comment)
		if next := strings.Index(comment, "\n["); next >= 0 {
			end = next
		}
	}
	s.line += strings.Count(s.text[:end], "\n")
	s.text = s.text[end:]
}

// scanWord takes one token of a section. Most need no space after them.
func (s *scanner) scanWord() {
	end := 1
	extend := func(belongs func(c byte) bool) {
		for end < len(s.text) && belongs(s.text[end]) {
			end++
		}
	}
	switch first := s.text[0]; {
	case inWord(first):
		extend(inWord)
	case first == '!' || first == '?':
		extend(func(c byte) bool { return c == '!' || c == '?' })
	case first == '$':
		extend(isDigit)
	case first == '=':
		if extend(isDigit); strings.HasPrefix(s.text[end:], "=") {
			end++
		}
	case first == '^' && len(s.text) > 1 && inWord(s.text[1]):
		end++
	case first == '"': // a cell of a table, which may hold brackets and braces
		end += 1 + strings.IndexByte(firstLine(s.span())[1:], '"')
	}
	if n := len(s.paragraph); n > 0 {
		if last := &s.paragraph[n-1]; last.name == "Auction" || last.name == "Play" {
			last.section = append(last.section, word{s.text[:end], s.line, s.afterBlank})
		}
	}
	s.text = s.text[end:]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func inWord(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '-' || c == '_' || c >= utf8.RuneSelf
}

const spacing = " \t\n"

var unquote = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// scanTag takes a bracket, a name, a string and a bracket, which may be on different lines.
func (s *scanner) scanTag() {
	span := s.span()
	rest := strings.TrimLeft(span[1:], spacing)
	length := 0
	for length < len(rest) && inWord(rest[length]) {
		length++
	}
	tag := pair{name: rest[:length], line: s.line}
	value, after, err := quotedValue(strings.TrimLeft(rest[length:], spacing))
	if err != nil {
		tag.damage, after = fmt.Errorf("the %s tag %w", tag.name, err), span[len(firstLine(span)):]
	}
	taken := len(span) - len(after)
	s.text, s.line = s.text[taken:], s.line+strings.Count(span[:taken], "\n")
	if known := slices.IndexFunc(knownTags, func(known string) bool { return strings.EqualFold(known, tag.name) }); known >= 0 {
		tag.name = knownTags[known]
	} else if err != nil || tag.name == "" { // prose in brackets
		return
	} else if first := tag.name[0]; 'a' <= first && first <= 'z' {
		tag.name = string(first-'a'+'A') + tag.name[1:]
	}
	if tag.value = decode(value); strings.Contains(value, `\`) {
		tag.value = unquote.Replace(tag.value)
	}
	if tag.name == "Auction" || tag.name == "Play" { // some files announce a section twice
		s.paragraph = slices.DeleteFunc(s.paragraph, func(p pair) bool { return p.name == tag.name && p.section == nil })
	}
	if s.afterBlank || s.beginsAgain(tag) || len(s.paragraph) >= maxTags {
		s.endParagraph()
	}
	s.paragraph, s.afterBlank = append(s.paragraph, tag), false
}

// beginsAgain reports whether a game follows another with no blank line: a game with a deal meets its first tag again.
func (s *scanner) beginsAgain(tag pair) bool {
	return len(s.paragraph) > 0 && s.paragraph[0].name == tag.name && s.paragraph.find("Deal") != nil &&
		(tag.name == "Deal" || s.nextTagRepeats())
}

// nextTagRepeats tells the start of another game from one stray tag, which the standard says to ignore.
func (s *scanner) nextTagRepeats() bool {
	_, next, _ := strings.Cut(s.span(), "[")
	name, _, _ := strings.Cut(next, `"`)
	return slices.ContainsFunc(s.paragraph, func(p pair) bool { return strings.EqualFold(p.name, strings.TrimSpace(name)) })
}

// quotedValue splits text at the quote and bracket that end a tag. Some programs leave the quotes inside it bare.
func quotedValue(text string) (value, after string, err error) {
	text, quoted := strings.CutPrefix(text, `"`)
	for i := 0; quoted && i < len(text) && text[i] != '\n'; i++ {
		if text[i] != '"' {
			continue
		}
		escaped := (i-len(strings.TrimRight(text[:i], `\`)))%2 == 1
		after, closed := strings.CutPrefix(strings.TrimLeft(text[i+1:], spacing), "]")
		if closed && (!escaped || strings.TrimSpace(firstLine(after)) == "") {
			return text[:i], after, nil
		}
	}
	return "", "", errors.New("is not a name and a quoted value in brackets")
}

// maxTags is far more tags than a game has. It keeps the search for repeats short.
const maxTags = 500

// endParagraph starts a new game with the paragraph, unless it opens with a section that the present game lacks.
// Such a section cannot begin a game, since the deal and the dealer must come before it.
func (s *scanner) endParagraph() {
	if len(s.paragraph) == 0 {
		return
	}
	opening := s.paragraph[0].name
	isSection := opening == "Note" || (opening == "Auction" || opening == "Play") && s.game.find(opening) == nil
	if !isSection || s.paragraph.find("Deal") != nil || len(s.game) >= maxTags {
		s.endGame()
	}
	s.game, s.paragraph = append(s.game, s.paragraph...), s.paragraph[:0]
}

func (s *scanner) endGame() {
	if len(s.game) > 0 {
		s.emit(s.game)
	}
	s.game = s.game[:0]
}
