package compile

import "zenith/theory"

// Extend returns the same rules under a theory that Theory.Extend has made of theirs.
func (r *Rules) Extend(t *theory.Theory) *Rules {
	extended := *r
	extended.Theory = t
	return &extended
}

// Extend has the compiler go on with rules that Rules.Extend has made of its own.
func (c *Compiler) Extend(r *Rules) { c.rules = r }

// Cells returns, for each term of a count, the index of the first cell that it counts, or -1.
func (c *Compiler) Cells(n Count) (cells [Roles][]int) {
	for role, terms := range n.Terms {
		for i := range terms {
			cells[role] = append(cells[role], c.rules.Board.First(c.terms(n.tuples[role][i*n.width:(i+1)*n.width])))
		}
	}
	return cells
}

// Firsts returns, for each term of a count of at least one variable, the value of the first.
func (c *Compiler) Firsts(n Count) (firsts [Roles][]theory.Term) {
	for role, terms := range n.Terms {
		for i := range terms {
			firsts[role] = append(firsts[role], c.terms(n.tuples[role][i*n.width:][:1])...)
		}
	}
	return firsts
}

// First returns the index of the first of some constants that is a cell, or -1.
func (b Board) First(constants []theory.Term) int {
	for _, constant := range constants {
		if cell := b.Index(constant); cell >= 0 {
			return cell
		}
	}
	return -1
}

// Split gathers some terms into n parts, which may overlap.
func Split(terms [Roles][]Lit, n int, belongs func(role, term, part int) bool) [][Roles][]Lit {
	parts := make([][Roles][]Lit, n)
	for part := range parts {
		for role, lits := range terms {
			for i, l := range lits {
				if belongs(role, i, part) {
					parts[part][role] = append(parts[part][role], l)
				}
			}
		}
	}
	return parts
}

// RunSplit is Run with a count for each part of the terms, as Split gathers them.
func (c *Circuit) RunSplit(b *Batch, belongs func(role, term, part int) bool, out []Counts) {
	parts := make([]*Counts, len(out))
	for i := range out {
		parts[i] = &out[i]
	}
	c.run(b, Split(c.terms, len(out), belongs), parts...)
}
