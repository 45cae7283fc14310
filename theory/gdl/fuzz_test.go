package gdl

import "testing"

// Any text is refused, or becomes a theory that passes its checks.
func FuzzTranslate(f *testing.F) {
	f.Add(`; Take one or two, and the last to take wins.
(role a) (role b) (init (pile 3)) (init (control a))
(less 3 2) (less 3 1) (less 2 1) (less 2 0) (less 1 0)
(<= (legal ?p (leave ?m)) (true (control ?p)) (true (pile ?n)) (less ?n ?m))
(<= (legal ?p noop) (role ?p) (not (true (control ?p))))
(<= (next (pile ?m)) (or (does a (leave ?m)) (does b (leave ?m))))
(<= (next (control ?q)) (true (control ?p)) (role ?q) (distinct ?p ?q))
(<= terminal (true (pile 0)))
(<= (goal ?p 0) (true (control ?p)))
(<= (goal ?p 100) (role ?p) (not (true (control ?p))))`)
	f.Fuzz(func(t *testing.T, text string) {
		if translated, err := Translate("fuzz.kif", text); (translated == nil) == (err == nil) {
			t.Errorf("gave %v and %v", translated, err)
		}
	})
}
