package theory

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

// Errorf returns a Fault at the place.
func (p Place) Errorf(format string, args ...any) error { return Fault{p, fmt.Errorf(format, args...)} }

// Fault is a mistake at a line of a file.
type Fault struct {
	Place
	Err error
}

func (f Fault) Error() string { return fmt.Sprintf("%s:%d: %v", f.File, f.Line, f.Err) }

func (f Fault) Unwrap() error { return f.Err }

// MaxFaults is how many mistakes are looked for in one file.
const MaxFaults = 20

// Faults is the error of a theory that is refused. It has a line for each mistake.
type Faults []Fault

func (list Faults) Error() string {
	lines := make([]string, len(list))
	for i, f := range list {
		lines[i] = f.Error()
	}
	return strings.Join(lines, "\n")
}

func (list *Faults) add(p Place, format string, args ...any) {
	f := Fault{p, fmt.Errorf(format, args...)}
	if !list.full() && !slices.ContainsFunc(*list, func(old Fault) bool { return old.Error() == f.Error() }) {
		*list = append(*list, f)
	}
}

func (list Faults) full() bool { return len(list) >= MaxFaults }

func (list Faults) byLine() Faults {
	slices.SortStableFunc(list, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return list
}

// placeOf returns the line of a rule on which a name first stands.
func (r Rule) placeOf(name string) Place {
	place := r.Place
	if word, err := regexp.Compile(`(?m)^[^%\n]*\b` + regexp.QuoteMeta(name) + `\b`); err == nil {
		if at := word.FindStringIndex(r.text); at != nil {
			place.Line += strings.Count(r.text[:at[0]], "\n")
		}
	}
	return place
}

// misspelling returns how many edits lie between two names, if so few that one may be meant for the other.
func misspelling(a, b string) (edits int, near bool) {
	const longestName = 64
	if max(len(a), len(b)) > longestName {
		return 0, a == b
	}
	edits = levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b))
	if edits == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))) {
		edits = 1 // two letters changed places
	}
	return edits, edits <= min(2, max(len(a), len(b))/3)
}

// nearest returns the first of the predicates that p may most likely be meant for.
func nearest(p Predicate, among []Predicate) (meant Predicate, found bool) {
	least := 0
	for _, q := range among {
		edits, near := misspelling(p.Name, q.Name)
		if q.Arity != p.Arity {
			edits, near = 2*edits+1, near && edits <= 1
		}
		if near && q != p && (!found || edits < least) {
			meant, found, least = q, true, edits
		}
	}
	return meant, found
}

func didYouMean(p Predicate, among []Predicate) string {
	if meant, found := nearest(p, among); found {
		return fmt.Sprintf("; did you mean %s?", meant)
	}
	return ""
}
