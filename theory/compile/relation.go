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
	indexes map[uint64]*index // by the set of columns that they are keyed on
}

// index lists a table's rows by the hash of some of their columns.
type index struct {
	keys numbering
	buckets
}

func (ix *index) rows(key []value) []int32 {
	if n := ix.keys.find(hashOf(key)); n >= 0 {
		return ix.of(n)
	}
	return nil
}

func newTable(width, room int) *table {
	return &table{width: width, values: make([]value, 0, width*room), lits: make([]Lit, 0, room)}
}

func (t *table) row(i int) []value { return t.values[i*t.width : (i+1)*t.width] }

func (t *table) add(tuple []value, when Lit) {
	t.values = append(t.values, tuple...)
	t.lits = append(t.lits, when)
}

func hashOf(tuple []value) uint64 { return hashFrom(0, tuple) }

func hashFrom(h uint64, tuple []value) uint64 {
	for ; len(tuple) > 1; tuple = tuple[2:] {
		h = theory.Mix(h, uint64(tuple[0])<<32|uint64(tuple[1]))
	}
	for _, v := range tuple {
		h = theory.Mix(h, uint64(v))
	}
	return h
}

func (t *table) indexOn(columns []int) *index {
	var name uint64
	for _, c := range columns {
		name = theory.Mix(name, uint64(c))
	}
	if ix, ok := t.indexes[name]; ok {
		return ix
	}
	ix, key, keys := &index{keys: newNumbering(len(t.lits))}, make([]value, len(columns)), make([]int32, len(t.lits))
	for i := range keys {
		keys[i], _ = ix.keys.add(hashOf(pick(key, t.row(i), columns)))
	}
	ix.buckets = newBuckets(keys, len(ix.keys.hashes))
	if t.indexes == nil {
		t.indexes = map[uint64]*index{}
	}
	t.indexes[name] = ix
	return ix
}

func everyColumn(width int) []int {
	columns := make([]int, width)
	for i := range columns {
		columns[i] = i
	}
	return columns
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
	rows numbering
	// The gates given for rows after their first, and those rows.
	more   []Lit
	moreAt []int32
}

func newUnion(width int) *union { return &union{table: table{width: width}, rows: newNumbering(8)} }

func (u *union) add(tuple []value, when Lit) {
	if row, isNew := u.rows.add(hashOf(tuple)); isNew {
		u.table.add(tuple, when)
	} else if u.lits[row] != True {
		u.more, u.moreAt = append(u.more, when), append(u.moreAt, row)
	}
}

// finish makes the disjunctions. Site tells them from those made elsewhere.
func (c *Compiler) finish(u *union, site uint64) *table {
	byRow := newBuckets(u.moreAt, len(u.lits))
	var lits []Lit
	for row, first := range u.lits {
		lits = append(lits[:0], first)
		for _, i := range byRow.of(int32(row)) {
			lits = append(lits, u.more[i])
		}
		if len(lits) > 1 {
			u.lits[row] = c.anyOf(lits, c.placementOf(site, u.row(row)))
		} else if first > True && !c.relaxed && 2*len(u.more) > len(u.lits) {
			// Where most rows get a gate, one at the board's edge does too, so that they all share a word.
			u.lits[row] = c.add(c.placementOf(site, u.row(row)), first)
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
		if certain {
			when = True
		}
		u.add(c.buildAll(tuple, patterns, r.row(i)), when)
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

// joinRoom is how many rows a join makes room for at first, for each on its left.
const joinRoom = 16

// join extends each row of left with each tuple of right that args match.
func (c *Compiler) join(left relation, args []theory.Term, right *table) (relation, error) {
	keyed := boundArguments(args, left.columns)
	ix := right.indexOn(keyed)
	columns := slices.Clone(left.columns)
	patterns := make([]pattern, len(args))
	for i, arg := range args {
		patterns[i] = c.patternOf(arg, &columns)
	}
	// The partners are counted first, so that a join that is far too large fails at once.
	row, key := make([]value, len(columns)), make([]value, len(keyed))
	keys, pairs := make([]int32, len(left.lits)), 0
	for i := range left.lits {
		for k, arg := range keyed {
			key[k] = c.build(&patterns[arg], left.row(i))
		}
		if keys[i] = ix.keys.find(hashOf(key)); keys[i] >= 0 {
			pairs += len(ix.of(keys[i]))
		}
	}
	if pairs > c.work {
		return left, errTooManyRows
	}
	if err := c.spend(len(keys) + pairs); err != nil {
		return left, err
	}
	out := relation{columns, newTable(len(columns), min(pairs, joinRoom*len(keys)))}
	for i, when := range left.lits {
		if keys[i] < 0 {
			continue
		}
		copy(row, left.row(i))
		for _, j := range ix.of(keys[i]) {
			if !c.matchAll(patterns, right.row(int(j)), row) {
				continue
			}
			if both := c.and(when, right.lits[j]); both != False {
				out.add(row, both)
			}
		}
	}
	return out, c.spend(0) // its terms or its gates may have grown too large
}

// exclude makes each row of left hold only when its row of right, if it has one, does not.
func (c *Compiler) exclude(left, right relation) relation {
	ix, positions, key := right.indexOn(everyColumn(right.width)), left.positions(right.columns), make([]value, right.width)
	out := relation{left.columns, newTable(left.width, len(left.lits))}
	for i, when := range left.lits {
		for _, j := range ix.rows(pick(key, left.row(i), positions)) {
			when = c.and(when, right.lits[j].Not())
		}
		if when != False {
			out.add(left.row(i), when)
		}
	}
	return out
}
