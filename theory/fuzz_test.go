package theory

import (
	"strings"
	"testing"
)

// A term that was read prints as text that reads back to the same print.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"a :- b(X, _Y), \\+ (c ; d -> e), X is -1 - -2.5e3 * (3 + 4).\n",
		"'it''s'([1, 2 | T], \"text\", 0'a, {x}, 'a\\nb', - 1, -(-(a))). % note\r\n/* more */ :- dynamic p/1.",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		sentences, _ := Parse("fuzz.pl", text)
		for _, s := range sentences {
			printed := s.Term.String()
			// An anonymous variable is named before it is written, and no atom may hold U+FFFD.
			if len(printed) > MaxClauseBytes || strings.Contains(printed, anonymousPrefix) || strings.Contains(printed, `\xfffd\`) {
				continue
			}
			if again, err := ParseTerm(printed); err != nil || again.String() != printed {
				t.Errorf("%s reads back as %v: %v", printed, again, err)
			}
		}
	})
}
