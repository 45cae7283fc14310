package features

import (
	"math"
	"slices"

	"zenith/theory"
)

// Key identifies a clause up to the names of its variables, the order of its conditions and of its
// counted variables, and the choice of example for its pins.
type Key uint64

// Key returns the clause's key under a group of symmetries.
//
// Each variable gets a colour from where it occurs, refined until colours stop splitting. Variables
// that still share a colour are told apart in every possible way, and the least hash wins.
func (c Clause) Key(symmetries theory.Symmetries) Key {
	pinned, examples := c.Pins()
	conditions := c.Conditions
	if pinned != nil {
		conditions = conditions[1:]
	}
	names := theory.AddVarNames(Sides(), c.Conditions...)
	root := outlineOf(theory.AllOf(conditions...), names)
	least := uint64(math.MaxUint64)
	for n := range symmetries.Len() {
		colours := make([]uint64, len(names))
		colours[0], colours[1] = 1, 2
		for i, name := range names {
			if slices.Contains(c.Vars, name) {
				colours[i] += 4
			}
		}
		for k, image := range symmetries.Apply(n, examples) {
			colours[slices.Index(names, pinned[k])] += image.Hash()
		}
		budget := maxTieBreaks
		least = min(least, root.canonical(colours, &budget))
		if pinned == nil {
			break
		}
	}
	return Key(theory.Mix(theory.Mix(least, uint64(c.Shape.Kind)), uint64(c.Shape.Threshold)))
}

// maxTieBreaks bounds the work on a clause with many interchangeable variables.
const maxTieBreaks = 200

// outline is a term prepared for hashing.
type outline struct {
	functor   uint64
	variable  int // an index into the colours, or -1
	unordered bool
	parts     []outline
	hash      uint64 // under the latest colours
}

func outlineOf(t theory.Term, names []string) outline {
	if t.Kind == theory.Variable {
		return outline{variable: slices.Index(names, t.Name)}
	}
	o := outline{functor: t.FunctorHash(), variable: -1, parts: make([]outline, len(t.Args))}
	o.unordered = t.Kind == theory.And || t.Kind == theory.Or || t.Kind == theory.Not || t.Calls(theory.Equals)
	for i, arg := range t.Args {
		o.parts[i] = outlineOf(arg, names)
	}
	return o
}

func (o *outline) position(i int) uint64 {
	if o.unordered {
		return 0
	}
	return uint64(i)
}

func (o *outline) rehash(colours []uint64) uint64 {
	if o.variable >= 0 {
		o.hash = colours[o.variable]
		return o.hash
	}
	var sum uint64
	for i := range o.parts {
		sum += theory.Mix(o.parts[i].rehash(colours), o.position(i))
	}
	o.hash = theory.Mix(o.functor, sum)
	return o.hash
}

// recolour adds to each variable's colour a hash of every place where it occurs.
func (o *outline) recolour(place uint64, colours []uint64) {
	if o.variable >= 0 {
		colours[o.variable] += place
	}
	for i := range o.parts {
		o.parts[i].recolour(theory.Mix(theory.Mix(place, o.hash), o.position(i)), colours)
	}
}

// firstTie returns the number of distinct colours, and the least that two variables share.
func firstTie(colours []uint64) (distinct int, tie uint64, tied bool) {
	sorted := slices.Clone(colours)
	slices.Sort(sorted)
	for i, colour := range sorted {
		if i == 0 || colour != sorted[i-1] {
			distinct++
		} else if !tied {
			tie, tied = colour, true
		}
	}
	return distinct, tie, tied
}

func (o *outline) canonical(colours []uint64, budget *int) uint64 {
	for before := 0; ; {
		hash := o.rehash(colours)
		distinct, tie, tied := firstTie(colours)
		if !tied {
			for _, colour := range colours {
				hash += theory.Mix(colour, 0) // a pinned variable may occur nowhere else
			}
			return hash
		}
		if distinct == before {
			return o.breakTie(colours, tie, budget)
		}
		before = distinct
		o.recolour(0, colours)
	}
}

func (o *outline) breakTie(colours []uint64, tie uint64, budget *int) uint64 {
	least := uint64(math.MaxUint64)
	for i, colour := range colours {
		if colour != tie {
			continue
		}
		singled := slices.Clone(colours)
		singled[i] = theory.Mix(colour, 1)
		least = min(least, o.canonical(singled, budget))
		if *budget--; *budget < 0 {
			break
		}
	}
	return least
}
