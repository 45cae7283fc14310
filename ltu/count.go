package ltu

// Count is some inputs, its parts, that take their values from one whole number, its code. A code can
// stand for several small counts at once, so that weighing them all takes one look-up.
type Count struct {
	Parts   [][]float32 // each part's value, by code
	Weights [][]float32 // by phase and part
}

func (c *Count) codes() int { return len(c.Parts[0]) }

// worths returns what each code adds to a sum, given the weights of the parts.
func (c *Count) worths(weights []float32) []float32 {
	worths := make([]float32, c.codes())
	for part, values := range c.Parts {
		for code, value := range values {
			worths[code] += float32(weights[part] * value)
		}
	}
	return worths
}

// centred returns the count with each part's mean taken away, those means, and each part's sum of
// squares, given how many examples have each code.
func (c *Count) centred(seen []float64) (centred *Count, means, squares []float32) {
	centred = &Count{}
	for _, values := range c.Parts {
		var n, sum, square float64
		for code, value := range values {
			n, sum, square = n+seen[code], sum+float64(seen[code]*float64(value)), square+float64(seen[code]*float64(value*value))
		}
		mean, shifted := sum/max(1, n), make([]float32, len(values))
		for code, value := range values {
			shifted[code] = value - float32(mean)
		}
		centred.Parts = append(centred.Parts, shifted)
		means, squares = append(means, float32(mean)), append(squares, float32(max(0, square-float64(mean*sum))))
	}
	return centred, means, squares
}

// spread adds to each part's sum its share of the totals of the codes.
func (c *Count) spread(totals, sums []float32) {
	for part, values := range c.Parts {
		var sum float64
		for code, value := range values {
			sum += float64(totals[code] * value)
		}
		sums[part] += float32(sum)
	}
}
