package discover

// overrides holds the settings of the table cycles that are still being measured.
var overrides map[string]float64

func tune(name string, usual float64) float64 {
	if v, ok := overrides[name]; ok {
		return v
	}
	return usual
}
