package features

import (
	"context"
	"slices"

	"zenith/theory"
	"zenith/theory/game"
)

// A list weighs each kind of thing on its own, such as pawns and queens. The kind is its first counted
// variable. It adds to a score just what one plain count for each kind would add.

// OfKind returns the plain count of one kind in a list.
func (c Clause) OfKind(kind theory.Term) Clause {
	return Clause{Vars: c.Vars[1:], Conditions: theory.Bindings{c.Vars[0]: kind}.ReplaceAll(c.Conditions)}
}

// Items returns a weighed count for each kind in an active list, and any other feature as it is.
func (f *Feature) Items() []*Feature {
	if f.Clause.Shape.Kind != Listed {
		return []*Feature{f}
	}
	items := make([]*Feature, len(f.Entries))
	for i, entry := range f.Entries {
		items[i] = &Feature{Name: f.Name + " " + entry.At[0].String(), Clause: f.Clause.OfKind(entry.At[0]), Weights: entry.Weights}
	}
	return items
}

// Itemised returns some active features with each list replaced by its Items.
func Itemised(list []*Feature) (all []*Feature) {
	for _, f := range list {
		all = append(all, f.Items()...)
	}
	return all
}

// listMeter has another meter read the items of each list too, after the features that were asked for.
type listMeter struct {
	Meter
	list []*Feature
}

func withLists(list []*Feature, newMeter func(list []*Feature) (Meter, error)) (Meter, error) {
	lists := slices.DeleteFunc(slices.Clone(list), func(f *Feature) bool { return f.Clause.Shape.Kind != Listed })
	inner, err := newMeter(slices.Concat(list, Itemised(lists)))
	return listMeter{inner, list}, err
}

func (m listMeter) Read(ctx context.Context, states []game.State) ([]Reading, error) {
	readings, err := m.Meter.Read(ctx, states)
	for i := range readings {
		r := &readings[i]
		items := r.Counts[len(m.list):]
		r.Counts = r.Counts[:len(m.list):len(m.list)]
		for k, f := range m.list {
			if f.Clause.Shape.Kind == Listed && f.Active() {
				r.setByKind(k, items[:len(f.Entries)])
				items = items[len(f.Entries):]
			}
		}
	}
	return readings, err
}
