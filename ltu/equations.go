package ltu

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A triangle of products, whose last row is that of the margins, holds the normal equations of least
// squares. Its last entry is the squared error.

// eliminate takes the first n unknowns out of the equations, as a Cholesky factoring does. It allows
// negative pivots, since a column that sweep has put in has one.
func (t triangle) eliminate(n int) {
	scaled := make([]float64, len(t))
	for i, row := range t {
		for j := range row {
			done := min(j, n)
			scaled[j] = row[j] - floats.Dot(scaled[:done], t[j][:done])
			if row[j] = scaled[j]; j < min(i, n) {
				row[j] /= t[j][j]
			}
		}
	}
}

// solve returns the weights, which are not numbers if the equations leave them open. It overwrites t.
func (t triangle) solve() []float64 {
	n := len(t) - 1
	t.eliminate(n)
	weights := t[n][:n]
	for i := n - 1; i >= 0; i-- {
		if t[i][i] <= 0 {
			return []float64{math.NaN()}
		}
		floats.AddScaled(weights[:i], -weights[i], t[i][:i])
	}
	return weights
}

// sweep puts a column into the regression, or takes it out again, by Goodnight's sweep operator.
// Afterwards the last row holds the weights of the columns that are in, and the other columns' products
// are those of their residuals. The block of the columns that are in is minus its inverse.
func (t triangle) sweep(k int) {
	pivot, column := t[k][k], make([]float64, len(t))
	for i := range column {
		column[i] = t.at(i, k)
	}
	for i, row := range t {
		floats.AddScaled(row, -column[i]/pivot, column[:i+1])
	}
	for i, x := range column {
		t[max(i, k)][min(i, k)] = x / math.Abs(pivot)
	}
	t[k][k] = -1 / pivot
}

// sub returns the equations of some columns alone.
func (t triangle) sub(columns []int) triangle {
	small := newTriangle(len(columns))
	for a, i := range columns {
		for b, j := range columns[:a+1] {
			small[a][b] = t.at(i, j)
		}
	}
	return small
}

// errorAfter returns the squared error that would be left once some columns were swept.
func (t triangle) errorAfter(columns []int) float64 {
	n := len(columns)
	small := t.sub(append(slices.Clip(columns), len(t)-1))
	small.eliminate(n)
	return small[n][n]
}
