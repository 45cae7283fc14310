package ltu

import (
	"cmp"
	"math"
	"slices"
)

// Selection searches for the few inputs that together leave the least error in the training folds,
// once each has paid its price and what it would explain by chance. To be quick, it gives weights
// to a few stages of neighbouring phases.
type Selection struct {
	Chosen []int // the inputs that are in, in the order of their coming

	data      *Data
	inputs    []Input
	columns   []Column
	starts    []int
	stages    [][]span
	equations []triangle // by stage, with the chosen columns swept
	products  []triangle // by stage, of the columns themselves
	freedom   []float64  // how many free weights each input amounts to
	repeats   [][]bool   // whether two inputs nearly repeat each other, or have been seen to cancel
	examples  float64
	chance    float64
	baseline  float64 // the squared error that the first inputs leave, which prices are shares of
}

// leastResidual keeps prices above zero where a few inputs explain nearly everything.
const leastResidual = 0.02

// mostCorrelation is the correlation from which two totals repeat each other.
const mostCorrelation = 0.9

// NewSelection starts with the first few inputs chosen. Chance is how many examples' worth of error
// a useless weight is charged with. It is multiplied by how far the examples of one source err together.
func NewSelection(d *Data, inputs []Input, chosen, stages int, chance float64) *Selection {
	stages = min(stages, d.phases)
	s := &Selection{data: d, inputs: inputs, stages: make([][]span, stages), equations: make([]triangle, stages), chance: chance}
	s.columns, s.starts = d.columnsOf(inputs)
	for g, group := range d.groups {
		if stage := s.stageOf(group); TrainingFolds(group.Fold) {
			s.stages[stage], s.examples = joined(s.stages[stage], d.rows[g]), s.examples+float64(group.Pairs.Examples())
		}
	}
	s.examples = max(1, s.examples)
	inParallel(s.data.Threads, stages, func(stage int) { s.equations[stage] = gram(s.columns, s.stages[stage]) })
	s.findRepeats()
	for _, t := range s.equations {
		s.products = append(s.products, t.sub(upTo(len(t))))
	}
	s.freedom = make([]float64, len(inputs))
	inParallel(s.data.Threads, len(inputs), func(i int) {
		for _, t := range s.equations {
			s.freedom[i] += inputs[i].freedom(t.sub(s.columnsAt(i)))
			inputs[i].penalise(t, s.starts[i])
		}
	})
	whole := s.errorAfter()
	for i := range chosen {
		s.Toggle(i)
	}
	s.baseline = max(s.errorAfter(), leastResidual*whole)
	s.chance *= s.clustering()
	return s
}

func (s *Selection) stageOf(g Group) int { return g.Phase * len(s.stages) / s.data.phases }

func joined(spans []span, next span) []span {
	if last := len(spans) - 1; last >= 0 && spans[last].end == next.first {
		spans[last].end = next.end
		return spans
	}
	return append(spans, next)
}

// freedom returns the effective number of weights that an input has, given its columns' products.
func (in Input) freedom(products triangle) float64 {
	in.Caution = 0
	in.penalise(products, 0)
	for k := range products {
		products.sweep(k)
	}
	free := float64(len(products))
	for a, row := range in.Penalty {
		for b, penalty := range row {
			free += penalty * products.at(a, b)
		}
	}
	return free
}

func (s *Selection) findRepeats() {
	products := newTriangle(len(s.inputs))
	inParallel(s.data.Threads, len(s.inputs), func(i int) {
		for j := range i + 1 {
			for _, t := range s.equations {
				for a, x := range s.inputs[i].Total {
					for b, y := range s.inputs[j].Total {
						products[i][j] += x * y * t.at(s.starts[i]+a, s.starts[j]+b)
					}
				}
			}
		}
	})
	s.repeats = make([][]bool, len(s.inputs))
	for i := range s.inputs {
		for j := range s.inputs {
			s.repeats[i] = append(s.repeats[i], i != j && math.Abs(products.at(i, j)) > mostCorrelation*math.Sqrt(products[i][i]*products[j][j]))
		}
	}
}

func (s *Selection) columnsAt(inputs ...int) (columns []int) {
	for _, i := range inputs {
		for c := s.starts[i]; c < s.starts[i+1]; c++ {
			columns = append(columns, c)
		}
	}
	return columns
}

// Toggle chooses an input, or lets it go.
func (s *Selection) Toggle(input int) {
	inParallel(s.data.Threads, len(s.equations), func(stage int) {
		for _, c := range s.columnsAt(input) {
			s.equations[stage].sweep(c)
		}
	})
	if at := slices.Index(s.Chosen, input); at >= 0 {
		s.Chosen = slices.Delete(slices.Clone(s.Chosen), at, at+1)
	} else {
		s.Chosen = append(slices.Clip(s.Chosen), input)
	}
}

// errorAfter returns the squared error that toggling some inputs would leave.
func (s *Selection) errorAfter(inputs ...int) (sum float64) {
	for _, t := range s.equations {
		sum += t.errorAfter(s.columnsAt(inputs...))
	}
	return sum
}

func (s *Selection) luck(freedom float64) float64 {
	return s.chance * freedom * s.baseline / s.examples
}

func (s *Selection) charge(input int) float64 {
	return s.luck(s.freedom[input]) + s.inputs[input].Price*s.baseline
}

// Merit is what an input adds to the others.
type Merit struct {
	Benefit float64 // the mean squared error that it removes, beyond chance
	Net     float64 // the same less its price, as a share of the error
}

func (s *Selection) merit(gain, freedom, price float64) Merit {
	gain -= s.luck(freedom)
	if s.baseline <= 0 {
		return Merit{Net: -price}
	}
	return Merit{gain / s.examples, gain/s.baseline - price}
}

// Merits measures each input beside the other chosen ones.
func (s *Selection) Merits() []Merit {
	merits, now := make([]Merit, len(s.inputs)), s.errorAfter()
	inParallel(s.data.Threads, len(merits), func(i int) {
		merits[i] = s.merit(math.Abs(now-s.errorAfter(i)), s.freedom[i], s.inputs[i].Price)
	})
	return merits
}

func upTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// change is an input to choose, some to let go, or both.
type change struct {
	inputs []int
	gain   float64
}

// Improve adds, removes and swaps inputs while that pays, and leaves at most size of them chosen.
// No two of those nearly repeat or cancel each other.
func (s *Selection) Improve(size int) {
	for s.improve(size); s.partCancelling(); {
		s.improve(size)
	}
}

// Reconsider chooses again from nothing, and keeps whichever choice is better. Swaps cannot undo an
// early choice that others have been built round, such as two inputs whose difference is a third.
func (s *Selection) Reconsider(size int) {
	before, loss := s.Chosen, s.loss()
	s.choose(nil)
	for len(s.Chosen) < size {
		open := slices.DeleteFunc(upTo(len(s.inputs)), func(i int) bool { return slices.Contains(s.Chosen, i) || len(s.repeated(i)) > 0 })
		best := s.best(singly(open))
		if best.gain <= 0 {
			break
		}
		s.Toggle(best.inputs[0])
	}
	if s.Improve(size); s.loss() >= loss {
		s.choose(before)
	}
}

// loss is the error with the charges of the chosen inputs.
func (s *Selection) loss() float64 {
	loss := s.errorAfter()
	for _, i := range s.Chosen {
		loss += s.charge(i)
	}
	return loss
}

func (s *Selection) choose(inputs []int) {
	for i := range s.inputs {
		if slices.Contains(inputs, i) != slices.Contains(s.Chosen, i) {
			s.Toggle(i)
		}
	}
}

// cancelling is the correlation below which the effects of two inputs cancel each other.
const cancelling = -0.7

// partCancelling keeps apart from now on the two chosen inputs whose effects cancel most, and reports whether any did.
func (s *Selection) partCancelling() bool {
	effects := newTriangle(len(s.Chosen))
	for stage, products := range s.products {
		weights := s.equations[stage][len(products)-1]
		for a, i := range s.Chosen {
			for b, j := range s.Chosen[:a+1] {
				for x := s.starts[i]; x < s.starts[i+1]; x++ {
					for y := s.starts[j]; y < s.starts[j+1]; y++ {
						effects[a][b] += weights[x] * weights[y] * products.at(x, y)
					}
				}
			}
		}
	}
	worst, first, second := cancelling, -1, -1
	for a, row := range effects {
		for b, product := range row[:a] {
			if correlation := product / math.Sqrt(row[a]*effects[b][b]); correlation < worst {
				worst, first, second = correlation, s.Chosen[a], s.Chosen[b]
			}
		}
	}
	if first >= 0 {
		s.repeats[first][second], s.repeats[second][first] = true, true
	}
	return first >= 0
}

func (s *Selection) improve(size int) {
	for {
		spare := slices.Clone(s.Chosen)
		if len(spare) <= size {
			spare = slices.DeleteFunc(spare, func(i int) bool { return len(s.repeated(i)) == 0 })
		}
		if len(spare) == 0 {
			break
		}
		s.Toggle(s.best(singly(spare)).inputs[0])
	}
	for range mostChanges * size {
		best := s.bestChange(size)
		if best.gain <= leastGain*s.baseline {
			return
		}
		for _, input := range best.inputs {
			s.Toggle(input)
		}
	}
}

const (
	mostChanges  = 4    // for each place
	mostReplaced = 3    // by one input, as far as the search for swaps expects
	leastGain    = 3e-5 // as a share of the error
)

// repeated lists the chosen inputs that another nearly repeats.
func (s *Selection) repeated(input int) []int {
	return slices.DeleteFunc(slices.Clone(s.Chosen), func(i int) bool { return !s.repeats[input][i] })
}

// singly returns a change for each of some inputs.
func singly(inputs []int) []change {
	changes := make([]change, len(inputs))
	for k, i := range inputs {
		changes[k].inputs = []int{i}
	}
	return changes
}

// best measures some changes, and returns the first of those that gain most.
func (s *Selection) best(changes []change) change {
	now := s.errorAfter()
	inParallel(s.data.Threads, len(changes), func(k int) {
		c := &changes[k]
		c.gain = now - s.errorAfter(c.inputs...)
		for _, i := range c.inputs {
			if slices.Contains(s.Chosen, i) {
				c.gain += s.charge(i)
			} else {
				c.gain -= s.charge(i)
			}
		}
	})
	if len(changes) == 0 {
		return change{}
	}
	return slices.MaxFunc(changes, func(a, b change) int { return cmp.Compare(a.gain, b.gain) })
}

func (s *Selection) bestChange(size int) change {
	best := s.best(singly(s.Chosen))
	additions := singly(slices.DeleteFunc(upTo(len(s.inputs)), func(i int) bool { return slices.Contains(s.Chosen, i) }))
	s.best(additions)
	slices.SortStableFunc(additions, func(a, b change) int { return cmp.Compare(b.gain, a.gain) })
	for _, addition := range additions {
		if c := s.admit(addition, size, max(0, best.gain)); c.gain > best.gain {
			best = c
		}
	}
	return best
}

// admit returns the best way to choose an input, given what adding it gains. Whatever it repeats must
// go, and so must one input if there is no room. It also lets go of each input that it makes idle,
// since one may do the work of several and be no gain in the place of any one of them.
func (s *Selection) admit(addition change, size int, toBeat float64) change {
	best, rivals := addition, s.repeated(addition.inputs[0])
	if len(rivals) > 0 {
		best = s.best([]change{{inputs: slices.Concat(rivals, addition.inputs)}})
	}
	var swaps []change
	for _, out := range s.Chosen {
		if !slices.Contains(rivals, out) && best.gain+mostReplaced*s.charge(out) > toBeat { // it can hardly gain more than this
			swaps = append(swaps, change{inputs: append([]int{out}, best.inputs...)})
		}
	}
	s.best(swaps)
	slices.SortStableFunc(swaps, func(a, b change) int { return cmp.Compare(b.gain, a.gain) })
	alone, fits := best.gain, len(s.Chosen)-len(rivals) < size
	for _, swap := range swaps {
		if fits && swap.gain <= alone {
			break
		}
		if more := s.best([]change{{inputs: append([]int{swap.inputs[0]}, best.inputs...)}}); !fits || more.gain > best.gain {
			best, fits = more, true
		}
	}
	if !fits {
		return change{}
	}
	return best
}
