package othello

import (
	"os"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/othello/builtin"
)

// benchedModel returns the model at the path in ZENITH_MODEL, or else the built-in one.
func benchedModel() *features.Model {
	if path := os.Getenv("ZENITH_MODEL"); path != "" {
		return testgame.Must(features.Load(path))
	}
	return testgame.Must(builtin.Load())
}

// recorder notes the positions that a search asks about.
type recorder struct {
	Evaluator
	asked *[]Position
}

func (r recorder) Score(b Board, mover Color) int {
	*r.asked = append(*r.asked, Position{b, mover})
	return r.Evaluator.Score(b, mover)
}

// BenchmarkModelScore scores positions in the order in which searches meet them.
func BenchmarkModelScore(b *testing.B) {
	m := benchedModel()
	e := testgame.Must(testgame.Must(Standard(m.Rules)).Evaluators(m))()
	var asked []Position
	s := NewSearcher(func() Evaluator { return recorder{e, &asked} }, nil)
	for i := range 16 {
		search(b, s, randomPosition(i, 50-2*i), Limits{Depth: 6})
	}
	for i := 0; b.Loop(); i++ {
		if i == len(asked) {
			i = 0
		}
		e.Score(asked[i].Board, asked[i].Mover)
	}
}
