package features

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
)

var errNotAFeature = errors.New("a feature is written name(Player, Opponent, Value) :- count([Var, ...], (Conditions), Value), or with conditions that give Value a whole number")

// ParseClause reads the body of a feature's clause, as String writes it.
func ParseClause(t *theory.Theory, text string) (Clause, error) {
	body, err := theory.ParseTerm(text)
	if err != nil {
		return Clause{}, err
	}
	return clauseOf(t, body)
}

// featureOf reads a whole clause, whatever its head calls the two sides and the value.
func featureOf(t *theory.Theory, head, body theory.Term) (Clause, error) {
	parameters := theory.VarNames(head)
	if len(head.Args) != 3 || !theory.ListOf(head.Args...).Equal(theory.ListOf(theory.Vars(parameters)...)) {
		return Clause{}, errNotAFeature
	}
	standard := []string{Player, Opponent, valueName}
	names, taken := theory.Bindings{}, theory.AddVarNames(standard, head, body)
	for _, name := range standard {
		names[name] = theory.Var(FreshName(name, taken))
	}
	for i, name := range parameters {
		names[name] = theory.Var(standard[i])
	}
	return clauseOf(t, names.Replace(body))
}

// clauseOf reads a body that takes Player and Opponent and binds Value.
func clauseOf(t *theory.Theory, body theory.Term) (Clause, error) {
	if body.Calls(tabulated) {
		if cells := body.Args[0]; cells.Kind == theory.List && len(cells.Args) > 0 && cells.IsGround() && TableOf(cells.Args).Goals()[0].Equal(body) {
			return TableOf(cells.Args), nil
		}
		return Clause{}, errors.New("a table is written tabulated([Cell, ...], Player, Value)")
	}
	c, err := bodyOf(t, body)
	if err != nil {
		return Clause{}, err
	}
	if _, _, isSum := c.AsSum(); isSum && t.Definition(compile.Between) != nil {
		return Clause{}, fmt.Errorf("a value or a sum needs the library's %s, so the theory must call its own something else", compile.Between)
	}
	if err := cmp.Or(t.CheckCalls(c.Conditions), theory.CheckBody(body, Sides())); err != nil {
		return Clause{}, err
	}
	if c.Conditions, err = t.Order(c.Conditions, Sides(), c.Vars, nil); err != nil {
		return Clause{}, err
	}
	return nameAnonymous(c), nil
}

// bodyOf reads a count or a sum, with any goal that shapes it, or else conditions that give the value.
func bodyOf(t *theory.Theory, body theory.Term) (Clause, error) {
	first, reshape := body, theory.Term{}
	if body.Calls(theory.Predicate{Name: ",", Arity: 2}) {
		first, reshape = body.Args[0], body.Args[1]
	}
	goals, err := t.Conditions(body)
	if err != nil || len(goals) == 0 {
		return Clause{}, cmp.Or(err, errNotAFeature)
	}
	if c, ok := Gathered(goals[0]); ok && goals[0].Name == first.Name {
		result := first.Args[len(first.Args)-1]
		if result.Kind != theory.Variable {
			return Clause{}, errNotAFeature
		}
		if c.Shape, err = shapeOf(result.Name, reshape); err == nil || first.Calls(theory.Count) {
			return c, err
		}
	}
	if c, ok := valueClause(goals); ok {
		return c, nil
	}
	return Clause{}, errNotAFeature
}

// shapeOf recognises the goal, if there is one, that makes Value from the variable count.
func shapeOf(count string, goal theory.Term) (Shape, error) {
	if goal.Equal(theory.Term{}) {
		if count != valueName {
			return Shape{}, errNotAFeature
		}
		return Shape{}, nil
	}
	shapes := []Shape{{Kind: Parity}, {Kind: SquareRoot}}
	goal.Walk(func(t theory.Term) {
		if t.Kind == theory.Integer {
			shapes = append(shapes, Shape{AtLeast, int(t.Int)})
		}
	})
	goal = theory.Bindings{count: theory.Var(countName)}.Replace(goal)
	if i := slices.IndexFunc(shapes, func(s Shape) bool { return s.goal().Equal(goal) }); i >= 0 {
		return shapes[i], nil
	}
	return Shape{}, fmt.Errorf("a count can be followed by %s, by %s or by a threshold such as %s",
		shapes[0].goal(), shapes[1].goal(), Shape{AtLeast, 2}.goal())
}

// nameAnonymous names each anonymous variable, in case a transformation makes it occur twice.
func nameAnonymous(c Clause) Clause {
	names, taken := theory.Bindings{}, theory.VarNames(c.Conditions...)
	for _, name := range taken {
		if strings.HasPrefix(name, "_#") {
			names[name] = theory.Var(FreshName("Any", taken))
			taken = append(taken, names[name].Name)
		}
	}
	return c.Rename(names)
}
