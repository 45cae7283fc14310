package model

import (
	"slices"

	"zenith/bridge"
	"zenith/theory/compile"
)

// Summary is the size of a model.
type Summary struct {
	Records   int `json:"records"`
	Choices   int `json:"choices"`            // turns at which a player had cards that differed
	Instances int `json:"instances"`          // cards that serve as precedents
	Features  int `json:"features,omitempty"` // in use
}

// Summary returns the model's size.
func (m *Model) Summary() Summary {
	summary := Summary{Records: len(m.Games), Choices: m.Choices, Features: len(m.active)}
	for _, kind := range m.Precedents() {
		summary.Instances += kind.Played + kind.PassedOver
	}
	return summary
}

// Precedents counts the instances of one kind of turn.
type Precedents struct {
	Kind               string
	Played, PassedOver int
}

// Precedents counts the instances of each kind.
func (m *Model) Precedents() []Precedents {
	counts := make([]Precedents, kinds)
	for k := range kinds {
		counts[k].Kind = k.String()
		m.eachPrecedent(k, func(_ int, view *bridge.View, _ bridge.Card) {
			counts[k].Played++
			counts[k].PassedOver += view.Distinct(view.Legal()).Len() - 1
		})
	}
	return counts
}

// Deals returns the deals that the model learned from, each as Deal.Canonical gives it.
func (m *Model) Deals() map[bridge.Deal]bool {
	deals := map[bridge.Deal]bool{}
	for _, g := range m.Games {
		deals[g.Deal.Canonical()] = true
	}
	return deals
}

// Contracts returns the contract of each record that the model learned from.
func (m *Model) Contracts() []bridge.Contract {
	contracts := make([]bridge.Contract, len(m.Games))
	for i, g := range m.Games {
		contracts[i] = g.Contract
	}
	return contracts
}

// Examples returns some states that the cards of the records led to, for showing what a feature counts.
func (m *Model) Examples() (states []compile.State) {
	const enough = 2000
	for _, c := range slices.Concat(m.encoder.choices(m.Games, enough, 0)...) {
		states = append(states, c.States[slices.Index(c.Chosen, true)])
	}
	return states
}
