package transform

import (
	"slices"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
)

func TestQualifyNarrowsACountOrSaysWhenItApplies(t *testing.T) {
	k := NewKnowledge(testgame.Compile(testgame.Lights + `
		even(Lamp) :- lamp(Lamp), Lamp mod 2 =:= 0.
		late :- presses(N), N > 3.
		hidden(Lamp) :- lit(Lamp), Lamp > 5.
		operational(even/1). operational(late/0).`).Rules())
	lit := features.Clause{Vars: []string{"Lamp"}, Conditions: []theory.Term{theory.Make("lit", theory.Var("Lamp"))}}
	var made []string
	for _, c := range Qualify.Apply(k, Source{Clause: lit}) {
		if len(c.Conditions) > 1 {
			made = append(made, theory.Join(slices.DeleteFunc(c.Conditions, lit.Conditions[0].Equal)))
		}
	}
	if slices.Sort(made); !slices.Equal(made, []string{`\+ late`, "even(Lamp)", "late"}) {
		t.Errorf("it adds %q", made)
	}
}
