package harness

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// upperQuantile bounds a two-sided 95% interval.
const upperQuantile = 0.975

// Estimate is a mean with its 95% confidence interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Mean estimates the mean of independent samples with Student's t.
// Fewer than two samples show no spread, and give an interval of no width.
func Mean(samples []float64) Estimate {
	switch len(samples) {
	case 0:
		return Estimate{}
	case 1:
		return Estimate{samples[0], samples[0], samples[0]}
	}
	n := float64(len(samples))
	mean, deviation := stat.MeanStdDev(samples, nil)
	half := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(upperQuantile) * deviation / math.Sqrt(n)
	return Estimate{mean, mean - half, mean + half}
}

// BoundedMean is Mean for samples that are no further from zero than bound. Where they show no spread,
// because they are few or all alike, the bound gives the interval its width, as in Share.
func BoundedMean(samples []float64, bound float64) Estimate {
	e := Mean(samples)
	if len(samples) == 0 || slices.Min(samples) == slices.Max(samples) {
		share := Share(slices.Repeat([]float64{(e.Mean/bound + 1) / 2}, len(samples)))
		e.Low, e.High = min(e.Mean, (2*share.Low-1)*bound), max(e.Mean, (2*share.High-1)*bound)
	}
	return Estimate{e.Mean, max(-bound, e.Low), min(bound, e.High)}
}

// Share estimates the mean of independent samples that lie in [0, 1]. It adds z²/2 imaginary
// samples at each end, as Agresti and Coull do for proportions, so the interval
// keeps a sensible width when the samples are few or all alike.
func Share(samples []float64) Estimate {
	if len(samples) == 0 {
		return Estimate{High: 1}
	}
	z := distuv.UnitNormal.Quantile(upperQuantile)
	count, sum, squares := z*z, z*z/2, z*z/2
	for _, x := range samples {
		count, sum, squares = count+1, sum+x, squares+x*x
	}
	centre := sum / count
	half := z * math.Sqrt((squares/count-centre*centre)/count)
	mean := stat.Mean(samples, nil)
	return Estimate{mean, max(0, min(mean, centre-half)), min(1, max(mean, centre+half))}
}

// SignTest returns the two-sided p-value of a split at least as uneven as wins to losses,
// if both were equally likely. Leave ties out.
func SignTest(wins, losses int) float64 {
	if wins == losses {
		return 1
	}
	return min(1, 2*distuv.Binomial{N: float64(wins + losses), P: 0.5}.CDF(float64(min(wins, losses))))
}
