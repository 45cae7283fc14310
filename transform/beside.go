package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// Without counts what one feature counts and another does not. The second is taken for each side.
var Without = Combination{"without", func(k *Knowledge, a, b features.Clause) []features.Clause {
	var made []features.Clause
	for _, b := range []features.Clause{b, b.Mirror()} {
		if conditions, ok := k.align(a, b); ok && len(a.Vars) > 0 && !b.HasExample() {
			made = append(made, with(a, append(slices.Clip(a.Conditions), theory.NotAll(conditions...))))
		}
	}
	return made
}}

// Beside counts the things of one feature that an operational relation links to a thing of another,
// and those that it links to none. The second feature is taken for each side.
var Beside = Combination{"beside", func(k *Knowledge, a, b features.Clause) []features.Clause {
	if len(a.Vars) != 1 || len(b.Vars) != 1 || b.HasExample() {
		return nil
	}
	var made []features.Clause
	for _, b := range []features.Clause{b, b.Mirror()} {
		names := newNamer(a)
		b = b.Rename(names.apart(features.Sides(), b.Conditions...))
		for _, l := range k.linksOf(a) {
			near := append([]theory.Term{l.call(names, a.Vars[0], b.Vars[0])}, b.Conditions...)
			made = append(made, with(a, slices.Concat(a.Conditions, near)), with(a, append(slices.Clip(a.Conditions), theory.NotAll(near...))))
		}
	}
	return made
}}

// link is an operational relation read from one of its arguments to another.
type link struct {
	predicate theory.Predicate
	from, to  int
	role      int  // the argument that is Player, or -1
	mutual    bool // it leads back wherever it leads
}

func (l link) call(names *namer, from, to string) theory.Term {
	args := make([]theory.Term, l.predicate.Arity)
	for i := range args {
		switch i {
		case l.from:
			args[i] = theory.Var(from)
		case l.to:
			args[i] = theory.Var(to)
		case l.role:
			args[i] = theory.Var(features.Player)
		default:
			args[i] = names.fresh("Any")
		}
	}
	return theory.Make(l.predicate.Name, args...)
}

// linksOf lists the relations that have just two arguments of the kind that a clause counts.
func (k *Knowledge) linksOf(c features.Clause) []link {
	values, _ := k.valuesOf(c.Vars[0], c.Conditions, nil)
	var links []link
	for _, def := range k.rules.Theory.Definitions() {
		if !def.Operational || def.IsState || k.relationOf(def.Predicate.Goal()) == nil {
			continue
		}
		r, role := k.relationOf(def.Predicate.Goal()), -1
		var ends []int
		for i, column := range r.columns {
			if column[k.rules.Roles[0].Hash()] != nil {
				role = i
			} else if slices.ContainsFunc(values, func(v theory.Term) bool { return column[v.Hash()] != nil }) {
				ends = append(ends, i)
			}
		}
		if len(ends) != 2 {
			continue
		}
		mutual := role < 0 && r.isMutual(ends[0], ends[1])
		if links = append(links, link{def.Predicate, ends[0], ends[1], role, mutual}); !mutual {
			links = append(links, link{def.Predicate, ends[1], ends[0], role, false})
		}
	}
	return links
}

func (r *relation) isMutual(from, to int) bool {
	return !slices.ContainsFunc(r.hashes, func(tuple []uint64) bool {
		return !slices.ContainsFunc(r.columns[from][tuple[to]], func(row int) bool { return r.hashes[row][to] == tuple[from] })
	})
}
