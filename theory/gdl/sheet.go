package gdl

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"zenith/theory"
)

// maxRules is the most rules that a sheet may have, once each "or" is written out.
const maxRules = 20_000

// sheet is a game on its way from GDL to a theory. A fact of the state is called like any relation.
type sheet struct {
	file    string
	rules   []rule
	roles   []theory.Term
	fluents []theory.Predicate // of the state
	names   namer
	domains domains
	board   *board // nil if it has none
	helpers map[theory.Predicate]helper
}

func newSheet(file, text string) (*sheet, error) {
	sentences, err := parse(file, text)
	if err != nil {
		return nil, err
	}
	s := &sheet{file: file, names: namer{maps.Clone(reserved)}}
	if err := s.addAll(sentences); err != nil {
		return nil, err
	}
	if err := s.spellOutFluents(); err != nil {
		return nil, err
	}
	s.rename()
	s.scoreTimeOuts()
	if err := s.stratify(); err != nil {
		return nil, err
	}
	s.domains = findDomains(s.rules)
	for _, p := range []theory.Predicate{legal, next, terminal, goal} {
		if !s.domains.possible[p] {
			return nil, s.placeOf(p).Errorf("no rule for %q can ever apply; is a name in its conditions misspelt?", p.Name)
		}
	}
	s.rules = without(s.rules, func(p theory.Predicate) bool { return p != theory.Equals && !s.domains.possible[p] })
	s.fluents = slices.DeleteFunc(s.fluents, func(p theory.Predicate) bool { return !s.domains.possible[p] })
	return s, nil
}

// addAll keeps the rules that play depends on. A mistake in "base" or "input" counts only if they are among those.
func (s *sheet) addAll(sentences []theory.Sentence) error {
	pardoned := map[theory.Predicate]error{}
	for _, sentence := range sentences {
		head, written := variables(sentence.Term), []theory.Term(nil)
		if head.Name == "<=" && len(head.Args) > 0 {
			head, written = head.Args[0], head.Args[1:]
		}
		err := s.add(head, written, sentence.Place)
		if err != nil && head.Name != "base" && head.Name != "input" {
			return sentence.Place.Errorf("%w", err)
		}
		if err != nil {
			pardoned[head.Predicate()] = sentence.Place.Errorf("%w", err)
		}
	}
	definitions := byHead(s.rules)
	for _, p := range []theory.Predicate{role, legal, next, terminal, goal} {
		if definitions[p] == nil {
			return fmt.Errorf("%s: the sheet has no rule for %q", s.file, p.Name)
		}
	}
	if seen := definitions[sees]; seen != nil && !slices.ContainsFunc(seen, showsEveryMove) {
		return seen[0].place.Errorf("the game has hidden information: no rule for %q shows every move to every role, and Zenith takes only games of perfect information", sees.Name)
	}
	if players := s.players(); len(players) > 2 {
		return definitions[role][2].place.Errorf("the game has more than two players (%s), and Zenith takes one or two", theory.Join(players))
	}
	s.rules = needed(s.rules, role, initial, legal, next, terminal, goal)
	var err error
	for _, r := range s.rules {
		theory.EachCall(r.body, func(call theory.Term, _ bool) { err = cmp.Or(err, pardoned[call.Predicate()]) })
	}
	return err
}

func (s *sheet) add(head theory.Term, written []theory.Term, place theory.Place) error {
	if err := checkCall(head); err != nil {
		return err
	}
	switch {
	case slices.Contains([]string{isTrue.Name, does.Name, distinct.Name, "not", "or", "and"}, head.Name):
		return fmt.Errorf("%q cannot be the head of a rule", head.Name)
	case head.Calls(role) && (len(written) > 0 || !head.IsGround()):
		return fmt.Errorf("each role must be given as a plain fact")
	case head.Calls(role) && s.isRole(head.Args[0]):
		return nil
	case head.Calls(role):
		s.roles = append(s.roles, head.Args[0])
	}
	bodies, err := alternatives(theory.Make("and", written...), false)
	for _, body := range bodies {
		r := rule{head, body, place}
		bound := theory.VarNames(r.positives()...)
		for _, name := range theory.VarNames(r.terms()...) {
			if !slices.Contains(bound, name) {
				return fmt.Errorf("no positive condition gives ?%s a value", strings.ToLower(name))
			}
		}
		s.rules = append(s.rules, r)
	}
	if len(s.rules) > maxRules {
		return errTooManyRules
	}
	return err
}

func (s *sheet) isRole(t theory.Term) bool { return slices.ContainsFunc(s.roles, t.Equal) }

func (s *sheet) areRoles(terms []theory.Term) bool {
	return !slices.ContainsFunc(terms, func(t theory.Term) bool { return !s.isRole(t) })
}

func (s *sheet) players() []theory.Term {
	return slices.DeleteFunc(slices.Clone(s.roles), chanceRole.Equal)
}

// placeOf returns the line of the first rule for a relation, or for a fact of the state, or else that of the first role.
func (s *sheet) placeOf(p theory.Predicate) theory.Place {
	for _, r := range s.rules {
		if r.place.Line > 0 && (r.head.Calls(p) || (holdsFluent(r.head) || r.head.Calls(theory.Next)) && r.head.Args[len(r.head.Args)-1].Calls(p)) {
			return r.place
		}
	}
	return s.placeOf(role)
}

// scoreTimeOuts gives 0 to a role that has no goal when a clock ends the game, as some sheets forget to.
// It leaves alone a sheet whose goals ask about that clock, or hold by default.
func (s *sheet) scoreTimeOuts() {
	goals, scoring := byHead(s.rules)[goal], needed(s.rules, goal)
	if slices.ContainsFunc(goals, func(r rule) bool {
		return !r.withBody(r.positives()).calls(func(p theory.Predicate) bool { return p != role })
	}) {
		return
	}
	player, scored := theory.Var("Player"), ""
	for _, end := range byHead(s.rules)[terminal] {
		if len(end.body) != 1 || len(end.body[0].Args) != 1 || !end.body[0].IsGround() || !slices.Contains(s.fluents, end.body[0].Predicate()) ||
			slices.ContainsFunc(scoring, func(r rule) bool { return r.calls(end.body[0].Calls) }) {
			continue
		}
		if scored == "" {
			scored = s.names.fresh("has_goal")
			for _, r := range goals {
				s.rules = append(s.rules, rule{theory.Make(scored, r.head.Args[0]), r.body, r.place})
			}
		}
		body := []theory.Term{end.body[0], theory.Make(role.Name, player), theory.NotAll(theory.Make(scored, player))}
		s.rules = append(s.rules, rule{theory.Make(goal.Name, player, theory.Int(0)), body, end.place})
	}
}

var errTooManyRules = fmt.Errorf("the sheet has more than the limit of %d rules, with each \"or\" written out", maxRules)

func checkCall(call theory.Term) error {
	if call.Kind != theory.Compound {
		return fmt.Errorf("%s stands where a relation should", call)
	}
	for _, p := range arities {
		if p.Name == call.Name && !call.Calls(p) {
			return fmt.Errorf("%q takes %d arguments, not %d", p.Name, p.Arity, len(call.Args))
		}
	}
	return nil
}

// alternatives writes a condition, or its negation, as conjunctions of which one must hold.
func alternatives(c theory.Term, negated bool) ([][]theory.Term, error) {
	if err := checkCall(c); err != nil {
		return nil, err
	}
	switch {
	case c.Name == "not":
		return alternatives(c.Args[0], !negated)
	case c.Calls(distinct) && negated:
		return [][]theory.Term{{equal(c.Args[0], c.Args[1])}}, nil
	case c.Calls(distinct):
		return [][]theory.Term{{differ(c.Args[0], c.Args[1])}}, nil
	case c.Calls(next) || c.Calls(initial):
		return nil, fmt.Errorf("%q cannot be a condition", c.Name)
	case c.Name != "or" && c.Name != "and" && negated:
		return [][]theory.Term{{theory.NotAll(c)}}, nil
	case c.Name != "or" && c.Name != "and":
		return [][]theory.Term{{c}}, nil
	}
	either := (c.Name == "or") != negated
	var all [][]theory.Term
	if !either {
		all = [][]theory.Term{nil}
	}
	for _, part := range c.Args {
		ways, err := alternatives(part, negated)
		if err != nil {
			return nil, err
		}
		if !either {
			if len(all)*len(ways) > maxRules {
				return nil, errTooManyRules
			}
			ways, all = product(all, ways), nil
		}
		if all = append(all, ways...); len(all) > maxRules {
			return nil, errTooManyRules
		}
	}
	return all, nil
}

// product joins each of some lists to each of some others.
func product(firsts, seconds [][]theory.Term) [][]theory.Term {
	var all [][]theory.Term
	for _, first := range firsts {
		for _, second := range seconds {
			all = append(all, slices.Concat(first, second))
		}
	}
	return all
}

// spellOutFluents finds the kinds of fact, and repeats for each a rule that has a variable for a fact.
func (s *sheet) spellOutFluents() error {
	s.domains = findDomains(s.rules)
	for _, symbol := range s.domains.at(isTrue, 0) {
		if symbol.Kind != theory.Compound {
			return s.placeOf(initial).Errorf("the number %s is used as a fact of the state", symbol)
		}
		s.fluents = append(s.fluents, symbol.Predicate())
	}
	var spelt []rule
	for open := s.rules; len(open) > 0; open = open[1:] {
		r, variable := open[0], ""
		theory.EachCall(r.terms(), func(call theory.Term, _ bool) {
			if holdsFluent(call) && call.Args[0].Kind == theory.Variable {
				variable = call.Args[0].Name
			}
		})
		if variable == "" {
			spelt = append(spelt, r)
			continue
		}
		for _, p := range s.fluents {
			var args []theory.Term
			for range p.Arity {
				args = append(args, r.freshVariable("Any", args...))
			}
			open = append(open, r.replace(theory.Bindings{variable: theory.Make(p.Name, args...)}))
		}
		if len(open)+len(spelt) > maxRules {
			return r.place.Errorf("%w", errTooManyRules)
		}
	}
	s.rules = spelt
	return nil
}

func holdsFluent(call theory.Term) bool {
	return call.Calls(isTrue) || call.Calls(next) || call.Calls(initial)
}

// rename gives everything its name in Prolog, and writes (true f) as a call of f.
func (s *sheet) rename() {
	facts, relations := map[theory.Predicate]string{}, map[theory.Predicate]string{}
	for i, p := range s.fluents {
		facts[p] = s.names.predicate(p.Name, factSuffix)
		s.fluents[i].Name = facts[p]
	}
	for i, name := range s.roles {
		s.roles[i] = renameArguments(theory.ListOf(name), facts).Args[0]
	}
	rename := func(call theory.Term) theory.Term {
		p := call.Predicate()
		call = renameArguments(call, facts)
		switch {
		case p == isTrue && !slices.Contains(s.fluents, call.Args[0].Predicate()):
			return theory.Make(neverName)
		case p == isTrue:
			return call.Args[0]
		case p == theory.Equals || slices.Contains(arities, p):
			return call
		case relations[p] == "":
			relations[p] = s.names.predicate(p.Name, "_of")
		}
		return theory.Make(relations[p], call.Args...)
	}
	for i, r := range s.rules {
		r.head = rename(r.head)
		s.rules[i] = r.mapCalls(rename)
	}
}

func renameArguments(call theory.Term, facts map[theory.Predicate]string) theory.Term {
	return call.With(rewriteAll(call.Args, func(t theory.Term) theory.Term {
		if name, isFact := facts[t.Predicate()]; isFact {
			return theory.Make(name, t.Args...)
		}
		return theory.Make(strings.ToLower(t.Name), t.Args...)
	}))
}
