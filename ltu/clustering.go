package ltu

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Examples from one game err together, so they hold less evidence than their number suggests.

// mostColumnsSampled is enough for a mean that is good to about a tenth.
const mostColumnsSampled = 48

// clustering returns how many examples count as one: the design effect of their Sources on the chosen
// columns. It compares the scatter of each source's pull on a weight with that of single examples.
func (s *Selection) clustering() float64 {
	columns := s.columnsAt(s.Chosen...)
	if len(columns) == 0 || s.data.sources == 0 {
		return 1
	}
	residuals := slices.Clone(s.data.margins.rows)
	for _, i := range s.Chosen {
		s.addEffect(residuals, i, -1)
	}
	ratios := make([]mean, min(len(columns), mostColumnsSampled))
	inParallel(s.data.Threads, len(ratios), func(k int) {
		rows := s.columns[columns[k*len(columns)/len(ratios)]].rows
		for stage := range s.stages {
			bySource, singly := make([]float64, s.data.sources), 0.0
			for g, group := range s.data.groups {
				if s.stageOf(group) != stage || !TrainingFolds(group.Fold) {
					continue
				}
				for i, source := range group.Sources {
					pull := float64(rows[s.data.rows[g].first+i]) * float64(residuals[s.data.rows[g].first+i])
					bySource[source], singly = bySource[source]+pull, singly+float64(pull*pull)
				}
			}
			if singly > 0 {
				ratios[k].add(floats.Dot(bySource, bySource) / singly)
			}
		}
	})
	var all mean
	for _, ratio := range ratios {
		all.sum, all.count = all.sum+ratio.sum, all.count+ratio.count
	}
	return max(1, all.sum/max(1, all.count))
}

type mean struct{ sum, count float64 }

func (m *mean) add(x float64) { m.sum, m.count = m.sum+x, m.count+1 }

// addEffect adds a multiple of what a chosen input predicts to some rows.
func (s *Selection) addEffect(rows []float32, input int, times float64) {
	for stage := range s.stages {
		for c, weight := range s.weights(stage, input) {
			for _, part := range s.stages[stage] {
				scale, values := float32(times*weight), s.inputs[input].Columns[c].rows[part.first:part.end]
				for i, v := range values {
					rows[part.first+i] += float32(scale * v)
				}
			}
		}
	}
}

// weights returns those of a chosen input in a stage.
func (s *Selection) weights(stage, input int) []float64 {
	swept := s.equations[stage]
	return swept[len(swept)-1][s.starts[input]:s.starts[input+1]]
}
