package phrase

import (
	"fmt"
	"slices"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// outline is a clause rewritten so that it can be said.
type outline struct {
	source     features.Clause
	counted    []string
	conditions []theory.Term
	mirrored   bool // it names cells that stand for their mirror images too
	amount     bool // it counts from 1 to the value of its counted variable
}

// The conditions that only an outline has.
const (
	wholeName = "$whole" // (Whole, Noun, Parts, NounOfAPart): the parts make up a thing such as a line
	amongName = "$among" // (Variable, Constants)
)

// preparer rewrites one clause.
type preparer struct {
	*Narrator
	fresh    int
	mirrored bool
}

func (n *Narrator) outline(c features.Clause) outline {
	p := &preparer{Narrator: n}
	o := outline{source: c, counted: slices.Clone(c.Vars), conditions: c.Conditions}
	o.conditions = p.unfold(o.conditions, 0)
	o.countAmount()
	o.countTerms()
	o.conditions, o.counted = p.scope(o.conditions, features.Sides(), o.counted)
	o.mirrored = p.mirrored && n.rules.Symmetries.Len() > 1
	for _, whole := range o.conditions {
		if whole.Name != wholeName {
			continue
		}
		parts := theory.VarNames(whole.Args[2])
		if others := slices.DeleteFunc(slices.Clone(o.counted), func(name string) bool { return slices.Contains(parts, name) }); len(o.counted)-len(others) > 1 {
			o.counted = append([]string{whole.Args[0].Name}, others...)
		}
	}
	return o
}

// countAmount reads "each K from 1 to N" as the amount N, which is summed over any other counted variables.
func (o *outline) countAmount() {
	for i, c := range o.conditions {
		if !c.Calls(compile.Between) || !c.Args[0].Equal(theory.Int(1)) || len(theory.VarNames(c)) != 2 {
			continue
		}
		if unit := c.Args[2].Name; slices.Contains(o.counted, unit) && theory.Occurrences(o.conditions...)[unit] == 1 && c.Args[1].Kind == theory.Variable {
			o.counted, o.conditions, o.amount = []string{c.Args[1].Name}, slices.Delete(slices.Clone(o.conditions), i, i+1), true
			return
		}
	}
}

// countTerms reads the parts of a term such as move(From, To) as one thing, if all that is asked of them is that they be counted.
func (o *outline) countTerms() {
	uses := theory.Occurrences(o.conditions...)
	for i, c := range o.conditions {
		for k, arg := range c.Args {
			parts := theory.VarNames(arg)
			isFree := func(name string) bool { return uses[name] == 1 && slices.Contains(o.counted, name) }
			if c.Kind == theory.Compound && arg.Kind == theory.Compound && len(parts) > 1 && !slices.ContainsFunc(parts, func(name string) bool { return !isFree(name) }) {
				o.counted = append(parts[:1:1], slices.DeleteFunc(o.counted, func(name string) bool { return slices.Contains(parts, name) })...)
				o.conditions[i] = c.With(slices.Replace(slices.Clone(c.Args), k, k+1, theory.Var(parts[0])))
			}
		}
	}
}

func (p *preparer) newVariable(like string) theory.Term {
	p.fresh++
	return theory.Var(fmt.Sprintf("%s#%d", like, p.fresh))
}

// scope tidies a conjunction, and gives its own variables names that no other has. It keeps those
// that are counted, but for any that an example fixes.
func (p *preparer) scope(conditions []theory.Term, outer, counted []string) ([]theory.Term, []string) {
	conditions, counted = p.pin(conditions, outer, counted)
	conditions = p.lexicon.join(p.equate(conditions, slices.Concat(outer, counted)), slices.Concat(outer, counted))
	var tidy []theory.Term
	for i, c := range conditions {
		if c.Kind == theory.Not || c.Kind == theory.Or {
			c = p.inner(c, slices.Concat(outer, counted, theory.Shared(conditions, i, slices.Concat(outer, counted))))
		} else if noun, parts := p.whole(c); parts != nil {
			c = theory.Make(wholeName, wholeOf(parts), theory.Make(noun), theory.ListOf(parts...), theory.Make(p.partNoun(c)))
		}
		if !p.goesWithoutSaying(c, conditions) && !slices.ContainsFunc(tidy, c.Equal) {
			tidy = append(tidy, c)
		}
	}
	return tidy, counted
}

// wholeOf returns the variable for the thing that some parts make up.
func wholeOf(parts []theory.Term) theory.Term { return theory.Var("Whole#" + theory.Join(parts)) }

func (p *preparer) inner(c theory.Term, outer []string) theory.Term {
	apart := func(conditions []theory.Term) []theory.Term {
		own := theory.Bindings{}
		for _, name := range theory.VarNames(conditions...) {
			if !slices.Contains(outer, name) {
				own[name] = p.newVariable(name)
			}
		}
		conditions, _ = p.scope(own.ReplaceAll(conditions), outer, nil)
		return conditions
	}
	if c.Kind == theory.Not {
		return c.With(apart(c.Args))
	}
	branches := make([]theory.Term, len(c.Args))
	for i, branch := range c.Args {
		branches[i] = theory.AllOf(apart(branch.Args)...)
	}
	return mergeExamples(c.With(branches))
}

// mergeExamples turns a choice among the examples of one variable into a single condition.
func mergeExamples(or theory.Term) theory.Term {
	var examples []theory.Term
	for _, branch := range or.Args {
		if len(branch.Args) != 1 || branch.Args[0].Name != amongName || !branch.Args[0].Args[0].Equal(or.Args[0].Args[0].Args[0]) {
			return or
		}
		examples = append(examples, branch.Args[0].Args[1].Args...)
	}
	if len(examples) == 0 {
		return or
	}
	return theory.Make(amongName, or.Args[0].Args[0].Args[0], theory.ListOf(examples...))
}

// pin puts the examples of symmetric/2 in the place of their variables. A variable that is the only
// cell counted, or that is bound outside, stays.
func (p *preparer) pin(conditions []theory.Term, outer, counted []string) ([]theory.Term, []string) {
	examples, kept := theory.Bindings{}, []theory.Term(nil)
	for _, c := range conditions {
		if !c.Calls(theory.Symmetric) || len(c.Args[0].Args) != len(c.Args[1].Args) {
			kept = append(kept, c)
			continue
		}
		p.mirrored = true
		for i, v := range c.Args[0].Args {
			switch example := c.Args[1].Args[i]; {
			case v.Kind != theory.Variable || features.IsSide(v.Name):
				kept = append(kept, theory.Make(theory.Equals.Name, v, example))
			case slices.Contains(outer, v.Name) || slices.Equal(counted, []string{v.Name}) && p.rules.Board.Index(example) >= 0:
				kept = append(kept, theory.Make(amongName, v, theory.ListOf(example)))
			default:
				examples[v.Name] = example
			}
		}
	}
	return examples.ReplaceAll(kept), theory.VarNames(examples.ReplaceAll(theory.Vars(counted))...)
}

// equate replaces each variable that an equation defines, unless it is to be kept.
func (p *preparer) equate(conditions []theory.Term, keep []string) []theory.Term {
	for i, c := range conditions {
		var sides [2]theory.Term
		if other, ok := p.otherSide(c); ok {
			sides = [2]theory.Term{c.Args[1], other}
		} else if c.Calls(theory.Equals) {
			sides = [2]theory.Term(c.Args)
		} else {
			continue
		}
		rest := slices.Delete(slices.Clone(conditions), i, i+1)
		if sides[0].Equal(sides[1]) {
			return p.equate(rest, keep)
		}
		for k, v := range sides {
			if value := sides[1-k]; v.Kind == theory.Variable && !slices.Contains(keep, v.Name) && !value.Contains(v.Equal) {
				return p.equate(theory.Bindings{v.Name: value}.ReplaceAll(rest), keep)
			}
		}
		if sides[0].Kind == theory.Compound && sides[0].SameFunctor(sides[1]) {
			for k := range sides[0].Args {
				rest = append(rest, theory.Make(theory.Equals.Name, sides[0].Args[k], sides[1].Args[k]))
			}
			return p.equate(rest, keep)
		}
	}
	return conditions
}

// otherSide returns the side that a call such as opponent(Player, X) gives to its second argument.
func (p *preparer) otherSide(c theory.Term) (theory.Term, bool) {
	if c.Kind != theory.Compound || !p.opposes[c.Predicate()] || c.Args[0].Kind != theory.Variable || !features.IsSide(c.Args[0].Name) {
		return c, false
	}
	return theory.Var(features.Sides()[1-slices.Index(features.Sides(), c.Args[0].Name)]), true
}

func (p *preparer) goesWithoutSaying(c theory.Term, conditions []theory.Term) bool {
	isRoles := c.Calls(theory.Role) || c.Kind == theory.Compound && p.opposes[c.Predicate()] && theory.Occurrences(conditions...)[c.Args[1].Name] == 1
	return isRoles && c.Args[0].Kind == theory.Variable
}

func (p *preparer) partNoun(c theory.Term) string {
	return nounOf(p.lexicon.wordings(c, false)[0].head.Args[0].Name)
}

// whole returns the noun and the parts of a call whose words are "there is a line through A, B and C".
func (p *preparer) whole(c theory.Term) (noun string, parts []theory.Term) {
	if c.Kind != theory.Compound || len(c.Args) < 2 || !p.lexicon.has(c) {
		return "", nil
	}
	w := p.lexicon.wordings(c, false)[0]
	through := slices.IndexFunc(w.words, func(w word) bool { return w.text == "through" })
	if through < 4 || w.words[0].text != "there" {
		return "", nil
	}
	for i, one := range w.words {
		if one.isParameter {
			parts = append(parts, w.args[one.text])
		} else if i > 2 && i < through {
			noun = join(noun, one.text)
		}
	}
	return noun, parts
}
