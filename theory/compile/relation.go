package compile

import (
	"slices"

	"zenith/theory"
)

// table is a set of tuples, each with the gate that tells when it holds.
type table struct {
	width   int
	values  []value
	lits    []Lit
	indexes map[uint64]index // by the set of columns that they are keyed on
}

// index lists a table's rows by the hash of some of their columns.
type index map[uint64][]int32

func (t *table) row(i int) []value { return t.values[i*t.width : (i+1)*t.width] }

func (t *table) add(tuple []value, when Lit) {
	t.values = append(t.values, tuple...)
	t.lits = append(t.lits, when)
}

func hashOf(tuple []value) uint64 {
	var h uint64
	for _, v := range tuple {
		h = theory.Mix(h, uint64(v))
	}
	return h
}

func (t *table) indexOn(columns []int) index {
	var name uint64
	for _, c := range columns {
		name = theory.Mix(name, uint64(c))
	}
	if ix, ok := t.indexes[name]; ok {
		return ix
	}
	ix, key := index{}, make([]value, len(columns))
	for i := range t.lits {
		h := hashOf(pick(key, t.row(i), columns))
		ix[h] = append(ix[h], int32(i))
	}
	if t.indexes == nil {
		t.indexes = map[uint64]index{}
	}
	t.indexes[name] = ix
	return ix
}

// pick fills tuple with some columns of row.
func pick(tuple, row []value, columns []int) []value {
	for i, c := range columns {
		tuple[i] = row[c]
	}
	return tuple
}

// relation is a table whose columns are variables.
type relation struct {
	columns []string
	*table
}

// unit is the relation with one row and no column.
func unit() relation { return relation{table: &table{lits: []Lit{True}}} }

func (r relation) positions(names []string) []int {
	positions := make([]int, len(names))
	for i, name := range names {
		positions[i] = slices.Index(r.columns, name)
	}
	return positions
}

// among returns those of names that are also in others.
func among(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(others, name) })
}

// union gathers tuples, and makes each hold when any of the gates given for it does.
type union struct {
	table
	rowOf map[uint64]int32
	more  map[int32][]Lit // for the rows that were given more than once
}

func newUnion(width int) *union {
	return &union{table: table{width: width}, rowOf: map[uint64]int32{}, more: map[int32][]Lit{}}
}

func (u *union) add(tuple []value, when Lit) {
	h := hashOf(tuple)
	row, seen := u.rowOf[h]
	switch {
	case !seen:
		u.rowOf[h] = int32(len(u.lits))
		u.table.add(tuple, when)
	case u.lits[row] != True:
		u.more[row] = append(u.more[row], when)
	}
}

// finish makes the disjunctions. Site tells them from those made elsewhere.
func (c *Compiler) finish(u *union, site uint64) *table {
	for row := range u.lits {
		if more := u.more[int32(row)]; more != nil {
			u.lits[row] = c.anyOf(append(more, u.lits[row]), c.seatOf(site, u.row(row)))
		}
	}
	return &u.table
}

// gather adds to u the tuple that each row of r gives to some terms. With certain set, the tuples
// hold whatever the state.
func (c *Compiler) gather(u *union, r relation, terms []theory.Term, certain bool) *union {
	patterns := make([]pattern, len(terms))
	for i, t := range terms {
		patterns[i] = c.patternOf(t, &r.columns)
	}
	tuple := make([]value, len(terms))
	for i, when := range r.lits {
		for k := range patterns {
			tuple[k] = c.build(&patterns[k], r.row(i))
		}
		if certain {
			when = True
		}
		u.add(tuple, when)
	}
	return u
}

// possible lists the values that some terms may take in r.
func (c *Compiler) possible(r relation, terms []theory.Term) *table {
	return &c.gather(newUnion(len(terms)), r, terms, true).table
}

// project keeps only some columns of r, in the order given.
func (c *Compiler) project(r relation, columns []string, site uint64) relation {
	if slices.Equal(r.columns, columns) {
		return r
	}
	return relation{columns, c.finish(c.gather(newUnion(len(columns)), r, theory.Vars(columns), false), site)}
}

// boundArguments lists the positions of the arguments whose variables are all bound.
func boundArguments(args []theory.Term, bound []string) []int {
	var positions []int
	for i, arg := range args {
		if theory.IsBound(arg, bound) {
			positions = append(positions, i)
		}
	}
	return positions
}

// join extends each row of left with each tuple of right that args match.
func (c *Compiler) join(left relation, args []theory.Term, right *table) (relation, error) {
	keyed := boundArguments(args, left.columns)
	ix := right.indexOn(keyed)
	columns := slices.Clone(left.columns)
	patterns := make([]pattern, len(args))
	for i, arg := range args {
		patterns[i] = c.patternOf(arg, &columns)
	}
	out := relation{columns, &table{width: len(columns)}}
	row, key := make([]value, len(columns)), make([]value, len(keyed))
	for i, when := range left.lits {
		copy(row, left.row(i))
		for k, arg := range keyed {
			key[k] = c.build(&patterns[arg], row)
		}
		partners := ix[hashOf(key)]
		if err := c.spend(1 + len(partners)); err != nil {
			return out, err
		}
	partner:
		for _, j := range partners {
			for k, v := range right.row(int(j)) {
				if !c.match(&patterns[k], v, row) {
					continue partner
				}
			}
			if both := c.and(when, right.lits[j]); both != False {
				out.add(row, both)
			}
		}
	}
	return out, nil
}

// exclude makes each row of left hold only when its row of right, if it has one, does not.
func (c *Compiler) exclude(left, right relation) relation {
	all := make([]int, right.width)
	for i := range all {
		all[i] = i
	}
	ix, positions, key := right.indexOn(all), left.positions(right.columns), make([]value, right.width)
	out := relation{left.columns, &table{width: left.width}}
	for i, when := range left.lits {
		for _, j := range ix[hashOf(pick(key, left.row(i), positions))] {
			when = c.and(when, right.lits[j].Not())
		}
		if when != False {
			out.add(left.row(i), when)
		}
	}
	return out
}
