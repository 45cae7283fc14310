package model

import "zenith/bridge"

// Precedents counts the stored cards of one kind of choice.
type Precedents struct {
	Kind               string
	Played, PassedOver int
}

// Precedents counts the stored cards of each kind.
func (m *Model) Precedents() []Precedents {
	kinds := make([]Precedents, situations)
	for i := range kinds {
		kinds[i].Kind = [...]string{"declarer", "defence"}[i/3] + [...]string{" leading", " following suit", " void"}[i%3]
		for place := range m.Shelves[i].len() {
			kinds[i].Played += bit(m.Shelves[i].instance(place).played)
		}
		kinds[i].PassedOver = m.Shelves[i].len() - kinds[i].Played
	}
	return kinds
}

// Contracts returns the contract of each record that the model learned from.
func (m *Model) Contracts() []bridge.Contract {
	contracts := make([]bridge.Contract, len(m.Games))
	for i, g := range m.Games {
		contracts[i] = g.Contract
	}
	return contracts
}
