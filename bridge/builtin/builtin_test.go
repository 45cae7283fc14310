package builtin

import (
	"slices"
	"testing"

	"zenith/bridge"
	"zenith/bridge/teacher"
)

func TestDealsAreTheTeachers(t *testing.T) {
	records, err := Deals()
	if err != nil || len(records) != 200 {
		t.Fatalf("read %d deals; %v", len(records), err)
	}
	for _, r := range records {
		if r.Contract.String() != "3NT" || len(r.Play) != 52 {
			t.Errorf("line %d: %v with %d cards", r.Source.Line, r.Contract, len(r.Play))
		}
	}
	if testing.Short() {
		return
	}
	remade, err := teacher.Deal(t.Context(), teacher.Order{Deals: 1, Contract: bridge.Contract{Level: 3, Strain: bridge.NoTrump}, Samples: teacher.DefaultSamples, Seed: 1})
	if err != nil || remade[0].Deal != records[0].Deal || !slices.Equal(remade[0].Play, records[0].Play) {
		t.Errorf("the first deal is now played %+v; remake 3nt.pbn (%v)", remade, err)
	}
}

func TestModelKnowsTheDeals(t *testing.T) {
	m, err := Model()
	if err != nil {
		t.Fatal(err)
	}
	if records, _ := Deals(); !m.Deals()[records[0].Deal.Canonical()] {
		t.Error("the model was not learned from the built-in deals")
	}
}
