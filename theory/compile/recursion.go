package compile

import (
	"slices"

	"zenith/theory"
)

// manyTuples is the size past which a round's work should follow what changed, and not the whole table.
const manyTuples = 1 << 12

// fixedPoint applies the rules of a recursive group round after round, each on the gates of the
// round before. Where no tuple depends on itself, the gates soon stop changing. Where one does they
// never will, but no proof needs more rounds than there are tuples that can lead to each other.
func (c *Compiler) fixedPoint(def *theory.Definition) error {
	for _, member := range def.Group() {
		c.tables[member] = solved{answers: &table{width: member.Predicate.Arity}}
	}
	kept, linear := recursionOf(def)
	var before uint64
	var rounds []*table
	for round := 1; ; round++ {
		var longest int
		var digest uint64
		for _, member := range def.Group() {
			answers, err := c.applyRules(member, member.Rules, nil, unit().table)
			if err != nil {
				return err
			}
			c.tables[member] = solved{answers: answers}
			longest += answers.largestClass(kept)
			for i, when := range answers.lits {
				digest += theory.Mix(hashOf(answers.row(i)), uint64(when))
			}
		}
		rounds = append(rounds, c.tables[def].answers)
		if len(def.Cycle) == 0 || digest == before || round > longest {
			if len(def.Cycle) == 1 {
				c.unrolled = append(c.unrolled, unrolling{kept, rounds})
			}
			return nil
		}
		if linear && len(c.tables[def].answers.lits) > manyTuples {
			return c.followChanges(def, kept, round)
		}
		before = digest
	}
}

// recursionOf returns the arguments that every recursive call hands on unchanged, and whether no
// rule makes more than one such call.
func recursionOf(def *theory.Definition) (kept []int, linear bool) {
	if len(def.Cycle) != 1 {
		return nil, false
	}
	kept, linear = everyColumn(def.Predicate.Arity), true
	for _, rule := range def.Rules {
		calls := 0
		theory.EachCall(rule.Body, func(call theory.Term, _ bool) {
			if call.Calls(def.Predicate) {
				calls++
				kept = slices.DeleteFunc(kept, func(i int) bool { return !call.Args[i].Equal(rule.Head.Args[i]) })
			}
		})
		linear = linear && calls <= 1
	}
	return kept, linear
}

// followChanges finishes a linear recursion. Each round goes on from just the tuples that the last
// one found a new proof of.
func (c *Compiler) followChanges(def *theory.Definition, kept []int, round int) error {
	all := newUnion(def.Predicate.Arity)
	proofs := map[[2]uint64]bool{}
	for fresh := c.tables[def].answers; ; round++ {
		changes := &table{width: all.width}
		for i, when := range fresh.lits {
			if proof := [2]uint64{hashOf(fresh.row(i)), uint64(when)}; !proofs[proof] {
				proofs[proof] = true
				changes.add(fresh.row(i), when)
			}
		}
		all.addAll(changes)
		if len(changes.lits) == 0 || round > all.largestClass(kept)+1 {
			c.tables[def] = solved{answers: c.finish(all, def.Predicate.Goal().FunctorHash())}
			return nil
		}
		c.tables[def] = solved{answers: changes}
		var err error
		if fresh, err = c.applyRules(def, def.Rules, nil, unit().table); err != nil {
			return err
		}
	}
}

func (u *union) addAll(t *table) {
	for i, when := range t.lits {
		u.add(t.row(i), when)
	}
}

// largestClass returns the most rows that agree in some columns.
func (t *table) largestClass(columns []int) int {
	if len(columns) == 0 {
		return len(t.lits)
	}
	sizes, key, largest := map[uint64]int{}, make([]value, len(columns)), 0
	for i := range t.lits {
		h := hashOf(pick(key, t.row(i), columns))
		sizes[h]++
		largest = max(largest, sizes[h])
	}
	return largest
}
