package phrase

import (
	"slices"
	"strings"
)

// things is a noun with all that is said of it.
type things struct {
	many       bool
	owner      *Side
	adjectives []string
	noun       string
	amount     bool // the noun is plural as it stands, and names what a number measures
	unique     bool // there is only one, as in "my store"
	modifiers  []modifier
}

func (t things) head() string {
	noun := t.noun
	if t.many && !t.amount {
		noun = Plural(noun)
	}
	return join(join(t.adjectives...), noun)
}

// tail writes the modifiers. Those of a noun inside another's phrase take "that is", so that they
// are seen to belong to it.
func (t things) tail(inner bool) (text string) {
	modifiers := slices.Clone(t.modifiers)
	rank := func(m modifier) int {
		switch {
		case m.complex:
			return 2
		case m.bare:
			return 0
		}
		return 1
	}
	slices.SortStableFunc(modifiers, func(a, b modifier) int { return rank(a) - rank(b) })
	for i, m := range modifiers {
		switch {
		case i == 0 && inner && len(strings.Fields(m.text)) > 2:
			text = m.full(t.many)
		case i == 0:
			text = m.text
		case strings.HasPrefix(m.text, ","):
			text += m.text
		case strings.HasPrefix(modifiers[i-1].text, "not ") && !strings.HasPrefix(m.text, "not "):
			text = join(text, "but", m.text)
		case m.bare == modifiers[i-1].bare && i+1 < len(modifiers) && modifiers[i+1].bare == m.bare && !inner:
			text = join(text, ",", m.text)
		case m.bare == modifiers[i-1].bare || inner:
			text = join(text, "and", m.text)
		case m.bare:
			text = join(text, ",", m.text)
		default:
			text = join(text, m.text)
		}
	}
	return text
}

// isEnemys reports whether "enemy" can stand for the owner, which it can before a short noun.
func (t things) isEnemys() bool {
	return t.owner != nil && *t.owner == Enemy && !t.amount && !t.unique && !strings.Contains(t.noun, " ")
}

// all writes the things as a whole set: "my discs", "empty squares".
func (t things) all() string { return join(t.owned(), t.tail(false)) }

func (t things) owned() string {
	switch {
	case t.isEnemys():
		t.noun = "enemy " + t.noun
	case t.owner != nil:
		return join(t.owner.possessive, t.head())
	}
	return t.head()
}

// some writes one of the things inside another's phrase, or with none that there is no such thing.
func (t things) some(none bool) string {
	var head string
	switch possessed := t.owner != nil && !t.isEnemys(); {
	case none && possessed && len(t.modifiers) > 0:
		return t.one(none)
	case none && possessed:
		t.many = true
		head = "none of " + t.owned()
	case none:
		head = "no " + t.owned()
	case possessed && (t.unique || t.amount):
		head = t.owned()
	case possessed && len(t.modifiers) == 0:
		t.many = true
		head = t.owned()
	case possessed:
		head = join(withArticle(t.head()), "of", t.owner.alone)
	case t.unique || t.amount:
		head = "the " + t.head()
	default:
		head = withArticle(t.owned())
	}
	return join(head, t.tail(true))
}

// one writes one of the things as the subject of a verb in the singular.
func (t things) one(none bool) string {
	if t.owner == nil || t.isEnemys() || t.unique || t.amount {
		return t.some(none)
	}
	if none {
		return join("no", t.head(), "of", t.owner.alone, t.tail(true))
	}
	return join(withArticle(t.head()), "of", t.owner.alone, t.tail(true))
}
