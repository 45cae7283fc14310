package builtin

import (
	"slices"
	"testing"

	"zenith/bridge"
	"zenith/bridge/model"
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
	dealt, err := teacher.Deal(t.Context(), teacher.Order{Deals: 1, Contract: bridge.Contract{Level: 3, Strain: bridge.NoTrump}, Samples: 1, Seed: 1})
	if err != nil || dealt[0].Deal != records[0].Deal {
		t.Errorf("the first deal is now %+v; remake 3nt.pbn (%v)", dealt, err)
	}
	choose := teacher.New(teacher.DefaultSamples, 1).Choose
	for _, shipped := range records[:4] {
		remade := shipped
		remade.Play = slices.Clone(shipped.Play[:12]) // the first three tricks take nearly all the time
		if err := bridge.Sides(remade.Contract, choose, choose).PlayOut(&remade); err != nil || !slices.Equal(remade.Play, shipped.Play) {
			t.Errorf("line %d is now played %v; remake 3nt.pbn (%v)", shipped.Source.Line, remade.Play, err)
		}
	}
}

func TestModelKnowsTheDeals(t *testing.T) {
	m, err := model.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	if records, _ := Deals(); !m.Deals()[records[0].Deal.Canonical()] {
		t.Error("the model was not learned from the built-in deals")
	}
}
