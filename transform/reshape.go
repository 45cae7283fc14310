package transform

import "zenith/features"

// Reshape takes a count's parity or its square root, or tests it against a threshold: its two
// lowest steps, and the middle of its range. A specialised count is too small to have a shape.
var Reshape = Transformation{"reshape", func(_ *Knowledge, from Source) []features.Clause {
	if from.Shape.Kind != features.Plain || from.Max < 2 || from.HasExample() {
		return nil
	}
	shapes := []features.Shape{{Kind: features.Parity}, {Kind: features.SquareRoot}}
	for _, threshold := range []int{from.Min + 1, from.Min + 2, (from.Min + from.Max + 1) / 2} {
		shapes = append(shapes, features.Shape{Kind: features.AtLeast, Threshold: threshold})
	}
	made := make([]features.Clause, len(shapes))
	for i, shape := range shapes {
		made[i] = features.Clause{Vars: from.Vars, Conditions: from.Conditions, Shape: shape}
	}
	return made
}}
