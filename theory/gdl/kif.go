package gdl

import (
	"strconv"
	"strings"
	"unicode"

	"zenith/theory"
)

// maxNesting is the depth of the most deeply bracketed sentence that is read.
const maxNesting = 64

// reader reads KIF, in which letter case does not matter. A word keeps its first spelling.
type reader struct {
	text     string
	place    theory.Place
	spelling map[string]string
}

// parse returns the sentences of a sheet. (f a ?x) becomes the term f(a, X).
func parse(file, text string) ([]theory.Sentence, error) {
	r := &reader{text: text, place: theory.Place{File: file, Line: 1}, spelling: map[string]string{}}
	var sentences []theory.Sentence
	for r.skipSpace(); r.text != ""; r.skipSpace() {
		start := r.place
		t, err := r.term(0)
		if err != nil {
			return nil, err
		}
		sentences = append(sentences, theory.Sentence{Term: t, Place: start})
	}
	return sentences, nil
}

func (r *reader) skipSpace() {
	inComment := false
	for i, c := range r.text {
		if c == '\n' || c == '\r' && !strings.HasPrefix(r.text[i:], "\r\n") {
			r.place.Line, inComment = r.place.Line+1, false
		}
		if inComment = inComment || c == ';'; !inComment && !unicode.IsSpace(c) {
			r.text = r.text[i:]
			return
		}
	}
	r.text = ""
}

func (r *reader) term(depth int) (theory.Term, error) {
	start := r.place
	switch {
	case r.text[0] == ')':
		return theory.Term{}, start.Errorf("this bracket closes nothing")
	case r.text[0] != '(':
		return r.word(), nil
	case depth == maxNesting:
		return theory.Term{}, start.Errorf("brackets are nested deeper than the limit of %d", maxNesting)
	}
	var parts []theory.Term
	r.text = r.text[1:]
	for r.skipSpace(); !strings.HasPrefix(r.text, ")"); r.skipSpace() {
		if r.text == "" {
			return theory.Term{}, start.Errorf("a bracket on this line is never closed")
		}
		part, err := r.term(depth + 1)
		if err != nil {
			return part, err
		}
		parts = append(parts, part)
	}
	r.text = r.text[1:]
	if len(parts) == 0 || !parts[0].IsAtom() {
		return theory.Term{}, start.Errorf("a bracket must begin with a name")
	}
	return parts[0].With(parts[1:]), nil
}

func (r *reader) word() theory.Term {
	end := strings.IndexFunc(r.text, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune("();", c) })
	if end < 0 {
		end = len(r.text)
	}
	word := r.text[:end]
	r.text = r.text[end:]
	if n, err := strconv.Atoi(word); err == nil && strconv.Itoa(n) == word {
		return theory.Int(n)
	}
	lower := strings.ToLower(word)
	if r.spelling[lower] == "" {
		r.spelling[lower] = word
	}
	switch {
	case strings.HasPrefix(word, "?"):
		return theory.Var(r.spelling[lower])
	case keywords[lower]:
		return theory.Make(lower)
	}
	return theory.Make(r.spelling[lower])
}
