package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// Narrator says a theory's clauses in English. Goroutines may share it.
type Narrator struct {
	phrases   map[theory.Predicate]phrase
	symmetric bool // the game has a symmetry
}

// NewNarrator reads the phrases in a theory's comments.
func NewNarrator(rules *compile.Rules) Narrator {
	phrases := plainPhrases(rules.Theory)
	maps.Copy(phrases, piecePhrases(rules))
	maps.Copy(phrases, readPhrases(commonPhrases+rules.Theory.Source))
	return Narrator{phrases, rules.Symmetries.Len() > 1}
}

func (n Narrator) phrase(p theory.Predicate) phrase {
	if found, ok := n.phrases[p]; ok {
		return found
	}
	return plainPhrase(p)
}

// Sentence says what a clause counts.
func (n Narrator) Sentence(c features.Clause) string {
	if cells := c.Cells(); cells != nil {
		return "A table with a weight for each way to fill " + series(names(cells)) + ", summed over its symmetric copies."
	}
	c, s := n.begin(c)
	if len(c.Vars) == 0 && (c.Shape.Kind != features.AtLeast || c.Shape.Threshold == 1) {
		return "Whether" + s.claim(c.Conditions, features.Sides()) + "."
	}
	counted := s.counted(c)
	switch c.Shape.Kind {
	case features.Parity:
		return "Whether there is an odd number of " + counted + "."
	case features.SquareRoot:
		return "The square root of the number of " + counted + "."
	case features.AtLeast:
		return fmt.Sprintf("Whether there are %d or more %s.", c.Shape.Threshold, counted)
	default:
		return "The number of " + counted + "."
	}
}

// Gist says only what a clause asks for, for a list in which Sentence's openings would be clutter.
func (n Narrator) Gist(c features.Clause) string {
	if cells := c.Cells(); cells != nil {
		return "table of " + strings.Join(names(cells), " ")
	}
	c, s := n.begin(c)
	conditions := c.Conditions
	if pinned, _ := c.Pins(); pinned != nil && len(conditions) > 1 {
		conditions = byExample(c)
	}
	given := slices.Concat(features.Sides(), c.Vars)
	return s.all(conditions, append(given, s.introduced(conditions, given)...))
}

// initials shortens the names of a clause's variables to a letter and perhaps a number, as in algebra.
func initials(c features.Clause) theory.Bindings {
	short, taken := theory.Bindings{}, []string(nil)
	pinned, _ := c.Pins() // these come last, since their examples will mostly stand for them
	others := slices.DeleteFunc(theory.AddVarNames(c.Vars, c.Conditions...), func(name string) bool { return slices.Contains(pinned, name) })
	for _, name := range append(others, pinned...) {
		if !features.IsSide(name) {
			letters := strings.TrimRight(name, "0123456789")
			initial := strings.ToUpper(string([]rune(strings.TrimLeft(letters, "_#") + "X")[0]))
			taken = append(taken, features.FreshName(initial+name[len(letters):], taken))
			short[name] = theory.Var(taken[len(taken)-1])
		}
	}
	return short
}

// speech is a Narrator at work on one clause.
type speech struct {
	Narrator
	uses map[string]int // of each variable
}

func (n Narrator) begin(c features.Clause) (features.Clause, speech) {
	if pinned, _ := c.Pins(); pinned != nil && len(c.Conditions) > 1 && !n.symmetric { // each stands for its example alone
		c.Conditions = byExample(c)
		c.Vars = slices.DeleteFunc(slices.Clone(c.Vars), func(name string) bool { return slices.Contains(pinned, name) })
	}
	c = c.Rename(initials(c))
	return c, speech{n, theory.Occurrences(append(theory.Vars(c.Vars), c.Conditions...)...)}
}

// counted names the things that a clause counts.
func (s speech) counted(c features.Clause) string {
	pinned, _ := c.Pins()
	pinned = slices.DeleteFunc(pinned, features.IsSide)
	if len(c.Conditions) == 1 || pinned == nil || !slices.Equal(slices.Sorted(slices.Values(pinned)), slices.Sorted(slices.Values(c.Vars))) {
		return s.choices(c.Vars, c.Conditions, features.Sides())
	}
	return "symmetric copies of the pattern in which" + s.claim(byExample(c), features.Sides())
}

// byExample returns the other conditions of a clause that has pins, with the examples in their place.
func byExample(c features.Clause) []theory.Term {
	pinned, examples := c.Pins()
	example, sides := theory.Bindings{}, []theory.Term(nil)
	for i, name := range pinned {
		if features.IsSide(name) {
			sides = append(sides, theory.Make(theory.Equals.Name, theory.Var(name), examples[i]))
		} else {
			example[name] = examples[i]
		}
	}
	return append(sides, example.ReplaceAll(c.Conditions[1:])...)
}

func (s speech) choices(vars []string, conditions []theory.Term, given []string) string {
	subject := "ways to choose " + cmp.Or(s.named(vars, conditions), "nothing")
	if len(vars) == 1 {
		subject = plural(s.noun(vars[0], conditions)) + " " + vars[0]
	}
	return subject + " such that" + s.claim(conditions, slices.Concat(given, vars))
}

// named lists some variables, each after its noun unless the one before has the same.
func (s speech) named(vars []string, conditions []theory.Term) string {
	items, last := slices.Clone(vars), ""
	for i, name := range vars {
		if noun := s.noun(name, conditions); noun != last {
			if last = noun; i+1 < len(vars) && s.noun(vars[i+1], conditions) == noun {
				noun = plural(noun)
			}
			items[i] = noun + " " + name
		}
	}
	return series(items)
}

// noun returns the word for what a variable ranges over.
func (s speech) noun(name string, conditions []theory.Term) string {
	noun := ""
	theory.EachCall(conditions, func(call theory.Term, _ bool) {
		p, ok := s.phrases[call.Predicate()]
		if at := slices.IndexFunc(call.Args, theory.Var(name).Equal); ok && at >= 0 && (noun == "" || noun == "value") {
			noun = p.noun(at)
		}
	})
	return cmp.Or(noun, "value")
}

// claim says that some conditions hold for some values of their own variables. It begins with a
// space or a comma.
func (s speech) claim(conditions []theory.Term, given []string) string {
	c := features.Clause{Conditions: conditions}
	if pinned, _ := c.Pins(); pinned != nil && len(conditions) > 1 && s.symmetric && !slices.ContainsFunc(pinned, func(name string) bool { return slices.Contains(given, name) && !features.IsSide(name) }) {
		return ", up to symmetry, " + strings.TrimLeft(s.claim(byExample(c), given), ", ")
	}
	own := s.introduced(conditions, given)
	if len(own) == 0 {
		return " " + s.all(conditions, given)
	}
	return ", for some " + s.named(own, conditions) + ", " + s.all(conditions, slices.Concat(given, own))
}

// introduced lists the new variables that some conditions bind, and that must be named since they recur.
func (s speech) introduced(conditions []theory.Term, given []string) []string {
	var own []string
	for i, c := range conditions {
		vars := theory.VarNames(c)
		if c.Kind != theory.Compound || c.Calls(theory.Count) {
			vars = theory.Shared(conditions, i, given)
		}
		for _, name := range vars {
			if s.uses[name] > 1 && !slices.Contains(given, name) && !slices.Contains(own, name) {
				own = append(own, name)
			}
		}
	}
	return own
}

func (s speech) all(conditions []theory.Term, given []string) string {
	parts := make([]string, len(conditions))
	for i, c := range conditions {
		parts[i] = s.condition(c, given)
	}
	if last := len(parts) - 1; last > 0 {
		parts[last] = "and " + parts[last]
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing more is asked")
}

// group is claim for conditions that stand inside another.
func (s speech) group(conditions []theory.Term, given []string) string {
	text := strings.TrimLeft(s.claim(conditions, given), ", ")
	if len(conditions) > 1 {
		return "(" + text + ")"
	}
	return text
}

func (s speech) condition(c theory.Term, given []string) string {
	switch {
	case c.Kind == theory.Or && len(c.Args) == 0:
		return "the impossible happens"
	case c.Kind == theory.Or && choosesExamples(c.Args):
		var calls []theory.Term
		for _, branch := range c.Args {
			calls = append(calls, branch.Args[0])
		}
		return s.pins(calls...)
	case c.Kind == theory.Or:
		branches := make([]string, len(c.Args))
		for i, branch := range c.Args {
			branches[i] = s.group(branch.Args, given)
		}
		return "either " + strings.Join(branches, " or ")
	case c.Kind == theory.Not:
		return s.negation(c.Args, given)
	case c.Calls(theory.Symmetric):
		return s.pins(c)
	case c.Calls(theory.Count):
		return fmt.Sprintf("%s is the number of (%s)", c.Args[2], s.choices(theory.VarNames(c.Args[0]), c.Args[1].Args, given))
	default:
		return s.say(c, s.pieces(c), "some")
	}
}

// pins says that some variables take the example of one of some calls of symmetric/2.
func (s speech) pins(calls ...theory.Term) string {
	vars, skipped, hedge := names(calls[0].Args[0].Args), 0, ""
	if s.symmetric {
		hedge = " up to symmetry"
	}
	if len(vars) > 1 && features.IsSide(vars[0]) {
		skipped, hedge = 1, fmt.Sprintf("%s with the %s as %s", hedge, strings.ToLower(vars[0]), calls[0].Args[1].Args[0])
	}
	var options []string
	for _, call := range calls {
		options = append(options, series(names(call.Args[1].Args[skipped:])))
	}
	if vars = vars[skipped:]; len(vars) > 1 {
		return series(vars) + " are " + strings.Join(options, ", or ") + hedge
	}
	return series(vars) + " is " + strings.Join(options, " or ") + hedge
}

// choosesExamples reports whether each branch only pins the same variables, and a side to the same role.
func choosesExamples(branches []theory.Term) bool {
	vars, examples := features.Clause{Conditions: branches[0].Args}.Pins()
	return vars != nil && !slices.ContainsFunc(branches, func(b theory.Term) bool {
		others, theirs := features.Clause{Conditions: b.Args}.Pins()
		return len(b.Args) != 1 || !slices.Equal(others, vars) || features.IsSide(vars[0]) && !theirs[0].Equal(examples[0])
	})
}

func (s speech) negation(conditions []theory.Term, given []string) string {
	if own := s.introduced(conditions, given); len(own) > 0 {
		opening := "there is no "
		if len(own) > 1 {
			opening = "there are no "
		}
		return opening + s.named(own, conditions) + " such that " + s.group(conditions, slices.Concat(given, own))
	}
	if len(conditions) == 1 && conditions[0].Kind == theory.Compound && !conditions[0].Calls(theory.Symmetric) && !conditions[0].Calls(theory.Count) {
		call, pieces, open := conditions[0], s.pieces(conditions[0]), 0
		for _, one := range pieces {
			if one.parameter >= 0 && call.Args[one.parameter].Contains(s.anything) {
				open++
			}
		}
		if open == 0 && deny(pieces) || open == 1 {
			return s.say(call, pieces, "no")
		}
	}
	return "it is not so that " + s.group(conditions, given)
}

// anything reports whether a term is a variable that the clause uses only once.
func (s speech) anything(t theory.Term) bool {
	return t.Kind == theory.Variable && s.uses[t.Name] == 1 && !features.IsSide(t.Name)
}

func (s speech) pieces(call theory.Term) []piece {
	return s.phrase(call.Predicate()).needed(func(parameter int) bool { return s.anything(call.Args[parameter]) })
}

// say fills in a call's phrase. The article goes before an argument that could be anything.
func (s speech) say(call theory.Term, pieces []piece, article string) string {
	var out strings.Builder
	for _, one := range pieces {
		if out.WriteString(one.words); one.parameter < 0 {
			continue
		}
		switch arg := call.Args[one.parameter]; {
		case s.anything(arg):
			out.WriteString(article + " " + s.phrase(call.Predicate()).noun(one.parameter))
		case arg.Contains(s.anything):
			out.WriteString(article + " " + arg.String())
		case arg.Kind == theory.Variable && features.IsSide(arg.Name):
			out.WriteString("the " + strings.ToLower(arg.Name))
		default:
			out.WriteString(arg.String())
		}
	}
	return out.String()
}

func plural(noun string) string {
	if strings.HasSuffix(noun, "s") || strings.HasSuffix(noun, "x") || strings.HasSuffix(noun, "ch") {
		return noun + "es"
	}
	return noun + "s"
}

// series writes "a", "a and b", or "a, b and c".
func series(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
