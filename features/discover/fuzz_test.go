package discover

import (
	"bytes"
	"reflect"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory/game"
)

// Games that were read are written as they were, and can be checked against the rules.
func FuzzGames(f *testing.F) {
	games := map[bool]game.Game{false: testgame.Compile(testgame.Noughts), true: testgame.Compile(testgame.Lights)}
	for varies, g := range games {
		var seed bytes.Buffer
		if err := encodeGames(&seed, g.Rules(), []Episode{{{Move: 1, Score: -20}, {Move: 2, Score: 7, Best: true, Exact: true}}}); err != nil {
			f.Fatal(err)
		}
		f.Add(seed.Bytes(), varies)
	}
	f.Fuzz(func(t *testing.T, text []byte, varies bool) {
		g := games[varies]
		episodes, err := decodeGames("fuzz.tsv", bytes.NewReader(text), g.Rules())
		if err != nil {
			return
		}
		for _, episode := range episodes {
			_, _ = returns(g, episode, lambda, false)
		}
		var written bytes.Buffer
		check(t, encodeGames(&written, g.Rules(), episodes))
		if again, err := decodeGames("again.tsv", &written, g.Rules()); err != nil || !reflect.DeepEqual(again, episodes) {
			t.Errorf("%v read back as %v: %v", episodes, again, err)
		}
	})
}
