package compile

import (
	"maps"
	"slices"
)

// This file finds gates that are cheaper than some given ones, and that often settle them.

// unrolling is the answers of a recursive predicate after each round.
type unrolling struct {
	kept   []int // rows that differ in these columns do not depend on each other
	rounds []*table
}

// Truncation is some literals with their long recursions cut short. It is right in a state where as many of
// Before hold as of After, since the last round then found nothing new.
type Truncation struct{ Lits, Before, After []Lit }

// recursionClass is the rows of one unrolling that depend on each other.
type recursionClass struct {
	unrolling int
	kept      uint64
}

// truncator cuts recursions short. A later recursion may read the answers of an earlier one.
type truncator struct {
	*Compiler
	rounds  int
	short   map[int32]Lit // for the gate of each final answer
	classes map[int32]recursionClass
	needed  map[recursionClass]bool
}

// Truncate cuts to some rounds each recursion that takes over twice as many. It reports whether lits need any.
func (c *Compiler) Truncate(lits []Lit, rounds int) (Truncation, bool) {
	t := truncator{c, rounds, map[int32]Lit{}, map[int32]recursionClass{}, map[recursionClass]bool{}}
	for u := range c.unrolled {
		t.shorten(u)
	}
	if len(t.short) == 0 {
		return Truncation{}, false
	}
	clear(t.needed)
	g := Truncation{Lits: t.cut(lits)}
	for u := range slices.Backward(c.unrolled) {
		maps.DeleteFunc(t.short, func(gate int32, _ Lit) bool { return t.classes[gate].unrolling == u })
		g.After = append(g.After, t.cut(t.neededAfter(u, rounds))...)
		g.Before = append(g.Before, t.cut(t.neededAfter(u, rounds-1))...)
	}
	return g, len(t.needed) > 0
}

// TruncateOutputs is Truncate for a kernel. It adds two counts, of Before and of After.
func (c *Compiler) TruncateOutputs(o Outputs, rounds int) (Outputs, bool) {
	g, ok := c.Truncate(slices.Concat(slices.Concat(o.Counts...), o.Bits), rounds)
	if !ok {
		return o, false
	}
	var counts [][]Lit
	for _, terms := range o.Counts {
		counts, g.Lits = append(counts, g.Lits[:len(terms)]), g.Lits[len(terms):]
	}
	o.Counts, o.Bits = append(counts, g.Before, g.After), g.Lits
	return o, true
}

func (t *truncator) classOf(u int, answers *table, row int) recursionClass {
	kept := t.unrolled[u].kept
	return recursionClass{u, hashOf(pick(make([]value, len(kept)), answers.row(row), kept))}
}

// shorten finds what stands in for each final answer of an unrolling, if it is a long one.
func (t *truncator) shorten(u int) {
	rounds := t.unrolled[u].rounds
	if len(rounds) <= 2*t.rounds {
		return
	}
	early, full := rounds[t.rounds-1], rounds[len(rounds)-1]
	rows, shorts := early.indexOn(everyColumn(early.width)), t.cut(early.lits)
	for i, when := range full.lits {
		short := False
		for _, row := range rows.rows(full.row(i)) {
			short = shorts[row]
		}
		if _, taken := t.short[when.gate()]; !taken && short != when && when.gate() > t.inputs {
			t.short[when.gate()], t.classes[when.gate()] = short^when&1, t.classOf(u, full, i)
		}
	}
}

// cut puts short recursions in the place of long ones, and notes which those are.
func (t *truncator) cut(lits []Lit) []Lit {
	if len(t.short) == 0 || len(lits) == 0 {
		return lits
	}
	return t.replace(lits, t.short, func(gate int32) { t.needed[t.classes[gate]] = true })
}

// neededAfter lists the answers of an unrolling after some rounds, in the classes that have been cut.
func (t *truncator) neededAfter(u, rounds int) (lits []Lit) {
	all := t.unrolled[u].rounds
	answers := all[max(1, min(rounds, len(all)))-1]
	for i, when := range answers.lits {
		if t.needed[t.classOf(u, answers, i)] {
			lits = append(lits, when)
		}
	}
	return lits
}

// replace copies the gates of some literals with others in place of some, and reports each of those that it meets.
func (g *graph) replace(lits []Lit, with map[int32]Lit, met func(index int32)) []Lit {
	order := g.cone([][]Lit{lits}, func(index int32) bool { _, ok := with[index]; return ok })
	copies := make([]Lit, len(order))
	copied := func(lits []Lit) []Lit {
		result := make([]Lit, len(lits))
		for i, l := range lits {
			result[i] = copies[g.place[l.gate()]] ^ l&1
		}
		return result
	}
	for i, index := range order {
		var ok bool
		if copies[i], ok = with[index]; ok {
			met(index)
			continue
		}
		copies[i] = Lit(index << 1)
		if operands := copied(g.operandsOf(index)); !slices.Equal(operands, g.operandsOf(index)) {
			if operands = slices.DeleteFunc(operands, func(l Lit) bool { return l == False }); len(operands) == 0 {
				copies[i] = False
			} else {
				copies[i] = g.anyOf(operands, g.gates[index].placement)
			}
		}
	}
	return copied(lits)
}

// Implied returns a part of the conjunction l that some other literals need anyway, if there is one.
func (c *Compiler) Implied(l Lit, others []Lit) (Lit, bool) {
	needed := c.cone([][]Lit{others}, nil)
	for parts := []Lit{l}; len(parts) > 0 && len(parts) < len(needed); parts = parts[1:] {
		part := parts[0]
		if at := int(c.place[part.gate()]); at < len(needed) && needed[at] == part.gate() && part.gate() > c.inputs {
			return part, part != l
		}
		if part&1 == 1 {
			for _, operand := range c.operandsOf(part.gate()) {
				parts = append(parts, operand.Not())
			}
		}
	}
	return False, false
}

// tally is a sum: the counts that decide it, and for each total the gate that tells whether it is the true one.
type tally struct {
	counts [][]Lit
	totals []Lit
	gates  int // in the graph when it was made
}

// totals returns, for each n up to len(terms), the gate that tells whether n of them hold.
func (c *Compiler) totals(terms []Lit) []Lit {
	digits, totals := c.adder([][]Lit{terms}), make([]Lit, len(terms)+1)
	for n := range totals {
		totals[n] = c.equals(digits, int64(n))
	}
	if len(terms) > 1 {
		c.tallies = append(c.tallies, tally{[][]Lit{terms}, totals, len(c.gates)})
	}
	return totals
}

// Summary returns outputs whose values decide those of some literals: the counts on which they do
// arithmetic, and whatever else that arithmetic reads. Two states with one summary agree on them all.
func (c *Compiler) Summary(lits []Lit) Outputs {
	tallyOf := map[int32]int{}
	for i, t := range c.tallies {
		for _, total := range t.totals {
			if total != False && total != True {
				tallyOf[total.gate()] = i + 1
			}
		}
	}
	var summary Outputs
	counted, arithmetic := map[int]bool{}, map[int32]bool{}
	isArithmetic := func(l Lit) bool { return arithmetic[l.gate()] }
	read := func(operands []Lit) {
		summary.Bits = append(summary.Bits, slices.DeleteFunc(slices.Clone(operands), isArithmetic)...)
	}
	for _, index := range c.cone([][]Lit{lits}, func(index int32) bool { return tallyOf[index] > 0 }) {
		if i := tallyOf[index]; i > 0 {
			if arithmetic[index] = true; !counted[i] {
				counted[i], summary.Counts = true, append(summary.Counts, c.tallies[i-1].counts...)
			}
		} else if slices.ContainsFunc(c.operandsOf(index), isArithmetic) {
			arithmetic[index] = true
			read(c.operandsOf(index))
		}
	}
	read(lits)
	slices.Sort(summary.Bits)
	summary.Bits = slices.Compact(summary.Bits)
	return summary
}
