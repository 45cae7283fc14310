package dealfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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
	game       game // the game being gathered
	paragraph  game // the tags since the last blank line
	afterBlank bool
	emit       func(game)
}

func scanPBN(text string, emit func(game)) {
	s := scanner{text: text, line: 1, emit: emit}
	for blank := true; s.text != ""; {
		switch c := s.text[0]; c {
		case '\n':
			s.afterBlank = s.afterBlank || blank
			s.text, s.line, blank = s.text[1:], s.line+1, true
		case ' ', '\t':
			s.text = s.text[1:]
		case '%', ';':
			s.text, blank = s.text[len(firstLine(s.text)):], false
		case '{':
			s.skipComment()
			blank = false
		case '[':
			s.scanTag()
			blank = false
		default:
			s.scanWord()
			blank = false
		}
	}
	s.endParagraph()
	if len(s.game) > 0 {
		emit(s.game)
	}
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

func (s *scanner) scanWord() {
	end := 1
	for end < len(s.text) && !strings.ContainsRune(" \t\n{;[", rune(s.text[end])) {
		end++
	}
	if n := len(s.paragraph); n > 0 {
		if last := &s.paragraph[n-1]; last.name == "Auction" || last.name == "Play" {
			last.section = append(last.section, word{s.text[:end], s.line, s.afterBlank})
		}
	}
	s.text = s.text[end:]
}

var unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func (s *scanner) scanTag() {
	line := firstLine(s.span())
	name, rest, _ := strings.Cut(line[1:], `"`)
	tag := pair{name: strings.TrimSpace(name), line: s.line}
	value, after, err := quotedValue(rest)
	if err != nil {
		tag.name, _, _ = strings.Cut(tag.name, " ")
		tag.damage = fmt.Errorf("the %s tag %w", tag.name, err)
	}
	s.text = s.text[len(line)-len(after):]
	known := slices.IndexFunc(knownTags, func(known string) bool { return strings.EqualFold(known, tag.name) })
	if known >= 0 {
		tag.name = knownTags[known]
	} else if err != nil || strings.ContainsAny(tag.name, " \t[]{") || tag.name == "" { // prose in brackets
		return
	}
	if tag.value = decode(value); strings.Contains(value, `\`) {
		tag.value = unescape.Replace(tag.value)
	}
	if tag.name == "Auction" || tag.name == "Play" { // some files announce a section twice
		s.paragraph = slices.DeleteFunc(s.paragraph, func(p pair) bool { return p.name == tag.name && p.section == nil })
	}
	if s.afterBlank || s.paragraph.repeats(tag) || len(s.paragraph) >= maxTags {
		s.endParagraph()
	}
	s.paragraph, s.afterBlank = append(s.paragraph, tag), false
}

// quotedValue splits text at the quote and bracket that end a tag.
func quotedValue(text string) (value, after string, err error) {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		escaped := (i-len(strings.TrimRight(text[:i], `\`)))%2 == 1
		after, closed := strings.CutPrefix(strings.TrimLeft(text[i+1:], " \t"), "]")
		if closed && (!escaped || after == "") {
			return text[:i], after, nil
		}
	}
	return "", "", errors.New("is not a name and a quoted value in brackets")
}

// maxTags is far more tags than a game has. It keeps the search for repeats short.
const maxTags = 500

func (g game) repeats(tag pair) bool { return tag.name != "Note" && g.find(tag.name) != nil }

// endParagraph starts a new game with the paragraph, unless it only adds tags to the present one.
func (s *scanner) endParagraph() {
	if slices.ContainsFunc(s.paragraph, s.game.repeats) || len(s.game) >= maxTags {
		s.emit(s.game)
		s.game = s.game[:0]
	}
	s.game, s.paragraph = append(s.game, s.paragraph...), s.paragraph[:0]
}
