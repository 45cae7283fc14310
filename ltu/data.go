package ltu

import (
	"math"
	"runtime"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"
)

// Group is a run of examples with the pairs among them. Pairs never cross groups.
type Group struct {
	Phase int // each phase has weights of its own
	Fold  int // groups of one fold are held out together; TestFold never helps to choose inputs
	Pairs Pairs
}

// TestFold is the fold that measures accuracy.
const TestFold = 0

// Data is what a unit learns from. Examples are numbered through the groups in order.
type Data struct {
	groups        []Group
	starts        []int // of each group's examples, and then their end
	pulls         [][]float64
	phases, folds int
	borrow        []float64 // by the distance between two phases

	trainingExamples float64
	borrowedExamples float64 // the same, counted as often as the phases use them
}

// NewData gathers some groups. A phase also learns from the pairs of a phase k steps away, at
// borrow to the power k of their weight.
func NewData(groups []Group, phases int, borrow float64) *Data {
	d := &Data{groups: groups, starts: []int{0}, phases: phases}
	for distance := range phases {
		d.borrow = append(d.borrow, math.Pow(borrow, float64(distance)))
	}
	for _, g := range groups {
		d.starts = append(d.starts, d.starts[len(d.starts)-1]+g.Pairs.Examples())
		d.pulls = append(d.pulls, g.Pairs.pull())
		d.folds = max(d.folds, g.Fold+1)
		if TrainingFolds(g.Fold) {
			d.trainingExamples += float64(g.Pairs.Examples())
		}
	}
	d.trainingExamples = max(1, d.trainingExamples)
	d.borrowedExamples = max(1, floats.Sum(d.overPhases(func(g int) float64 { return float64(groups[g].Pairs.Examples()) })))
	return d
}

// Examples returns the number of examples.
func (d *Data) Examples() int { return d.starts[len(d.groups)] }

// Folds says which folds to use.
type Folds func(fold int) bool

// AllFolds uses all the data.
func AllFolds(int) bool { return true }

// TrainingFolds leaves out TestFold.
func TrainingFolds(fold int) bool { return fold != TestFold }

// share returns how much a group counts towards the weights of a phase.
func (d *Data) share(group, phase int, folds Folds) float64 {
	if !folds(d.groups[group].Fold) {
		return 0
	}
	return d.kernel(phase, d.groups[group].Phase)
}

// kernel returns how much the pairs of one phase count towards the weights of another.
func (d *Data) kernel(phase, other int) float64 { return d.borrow[max(phase-other, other-phase)] }

// Column is one number for each example. Only those that are not zero are listed, in order.
type Column struct {
	Examples []int32
	Values   []float32
	Ridge    float64 // the penalty on its squared weight; it must be positive
}

// Input is the columns that enter and leave the unit together, and their cost.
type Input struct {
	Columns []Column
	Cost    float64
}

func columnsOf(inputs []Input) (columns []Column, starts []int) {
	for _, in := range inputs {
		starts = append(starts, len(columns))
		columns = append(columns, in.Columns...)
	}
	return columns, append(starts, len(columns))
}

// segment is the part of a column that lies in one group.
type segment struct {
	examples []int32
	values   []float32
	first    int32
}

func (d *Data) segment(c Column, group int) segment {
	from, _ := slices.BinarySearch(c.Examples, int32(d.starts[group]))
	to, _ := slices.BinarySearch(c.Examples, int32(d.starts[group+1]))
	return segment{c.Examples[from:to], c.Values[from:to], int32(d.starts[group])}
}

func (s segment) dot(dense []float64) float64 {
	var sum float64
	for i, example := range s.examples {
		sum += float64(s.values[i]) * dense[example-s.first]
	}
	return sum
}

func (s segment) scatter(dense []float64, stride int) {
	for i, example := range s.examples {
		dense[int(example-s.first)*stride] = float64(s.values[i])
	}
}

// addProduct adds to sum the product of the segment with a matrix that has a row for each example,
// using as many of its columns as sum has room for.
func (s segment) addProduct(sum, rows []float64, width int) {
	for i, example := range s.examples {
		floats.AddScaled(sum, float64(s.values[i]), rows[int(example-s.first)*width:][:len(sum)])
	}
}

// contrasted returns the contrast of some columns within a group, a row for each example.
func (d *Data) contrasted(columns []Column, group int) []float64 {
	pairs := d.groups[group].Pairs
	rows := make([]float64, pairs.Examples()*len(columns)+len(columns))
	for c, column := range columns {
		d.segment(column, group).scatter(rows[c:], len(columns))
	}
	return pairs.contrast(rows, len(columns))
}

// inParallel calls do for each index below n. No result may depend on the order of the calls.
func inParallel(n int, do func(i int)) {
	indexes := make(chan int, n)
	for i := range n {
		indexes <- i
	}
	close(indexes)
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := range indexes {
				do(i)
			}
		})
	}
	workers.Wait()
}
