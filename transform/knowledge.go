package transform

import (
	"slices"
	"strings"
	"sync"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// Knowledge is what the transformations know of a theory. Goroutines may share it.
type Knowledge struct {
	// Sided says that the roles differ, so that what a cell is worth to a side depends on its role.
	Sided bool

	rules       *compile.Rules
	roleKeeping theory.Symmetries // those that make copies of a table
	relations   map[theory.Predicate]func() *relation
	types       []theory.Predicate // the static predicates of one argument that features may use
	linked      func() map[[2]uint64]bool
	usualName   map[argument]string
	oneWay      map[theory.Predicate]bool  // what neverReturns has found
	changed     map[change][][]theory.Term // what changes has found

	lock     sync.Mutex
	compiler *compile.Compiler
}

// argument is one position of a predicate.
type argument struct {
	predicate theory.Predicate
	position  int
}

// relation is every tuple for which a predicate may hold in some state.
type relation struct {
	tuples    [][]theory.Term
	hashes    [][]uint64
	columns   []map[uint64][]int // for each position, the tuples that have a value there
	static    bool
	invariant bool // every symmetry maps it to itself
}

// NewKnowledge prepares to transform the features of a theory.
func NewKnowledge(rules *compile.Rules) *Knowledge {
	k := &Knowledge{rules: rules, roleKeeping: rules.Symmetries.Fixing(rules.Roles[0]), relations: map[theory.Predicate]func() *relation{}, usualName: usualNames(rules.Theory)}
	k.compiler, k.oneWay, k.changed = rules.NewCompiler(), map[theory.Predicate]bool{}, map[change][][]theory.Term{}
	k.learnAdditions()
	for _, def := range rules.Theory.Definitions() {
		if !def.Enumerable {
			continue
		}
		k.learn(def)
		if !def.Dynamic && def.Predicate.Arity == 1 && (def.Operational || def.Predicate == theory.Role) {
			k.types = append(k.types, def.Predicate)
		}
	}
	k.linked = sync.OnceValue(k.findLinks)
	return k
}

func (k *Knowledge) learn(def *theory.Definition) {
	k.relations[def.Predicate] = sync.OnceValue(func() *relation {
		k.lock.Lock()
		defer k.lock.Unlock()
		answers, err := k.compiler.Answers(def.Predicate.Goal())
		if err != nil {
			return nil // nothing is known of it; a feature that calls it meets the error
		}
		return newRelation(answers, def, k.rules.Symmetries)
	})
}

func (k *Knowledge) learnAdditions() {
	for _, a := range k.rules.Theory.Additions() {
		p := a.Head.Predicate()
		if def := k.rules.Theory.Definition(p); def.Enumerable && k.relations[p] == nil {
			k.learn(def)
		}
		for position, arg := range a.Head.Args {
			k.usualName[argument{p, position}] = strings.TrimRight(arg.Name, "0123456789")
		}
	}
}

// Extended returns the rules, with the predicates that have been added to them.
func (k *Knowledge) Extended() *compile.Rules { return k.rules }

// Extend adds predicates to the theory. Nothing else may use the knowledge meanwhile.
func (k *Knowledge) Extend(additions []theory.Addition) error {
	t, err := k.rules.Theory.Extend(additions)
	if err != nil {
		return err
	}
	k.rules = k.rules.Extend(t)
	k.compiler.Extend(k.rules)
	k.learnAdditions()
	return nil
}

// ProveEqual reports whether it is proved that two clauses count the same things in every state.
func (k *Knowledge) ProveEqual(a, b features.Clause) bool {
	k.lock.Lock()
	defer k.lock.Unlock()
	k.compiler.Recycle()
	first, err := k.compiler.Count(a.Query(), compile.MaxWork)
	if err != nil || a.Shape != b.Shape {
		return false
	}
	second, err := k.compiler.Count(b.Query(), compile.MaxWork)
	return err == nil && k.compiler.ProveEqual(first, second)
}

func newRelation(answers []compile.Answer, def *theory.Definition, symmetries theory.Symmetries) *relation {
	r := &relation{static: !def.Dynamic, invariant: true, columns: make([]map[uint64][]int, def.Predicate.Arity)}
	for i := range r.columns {
		r.columns[i] = map[uint64][]int{}
	}
	all := map[uint64]bool{}
	for row, answer := range answers {
		hashes := make([]uint64, len(answer.Args))
		for i, arg := range answer.Args {
			hashes[i] = arg.Hash()
			r.columns[i][hashes[i]] = append(r.columns[i][hashes[i]], row)
		}
		r.tuples, r.hashes = append(r.tuples, answer.Args), append(r.hashes, hashes)
		all[theory.ListOf(answer.Args...).Hash()] = true
	}
	for n := 1; n < symmetries.Len(); n++ {
		for _, tuple := range r.tuples {
			r.invariant = r.invariant && all[theory.ListOf(symmetries.Apply(n, tuple)...).Hash()]
		}
	}
	return r
}

// relationOf returns the possible tuples of a call's predicate, or nil if they cannot be listed.
func (k *Knowledge) relationOf(call theory.Term) *relation {
	if get := k.relations[call.Predicate()]; get != nil && call.Kind == theory.Compound {
		return get()
	}
	return nil
}

// matching lists the tuples that agree with args, in which some variables are given values.
func (r *relation) matching(args []theory.Term, given theory.Bindings) [][]theory.Term {
	want, known := make([]uint64, len(args)), make([]bool, len(args))
	var rows []int
	narrowed := false
	for i, arg := range args {
		if arg = given.Replace(arg); arg.IsGround() {
			want[i], known[i] = arg.Hash(), true
			if found := r.columns[i][want[i]]; !narrowed || len(found) < len(rows) {
				rows, narrowed = found, true
			}
		}
	}
	if !narrowed {
		return r.tuples
	}
	var tuples [][]theory.Term
row:
	for _, row := range rows {
		for i, h := range r.hashes[row] {
			if known[i] && h != want[i] {
				continue row
			}
		}
		tuples = append(tuples, r.tuples[row])
	}
	return tuples
}

// valuesOf lists the values that a variable can take in each of the calls among some conditions,
// with some other variables given. It reports false if no call says.
func (k *Knowledge) valuesOf(name string, conditions []theory.Term, given theory.Bindings) ([]theory.Term, bool) {
	var values []theory.Term
	known := false
	for _, call := range conditions {
		position := slices.IndexFunc(call.Args, func(arg theory.Term) bool { return arg.Contains(theory.Var(name).Equal) })
		if position < 0 || k.relationOf(call) == nil {
			continue
		}
		here, pattern := map[uint64]bool{}, given.Replace(call.Args[position])
		for _, tuple := range k.relationOf(call).matching(call.Args, given) {
			value, fits := partOf(tuple[position], pattern, name)
			if h := value.Hash(); fits && !here[h] {
				if here[h] = true; !known {
					values = append(values, value)
				}
			}
		}
		values, known = slices.DeleteFunc(values, func(v theory.Term) bool { return !here[v.Hash()] }), true
	}
	return values, known
}

// partOf returns what a variable of a pattern stands for in a term, if the term fits the pattern.
func partOf(t, pattern theory.Term, name string) (theory.Term, bool) {
	if len(pattern.Args) == 0 {
		return t, true
	}
	parts := theory.Bindings{}
	fits := parts.Match(pattern, t, func(string) bool { return true })
	return parts[name], fits
}

// isRole reports whether an argument of a call can only be a player.
func (k *Knowledge) isRole(arg, call theory.Term) bool {
	if arg.Kind != theory.Variable {
		return k.rules.Role(arg) >= 0
	}
	values, known := k.valuesOf(arg.Name, []theory.Term{call}, nil)
	return known && !slices.ContainsFunc(values, func(v theory.Term) bool { return k.rules.Role(v) < 0 })
}

// typeOf returns a call that gives a variable all the values that it has in some conditions.
func (k *Knowledge) typeOf(name string, conditions []theory.Term) (theory.Term, bool) {
	var values []theory.Term
	theory.EachCall(conditions, func(call theory.Term, _ bool) {
		if values == nil {
			values, _ = k.valuesOf(name, []theory.Term{call}, nil)
		}
	})
	for _, p := range k.types {
		r := k.relationOf(p.Goal())
		if values != nil && r != nil && !slices.ContainsFunc(values, func(v theory.Term) bool { return r.columns[0][v.Hash()] == nil }) {
			return theory.Make(p.Name, theory.Var(name)), true
		}
	}
	return theory.Term{}, false
}

// findLinks returns the pairs of constants that stand together in a static operational fact.
func (k *Knowledge) findLinks() map[[2]uint64]bool {
	links := map[[2]uint64]bool{}
	for _, def := range k.rules.Theory.Definitions() {
		if !def.Operational || def.Dynamic || k.relationOf(def.Predicate.Goal()) == nil {
			continue
		}
		for _, tuple := range k.relationOf(def.Predicate.Goal()).hashes {
			for _, a := range tuple {
				for _, b := range tuple {
					links[[2]uint64{a, b}] = true
				}
			}
		}
	}
	return links
}

// usualNames finds the variable name that the theory's author writes most often in each position.
func usualNames(t *theory.Theory) map[argument]string {
	usual, votes := map[argument]string{{theory.Legal, 1}: "Move"}, map[argument]map[string]int{}
	vote := func(call theory.Term, _ bool) {
		eachArgument(call, func(at argument, arg theory.Term) {
			if strings.HasPrefix(arg.Name, "_") {
				return
			}
			if votes[at] == nil {
				votes[at] = map[string]int{}
			}
			if votes[at][arg.Name]++; votes[at][arg.Name] > votes[at][usual[at]] {
				usual[at] = arg.Name
			}
		})
	}
	for _, def := range t.Definitions() {
		for _, rule := range def.Rules {
			vote(rule.Head, false)
			theory.EachCall(rule.Body, vote)
		}
	}
	return usual
}

// eachArgument visits the variables of a call, and of the terms inside it, each with its position.
func eachArgument(call theory.Term, visit func(at argument, variable theory.Term)) {
	for position, arg := range call.Args {
		switch arg.Kind {
		case theory.Variable:
			visit(argument{call.Predicate(), position}, arg)
		case theory.Compound:
			eachArgument(arg, visit)
		}
	}
}

// definition returns the rules of a call that discovery may look inside, or nil.
func (k *Knowledge) definition(call theory.Term) *theory.Definition {
	def := k.rules.Theory.Definition(call.Predicate())
	if _, added := k.rules.Theory.Addition(call); added || call.Kind != theory.Compound || def == nil || !def.Dynamic || def.Operational {
		return nil
	}
	return def
}

// reach lists the definitions that expanding some conditions again and again would open.
func (k *Knowledge) reach(conditions []theory.Term) []*theory.Definition {
	var reached []*theory.Definition
	var open func(call theory.Term, _ bool)
	open = func(call theory.Term, _ bool) {
		if def := k.definition(call); def != nil && !slices.Contains(reached, def) {
			reached = append(reached, def)
			for _, rule := range def.Rules {
				theory.EachCall(rule.Body, open)
			}
		}
	}
	theory.EachCall(conditions, open)
	return reached
}
