package compile

import "slices"

// This file finds gates that are cheaper than some given ones, and that often settle them.

// unrolling is the answers of a recursive predicate after each round.
type unrolling struct {
	kept   []int // rows that differ in these columns do not depend on each other
	rounds []*table
}

// Truncation is some literals with their long recursions cut short. It is right in a state where as many of
// Before hold as of After, since the last round then found nothing new.
type Truncation struct{ Lits, Before, After []Lit }

// Truncate cuts to some rounds each recursion that takes over twice as many. It reports whether lits need any.
func (c *Compiler) Truncate(lits []Lit, rounds int) (Truncation, bool) {
	type class struct {
		unrolling int
		kept      uint64
	}
	classOf := func(u int, t *table, row int) class {
		kept := c.unrolled[u].kept
		return class{u, hashOf(pick(make([]value, len(kept)), t.row(row), kept))}
	}
	replaced, classes := map[int32]Lit{}, map[int32]class{}
	for u, unrolled := range c.unrolled {
		if len(unrolled.rounds) <= 2*rounds {
			continue
		}
		early, full := unrolled.rounds[rounds-1], unrolled.rounds[len(unrolled.rounds)-1]
		rows := early.indexOn(everyColumn(early.width))
		for i, when := range full.lits {
			short := False
			for _, row := range rows.rows(full.row(i)) {
				short = early.lits[row]
			}
			if short != when && when.gate() > c.inputs {
				replaced[when.gate()], classes[when.gate()] = short^when&1, classOf(u, full, i)
			}
		}
	}
	var g Truncation
	if len(replaced) == 0 {
		return g, false
	}
	cut := map[class]bool{}
	g.Lits = c.replace(lits, replaced, func(index int32) { cut[classes[index]] = true })
	for u, unrolled := range c.unrolled {
		for back, list := range []*[]Lit{&g.After, &g.Before} {
			t := unrolled.rounds[max(0, min(rounds, len(unrolled.rounds))-1-back)]
			for i, when := range t.lits {
				if cut[classOf(u, t, i)] {
					*list = append(*list, when)
				}
			}
		}
	}
	return g, len(cut) > 0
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
