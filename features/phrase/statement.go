package phrase

import (
	"cmp"
	"slices"
	"strings"

	"zenith/features"
	"zenith/theory"
)

// state turns a call or a negation into a statement, with a gap for a variable unless that is "".
// It fails for a negation that is more than one call and what is said of that call's own variables.
func (s *speech) state(c theory.Term, variable string) (said statement, ok bool) {
	if c.Kind != theory.Not {
		return s.stateCall(c, variable, false), true
	}
	lead := slices.IndexFunc(c.Args, func(call theory.Term) bool {
		return call.Kind == theory.Compound && call.Name != wholeName && (variable == "" || mentions(call, variable)) && s.leads(call, c.Args)
	})
	if lead < 0 || variable == "" && len(c.Args) > 1 {
		return said, false
	}
	s.within(slices.Delete(slices.Clone(c.Args), lead, lead+1), func() string {
		said = s.stateCall(c.Args[lead], variable, true)
		said.rest = append(said.rest, strings.Fields(s.proviso())...)
		return ""
	})
	return said, true
}

// leads reports whether all of some conditions hang on a call by variables that are still to describe.
func (s *speech) leads(call theory.Term, conditions []theory.Term) bool {
	reached, left := []theory.Term{call}, slices.DeleteFunc(slices.Clone(conditions), call.Equal)
	for i := 0; i < len(reached); i++ {
		for _, name := range theory.VarNames(reached[i]) {
			left = slices.DeleteFunc(left, func(c theory.Term) bool {
				hangs := s.isNew(theory.Var(name)) && s.needed[name] && mentions(c, name)
				if hangs {
					reached = append(reached, c)
				}
				return hangs
			})
		}
	}
	return len(left) == 0
}

func (s *speech) stateCall(call theory.Term, variable string, denied bool) statement {
	switch {
	case call.Name == amongName:
		return statement{subject: s.subjectFor(call.Args[0], variable), person: s.personOf(variable), verb: "is", rest: strings.Fields(s.place(call.Args[1].Args)), denied: denied}
	case call.Calls(theory.Count) || call.Calls(theory.Aggregate):
		return s.stateCount(call, variable, denied)
	case !plainCall(call).Equal(call) && (!s.lexicon.has(call) || denied && len(s.wordings(call, true)) == 0):
		return s.stateFuture(call, variable, denied)
	}
	if owner := s.ownerBy(call, variable); owner != nil && denied && len(s.pending) == 0 && len(s.wordings(call, true)) == 0 {
		return statement{subject: gap, person: s.personOf(variable), verb: "is", rest: []string{owner.alone}, nominal: true, denied: true}
	}
	ways := s.wordings(call, false)
	if own := s.wordings(call, true); denied && len(own) > 0 && len(s.pending) == 0 {
		ways, denied = own, false
	}
	w := s.trim(slices.MinFunc(ways, func(a, b wording) int { return s.awkwardness(a, variable) - s.awkwardness(b, variable) }), variable)
	if amount := w.args[w.words[0].text]; isAmount(w.words[min(2, len(w.words)):]) && !amount.Equal(theory.Var(variable)) {
		return s.stateAmount(w, variable, denied)
	}
	if w.verb < 0 {
		said := statement{rest: s.fill(w, w.words, variable, &denied)}
		said.denied = denied
		return said
	}
	said, first := statement{verb: w.words[w.verb].text}, w.words[0]
	said.subject = join(s.fill(w, w.words[:w.verb], variable, &denied)...)
	if side := s.side(w.args[first.text]); first.isParameter && !first.possessive && side != nil {
		said.subject, said.person = side.subject, side.person
	} else if w.isAbout(variable) {
		said.person = s.personOf(variable)
	} else if said.subject == "them" {
		said.subject, said.person = "they", plural
	}
	said.rest = s.fill(w, w.words[w.verb+1:], variable, &denied)
	if said.denied, said.nominal = denied, w.isNoun(variable); said.nominal && said.person == plural {
		said.rest = pluralComplement(said.rest)
	}
	return said
}

// stateFuture says that a call holds for good, or that it may yet hold.
func (s *speech) stateFuture(call theory.Term, variable string, denied bool) (said statement) {
	mayYet := call.Name == canEverName
	if owner := s.ownerBy(plainCall(call), variable); owner != nil {
		said = statement{subject: gap, person: s.personOf(variable), verb: "is", rest: []string{owner.alone}, nominal: true, denied: denied}
	} else {
		said = s.stateCall(plainCall(call), variable, denied && mayYet)
	}
	if said.mayYet = mayYet; !mayYet {
		said.rest, said.denied = append(said.rest, "for", "good"), denied
	}
	return said
}

// ownerBy returns the side whose piece a call puts on a cell, if that is all that it says.
func (s *speech) ownerBy(call theory.Term, variable string) *Side {
	at, w := s.bestNoun([]theory.Term{call}, variable)
	if at < 0 || len(w.complement(variable)) != 2 || !w.words[2].possessive || w.words[3].isParameter || !s.isFact(call) {
		return nil
	}
	return s.side(w.args[w.words[2].text])
}

// isFact reports whether a call asks for a fact of the state.
func (s *speech) isFact(call theory.Term) bool {
	definition := s.rules.Theory.Definition(call.Predicate())
	return definition != nil && definition.IsState
}

// vague counts the places in which a template would have to say "a square" of what could be anything.
func (s *speech) vague(w wording) (places int) {
	for _, one := range w.words {
		if one.isParameter && one.bracket == 0 && s.isAnything(w.args[one.text]) {
			places++
		}
	}
	return places
}

// awkwardness ranks the templates that could say a call about a variable which already has its noun.
func (s *speech) awkwardness(w wording, variable string) int {
	rank := 3 * s.vague(w)
	if variable != "" && !w.needs(variable) {
		rank += 2
	}
	switch subject := w.args[w.words[0].text].Name; {
	case w.isNoun(subject):
		return rank + 2
	case variable != "" && !w.isAbout(variable):
		return rank + 1
	}
	return rank
}

// stateAmount turns "Number is how many points are at stake" into "the points at stake are Number".
func (s *speech) stateAmount(w wording, variable string, denied bool) statement {
	t := things{many: true}
	s.giveAmount(&t, w, variable)
	amount := s.mention(w.args[w.words[0].text], w.words[0], false, new(bool))
	return statement{subject: t.some(false), person: plural, verb: "is", rest: []string{amount}, denied: denied}
}

// pluralComplement turns "a trump" into "trumps", and "my disc" into "my discs".
func pluralComplement(words []string) []string {
	end := slices.IndexFunc(words, beginsPhrase)
	if end < 0 {
		end = len(words)
	}
	if end < 2 || words[0] == "the" || words[0] == "how" {
		return words
	}
	if words[end-1] = Plural(words[end-1]); isArticle(words[0]) {
		return words[1:]
	}
	return words
}

func (s *speech) personOf(variable string) person {
	return number(slices.Contains(s.path, subject{variable, true}))
}

func (s *speech) subjectFor(t theory.Term, variable string) string {
	if t.Equal(theory.Var(variable)) {
		return gap
	}
	return s.mention(t, word{text: unknown}, true, new(bool))
}

// stateCount says how many things there are, or their total.
func (s *speech) stateCount(call theory.Term, variable string, denied bool) statement {
	counted, opening := theory.VarNames(call.Args[0]), "the number of"
	if call.Calls(theory.Aggregate) && call.Args[0].Name != "count" {
		opening = join("the", spoken(call.Args[0].Name), "of")
	}
	what := s.within(call.Args[1].Args, func() string {
		if len(counted) == 0 {
			return "ways in which " + s.facts("")
		}
		return join(s.describe(counted[0], s.nounFor(counted[0]), true).all(), s.proviso())
	})
	if call.Args[2].Equal(theory.Var(variable)) {
		return statement{subject: gap, person: s.personOf(variable), verb: "is", rest: []string{opening, what}, denied: denied}
	}
	return statement{rest: []string{opening, what, "is", s.mention(call.Args[2], word{text: "Number"}, false, new(bool))}, denied: denied}
}

// fill puts a call's arguments into some words of its template. While *denied is set, the first
// thing that is new takes "no", which clears it.
func (s *speech) fill(w wording, words []word, variable string, denied *bool) (filled []string) {
	for i, one := range words {
		arg, last := w.args[one.text], len(filled)-1
		switch side := s.side(arg); {
		case !one.isParameter:
			if i > 1 && words[i-1].isParameter && words[i-2].text == "that" && s.side(w.args[words[i-1].text]) != nil {
				one.text = agree(one.text, s.side(w.args[words[i-1].text]).person)
			}
			filled = append(filled, one.text)
		case arg.Equal(theory.Var(variable)):
			if last >= 0 && filled[last] == nounOf(one.text) {
				filled = filled[:last]
			}
			filled = append(filled, gap)
		case side != nil:
			filled = append(filled, sideWord(*side, words, i))
		case last >= 0 && (filled[last] == "a" || filled[last] == "an") && s.isAnything(arg):
			filled = append(filled, nounOf(one.text))
		case one.possessive && s.isAnything(arg):
			filled = append(filled, "a")
		default:
			if last >= 0 && !arg.IsGround() && (filled[last] == nounOf(one.text) || isArticle(filled[last])) {
				filled = filled[:last] // "in direction Direction" becomes "in the same direction"
			}
			text := s.mention(arg, one, i == 0, denied)
			if one.possessive {
				text += "'s"
			}
			filled = append(filled, text)
		}
	}
	return filled
}

// trim leaves out the brackets that add nothing. A variable in them counts as mentioned, so that the
// next call can speak of "the same direction".
func (s *speech) trim(w wording, variable string) wording {
	all := w.words
	w.words = slices.DeleteFunc(slices.Clone(all), func(one word) bool { return s.omits(w, one.bracket, variable) })
	for _, one := range all {
		if arg := w.args[one.text]; one.isParameter && !slices.Contains(w.words, one) && s.isNew(arg) && !s.needed[arg.Name] {
			s.nouns[arg.Name] = nounOf(one.text)
		}
	}
	w.verb = findVerb(w.words)
	return w
}

// sideWord picks the form of a player's name that the i-th word needs.
func sideWord(side Side, words []word, i int) string {
	switch {
	case words[i].possessive && i+1 < len(words) && !beginsPhrase(words[i+1].text):
		return side.possessive
	case words[i].possessive || i > 0 && words[i-1].text == "of" && side.person != singular:
		return side.alone
	case i > 0 && words[i-1].text == "that":
		return side.subject
	}
	return side.object
}

// omits reports whether the words in a pair of brackets add nothing: they hold a variable that
// could be anything, or that is first met here and that no call needs to name. A name also leaves out
// the brackets that hold no parameter.
func (s *speech) omits(w wording, bracket int, variable string) bool {
	if isAside := !slices.ContainsFunc(w.words, func(one word) bool { return one.bracket == bracket && one.isParameter }); bracket == 0 || isAside {
		return bracket > 0 && (s.terse || s.noAsides)
	}
	return slices.ContainsFunc(w.words, func(one word) bool {
		arg := w.args[one.text]
		if one.bracket != bracket || !one.isParameter || arg.Kind != theory.Variable || arg.Name == variable {
			return false
		}
		if features.IsSide(arg.Name) {
			return arg.Name == features.Player
		}
		return s.isAnything(arg) || s.isNew(arg) && !s.needed[arg.Name] || one.identifies && !s.isNew(arg) || s.terse && !s.isNew(arg)
	})
}

// mention words an argument. A variable that is new is described in full.
func (s *speech) mention(arg theory.Term, parameter word, isSubject bool, denied *bool) string {
	switch {
	case s.side(arg) != nil:
		return s.side(arg).object
	case arg.IsGround():
		return s.constant(arg)
	case arg.Kind != theory.Variable:
		return s.compound(arg, denied)
	case !s.isNew(arg):
		return s.again(arg.Name)
	}
	if bounds := s.bounds(arg.Name); bounds != "" {
		return bounds
	}
	none := *denied
	*denied = false
	t := s.describe(arg.Name, cmp.Or(specific(nounOf(parameter.text)), s.nounFor(arg.Name)), false)
	if s.terse && !none && !isSubject {
		t.many = !t.unique
		return t.all()
	}
	if isSubject {
		return t.one(none)
	}
	return t.some(none)
}

// specific returns "" for a noun that says nothing.
func specific(noun string) string {
	if noun == anyValue || noun == "thing" {
		return ""
	}
	return noun
}

// again refers to a variable that has been mentioned.
func (s *speech) again(variable string) string {
	switch at := slices.IndexFunc(s.path, func(one subject) bool { return one.name == variable }); {
	case at == 0 || at > 0 && at == len(s.path)-1:
		return pronounFor(s.path[at].many)
	case s.needed[variable]:
		s.tangled = true
		s.described++ // so that these words stay after those that they refer to
		return "that " + s.nouns[variable]
	}
	return "the same " + s.nouns[variable]
}

var comparisons = map[string][2]string{
	">": {"more than", "fewer than"}, "<": {"fewer than", "more than"}, ">=": {"at least", "at most"}, "=<": {"at most", "at least"},
}

// bounds says a number by the constants that it is compared with, if that is all that is known of it.
func (s *speech) bounds(variable string) string {
	var said []string
	for _, c := range s.pending {
		if !mentions(c, variable) {
			continue
		}
		at := slices.IndexFunc(c.Args, theory.Var(variable).Equal)
		words, compares := comparisons[c.Name]
		if !compares || at < 0 || len(c.Args) != 2 || !c.Args[1-at].IsGround() {
			return ""
		}
		said = append(said, join(words[at], c.Args[1-at].String()))
	}
	if len(said) > 0 {
		s.take(func(c theory.Term) bool { return mentions(c, variable) })
		s.nouns[variable] = "number"
	}
	return strings.Join(said, " and ")
}

// compound words a term with variables in it: a sum, or something like move(From, To).
func (s *speech) compound(t theory.Term, denied *bool) string {
	var parts []string
	for _, arg := range t.Args {
		if !s.isAnything(arg) || !theory.IsName(t.Name) {
			parts = append(parts, s.mention(arg, word{text: unknown}, false, denied))
		} else {
			parts = append(parts, "")
		}
	}
	switch {
	case t.Kind == theory.List:
		return Series(parts)
	case !theory.IsName(t.Name) && len(parts) == 2 || t.Name == "mod":
		return strings.Join(parts, " "+t.Name+" ")
	}
	text := withArticle(spoken(t.Name))
	for i, part := range parts {
		if part != "" && len(parts) == 2 {
			text = join(text, [...]string{"from", "to"}[i], part)
		} else if part != "" {
			text = join(text, "with", part)
		}
	}
	return text
}

func (n *Narrator) constant(t theory.Term) string {
	if n.Write != nil {
		return spoken(n.Write(t))
	}
	if t.IsAtom() {
		return spoken(t.Name)
	}
	return t.String()
}
