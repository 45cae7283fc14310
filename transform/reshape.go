package transform

import "zenith/features"

// Reshape takes a count's parity or its square root. A specialised count is too small to have a shape.
var Reshape = Transformation{"reshape", func(_ *Knowledge, from Source) []features.Clause {
	if from.Shape.Kind != features.Plain || from.Max < 2 || from.HasExample() {
		return nil
	}
	shapes := []features.Shape{{Kind: features.Parity}, {Kind: features.SquareRoot}}
	made := make([]features.Clause, len(shapes))
	for i, shape := range shapes {
		made[i] = features.Clause{Vars: from.Vars, Conditions: from.Conditions, Shape: shape}
	}
	return made
}}
