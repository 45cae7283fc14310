package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"zenith/features"
)

// Account breaks a score, or a difference of scores, into what each feature adds, in the game's units.
type Account struct {
	Offset float64
	Items  []Item // the largest first, whatever their sign

	glossary *Glossary
	solo     bool   // there is no other side to show
	heading  string // of the values, if solo and they are not plain values
}

// Item is one feature's part in an Account.
type Item struct {
	*features.Feature
	Own, Other float64 // its values for the side that the account is for, and for the other
	Adds       float64
}

// Total is the score or the difference that the account explains.
func (a Account) Total() float64 {
	total := a.Offset
	for _, item := range a.Items {
		total += item.Adds
	}
	return total
}

const roundingError = 1e-9

// Felt leaves out the items that add nothing.
func (a Account) Felt() Account {
	a.Items = slices.DeleteFunc(slices.Clone(a.Items), func(item Item) bool { return math.Abs(item.Adds) < roundingError })
	return a
}

func newAccount(m *features.Model, list []*features.Feature) Account {
	a := Account{Items: make([]Item, len(list)), solo: m.Rules.Solo}
	for i, f := range list {
		a.Items[i].Feature = f
	}
	return a
}

// add takes in a share of a reading, for the side to move or else for its opponent.
func (a *Account) add(m *features.Model, r features.Reading, forMover bool, share float64) {
	sign := share
	if !forMover {
		sign = -share
	}
	a.Offset += sign * Points(m.Offsets[m.Phase(r.Progress)])
	for i, count := range r.Counts {
		item := &a.Items[i]
		item.Adds += sign * Points(m.Term(item.Feature, r, i))
		if !forMover {
			count.Own, count.Other = count.Other, count.Own
		}
		item.Own += share * item.Clause.Shape.Of(count.Own)
		item.Other += share * item.Clause.Shape.Of(count.Other)
	}
}

func (a Account) sorted() Account {
	slices.SortStableFunc(a.Items, func(x, y Item) int { return cmp.Compare(math.Abs(y.Adds), math.Abs(x.Adds)) })
	return a
}

// Score accounts for the mover's score in a reading of some features.
func (g *Glossary) Score(list []*features.Feature, r features.Reading) Account {
	a := newAccount(g.model, list)
	a.glossary = g
	a.add(g.model, r, true, 1)
	return a.sorted()
}

// Table lists the first items of an account, and sums up the rest. The headings name the two sides.
func (a Account) Table(most int, own, other string, style Style) string {
	var out strings.Builder
	names := fmt.Sprintf("%8s %8s", own, other)
	if a.solo {
		names = fmt.Sprintf("%8s", cmp.Or(a.heading, "value"))
	}
	heading := fmt.Sprintf("%8s %s  ", "adds", names)
	fmt.Fprintln(&out, style.paint(faint, heading+"feature"))
	most = min(most, len(a.Items))
	for _, item := range a.Items[:most] {
		values := fmt.Sprintf("%8g %8g", hundredths(item.Own), hundredths(item.Other))
		if a.solo {
			values = fmt.Sprintf("%8g", hundredths(item.Own))
		}
		if item.Clause.Cells() != nil { // a table's value is what it adds
			values = ""
		}
		fmt.Fprintf(&out, "%+8.2f %*s  %s  %s\n", hundredths(item.Adds), len(names), values, Title(item.Feature), style.paint(bold, a.glossary.Name(item.Feature)))
	}
	rest := "the phase's offset"
	if most < len(a.Items) {
		rest = fmt.Sprintf("the other %d", len(a.Items)-most)
	}
	if sum := (Account{Offset: a.Offset, Items: a.Items[most:]}).Total(); hundredths(sum) != 0 {
		fmt.Fprintf(&out, "%+8.2f %*s  %s\n", sum, len(names), "", rest)
	}
	return out.String()
}

// hundredths rounds x, and never to minus zero.
func hundredths(x float64) float64 { return float64(int64(math.Round(100*x))) / 100 }
