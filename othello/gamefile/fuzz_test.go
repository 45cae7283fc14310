package gamefile

import (
	"strings"
	"testing"
)

// In every format, a game that was read is one that can be played.
func FuzzRead(f *testing.F) {
	const board = "---------------------------OX------XO---------------------------"
	for _, seed := range []string{
		"% a title\r\n" + board + " X; F5:+0; d3:-2;\n",
		"\ufefff5d6c3\n1. F5 D6 2. c3 pass\n" + board + " X f5d6\n",
		"(;GM[Othello]PB[a\\]b]PW[c]TY[8]RE[+2.0]BO[8 " + strings.ReplaceAll(board, "X", "*") + " *]B[f5//0.1]W[D6/1.5];)",
		"[Event \"e\"]\n[Black \"a \\\"b\\\"\"]\n[Result \"32-32\"]\n\n1. F5 {a note} D6 (1... F4) 2. C3 *\n",
		"\x14\x16\x01\x01\x01\x00\x00\x00\x00\x00\xe6\x07\x08\x00\x00\x00" + "\x01\x00\x02\x00\x03\x00\x20\x20\x38\x40\x21" + strings.Repeat("\x00", 57),
	} {
		f.Add(seed)
	}
	for _, seed := range []string{sgfText, questText(), rows + "X f5", wrapped(7), "[8 " + startCells + " *] f5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for g, err := range Read("fuzz", strings.NewReader(text)) {
			if err != nil {
				continue
			}
			if end, err := g.Start.Replay(g.Moves...); err != nil || end.SkipPass() != g.End.SkipPass() {
				t.Errorf("%v from %v gives %v, not %v: %v", g.Moves, g.Start, end, g.End, err)
			}
		}
	})
}
