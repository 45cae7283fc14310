package main

import (
	"strings"
	"testing"
)

func TestRecordsAsArguments(t *testing.T) {
	const rows = "--O-OX-- -O-OXXO- --OXOOOX -OOOXOO- -OOOOXOX -OOOOXXX -OOOOOOX XO-OOOOX X"
	for _, args := range [][]string{{rows}, strings.Fields(rows)} {
		out, _ := call(t, 0, "", append([]string{"solve", "--json"}, args...)...)
		wantText(t, out, `"score":50`, `"move":"c8"`)
	}
	out, _ := call(t, 0, "", "bridge", "solve", "--json",
		"https://www.bridgebase.com/tools/handviewer.html?s=SA83HK64DAKJ2CAT4&w=ST652HJ973D76CK53&n=SK74HA82DQ953CJ62&d=s&a=2NP3NPPP")
	wantText(t, out, `"tricks":9`)
	_, messages := call(t, 1, "", "bridge", "solve", "https://tinyurl.example/abc")
	wantText(t, messages, "the link holds no deal")
}

func TestFactsAreTheSamePositionAsCells(t *testing.T) {
	const facts = "[owns(x,a1),owns(o,b2),turn(x)]"
	score := func(stdin string, args ...string) string {
		out, _ := call(t, 0, stdin, append([]string{"eval", "--json", "--model", "builtin"}, args...)...)
		first, _, _ := strings.Cut(out, ",")
		return first
	}
	cells := "X--------O" + strings.Repeat("-", 54)
	want := score(cells + " X")
	for _, got := range []string{score("% a comment\n" + facts + "\n"), score("", facts), score("[8 " + cells + " X]")} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
