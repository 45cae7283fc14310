package explain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"zenith/features"
	"zenith/features/phrase"
)

// Known is a feature that people have a name for, and what became of it.
type Known struct {
	Name string `json:"name"`
	ID   string `json:"id"`
	// KeptBy is the readable feature that counts the same, or whose map has it as some of its kinds of cell.
	KeptBy    string `json:"kept_by,omitempty"`
	InsideMap bool   `json:"inside_map,omitempty"`
}

// OwnName returns a feature's known name, whichever side it counts for.
func OwnName(f *features.Feature) string { return strings.TrimPrefix(f.KnownAs, "opponent's ") }

// Known lists the known features that the run generated. It finds those that are kept by their values in the sample.
func (g *Guide) Known(ctx context.Context) ([]Known, error) {
	var generated []*features.Feature
	for _, f := range g.model.Features {
		if f.KnownAs != "" && !slices.ContainsFunc(generated, func(other *features.Feature) bool { return OwnName(other) == OwnName(f) }) {
			generated = append(generated, f)
		}
	}
	if len(generated) == 0 {
		return []Known{}, nil
	}
	active := slices.DeleteFunc(g.readable.Active(), func(f *features.Feature) bool { return f.Clause.Cells() != nil })
	readings, err := g.read(ctx, slices.Concat(active, generated)...)
	if err != nil {
		return nil, err
	}
	list := make([]Known, len(generated))
	for i, f := range generated {
		list[i] = Known{Name: OwnName(f), ID: f.Name}
		counts := func(r features.Reading) features.Sided { return r.Counts[len(active)+i] }
		for k, keeper := range active {
			if sameCounts(readings, counts, func(r features.Reading) features.Sided { return r.Counts[k] }) {
				list[i].KeptBy, list[i].InsideMap = keeper.Name, false
				break
			}
			if list[i].KeptBy == "" && keeper.Clause.Shape.IsMap() && isInside(readings, counts, k) {
				list[i].KeptBy, list[i].InsideMap = keeper.Name, true
			}
		}
	}
	return list, nil
}

type counter func(features.Reading) features.Sided

func mirrored(c counter) counter {
	return func(r features.Reading) features.Sided { return features.Sided{Own: c(r).Other, Other: c(r).Own} }
}

// sameCounts reports whether two counts agree in every reading, for the same side or for the other.
func sameCounts(readings []features.Reading, a, b counter) bool {
	agree := func(b counter) bool {
		return !slices.ContainsFunc(readings, func(r features.Reading) bool { return a(r) != b(r) })
	}
	return agree(b) || agree(mirrored(b))
}

// isInside reports whether a count is the sum of some kinds of cell in the k-th feature, which is a map.
func isInside(readings []features.Reading, counts counter, k int) bool {
	return slices.ContainsFunc([]counter{counts, mirrored(counts)}, func(counts counter) bool {
		var kinds []int // those that never count more than it does
		for kind := range readings[0].ByKind[k] {
			if !slices.ContainsFunc(readings, func(r features.Reading) bool { return r.ByKind[k][kind].Own > counts(r).Own }) {
				kinds = append(kinds, kind)
			}
		}
		return len(kinds) > 0 && sameCounts(readings, counts, func(r features.Reading) (sum features.Sided) {
			for _, kind := range kinds {
				sum.Own, sum.Other = sum.Own+r.ByKind[k][kind].Own, sum.Other+r.ByKind[k][kind].Other
			}
			return sum
		})
	})
}

// DescribeKnown says which known features were generated, and which of them the model keeps.
func (g *Guide) DescribeKnown(list []Known) string {
	if len(list) == 0 {
		return ""
	}
	var all, alone, kept []string
	inside, index := map[string][]string{}, g.readable.ByName()
	for _, k := range list {
		switch all = append(all, k.Name); {
		case k.InsideMap:
			inside[k.KeptBy] = append(inside[k.KeptBy], k.Name)
		case k.KeptBy != "" && Form(index[k.KeptBy]) != "count":
			alone = append(alone, k.Name+" as a "+Form(index[k.KeptBy]))
		case k.KeptBy != "":
			alone = append(alone, k.Name)
		}
	}
	if len(alone) > 0 {
		kept = append(kept, phrase.Series(alone))
	}
	for _, f := range g.readable.Active() {
		if names := inside[f.Name]; names != nil {
			kept = append(kept, fmt.Sprintf("%s inside the map of %s", phrase.Series(names), g.Name(f)))
		}
	}
	if len(kept) == 0 {
		kept = []string{"none of them"}
	}
	return fmt.Sprintf("Known features generated: %s. The model keeps %s.", strings.Join(all, ", "), strings.Join(kept, "; and "))
}
