package phrase

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"zenith/features"
	"zenith/theory"
)

// speech says one clause. It starts from a variable, gives it a noun, and turns each condition on
// it into an adjective or a modifier. Another variable is described where it is first mentioned.
type speech struct {
	*Narrator
	outline
	voice    Voice
	terse    bool // it takes the shortest words, for a name
	noAsides bool // it leaves out the brackets that hold no parameter, as a name does
	single   bool // it speaks of one of the things counted
	depth    int  // how many nouns deep it says what is known of a noun

	uses   map[string]int
	needed map[string]bool   // the variables that some call cannot be said without
	nouns  map[string]string // of the variables that have been mentioned
	tacit  map[string]bool   // the variables that only say which one another is
	// A phrase that is both of these is harder to read than the clause.
	improvised bool // it has words that were made from a name
	tangled    bool // it must refer back to a thing that is not its subject

	described int           // how many variables have been given a noun
	pending   []theory.Term // the conditions of this scope that are still to say
	path      []subject     // the variables that are being described, the outermost first
}

// subject is a variable that is being described.
type subject struct {
	name string
	many bool
}

const anyDepth = 1 << 10

func (n *Narrator) begin(o outline, voice Voice) *speech {
	s := &speech{
		Narrator: n, outline: o, voice: voice, depth: anyDepth, pending: slices.Clone(o.conditions),
		uses:   theory.Occurrences(append(theory.Vars(o.counted), o.conditions...)...),
		needed: map[string]bool{}, nouns: map[string]string{}, tacit: map[string]bool{},
	}
	theory.EachCall(o.conditions, func(call theory.Term, _ bool) {
		ways := s.wordings(plainCall(call), false)
		s.improvised = s.improvised || (ways[0].source == fromName || ways[0].source == fromMoves) && !strings.HasPrefix(call.Name, "$")
		fewest := s.vague(slices.MinFunc(ways, func(a, b wording) int { return s.vague(a) - s.vague(b) }))
		ways = slices.DeleteFunc(ways, func(w wording) bool { return s.vague(w) > fewest })
		for _, name := range theory.VarNames(call) {
			s.needed[name] = s.needed[name] || !slices.ContainsFunc(ways, func(w wording) bool { return !w.needs(name) })
			s.tacit[name] = s.tacit[name] || ways[0].identifies(name)
		}
	})
	return s
}

// plainCall takes always/1 or can_ever/1 off a call.
func plainCall(call theory.Term) theory.Term {
	if (call.Name == alwaysName || call.Name == canEverName) && len(call.Args) == 1 && call.Args[0].Kind == theory.Compound {
		return call.Args[0]
	}
	return call
}

// wordings lists the ways to say a call that leave out nothing that matters, the best first.
func (s *speech) wordings(call theory.Term, denied bool) []wording {
	all := s.lexicon.wordings(call, denied)
	fit := slices.DeleteFunc(slices.Clone(all), func(w wording) bool {
		return !s.terse && !w.namesSides() || slices.ContainsFunc(theory.VarNames(w.head), func(name string) bool {
			return !features.IsSide(name) && !w.mentions(name) && !s.isAnything(w.args[name])
		})
	})
	if len(fit) == 0 && !denied {
		return all
	}
	if s.terse && !denied && len(call.Args) == 0 {
		for _, t := range s.lexicon.templates[call.Predicate()] { // the predicate's own name may be the shortest
			if w, _ := t.match(call); t.source == fromName {
				fit = append(fit, w)
			}
		}
	}
	if s.terse {
		slices.SortStableFunc(fit, func(a, b wording) int { return a.length() - b.length() })
	}
	return fit
}

// isAnything reports whether a term is a variable that the clause uses only once.
func (s *speech) isAnything(t theory.Term) bool {
	return t.Kind == theory.Variable && s.uses[t.Name] <= 1 && !features.IsSide(t.Name)
}

func (s *speech) isNew(t theory.Term) bool {
	return t.Kind == theory.Variable && !features.IsSide(t.Name) && s.nouns[t.Name] == ""
}

func mentions(c theory.Term, variable string) bool { return c.Contains(theory.Var(variable).Equal) }

// take removes from the pending conditions those that suit.
func (s *speech) take(suits func(c theory.Term) bool) (taken []theory.Term) {
	var left []theory.Term
	for _, c := range s.pending {
		if suits(c) {
			taken = append(taken, c)
		} else {
			left = append(left, c)
		}
	}
	s.pending = left
	return taken
}

// waits reports whether a negation or a choice has a variable that another condition must introduce.
func (s *speech) waits(c theory.Term) bool {
	own := theory.Occurrences(c)
	return slices.ContainsFunc(theory.VarNames(c), func(name string) bool {
		return s.isNew(theory.Var(name)) && s.uses[name] > own[name] && s.needed[name] && !s.tacit[name]
	})
}

// describe says all that the pending conditions say of a variable.
func (s *speech) describe(variable, noun string, many bool) things {
	t := things{many: many, noun: noun}
	s.described++
	s.nouns[variable], s.path = noun, append(s.path, subject{variable, many})
	defer func() { s.path = s.path[:len(s.path)-1] }()
	calls := s.take(func(c theory.Term) bool { return c.Kind == theory.Compound && mentions(c, variable) })
	slices.SortStableFunc(calls, func(a, b theory.Term) int { return len(theory.VarNames(a)) - len(theory.VarNames(b)) })
	if at, w := s.bestNoun(calls, variable); at >= 0 {
		if calls[at].Name == alwaysName && !s.lexicon.has(calls[at]) {
			t.adjectives = append(t.adjectives, "permanent")
		}
		s.giveNoun(&t, w, variable)
		calls = slices.Delete(calls, at, at+1)
	}
	isReady := func(c theory.Term) bool { return mentions(c, variable) && !s.waits(c) }
	for _, c := range append(calls, s.take(isReady)...) {
		s.qualify(&t, c, variable)
	}
	for _, c := range s.take(isReady) {
		s.qualify(&t, c, variable)
	}
	if len(s.path) > s.depth && (t.owner != nil || len(t.adjectives) > 0 || t.noun != noun) {
		t.modifiers = nil
	}
	return t
}

// bestNoun finds the call that best says what kind of thing a variable is: one with a noun that
// tells more than the variable's place does, and with the fewest words after it.
func (s *speech) bestNoun(calls []theory.Term, variable string) (at int, best wording) {
	at, least := -1, 0
	hasAdjective := slices.ContainsFunc(calls, func(call theory.Term) bool {
		return len(call.Args) == 1 && s.wordings(call, false)[0].isAdjective(variable)
	})
	for i, call := range calls {
		if call.Name == alwaysName && !s.lexicon.has(call) {
			call = plainCall(call)
		}
		if call.Name == canEverName && !s.lexicon.has(call) || strings.HasPrefix(call.Name, "$") && !s.lexicon.has(call) {
			continue
		}
		ways := s.wordings(call, false)
		if s.terse && ways[0].isAdjective(variable) {
			continue
		}
		if hasAdjective && !s.isFact(call) && slices.ContainsFunc(ways, func(w wording) bool { return !w.isNoun(w.args[w.words[0].text].Name) }) {
			continue // "empty squares that I can play", and not "my empty moves"
		}
		for _, w := range ways {
			if !w.isNoun(variable) || w.isObvious(variable) {
				continue
			}
			if cost := len(theory.VarNames(call))*100 + len(w.words); at < 0 || cost < least {
				at, best, least = i, w, cost
			}
			break
		}
	}
	return at, best
}

// isObvious reports whether a template only says "Square is a square".
func (w wording) isObvious(variable string) bool {
	c := w.complement(variable)
	return len(c) == 2 && isArticle(c[0].text) && c[1].text == nounOf(w.words[0].text)
}

func (w wording) isAdjective(variable string) bool {
	c := w.complement(variable)
	return len(c) > 0 && !c[0].isParameter && !slices.ContainsFunc(c[1:], func(one word) bool { return one.bracket == 0 })
}

// giveNoun takes a thing's noun, and its owner, from a template such as "Square is Player's disc".
func (s *speech) giveNoun(t *things, w wording, variable string) {
	w = s.trim(w, variable)
	words := w.complement(variable)
	switch t.unique = words[0].text == "the"; {
	case isAmount(words):
		s.nouns[variable] = "number"
		s.giveAmount(t, w, variable)
		return
	case words[0].possessive:
		t.owner = s.side(w.args[words[0].text])
	}
	end := 2
	for end < len(words) && words[end].bracket == 0 && !beginsPhrase(words[end].text) {
		end++
	}
	t.noun = ""
	for _, one := range words[1:end] {
		if arg := w.args[one.text]; one.isParameter && arg.IsGround() {
			one.text = s.constant(arg)
		} else if one.isParameter {
			one.text = nounOf(one.text)
			s.nouns[arg.Name] = "kind"
		}
		t.noun = join(t.noun, one.text)
	}
	s.nouns[variable] = t.noun
	tail := words[end:]
	if len(tail) > 1 && tail[0].text == "of" && tail[1].isParameter && s.side(w.args[tail[1].text]) != nil {
		t.owner, tail = s.side(w.args[tail[1].text]), tail[2:]
	}
	before := s.described
	if rest := s.fill(w, tail, variable, new(bool)); len(rest) > 0 {
		if len(rest) > 1 && rest[0] == "that" && !tail[1].isParameter {
			rest[1] = agree(rest[1], number(t.many))
		}
		t.modifiers = append(t.modifiers, modifier{text: join(rest...), bare: isPreposition(rest[0]) && rest[0] != "of", complex: s.described > before})
	}
}

// giveAmount takes a noun from a template such as "Number is how many points Player has banked".
func (s *speech) giveAmount(t *things, w wording, variable string) {
	const opening = 5 // the words up to the noun
	t.noun, t.amount = w.words[opening-1].text, true
	rest := s.fill(w, w.words[opening:], variable, new(bool))
	if len(rest) == 0 {
		return
	}
	switch side := s.side(w.args[w.words[opening].text]); {
	case side != nil && len(rest) == 2 && rest[1] == "has":
		t.owner = side
	case side != nil && len(rest) > 1:
		t.modifiers = append(t.modifiers, modifier{text: join("that", side.does(rest[1]), join(rest[2:]...))})
	case rest[0] == "are":
		t.modifiers = append(t.modifiers, modifier{text: join(rest[1:]...), bare: true})
	default:
		t.modifiers = append(t.modifiers, modifier{text: join("that", join(rest...))})
	}
}

// side returns the words for a term that is a side or a role, or else nil.
func (s *speech) side(t theory.Term) *Side {
	switch {
	case t.Kind == theory.Variable && features.IsSide(t.Name):
		return &s.voice[slices.Index(features.Sides(), t.Name)]
	case t.IsAtom() && t.Name != "" && s.rules.Role(t) >= 0 && s.rules.Solo:
		return &s.voice[0]
	case t.IsAtom() && t.Name != "" && s.rules.Role(t) >= 0:
		return new(Named(s.constant(t)))
	}
	return nil
}

// qualify adds what a condition says of a variable.
func (s *speech) qualify(t *things, c theory.Term, variable string) {
	before := s.described
	add := func(m modifier) {
		m.complex, s.tangled = s.described > before, s.tangled || strings.HasPrefix(m.text, "for which")
		t.modifiers = append(t.modifiers, m)
	}
	switch {
	case s.isObvious(c):
		return
	case c.Kind == theory.Or:
		add(s.either(c, variable, t.many))
		return
	case c.Name == wholeName:
		s.qualifyByWhole(t, c, variable)
		return
	case c.Name == amongName:
		add(modifier{text: s.place(c.Args[1].Args), bare: true})
		return
	}
	said, ok := s.state(c, variable)
	switch {
	case !ok:
		add(modifier{text: ", unless " + s.within(c.Args, func() string { return s.facts(variable) })})
	case said.isPlainly() && len(said.rest) == 0:
	case said.isPlainly() && len(said.rest) == 1 && t.owner == nil && s.ownerCalled(said.rest[0]) != nil:
		t.owner = s.ownerCalled(said.rest[0])
	case said.isPlainly() && len(said.rest) == 1 && isAdjective(said.rest[0]) && c.Name != theory.Equals.Name:
		if !slices.Contains(t.adjectives, said.rest[0]) {
			t.adjectives = slices.Insert(t.adjectives, 0, said.rest[0])
		}
	default:
		add(said.relative(t.many))
	}
}

// isObvious reports whether a condition only says what kind of thing a variable is.
func (s *speech) isObvious(c theory.Term) bool {
	return c.Kind == theory.Compound && len(c.Args) == 1 && s.wordings(c, false)[0].isObvious(c.Args[0].Name)
}

// ownerCalled returns the owner that a word such as "mine" or "partner's" stands for, or nil.
func (s *speech) ownerCalled(word string) *Side {
	for _, side := range []Side{s.voice[0], s.voice[1], {"we", "us", "our", "ours", plural}, {"they", "them", "their", "theirs", plural}} {
		if word == side.alone {
			return &side
		}
	}
	if name, owns := strings.CutSuffix(word, "'s"); owns && !strings.Contains(name, " ") {
		return new(Named(name))
	}
	return nil
}

func isAdjective(word string) bool {
	return !strings.ContainsAny(word, " '") && !oneOf("mine yours ours theirs it")(word)
}

// place says on which cells, or which other constants, a thing is.
func (s *speech) place(examples []theory.Term) string {
	names := make([]string, len(examples))
	for i, example := range examples {
		names[i] = s.constant(example)
	}
	if s.rules.Board.Index(examples[0]) < 0 {
		return "equal to " + strings.Join(names, " or ")
	}
	return "on " + strings.Join(names, " or ")
}

// within says something with other conditions pending.
func (s *speech) within(conditions []theory.Term, say func() string) string {
	outer := s.pending
	s.pending = slices.Clone(conditions)
	defer func() { s.pending = outer }()
	return say()
}

// either words a choice among conditions on a variable.
func (s *speech) either(or theory.Term, variable string, many bool) modifier {
	var options []string
	for _, branch := range or.Args {
		nouns := maps.Clone(s.nouns)
		options = append(options, s.within(branch.Args, func() string {
			if len(branch.Args) > 0 && !slices.ContainsFunc(branch.Args, func(c theory.Term) bool { return mentions(c, variable) }) {
				return "if " + s.facts("")
			}
			calls := s.take(func(c theory.Term) bool { return mentions(c, variable) })
			t := things{many: many}
			for _, c := range calls {
				s.qualify(&t, c, variable)
			}
			var parts []string
			if len(t.adjectives) > 0 {
				parts = append(parts, modifier{text: Series(t.adjectives), bare: true}.full(many))
			}
			for _, m := range t.modifiers {
				parts = append(parts, m.full(many))
			}
			return join(strings.Join(parts, " and "), s.proviso())
		}))
		s.nouns = nouns
	}
	text := strings.Join(slices.DeleteFunc(options, func(option string) bool { return option == "" }), " or ")
	if opening := (modifier{bare: true}).full(many) + " "; strings.HasPrefix(text, opening) {
		text = strings.ReplaceAll(text, " or "+opening, " or ")
	}
	return modifier{text: cmp.Or(text, "that cannot exist")}
}

// proviso says the conditions that are left once a thing has been described.
func (s *speech) proviso() string {
	if len(s.pending) == 0 {
		return ""
	}
	return ", when " + s.facts("")
}

// facts says all the pending conditions as statements. They may speak of a variable that is being described.
func (s *speech) facts(variable string) string {
	var said []string
	for len(s.pending) > 0 {
		if thing := s.firstThing(); thing != "" && variable == "" {
			said = append(said, s.existence(thing, false))
			continue
		}
		at := max(0, slices.IndexFunc(s.pending, func(c theory.Term) bool {
			return c.Kind == theory.Compound && (variable == "" || mentions(c, variable))
		}))
		c := s.pending[at]
		s.pending = slices.Delete(s.pending, at, at+1)
		if !s.isObvious(c) {
			said = append(said, s.fact(c, variable))
		}
	}
	for i := len(said) - 1; i > 0; i-- { // "it is this and that" for "it is this and it is that"
		for _, verb := range []string{" is ", " are "} {
			if subject, _, found := strings.Cut(said[i-1], verb); found && subject != "there" && !strings.Contains(said[i-1], " not ") {
				said[i] = strings.TrimPrefix(said[i], subject+verb)
			}
		}
	}
	if slices.ContainsFunc(said, func(fact string) bool { return strings.Contains(fact, " and ") }) {
		return strings.Join(said, ", and ")
	}
	return cmp.Or(Series(said), "always")
}

// firstThing returns a variable of the first pending call that is best said as "there is a ...", or "".
func (s *speech) firstThing() string {
	at := slices.IndexFunc(s.pending, func(c theory.Term) bool { return c.Kind == theory.Compound })
	if at < 0 {
		return ""
	}
	for _, name := range theory.VarNames(s.pending[at]) {
		hasNoun, _ := s.bestNoun(s.pending[at:at+1], name)
		if s.isNew(theory.Var(name)) && s.nounFor(name) != "number" && (s.uses[name] > 1 && s.needed[name] || hasNoun == 0 && len(s.pending[at].Args) <= 2 || len(s.pending[at].Args) == 1) {
			return name
		}
	}
	return ""
}

// existence says that there is a thing of which the pending conditions hold, or with none that there is not.
func (s *speech) existence(variable string, none bool) string {
	t, quantity := s.describe(variable, s.nounFor(variable), false), withArticle
	if none {
		quantity = func(noun string) string { return "no " + noun }
	}
	switch {
	case t.amount:
		return join("the number of", t.head(), t.tail(false))
	case t.owner != nil:
		return join(t.owner.does("has"), quantity(t.head()), t.tail(false))
	}
	return join("there is", quantity(t.head()), t.tail(false))
}

func (s *speech) fact(c theory.Term, variable string) string {
	switch {
	case c.Kind == theory.Or:
		options := make([]string, len(c.Args))
		for i, branch := range c.Args {
			options[i] = s.within(branch.Args, func() string { return s.facts(variable) })
		}
		return cmp.Or(strings.Join(options, " or "), "never")
	case c.Name == amongName:
		return join(s.mention(c.Args[0], word{text: "Square"}, true, new(bool)), "is", s.place(c.Args[1].Args))
	case c.Name == wholeName:
		s.pending = append(s.pending, c)
		return s.existence(c.Args[0].Name, false)
	}
	if said, ok := s.state(c, variable); ok {
		return said.sentence()
	}
	return s.within(c.Args, func() string {
		for _, name := range theory.VarNames(c) {
			if s.isNew(theory.Var(name)) && s.needed[name] && variable == "" {
				return join(s.existence(name, true), s.proviso())
			}
		}
		return "it is not so that " + s.facts(variable)
	})
}

// nounFor returns the noun that a variable's place in some call gives it.
func (s *speech) nounFor(variable string) string {
	noun := anyValue
	theory.EachCall(s.conditions, func(call theory.Term, _ bool) {
		if call.Name == wholeName && mentions(call.Args[2], variable) {
			noun = call.Args[3].Name
		}
		for _, w := range s.lexicon.wordings(plainCall(call), false)[:1] {
			for _, parameter := range theory.VarNames(w.head) {
				if vague := noun == anyValue || noun == "thing" || noun == "move"; vague && w.args[parameter].Equal(theory.Var(variable)) && nounOf(parameter) != anyValue {
					noun = nounOf(parameter)
				}
			}
		}
	})
	return noun
}
