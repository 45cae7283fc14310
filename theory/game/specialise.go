package game

import (
	"math"
	"sync/atomic"

	"zenith/theory/compile"
)

// Compiled rules answer a few kinds of question: whether the game is over, which moves are legal, what a
// move does, and what the payoffs are. A compile.Solver answers each at first. Once it has spent about as
// long on one question as compiling would take, that question gets a kernel, which is kept if it is
// faster. So a small game soon runs on kernels alone, and a large one compiles only what pays.

// Form says how compiled rules answer. It affects their speed and nothing else.
type Form int

// The forms. Tests use the last two.
const (
	Fastest     Form = iota
	SolverOnly       // never compile a kernel
	KernelsOnly      // compile each kernel at once, wherever that can be done
)

// What the steps of a Solver are worth.
const (
	stepsARow       = 8  // of grounding; this makes compiling a little eager
	operationsAStep = 24 // of a kernel
	leastRows       = 1 << 12
	overheadSteps   = 16 // of asking anything
)

// vectorize returns the fast form of a kernel, or nil if that takes too many operations.
func vectorize(kernel *compile.Kernel, mostOperations int) *compile.VectorKernel {
	const mostSaving = 16 // that is worth hoping for
	if kernel.Operations()/mostSaving > mostOperations {
		return nil
	}
	if k := kernel.Vectorize(); k.Operations() <= mostOperations {
		return k
	}
	return nil
}

// question holds the kernels of one question, or else what the solver has spent on it.
type question[K any] struct {
	kernels      atomic.Pointer[K]
	steps, times atomic.Int64
	refused      atomic.Bool // it cannot be compiled, or would be no faster
}

func (q *question[K]) forget() {
	q.kernels.Store(nil)
	q.refused.Store(false)
}

// compileCost is how many rows the latest question of some kind took to ground, or would have taken at least.
type compileCost = atomic.Int64

// specialise notes that the solver took some steps to answer q, and compiles q if that is now due. The
// build function returns nil where its kernels would take more than some operations.
func (q *question[K]) specialise(p *program, cost *compileCost, steps int, build func(mostOperations int) (*K, error)) {
	if p.form == SolverOnly || q.refused.Load() || q.kernels.Load() != nil {
		return
	}
	spent, times := q.steps.Add(int64(steps+overheadSteps)), q.times.Add(1)
	allowed, mostOperations := max(leastRows, 2*int(spent)/stepsARow), operationsAStep*int(spent/times)
	if p.form == KernelsOnly {
		allowed, mostOperations = math.MaxInt32, math.MaxInt32
	} else if spent/stepsARow < cost.Load() {
		return
	}
	if !p.lock.TryLock() { // another goroutine is compiling, and the solver will do meanwhile
		return
	}
	defer p.lock.Unlock()
	defer p.compiler.Recycle()
	var kernels *K
	rows, err := p.compiler.Within(allowed, func() (err error) {
		kernels, err = build(mostOperations)
		return err
	})
	switch {
	case rows > allowed: // it is tried again when that many are due
	case err != nil || kernels == nil:
		q.refused.Store(true)
	default:
		q.kernels.Store(kernels)
	}
	cost.Store(int64(rows))
}
