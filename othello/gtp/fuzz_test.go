package gtp

import (
	"strings"
	"testing"
)

// Whatever is sent, each reply begins with a status and ends with one blank line.
func FuzzServe(f *testing.F) {
	f.Add("1 boardsize 8\nset_game Othello\nclear_board\nplay black f5\ngenmove w\nundo\nshowboard # a note\nfinal_score\nlist_commands\n")
	f.Add("time_settings 60 5 1\r\ntime_left b 3 0\r\nreg_genmove b\r\nknown_command x\r\nkomi 0.5\r\nplay w pass\r\nquit\r\n")
	f.Fuzz(func(t *testing.T, script string) {
		var out strings.Builder
		_ = Server{"Zenith", "1", firstMove}.Serve(t.Context(), strings.NewReader(script), &out)
		for reply := range strings.SplitAfterSeq(out.String(), "\n\n") {
			if reply != "" && (reply[0] != '=' && reply[0] != '?' || !strings.HasSuffix(reply, "\n\n")) {
				t.Errorf("a reply is %q", reply)
			}
		}
	})
}
