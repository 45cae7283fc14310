package gdl

import (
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
}

func newSheet(file, text string) (*sheet, error) {
	sentences, err := parse(file, text)
	if err != nil {
		return nil, err
	}
	s := &sheet{file: file, names: namer{maps.Clone(reserved)}}
	for _, sentence := range sentences {
		if err := s.add(sentence); err != nil {
			return nil, sentence.Place.Errorf("%w", err)
		}
	}
	for _, p := range []theory.Predicate{role, legal, next, terminal, goal} {
		if !slices.ContainsFunc(s.rules, func(r rule) bool { return r.head.Calls(p) }) {
			return nil, fmt.Errorf("%s: the sheet has no rule for %q", file, p.Name)
		}
	}
	if err := s.checkRoles(); err != nil {
		return nil, err
	}
	s.rules = needed(s.rules, role, initial, legal, next, terminal, goal)
	if err := s.spellOutFluents(); err != nil {
		return nil, err
	}
	s.rename()
	s.domains = findDomains(s.rules)
	s.rules = without(s.rules, func(p theory.Predicate) bool { return p != theory.Equals && !s.domains.possible[p] })
	s.fluents = slices.DeleteFunc(s.fluents, func(p theory.Predicate) bool { return !s.domains.possible[p] })
	return s, nil
}

func (s *sheet) add(sentence theory.Sentence) error {
	t := variables(sentence.Term)
	head, written := t, []theory.Term(nil)
	if t.Name == "<=" && len(t.Args) > 0 {
		head, written = t.Args[0], t.Args[1:]
	}
	if err := checkCall(head); err != nil {
		return err
	}
	switch {
	case head.Calls(sees):
		return fmt.Errorf("the game has hidden information (%q), and Zenith takes only games of perfect information", sees.Name)
	case slices.Contains([]string{isTrue.Name, does.Name, distinct.Name, "not", "or", "and"}, head.Name):
		return fmt.Errorf("%q cannot be the head of a rule", head.Name)
	case head.Calls(role) && (len(written) > 0 || !head.IsGround()):
		return fmt.Errorf("each role must be given as a plain fact")
	case head.Calls(role) && !slices.ContainsFunc(s.roles, head.Args[0].Equal):
		s.roles = append(s.roles, head.Args[0])
	case head.Name == "base" || head.Name == "input": // worked out from the other rules
		return nil
	}
	bodies, err := alternatives(theory.Make("and", written...), false)
	for _, body := range bodies {
		r := rule{head, body, sentence.Place}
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

func (s *sheet) checkRoles() error {
	switch {
	case slices.ContainsFunc(s.roles, func(t theory.Term) bool { return strings.EqualFold(t.Name, "random") }):
		return fmt.Errorf("%s: the game has chance (the role \"random\"), and Zenith takes only games without it", s.file)
	case len(s.roles) > 2:
		return fmt.Errorf("%s: the game has more than two players (%s), and Zenith takes one or two", s.file, theory.Join(s.roles))
	}
	return nil
}

// spellOutFluents finds the kinds of fact, and repeats for each a rule that has a variable for a fact.
func (s *sheet) spellOutFluents() error {
	s.domains = findDomains(s.rules)
	for _, symbol := range s.domains.at(isTrue, 0) {
		if symbol.Kind != theory.Compound {
			return fmt.Errorf("%s: the number %s is used as a fact of the state", s.file, symbol)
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
		facts[p] = s.names.predicate(p.Name, "_has")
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
