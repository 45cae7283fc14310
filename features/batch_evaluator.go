package features

import (
	"zenith/theory/compile"
	"zenith/theory/game"
)

// batchEvaluator scores the states of a theory of one player a batch at a time.
type batchEvaluator struct {
	circuit *compile.MultiCircuit // list 0 is the progress, and list 1+i is feature i
	phaseOf []int                 // by progress
	offsets []int
	adds    [][]int // by feature, then by count and phase

	room   compile.Counts
	phases []int // of the positions in a block
}

// BatchEvaluators compiles a model of one player, and returns a maker of one evaluator a goroutine.
func (m *Model) BatchEvaluators() (func() game.BatchEvaluator, error) {
	c := m.Rules.NewCompiler()
	progress, err := c.Count(ProgressQuery(m.Rules.Theory), compile.MaxWork)
	if err != nil {
		return nil, err
	}
	e, lists := batchEvaluator{offsets: m.Offsets}, [][]compile.Lit{progress.Terms[0]}
	for n := range progress.Most() + 1 {
		e.phaseOf = append(e.phaseOf, m.Phase(n))
	}
	counts, err := weighedCounts(c, m.Active())
	if err != nil {
		return nil, err
	}
	for _, count := range counts {
		var adds []int
		for n := range count.Most() + 1 {
			for phase := range m.Offsets {
				adds = append(adds, count.Adds(phase, n, true))
			}
		}
		lists, e.adds = append(lists, count.Terms[0]), append(e.adds, adds)
	}
	e.circuit = c.MultiCircuit(lists...)
	return func() game.BatchEvaluator { return new(e) }, nil
}

func (e *batchEvaluator) ScoreAll(b *compile.Batch, scores []int) {
	e.circuit.Count(b, &e.room, func(list, first int, counts []uint16) {
		scores := scores[first:][:len(counts)]
		if list == 0 {
			e.phases = e.phases[:0]
			for i, progress := range counts {
				e.phases = append(e.phases, e.phaseOf[progress])
				scores[i] = e.offsets[e.phases[i]]
			}
			return
		}
		adds, phases, stride := e.adds[list-1], e.phases[:len(counts)], len(e.offsets)
		for i, n := range counts {
			scores[i] += adds[int(n)*stride+phases[i]]
		}
	})
}
