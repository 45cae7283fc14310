package thesis

import (
	"testing"

	"zenith/bridge/builtin"
	"zenith/bridge/sibl"
)

// BenchmarkSSM is ten of SIBL-SSM's runs on the built-in deals, on one thread.
func BenchmarkSSM(b *testing.B) {
	records, err := builtin.Deals()
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		settings := Settings{Learner: "ssm", Window: sibl.DefaultWindow, Precision: sibl.DefaultPrecision}
		if _, err := (Protocol{Seed: 1, Folds: 10, Orders: 1, Threads: 1}).Evaluate(b.Context(), records, settings); err != nil {
			b.Fatal(err)
		}
	}
}
