// Package phrase says clauses in English, in the words that a theory's comments give. It knows no game.
//
// With the comments
//
//	%% owns(Player, Square): Player has a disc on Square
//	%% neighbor(Square1, Direction, Square2): Square1 is beside Square2 [in direction Direction]
//
// the clause [S]: owns(Opponent, S), neighbor(S, _, N), legal(Player, N) is "enemy discs beside my
// legal moves". docs/phrases.md describes the comments.
package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// Narrator says the clauses of one theory. Goroutines may share it.
type Narrator struct {
	Write func(constant theory.Term) string // if set, how players write a cell or a move

	rules   *compile.Rules
	lexicon *lexicon
	opposes map[theory.Predicate]bool // the predicates that give each role the other
}

// New reads the words in a theory's comments.
func New(rules *compile.Rules) *Narrator {
	n := &Narrator{rules: rules, lexicon: newLexicon(rules), opposes: map[theory.Predicate]bool{}}
	definitions := rules.Theory.Definitions()
	for _, a := range rules.Theory.Additions() {
		definitions = append(definitions, rules.Theory.Definition(a.Head.Predicate()))
	}
	for _, d := range definitions {
		n.opposes[d.Predicate] = d.Predicate.Arity == 2 && len(d.Rules) == 2 && !slices.ContainsFunc(d.Rules, func(r theory.Rule) bool {
			first, second := rules.Role(r.Head.Args[0]), rules.Role(r.Head.Args[1])
			return len(r.Body) > 0 || first+second != 1 || first*second != 0
		})
	}
	return n
}

// PhaseName returns what a comment such as "%% phase(0): on lead" calls the phase that begins at
// some progress, or "".
func (n *Narrator) PhaseName(progress int) string {
	call := theory.Make("phase", theory.Int(progress))
	if !n.lexicon.has(call) || n.rules.Theory.Definition(call.Predicate()) != nil {
		return ""
	}
	return n.begin(outline{conditions: []theory.Term{call}}, mine).facts("")
}

// mine is the voice of a phrase that stands alone.
var mine = Voice{Me, Enemy}

// description is what a clause counts, or else what it states.
type description struct {
	things
	isSolo    bool   // it is of a game for one, in which "my" is not understood
	after     string // the conditions that are not about the things
	statement string
}

func (d description) String() string { return cmp.Or(d.statement, join(d.all(), d.after)) }

// clause says the clause in words or, where made-up words would be in a tangle, quotes it.
func (s *speech) clause() description {
	d := s.inWords()
	if !s.improvised || !s.tangled {
		return d
	}
	var called []string
	theory.EachCall(s.source.Conditions, func(call theory.Term, _ bool) {
		if name := spoken(call.Name); s.rules.Theory.Definition(call.Predicate()) != nil && !slices.Contains(called, name) {
			called = append(called, name)
		}
	})
	counted, conditions, _ := strings.Cut(features.Clause{Vars: s.source.Vars, Conditions: s.source.Conditions}.Brief(), "]: ")
	_, counted, _ = strings.Cut(counted, "[")
	switch {
	case d.statement != "" && s.terse:
		return description{statement: join(called...)}
	case d.statement != "":
		return description{statement: "it holds that " + conditions}
	case s.terse:
		return description{things: things{many: d.many, noun: d.noun}, after: "by " + join(called...)}
	}
	return description{things: things{many: d.many, noun: d.noun}, after: join(counted, "such that", conditions)}
}

func (s *speech) inWords() (d description) {
	if len(s.counted) == 0 {
		d.statement = s.facts("")
		if s.mirrored && !s.terse {
			d.statement += ", or a mirror image of that"
		}
		return d
	}
	root := slices.MinFunc(s.counted, func(a, b string) int { return s.vagueness(a) - s.vagueness(b) })
	for _, name := range s.counted {
		isAnotherCell := len(s.rules.Board.Cells) > 0 && s.nounFor(name) == s.nounFor(root)
		s.needed[name] = s.needed[name] || name == root || isAnotherCell
	}
	d.things = s.describe(root, s.nounFor(root), !s.single)
	if d.amount && !s.amount {
		d.noun = "counts of " + d.noun
	} else if !d.amount && s.amount {
		d.adjectives = slices.Insert(d.adjectives, 0, "summed")
	}
	d.after, d.isSolo = s.proviso(), s.rules.Solo
	var others []string
	for _, name := range s.counted {
		if noun := cmp.Or(s.nouns[name], s.nounFor(name)); name != root && !s.tacit[name] && s.needed[name] {
			others = append(others, "such "+noun)
		} else if name != root && !s.tacit[name] {
			others = append(others, noun)
		}
	}
	switch {
	case len(others) > 0 && s.terse:
		d.after = join(d.after, "by", strings.TrimPrefix(others[0], "such "))
	case len(others) > 0:
		d.after = join(d.after, ", once for each", Series(slices.Compact(others)))
	}
	if merged := s.uncounted(root); merged != "" && s.terse {
		d.after = join(d.after, "regardless of", merged)
	} else if merged != "" {
		d.after = join(d.after, ", where those that differ only in a", merged, "count as one")
	}
	if s.mirrored && !s.terse {
		d.after += ", mirror images included"
	}
	return d
}

// uncounted returns the noun of a variable that tells the counted things apart and yet is not counted, or "".
func (s *speech) uncounted(root string) string {
	for _, c := range s.conditions {
		for _, name := range theory.VarNames(c) {
			if c.Kind != theory.Compound || slices.Contains(s.counted, name) {
				continue
			}
			if w := s.wordings(c, false)[0]; w.isAbout(root) && w.identifies(name) {
				return s.nounFor(name)
			}
		}
	}
	return ""
}

// vagueness ranks the counted variables, to choose the one that gives a phrase its noun.
func (s *speech) vagueness(variable string) int {
	switch {
	case s.tacit[variable]:
		return 2
	case s.isSubject(variable) || strings.HasPrefix(variable, "Whole#"):
		return 0
	}
	return 1
}

// isSubject reports whether a variable is needed, and is not just the kind in "Player has a Piece on Square".
func (s *speech) isSubject(variable string) bool {
	return s.needed[variable] && !slices.ContainsFunc(s.conditions, func(c theory.Term) bool {
		return c.Kind == theory.Compound && slices.ContainsFunc(s.wordings(c, false), func(w wording) bool { return w.isNoun(w.args[w.words[0].text].Name) && w.stands(3, variable) })
	})
}

// Phrase says what a clause counts: "enemy discs beside my legal moves". Of a clause that counts
// no variable it makes a statement: "the opponent cannot move".
func (n *Narrator) Phrase(c features.Clause) string { return n.Say(c, mine) }

// Say is Phrase with other words for the players.
func (n *Narrator) Say(c features.Clause, voice Voice) string {
	if cells := c.Cells(); cells != nil {
		return "what stands on " + Series(n.constants(cells))
	}
	if c.Shape.Kind == features.Listed {
		return n.Say(ofAnyKind(c), voice) + ", by kind"
	}
	d := n.begin(n.outline(c), voice).clause()
	switch {
	case d.statement != "":
		return d.statement
	case c.Shape.Kind == features.Parity:
		return "there is an odd number of " + d.String()
	case c.Shape.Kind == features.AtLeast:
		return fmt.Sprintf("there are %s or more of %s", Number(c.Shape.Threshold), d)
	case c.Shape.Kind == features.SquareRoot:
		return d.String() + ", as a square root"
	}
	return d.String()
}

func ofAnyKind(list features.Clause) features.Clause {
	return features.Clause{Vars: list.Vars[1:], Conditions: list.Conditions}
}

// IsStatement reports whether a clause's phrase is true or false, and not a set of things.
func (n *Narrator) IsStatement(c features.Clause) bool {
	return c.Shape.Kind == features.Parity || c.Shape.Kind == features.AtLeast || c.Cells() == nil && len(n.outline(c).counted) == 0
}

func (n *Narrator) constants(terms []theory.Term) []string {
	names := make([]string, len(terms))
	for i, t := range terms {
		names[i] = n.constant(t)
	}
	return names
}

// Lengths of a name, in letters.
const (
	plainName   = 16 // up to which the phrase itself will do
	longestName = 48 // past which a name leaves things out, if it can
)

// Names lists names for a clause, the best first. The others serve where the best is taken.
func (n *Narrator) Names(c features.Clause) []string {
	if cells := n.constants(c.Cells()); len(cells) > 4 {
		return []string{join("table", cells[0]+"-"+cells[len(cells)-1]), join("table", join(cells...))}
	} else if len(cells) > 0 {
		return []string{join("pattern", join(cells...))}
	}
	if c.Shape.Kind == features.Listed {
		return []string{n.Names(ofAnyKind(c))[0] + " by kind"}
	}
	o, opening := n.outline(c), ""
	if root := n.begin(o, mine).firstThing(); len(o.counted) == 0 && root != "" {
		o.counted, opening = []string{root}, "any"
	}
	inFull := n.begin(o, mine)
	inFull.inWords()
	say := func(terse bool, depth int) description {
		s := n.begin(o, mine)
		s.tangled = inFull.improvised && inFull.tangled
		s.terse, s.depth = terse || s.tangled, depth
		return s.clause()
	}
	shallow := say(true, 1)
	least := shallow
	telling := max(0, slices.IndexFunc(least.modifiers, func(m modifier) bool { return m.complex }))
	least.modifiers, least.after = least.modifiers[telling:min(telling+1, len(least.modifiers))], ""
	whole, deep := clipped(opening, say(false, anyDepth)), clipped(opening, say(true, anyDepth))
	names := []string{deep, whole}
	for _, d := range []description{shallow, least} { // "certain" owns up to what is left out
		if name := clipped("certain", d); length(names[0]) > longestName && length(name)+len("certain ") < length(names[0]) {
			names = slices.Insert(names, 0, name)
		}
	}
	if length(whole) <= plainName {
		names = slices.Insert(names, 0, whole)
	}
	for i, name := range names {
		names[i] = shaped(c.Shape, name)
	}
	return slices.Compact(names)
}

func length(text string) int { return utf8.RuneCountInString(text) }

var (
	isFiller = oneOf("a an the is are there")
	clipping = strings.NewReplacer(",", "", "(", "", ")", "", "the opponent's", "enemy", "that I ", "I ", "that the ", "", "that is ", "", "that are ", "")
)

// clipped leaves out the small words, as a headline does.
func clipped(opening string, d description) string {
	if d.owner != nil && *d.owner == Me && !d.isSolo {
		d.owner = nil
	}
	if opening != "" && d.owner != nil && !d.isEnemys() {
		opening += " of"
	}
	words := strings.Fields(clipping.Replace(d.String()))
	if kept := slices.DeleteFunc(slices.Clone(words), isFiller); len(kept) > 0 {
		words = kept
	}
	return join(opening, join(words...))
}

func shaped(shape features.Shape, name string) string {
	switch shape.Kind {
	case features.Parity:
		return "odd " + name
	case features.SquareRoot:
		return "root of " + name
	case features.AtLeast:
		return fmt.Sprintf("%d or more %s", shape.Threshold, name)
	}
	return name
}

// More says that a clause which is no statement counts more in one position than in another, or
// fewer if by is negative: "Black has two more legal moves".
func (n *Narrator) More(c features.Clause, voice Voice, by int) string {
	quantity := Number(by) + " more"
	if by < 0 {
		quantity = Number(-by) + " fewer"
	}
	d := n.describeSome(n.outline(c), voice, max(by, -by))
	return d.have(false, quantity, d.head())
}

// At says that a clause which is no statement counts some cells: "White has a disc at a1". If that is
// only supposed, it says "would have".
func (n *Narrator) At(c features.Clause, voice Voice, cells []string, supposed bool) string {
	o := n.outline(c) // the cells take the place of any example
	o.conditions, o.mirrored = slices.DeleteFunc(o.conditions, func(c theory.Term) bool { return c.Name == amongName }), false
	d := n.describeSome(o, voice, len(cells))
	if d.many {
		return d.have(supposed, d.head(), "at", Series(cells))
	}
	return d.have(supposed, withArticle(d.head()), "at", Series(cells))
}

func (n *Narrator) describeSome(o outline, voice Voice, howMany int) description {
	s := n.begin(o, voice)
	s.single, s.noAsides = howMany == 1, true
	return s.clause()
}

func (d description) have(supposed bool, words ...string) string {
	opening := "there " + agree("is", number(d.many))
	switch {
	case d.owner != nil && supposed:
		opening = d.owner.subject + " would have"
	case d.owner != nil:
		opening = d.owner.does("has")
	case supposed:
		opening = "there would be"
	}
	return join(opening, join(words...), d.tail(false), d.after)
}
