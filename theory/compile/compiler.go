package compile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"zenith/theory"
)

// MaxWork is how many rows the joins of one predicate or one clause may visit.
const MaxWork = 4_000_000

// MaxTerms is the largest value that a count can have.
const MaxTerms = 1<<16 - 1

// ErrTooLarge refuses a clause that has too many ground instances, or infinitely many.
var ErrTooLarge = errors.New("it has too many cases to compile")

var (
	errTooManyRows  = fmt.Errorf("%w, past the limit of %d rows for one predicate or %d for all; split it into predicates that have fewer variables", ErrTooLarge, MaxWork, maxTheoryWork)
	errTooManyGates = fmt.Errorf("%w, past the limit of %d gates in all; use fewer or smaller clauses", ErrTooLarge, maxGates)
	errTermTooLarge = fmt.Errorf("%w, as a term has grown past the limit of %d parts; keep large things as facts", ErrTooLarge, maxTermSize)
)

// blame places an error at a rule of def, unless it has a place. Where a limit was passed by a recursion
// that makes new values, it asks whether that ends.
func (r *Rules) blame(def *theory.Definition, rule theory.Rule, err error) error {
	if errors.As(err, new(theory.Fault)) {
		return err
	}
	if (errors.Is(err, ErrTooLarge) || errors.Is(err, errTooManySteps)) && r.Theory.MayNotEnd(def) {
		err = fmt.Errorf("%w. It makes new values each time that it calls itself: does it ever end?", err)
	}
	return rule.Place.Errorf("%s: %w", def.Predicate, err)
}

// Compiler grounds clauses into one graph, in which they share their equal gates. What it makes
// of a clause does not depend on the clauses before it. One goroutine may use it at a time.
type Compiler struct {
	rules *Rules
	*graph
	constants
	tables      map[*theory.Definition]solved
	legal       [Roles + 1][]Lit // by side, and of Chance
	supplied    *legalSupply
	interpreter *theory.Interpreter // made when first needed
	work, depth int
	ordering    ordering // of the clause in hand
	allowance   int      // the rows that Within has left
	tableWork   int      // what all the tables have taken
	lasting     int      // how many gates the tables may need

	tallies  []tally
	unrolled []unrolling
}

// NewCompiler returns a compiler whose graph holds only the rules of the legal moves.
func (r *Rules) NewCompiler() *Compiler {
	g := r.grounded
	return &Compiler{rules: r, graph: g.graph.clone(), constants: g.constants.clone(), tables: cloneTables(g.tables), lasting: g.lasting, allowance: math.MaxInt}
}

func cloneTables(tables map[*theory.Definition]solved) map[*theory.Definition]solved {
	tables = maps.Clone(tables)
	for def, s := range tables {
		if s.err == nil { // a table's rows never change, but it gains indexes
			tables[def] = solved{answers: &table{s.answers.width, s.answers.values, s.answers.lits, maps.Clone(s.answers.indexes)}}
		}
	}
	return tables
}

// emptyCompiler is for rules that are still being loaded. The interpreter may be nil.
func (r *Rules) emptyCompiler(interpreter *theory.Interpreter) *Compiler {
	return &Compiler{
		rules:     r,
		graph:     newGraph(r.Words),
		constants: constants{board: r.Board, cellsHoldNumbers: r.cellsHoldNumbers, hashes: newNumbering(1 << 8)},
		tables:    map[*theory.Definition]solved{},

		allowance:   math.MaxInt,
		interpreter: interpreter,
	}
}

// Rules returns the rules that c compiles against.
func (c *Compiler) Rules() *Rules { return c.rules }

// Recycle frees the gates of earlier clauses. No earlier Lit may be used afterwards.
func (c *Compiler) Recycle() { c.keepGates(int(c.inputs) + 1) }

// keepGates frees all but the first gates, and those that the tables may need.
func (c *Compiler) keepGates(first int) {
	c.truncate(max(c.lasting, first))
	c.tallies = slices.DeleteFunc(c.tallies, func(t tally) bool { return t.gates > len(c.gates) })
}

// Within runs a job that fails with ErrTooLarge after visiting some rows, those of the predicates that it
// calls included. It returns how many were visited, which is more than that if the job was cut short.
func (c *Compiler) Within(rows int, job func() error) (int, error) {
	c.allowance = rows
	defer func() { c.allowance = math.MaxInt }()
	err := job()
	return rows - c.allowance, err
}

// Afford counts against Within the work of making kernels for some literals.
func (c *Compiler) Afford(lits ...[]Lit) error {
	const rowsAGate = 8
	c.allowance -= rowsAGate * c.Gates(lits...)
	if c.allowance < 0 {
		return ErrTooLarge
	}
	return nil
}

func (c *Compiler) spend(rows int) error {
	c.work, c.allowance = c.work-rows, c.allowance-rows
	switch {
	case c.oversize:
		return errTermTooLarge
	case c.work < 0 || c.allowance < 0:
		return errTooManyRows
	case len(c.gates) > maxGates:
		return errTooManyGates
	}
	return nil
}

// Answer is a tuple that may hold, and the gate that tells when it does.
type Answer struct {
	Args []theory.Term
	When Lit
}

// Answers returns every way in which a call may hold.
func (c *Compiler) Answers(call theory.Term) ([]Answer, error) {
	c.work = MaxWork
	r, err := c.solve(unit(), []theory.Term{call}, theory.VarNames(call))
	if err != nil {
		if !errors.As(err, new(theory.Fault)) {
			err = c.rules.Errorf(call.Predicate(), "%s: %w", call.Predicate(), err)
		}
		return nil, err
	}
	t := c.finish(c.gather(newUnion(len(call.Args)), r, call.Args, false), 0)
	answers := make([]Answer, len(t.lits))
	for i, when := range t.lits {
		answers[i] = Answer{c.terms(t.row(i)), when}
	}
	return answers, nil
}

// The variables that a Query is given.
const (
	Player   = "Player"
	Opponent = "Opponent"
)

// Query asks for the distinct values of some variables where some conditions hold.
// The variables Player and Opponent stand for a role and for the other one.
type Query struct {
	Vars       []string
	Conditions []theory.Term
}

// Count is a compiled Query. For each role as Player, it has a gate for each tuple of values.
type Count struct {
	Terms  [Roles][]Lit
	tuples [Roles][]value
	width  int
}

// Count compiles a query, and gives up with ErrTooLarge after visiting work rows.
func (c *Compiler) Count(q Query, work int) (Count, error) {
	c.work = work
	isSum := false
	if c.rules.Theory.Definition(Between) == nil {
		q, isSum = q.AsSum()
	}
	first, second := c.intern(c.rules.Roles[0]), c.intern(c.rules.Roles[1])
	sides := relation{[]string{Player, Opponent}, &table{width: 2}}
	sides.add([]value{first, second}, True)
	if !c.rules.Solo {
		sides.add([]value{second, first}, True)
	}
	r, err := c.solve(sides, c.inline(q), theory.AddVarNames([]string{Player}, theory.Vars(q.Vars)...))
	if err != nil {
		return Count{}, err
	}
	count := Count{width: len(q.Vars)}
	positions, tuple := r.positions(q.Vars), make([]value, len(q.Vars))
	for i, when := range r.lits {
		role := slices.Index(sides.row(0), r.row(i)[0])
		count.Terms[role] = append(count.Terms[role], when)
		count.tuples[role] = append(count.tuples[role], pick(tuple, r.row(i), positions)...)
	}
	if isSum {
		if count, err = c.repeated(count); err != nil {
			return Count{}, err
		}
	}
	if count.Most() > MaxTerms {
		return Count{}, fmt.Errorf("%w, as it could count more than the limit of %d things; count fewer variables", ErrTooLarge, MaxTerms)
	}
	return count, nil
}

// Most returns a bound on the count.
func (n Count) Most() int { return max(len(n.Terms[0]), len(n.Terms[1])) }

// Counted lists the tuples that a count takes in for a role in a state.
func (c *Compiler) Counted(n Count, role int, s State) [][]theory.Term {
	var tuples [][]theory.Term
	for i, when := range c.Holds(n.Terms[role], s) {
		if when {
			tuples = append(tuples, c.terms(n.tuples[role][i*n.width:(i+1)*n.width]))
		}
	}
	return tuples
}

// Holds evaluates some literals in one state, a gate at a time.
func (c *Compiler) Holds(lits []Lit, s State) []bool {
	order := c.cone([][]Lit{lits}, nil)
	on := make([]bool, len(order))
	holds := func(l Lit) bool { return on[c.place[l.gate()]] != (l&1 == 1) }
	for i, index := range order {
		bit, isInput := c.bit(index)
		on[i] = isInput && s.Has(bit) || slices.ContainsFunc(c.operandsOf(index), holds)
	}
	result := make([]bool, len(lits))
	for i, l := range lits {
		result[i] = holds(l)
	}
	return result
}

// Gates returns how many gates some literals depend on together.
func (c *Compiler) Gates(lits ...[]Lit) int { return len(c.cone(lits, nil)) }

// Support lists the bits of the state that a literal depends on, in rising order.
func (c *Compiler) Support(l Lit) []int {
	var support []int
	for _, index := range c.cone([][]Lit{{l}}, nil) {
		if bit, ok := c.bit(index); ok {
			support = append(support, bit)
		}
	}
	slices.Sort(support)
	return support
}

// Supports lists the supports of some literals. One that fits rejects is split into those of its
// gate's operands. Fits must also reject whatever holds a support that it rejects.
func (c *Compiler) Supports(lits []Lit, fits func(support []int) bool) [][]int {
	fitting := map[int32][]int{}
	for _, index := range c.cone([][]Lit{lits}, nil) {
		support, whole := []int{}, true
		if bit, ok := c.bit(index); ok {
			support = append(support, bit)
		}
		for _, operand := range c.operandsOf(index) {
			part, ok := fitting[operand.gate()]
			if whole = ok; !whole {
				break
			}
			support = append(support, part...)
		}
		slices.Sort(support)
		if support = slices.Compact(support); whole && fits(support) {
			fitting[index] = support
		}
	}
	var supports [][]int
	seen := map[int32]bool{}
	for open := slices.Clone(lits); len(open) > 0; open = open[1:] {
		if index := open[0].gate(); !seen[index] {
			seen[index] = true
			if support, ok := fitting[index]; ok {
				supports = append(supports, support)
			} else {
				open = append(open, c.operandsOf(index)...)
			}
		}
	}
	return supports
}
