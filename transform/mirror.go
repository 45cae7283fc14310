package transform

import "zenith/features"

// Mirror counts the same thing for the other side. A model weighs every feature for both sides, so
// the mirror adds nothing to it; it is made so that a feature can be read either way round.
var Mirror = Transformation{"mirror", func(_ *Knowledge, from Source) []features.Clause {
	if from.IsPattern() {
		return nil
	}
	return []features.Clause{from.Mirror()}
}}
