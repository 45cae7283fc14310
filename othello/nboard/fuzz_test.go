package nboard

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"zenith/othello"
)

// shallow looks one move ahead, whatever it is asked.
type shallow struct{ Searcher }

func (s shallow) Search(ctx context.Context, p othello.Position, _ othello.Limits) (othello.Result, error) {
	return s.Searcher.Search(ctx, p, othello.Limits{Depth: 1})
}

func (s shallow) ScoreMoves(ctx context.Context, p othello.Position, _ othello.Limits) ([]othello.Result, error) {
	return s.Searcher.ScoreMoves(ctx, p, othello.Limits{Depth: 1})
}

// Whatever is sent, every line that comes back is one of the protocol's.
func FuzzServe(f *testing.F) {
	f.Add("nboard 2\r\nset depth 2\n" + start + "B[F5]W[d6/1/2];)\nhint 2\nmove C3/0/1\ngo\nanalyze\nping 3\nlearn\nquit\n")
	known, server := regexp.MustCompile(`^(set myname|status|nodestats|search|analysis|pong|learned)\b|^=== `), newServer()
	server.Searcher = shallow{server.Searcher}
	f.Fuzz(func(t *testing.T, script string) {
		var out strings.Builder
		_ = server.Serve(t.Context(), strings.NewReader(script), &out)
		for line := range strings.Lines(out.String()) {
			if !known.MatchString(line) {
				t.Errorf("it said %q", line)
			}
		}
	})
}
