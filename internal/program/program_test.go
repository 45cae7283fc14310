package program

import (
	"slices"
	"testing"
)

func TestBackslashesEscapeOnlyOutsideWindows(t *testing.T) {
	for _, c := range []struct {
		line    string
		escapes bool
		want    []string
	}{
		{`C:\engines\new\edax.exe -l 4`, false, []string{`C:\engines\new\edax.exe`, "-l", "4"}},
		{`"C:\Program Files\x\" '\\host\share'`, false, []string{`C:\Program Files\x\`, `\\host\share`}},
		{`my\ engine 'Skill Level=3'`, true, []string{"my engine", "Skill Level=3"}},
		{`engine | tee`, true, nil},
	} {
		if got, err := split(c.line, c.escapes); !slices.Equal(got, c.want) || (err != nil) != (c.want == nil) {
			t.Errorf("%s: got %q, %v", c.line, got, err)
		}
	}
}
