package features

import (
	"errors"
	"fmt"
	"slices"

	"zenith/theory"
)

// readForm gives a feature the shape that a weighed_as fact names.
func readForm(f *Feature, args []theory.Term) error {
	for kind, name := range formNames {
		if args[0].Equal(theory.Make(name)) && f.Clause.Shape.Kind == Plain {
			if f.Clause.Shape.Kind = kind; kind == Listed && len(f.Clause.Vars) == 0 {
				return fmt.Errorf("%s counts no variable, so it has no kinds to list", f.Name)
			}
			return nil
		}
	}
	return fmt.Errorf("%s must be a plain count, and is weighed once as a curve, a map, a role_map or a list", f.Name)
}

// readEntry reads the weights of one value of a curve, or of one kind of cell.
func readEntry(f *Feature, args []theory.Term) error {
	entry := Entry{At: args[:1]}
	if args[0].Kind == theory.List {
		entry.At = args[0].Args
	}
	switch kind := f.Clause.Shape.Kind; {
	case !f.Clause.Shape.HasEntries():
		return fmt.Errorf("%s has weights for %s, and no %s fact", f.Name, args[0], formFact)
	case kind == Curve && !args[0].Equal(theory.Int(len(f.Entries))):
		return fmt.Errorf("a curve has weights for 0, 1, 2 and so on, and the next of %s is %d", f.Name, len(f.Entries))
	case kind == Listed && (!args[0].IsAtom() || slices.ContainsFunc(f.Entries, func(e Entry) bool { return e.At[0].Equal(args[0]) })):
		return fmt.Errorf("a list has weights once for each word, and %s of %s is no new word", args[0], f.Name)
	case kind == Map && len(entry.At) != 1, kind == RoleMap && len(entry.At) != 2:
		return errors.New("a map has weights for a cell, and a role_map for a list of a role and a cell")
	}
	var err error
	entry.Weights, err = weightsOf(f, args[1:])
	f.Entries = append(f.Entries, entry)
	return err
}

// checkEntries makes sure that each weight of a map speaks for cells of its own.
func (r *reader) checkEntries(m *Model) error {
	for _, f := range m.Features {
		kinds := f.Kinds(m.Rules)
		for i := 0; kinds != nil && i < len(f.Entries); i++ {
			if !slices.Contains(slices.Concat(kinds.Of[:]...), i) {
				return r.places[f.Name].Errorf("%s has weights for %s, which is no cell, or is of one kind with another that has weights", f.Name, theory.Join(f.Entries[i].At))
			}
		}
	}
	return nil
}

// readTitle reads the name that a person has given to a feature.
func readTitle(f *Feature, args []theory.Term) error {
	if !args[0].IsAtom() {
		return fmt.Errorf("the title of %s must be in single quotes", f.Name)
	}
	f.Title = args[0].Name
	return checkName(args[0])
}

// extend adds to a theory the predicates that the file declares, and takes their clauses from the features'.
func (r *reader) extend(t *theory.Theory) (*theory.Theory, error) {
	var additions []theory.Addition
	for _, s := range r.facts[theory.AdditionFact] {
		a := theory.Addition{Head: s.Term.Args[0], Meaning: s.Term.Args[1]}
		var others []theory.Sentence
		for _, clause := range r.clauses {
			head, body := theory.SplitClause(clause.Term)
			if !head.Calls(a.Head.Predicate()) {
				others = append(others, clause)
				continue
			}
			conditions, err := t.Conditions(body)
			if err != nil {
				return nil, clause.Place.Errorf("%w", err)
			}
			named := nameAnonymous(Clause{Conditions: append(conditions, head)}).Conditions
			a.Rules = append(a.Rules, theory.Rule{Head: named[len(conditions)], Body: named[:len(conditions)]})
		}
		if r.clauses = others; len(a.Rules) == 0 {
			return nil, s.Place.Errorf("%s has no clause", a.Head.Predicate())
		}
		additions = append(additions, a)
	}
	extended, err := t.Extend(additions)
	if err != nil {
		return nil, r.facts[theory.AdditionFact][0].Place.Errorf("%w", err)
	}
	return extended, nil
}
