package phrase

import (
	"slices"
	"strconv"
	"strings"
)

// person is what a verb agrees with.
type person uint8

const (
	singular person = iota
	plural          // "you" too
	firstPerson
)

func number(many bool) person {
	if many {
		return plural
	}
	return singular
}

// Side holds the words for one player.
type Side struct {
	subject, object, possessive string
	alone                       string // the possessive with no noun after it
	person                      person
}

// The players as most phrases speak of them.
var (
	Me    = Side{"I", "me", "my", "mine", firstPerson}
	You   = Side{"you", "you", "your", "yours", plural}
	Enemy = Named("the opponent")
)

// Named returns the words for a player with a name.
func Named(name string) Side { return Side{name, name, name + "'s", name + "'s", singular} }

// Alone returns the possessive that needs no noun: "mine".
func (s Side) Alone() string { return s.alone }

// does puts a verb such as "has" after the player.
func (s Side) does(verb string) string { return s.subject + " " + agree(verb, s.person) }

// Voice holds the words for a clause's Player and for its Opponent.
type Voice [2]Side

// Swapped returns the voice for a clause that is counted for the other side.
func (v Voice) Swapped() Voice { return Voice{v[1], v[0]} }

func oneOf(words string) func(string) bool {
	list := strings.Fields(words)
	return func(word string) bool { return slices.Contains(list, word) }
}

var (
	isArticle     = oneOf("a an the")
	isModal       = oneOf("can may would will must could")
	isAuxiliary   = oneOf("is are has have can may would will must could")
	isPreposition = oneOf(`of on in at to for from by with through beside above below behind under over near between
		beyond opposite after before inside outside against along across into`)
	isParticiple = oneOf("won lost led been made taken given shown")
	leadsWhich   = oneOf("on in at from through for with")
)

// beginsPhrase reports whether a word ends the noun before it.
func beginsPhrase(word string) bool {
	return isPreposition(word) || word == "that" || word == "which" || word == "where" || word == ","
}

// agree takes a verb as it follows "it".
func agree(verb string, p person) string {
	switch {
	case p == singular || isModal(verb):
		return verb
	case verb == "is" && p == firstPerson:
		return "am"
	case verb == "is":
		return "are"
	}
	return infinitive(verb)
}

func infinitive(verb string) string {
	switch {
	case verb == "is" || verb == "are":
		return "be"
	case verb == "has":
		return "have"
	case strings.HasSuffix(verb, "ies") && len(verb) > len("lies"):
		return strings.TrimSuffix(verb, "ies") + "y"
	case endsInOneOf(verb, "sses", "xes", "ches", "shes", "oes"):
		return strings.TrimSuffix(verb, "es")
	}
	return strings.TrimSuffix(verb, "s")
}

func endsInOneOf(word string, ends ...string) bool {
	return slices.ContainsFunc(ends, func(end string) bool { return strings.HasSuffix(word, end) })
}

// Plural returns the plural of a noun.
func Plural(noun string) string {
	switch {
	case noun == "man" || strings.HasSuffix(noun, " man"):
		return strings.TrimSuffix(noun, "man") + "men"
	case len(noun) > 1 && strings.HasSuffix(noun, "y") && !isVowel(noun[len(noun)-2]):
		return strings.TrimSuffix(noun, "y") + "ies"
	case endsInOneOf(noun, "s", "x", "ch", "sh"):
		return noun + "es"
	}
	return noun + "s"
}

func isVowel(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }

func withArticle(words string) string {
	if words != "" && isVowel(words[0]) && !strings.HasPrefix(words, "one") || strings.HasPrefix(words, "hono") {
		return "an " + words
	}
	return "a " + words
}

// Number spells a small number out.
func Number(n int) string {
	if names := strings.Fields("one two three four five six seven eight nine"); n >= 1 && n <= len(names) {
		return names[n-1]
	}
	return strconv.Itoa(n)
}

// Series writes "a", "a and b", or "a, b and c".
func Series(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

var spacing = strings.NewReplacer(" ,", ",", "( ", "(", " )", ")")

// join puts spaces between some words, and passes over the empty ones.
func join(words ...string) string {
	return spacing.Replace(strings.Join(strings.Fields(strings.Join(words, " ")), " "))
}

// gap stands in a statement for the thing that it describes.
const gap = "\x00"

// statement is a call in words.
type statement struct {
	subject string
	person  person
	verb    string // as it follows "it"; if there is none, all the words are in rest
	rest    []string

	nominal bool // rest is a noun
	denied  bool
	mayYet  bool // it says what can still come about
}

// isPlainly reports whether the statement says what its gap is.
func (s statement) isPlainly() bool {
	return s.subject == gap && s.verb == "is" && !s.nominal && !s.denied && !s.mayYet
}

// predicate returns the verb and all that follows it.
func (s statement) predicate() string {
	rest, next := join(s.rest...), ""
	if len(s.rest) > 0 {
		next = s.rest[0]
	}
	switch verb := agree(s.verb, s.person); {
	case s.mayYet:
		modal := "may yet"
		if s.denied {
			modal = "can never"
		}
		if isModal(s.verb) {
			return join(modal, rest)
		}
		return join(modal, infinitive(s.verb), rest)
	case !s.denied:
		return join(verb, rest)
	case s.verb == "has" && (next == "a" || next == "an"):
		return join(verb, "no", join(s.rest[1:]...))
	case s.verb == "can":
		return join("cannot", rest)
	case isAuxiliary(s.verb) && (s.verb != "has" || strings.HasSuffix(next, "ed") || isParticiple(next)):
		return join(verb, "not", rest)
	default:
		return join(agree("does", s.person), "not", infinitive(s.verb), rest)
	}
}

// sentence writes the statement out, with a pronoun for any gap.
func (s statement) sentence() string {
	text, subject, object := join(s.subject, s.predicate()), "it", "it"
	if s.verb == "" {
		if text = join(s.rest...); s.denied {
			text = "it is not so that " + text
		}
	}
	if s.subject == gap && s.person == plural {
		subject = "they"
	}
	if after, leads := strings.CutPrefix(text, gap); leads {
		text = subject + after
	}
	return strings.ReplaceAll(text, gap, object)
}

// modifier is some words that follow a noun.
type modifier struct {
	text    string
	bare    bool // "that is" could go before it
	complex bool // it ends in a noun, which whatever came next would seem to describe
}

// relative turns a statement with a gap into words that follow a noun, which may be plural.
func (s statement) relative(many bool) modifier {
	pronoun, at := pronounFor(many), slices.Index(s.rest, gap)
	plainIs := s.verb == "is" && !s.mayYet
	switch {
	case s.subject == gap && plainIs && at < 0 && len(s.rest) > 1 && !s.nominal && !isArticle(s.rest[0]):
		if s.denied {
			return modifier{text: join("not", join(s.rest...)), bare: true}
		}
		return modifier{text: join(s.rest...), bare: true}
	case s.subject == gap:
		return modifier{text: "that " + strings.ReplaceAll(s.predicate(), gap, pronoun)}
	case s.verb == "" || at < 0 || strings.Count(s.subject+join(s.rest...), gap) > 1:
		return modifier{text: "for which " + s.sentence()}
	case plainIs && !s.denied && s.subject != "there" && s.person != firstPerson && at > 0:
		return modifier{text: join("with", s.subject, strings.ReplaceAll(join(s.rest...), gap, pronoun))}
	}
	opening, from := "that", at
	if at > 0 && leadsWhich(s.rest[at-1]) {
		opening, from = s.rest[at-1]+" which", at-1
	}
	s.rest = slices.Delete(slices.Clone(s.rest), from, at+1)
	return modifier{text: join(opening, s.subject, s.predicate())}
}

func pronounFor(many bool) string {
	if many {
		return "them"
	}
	return "it"
}

// full puts "that is" before a bare modifier.
func (m modifier) full(many bool) string {
	if m.bare {
		return join("that", agree("is", number(many)), m.text)
	}
	return m.text
}
