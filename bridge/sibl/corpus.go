package sibl

import (
	"fmt"
	"math"
	"slices"
)

// Class is an action, numbered from 0 to 63.
type Class uint8

// ClassSet is a set of classes: bit c stands for Class c.
type ClassSet uint64

// AnyClass holds every class.
const AnyClass = ^ClassSet(0)

// Has reports whether the set holds c.
func (s ClassSet) Has(c Class) bool { return s>>(c&63)&1 != 0 }

// Step is a state and the action taken in it.
type Step struct {
	State State
	Class Class
	// Thread parts an episode into sequences: a context holds only the steps of one thread.
	Thread int
}

// code is a value's number among those of its attribute.
type code = uint16

// unknown is the code of every attribute of a state from before an episode began.
// It is as far as can be from every value, and from itself.
const unknown code = 0

// maxValues bounds an attribute's distinct values, whose differences are kept in a square table.
const maxValues = 8192

// domain is the values of one attribute.
type domain struct {
	Attribute
	values  []Value // by code
	codes   map[Value]code
	squares []*row // the squared difference of any two codes
}

// row is a value's squared difference from each code. Its fixed length spares the search a
// bounds check; past the domain's last code it runs on into other rows.
type row [maxValues]float32

func (d *domain) fill(r *row, value Value) *row {
	r[unknown] = 1
	for i := 1; i < len(d.values); i++ {
		difference := d.Difference(value, d.values[i])
		r[i] = float32(difference * difference)
	}
	return r
}

func (d *domain) tabulate() {
	n := len(d.values)
	table := slices.Repeat([]float32{1}, n*n+maxValues)
	d.squares = []*row{unknown: (*row)(table)}
	for i := 1; i < n; i++ {
		d.squares = append(d.squares, d.fill((*row)(table[i*n:]), d.values[i]))
	}
}

// column is one attribute of one state of a context.
type column struct {
	domain *domain
	index  int // of the attribute
	age    int // 0 for the current state, 1 for the one before, and so on
}

// Corpus is episodes cut into instances, one for each step. An instance is a context of the
// step's state and those before it. A Corpus does not change, so goroutines may share it.
type Corpus struct {
	window   int
	columns  []column // the current state's first, then the earlier states' in turn
	widths   []int    // how many columns a context of each length has
	codes    []code   // each instance's columns
	classes  []Class
	episodes []int // the first instance of each, and then the count
}

// NewCorpus cuts episodes into instances with up to window states.
func NewCorpus(attributes []Attribute, window int, episodes [][]Step) (*Corpus, error) {
	c := &Corpus{window: window, widths: []int{0}, episodes: []int{0}}
	domains := make([]domain, len(attributes))
	for age := range window {
		for i, attribute := range attributes {
			if age == 0 {
				domains[i] = domain{Attribute: attribute, values: []Value{{}}, codes: map[Value]code{}}
			}
			if age == 0 || !attribute.CurrentOnly {
				c.columns = append(c.columns, column{&domains[i], i, age})
			}
		}
		c.widths = append(c.widths, len(c.columns))
	}
	for _, steps := range episodes {
		threads := map[int][]State{}
		for _, step := range steps {
			now, states := len(threads[step.Thread]), append(threads[step.Thread], step.State)
			threads[step.Thread] = states
			for _, col := range c.columns {
				code := unknown
				if col.age <= now {
					code = col.domain.intern(states[now-col.age][col.index])
				}
				c.codes = append(c.codes, code)
			}
			c.classes = append(c.classes, step.Class)
		}
		c.episodes = append(c.episodes, len(c.classes))
	}
	for i := range domains {
		d := &domains[i]
		if len(d.values) > maxValues {
			return nil, fmt.Errorf("the attribute %q has more than %d values", d.Name, maxValues)
		}
		d.tabulate()
	}
	return c, nil
}

func (d *domain) intern(value Value) code {
	known, found := d.codes[value]
	if !found {
		known = code(min(len(d.values), math.MaxUint16))
		d.codes[value], d.values = known, append(d.values, value)
	}
	return known
}

// Instances lists the instances of some episodes. They are numbered through all the steps in order.
func (c *Corpus) Instances(episodes []int) []int {
	var instances []int
	for _, episode := range episodes {
		for i := c.episodes[episode]; i < c.episodes[episode+1]; i++ {
			instances = append(instances, i)
		}
	}
	return instances
}

func (c *Corpus) codesOf(instance int) []code {
	return c.codes[instance*len(c.columns) : (instance+1)*len(c.columns)]
}

// Query is a context to decide in: for each column, its squared difference from every code.
type Query []*row

func (c *Corpus) fillQuery(q Query, instance int) Query {
	for i, code := range c.codesOf(instance) {
		q[i] = c.columns[i].domain.squares[code]
	}
	return q
}

// QueryOf returns the context of the last of an episode's states so far.
func (c *Corpus) QueryOf(states []State) Query {
	q := make(Query, len(c.columns))
	for i, col := range c.columns {
		q[i] = col.domain.squares[unknown]
		if col.age < len(states) {
			value := states[len(states)-1-col.age][col.index]
			if code, found := col.domain.codes[value]; found {
				q[i] = col.domain.squares[code]
			} else {
				q[i] = col.domain.fill(new(row), value)
			}
		}
	}
	return q
}

// stateDifferences returns sdiff between a query and an instance for some states, from the current one back.
func (c *Corpus) stateDifferences(q Query, instance, states int) []float64 {
	differences := make([]float64, states)
	for i, code := range c.codesOf(instance)[:c.widths[states]] {
		differences[c.columns[i].age] += float64(q[i][code])
	}
	return differences
}
