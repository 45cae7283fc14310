package bridge

import "testing"

// What the flags of a command may hold is refused, or prints as text that reads back the same.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"N:QJ6.K652.J85.T98 - K5.T83.KQ9.A7652 -", "N:AJ.K.. ...876 4.2..A KQ.A..", "3NTXX", "H4 h10, ♠A", "pass", "west"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readsBack(t, text, ParseDeal)
		readsBack(t, text, ParseContract)
		_, _ = ParseCall(text)
		readsBack(t, text, ParseCard)
		readsBack(t, text, ParseSeat)
		_, _ = ParseEnding(text)
		_, _ = ParseCards(text)
	})
}

func readsBack[T interface {
	comparable
	String() string
}](t *testing.T, text string, parse func(string) (T, error)) {
	if value, err := parse(text); err == nil {
		if again, err := parse(value.String()); err != nil || again != value {
			t.Errorf("%q is %v, which reads back as %v: %v", text, value, again, err)
		}
	}
}
