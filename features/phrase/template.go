package phrase

import (
	"regexp"
	"slices"
	"strings"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
)

// template is one way to say a call, as a comment gives it:
//
//	%% flips(Player, Square1, Square2): Player can flip Square2 [by moving to Square1]
type template struct {
	head   theory.Term
	denied bool // the head stands after \+
	words  []word
	verb   int // its place among the words, or -1
	source source
}

// source tells where a template comes from. Of those that fit a call, only the first source's count.
type source uint8

const (
	fromTheory source = iota
	fromMoves         // of the names of moves
	fromZenith
	fromName // of the predicate
)

// word is a word of a template.
type word struct {
	text        string
	isParameter bool
	possessive  bool
	bracket     int  // the number of the brackets or braces round it, from 1, or 0
	identifies  bool // it stands in braces
}

var (
	commentLine = regexp.MustCompile(`(?m)^[ \t]*%%[ \t]+(.+?):[ \t]+(.*\S)`)
	token       = regexp.MustCompile(`[][{}(),]|[^][{}(),\s]+`)
)

// lexicon holds the templates of each predicate, in the order of preference.
type lexicon struct {
	templates map[theory.Predicate][]template
	joints    []joint
}

func emptyLexicon() *lexicon { return &lexicon{templates: map[theory.Predicate][]template{}} }

// read adds the templates in some text. Other comments are passed over.
func (l *lexicon) read(text string, from source) {
	for _, line := range commentLine.FindAllStringSubmatch(text, -1) {
		if head, err := theory.ParseTerm(line[1]); err == nil && head.Kind == theory.Compound {
			l.add(head, harness.Printable(line[2]), from)
		}
	}
}

func (l *lexicon) add(head theory.Term, text string, from source) {
	t := template{head: head, source: from}
	if head.Calls(theory.Predicate{Name: `\+`, Arity: 1}) {
		t.head, t.denied = head.Args[0], true
	}
	parameters, brackets, current := theory.VarNames(head), 0, word{}
	if slices.ContainsFunc(parameters, features.IsSide) {
		parameters = append(parameters, features.Sides()...)
	}
	for _, text := range token.FindAllString(strings.ReplaceAll(text, "’", "'"), -1) {
		switch text {
		case "[", "{":
			brackets++
			current = word{bracket: brackets, identifies: text == "{"}
		case "]", "}":
			current = word{}
		default:
			w, stem := current, strings.TrimSuffix(text, "'s")
			if w.text = text; slices.Contains(parameters, stem) {
				w.text, w.isParameter, w.possessive = stem, true, stem != text
			}
			t.words = append(t.words, w)
		}
	}
	if len(t.words) == 0 || t.words[0].bracket > 0 {
		return
	}
	t.verb, t.head = findVerb(t.words), l.addJoint(t)
	l.templates[t.head.Predicate()] = append(l.templates[t.head.Predicate()], t)
	l.addPieceNoun(head, t)
}

// addPieceNoun reads "Player has a disc on Square" also as "Square is Player's disc".
func (l *lexicon) addPieceNoun(head theory.Term, t template) {
	if w := t.words; len(w) == 6 && t.verb == 1 && w[1].text == "has" && isArticle(w[2].text) && w[4].text == "on" && w[5].isParameter {
		l.add(head, w[5].text+" is "+w[0].text+"'s "+w[3].text, t.source)
	}
}

// findVerb takes the word after a leading parameter, or else the first that is surely a verb.
func findVerb(words []word) int {
	leads := words[0].isParameter && !words[0].possessive
	for i, w := range words {
		if i > 0 && w.bracket == 0 && !w.isParameter && (leads || isAuxiliary(w.text)) {
			return i
		}
	}
	return -1
}

// nounOf returns the noun that a parameter's name gives: "square" for Square2.
func nounOf(parameter string) string {
	if strings.HasPrefix(parameter, "_") {
		return anyValue
	}
	return spoken(strings.ToLower(strings.TrimRight(parameter, "0123456789")))
}

// anyValue is the noun for a thing that has no other.
const anyValue = "value"

// spoken turns the name of a predicate or a constant into words.
func spoken(name string) string { return strings.ReplaceAll(harness.Printable(name), "_", " ") }

// wording is a template with the arguments of a call for its parameters.
type wording struct {
	template
	args theory.Bindings
}

// match fits a template to a call. A side that the template does not mention matches only itself.
func (t template) match(call theory.Term) (wording, bool) {
	w := wording{t, theory.Bindings{}}
	free := func(name string) bool { return !features.IsSide(name) || t.mentions(name) }
	if !w.args.Match(t.head, call, free) {
		return w, false
	}
	for i, side := range features.Sides() { // a side that the head lacks is the other one
		other := features.Sides()[1-i]
		if _, bound := w.args[side]; !bound && w.args[other].Equal(theory.Var(side)) {
			w.args[side] = theory.Var(other)
		} else if !bound {
			w.args[side] = theory.Var(side)
		}
	}
	return w, true
}

func (t template) mentions(parameter string) bool {
	return slices.ContainsFunc(t.words, func(w word) bool {
		return w.isParameter && (w.text == parameter || features.IsSide(parameter) && features.IsSide(w.text))
	})
}

// namesSides reports whether the template says whose the call is.
func (t template) namesSides() bool {
	return !slices.ContainsFunc(theory.VarNames(t.head), func(name string) bool { return features.IsSide(name) && !t.mentions(name) })
}

// stands reports whether the i-th word stands for a variable.
func (w wording) stands(i int, variable string) bool {
	return i < len(w.words) && w.words[i].isParameter && w.args[w.words[i].text].Equal(theory.Var(variable))
}

// isAbout reports whether a variable is the subject.
func (w wording) isAbout(variable string) bool {
	return w.verb > 0 && w.stands(0, variable) && !w.words[0].possessive
}

// complement returns what follows "Variable is", or nil if the template does not begin so.
func (w wording) complement(variable string) []word {
	if !w.isAbout(variable) || w.verb != 1 || w.words[1].text != "is" || len(w.words) < 3 {
		return nil
	}
	return w.words[2:]
}

// isNoun reports whether the template says what kind of thing a variable is.
func (w wording) isNoun(variable string) bool {
	c := w.complement(variable)
	return len(c) > 1 && (isArticle(c[0].text) || c[0].possessive && c[1].bracket == 0 && !beginsPhrase(c[1].text) || isAmount(c))
}

func isAmount(words []word) bool {
	return len(words) > 2 && words[0].text == "how" && words[1].text == "many"
}

// needs reports whether a variable stands outside any brackets.
func (w wording) needs(variable string) bool {
	return slices.ContainsFunc(w.words, func(one word) bool {
		return one.isParameter && one.bracket == 0 && mentions(w.args[one.text], variable)
	})
}

// identifies reports whether a variable stands in braces.
func (w wording) identifies(variable string) bool {
	for i := range w.words {
		if w.stands(i, variable) && w.words[i].identifies {
			return true
		}
	}
	return false
}

// length measures the words that are always said.
func (t template) length() (letters int) {
	for _, w := range t.words {
		if w.bracket == 0 {
			letters += len(w.text) + 1
		}
	}
	return letters
}
