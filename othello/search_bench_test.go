package othello

import (
	"fmt"
	"testing"

	"zenith/internal/testgame"
)

// BenchmarkModelSearch times searches of a fixed depth with a model, on the same positions each time.
func BenchmarkModelSearch(b *testing.B) {
	m := benchedModel()
	newEvaluator := testgame.Must(testgame.Must(Standard(m.Rules)).Evaluators(m))
	for _, depth := range []int{2, 4, 6, 8} {
		b.Run(fmt.Sprint("depth=", depth), func(b *testing.B) {
			s, positions := NewSearcher(newEvaluator, nil), make([]Position, 30<<(8-depth))
			for i := range positions {
				positions[i] = randomPosition(i, 20+i%30)
				search(b, s, positions[i], Limits{Depth: 1}) // unpacks the tables
			}
			nodes, scores := 0, 0
			for b.Loop() {
				nodes, scores = 0, 0
				for _, p := range positions {
					result := search(b, s, p, Limits{Depth: depth})
					nodes, scores = nodes+result.Nodes, scores+result.Score+int(result.Move)
				}
			}
			b.ReportMetric(float64(nodes), "nodes")
			b.ReportMetric(float64(scores), "checksum")
		})
	}
}
