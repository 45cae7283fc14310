package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// evaluate is the simplifier's partial evaluation. It looks a static call up, once with each role as
// Player, unless that is pinned, and with each pinned variable at its example. A call with no answer is false. A call with
// one answer becomes equations and pins. A call whose answers nothing else uses is true.
func (s *simplifier) evaluate(conditions []theory.Term, i int, in scope, private func(string) bool) ([]theory.Term, outcome) {
	call := conditions[i]
	if s.rules.Theory.IsDynamic(call) {
		return conditions, unchanged
	}
	r := s.relationOf(call)
	if r == nil {
		return conditions, unchanged
	}
	var open []int // the arguments that have no value
	usesPins, namesMoved := false, false
	ownRole := s.rules.Role(s.pins[features.Player])
	for position, arg := range call.Args {
		switch {
		case s.isPinned(arg):
			usesPins = true
		case arg.IsGround():
			namesMoved = namesMoved || s.rules.Symmetries.Moves(arg)
		case arg.Kind == theory.Variable && features.IsSide(arg.Name):
			usesPins = usesPins || ownRole >= 0
		case arg.Kind != theory.Variable || slices.IndexFunc(call.Args, arg.Equal) < position:
			return conditions, unchanged
		default:
			open = append(open, position)
		}
	}
	if usesPins && (namesMoved || !r.invariant) { // the example would not speak for its images
		return conditions, unchanged
	}
	var answers [compile.Roles][][]theory.Term
	players := [compile.Roles]int{0, 1}
	if usesPins && ownRole >= 0 {
		players = [compile.Roles]int{ownRole, ownRole}
	}
	for n, role := range players {
		answers[n] = r.matching(s.sides(role).ReplaceAll(call.Args), s.pins)
	}
	switch fewest, most := min(len(answers[0]), len(answers[1])), max(len(answers[0]), len(answers[1])); {
	case most == 0:
		return nil, impossible
	case fewest == 0:
		return conditions, unchanged
	case !slices.ContainsFunc(open, func(position int) bool { return !private(call.Args[position].Name) }):
		return splice(conditions, i), changed
	case most > 1:
		return conditions, unchanged
	}
	var equations []theory.Term
	var toPin []int
	for _, position := range open {
		v, first, second := call.Args[position], answers[0][0][position], answers[1][0][position]
		switch {
		case s.rules.Role(first) == players[0] && s.rules.Role(second) == players[1]:
			equations = append(equations, equation(v, theory.Var(features.Player)))
		case s.rules.Role(first) == 1-players[0] && s.rules.Role(second) == 1-players[1]:
			equations = append(equations, equation(v, theory.Var(features.Opponent)))
		case !first.Equal(second):
			return conditions, unchanged
		case !usesPins || !s.rules.Symmetries.Moves(first):
			equations = append(equations, equation(v, first))
		case in.top || !s.isFixed(v.Name, in):
			toPin = append(toPin, position)
		default:
			return conditions, unchanged
		}
	}
	for _, position := range toPin {
		equations = append(equations, s.pin(call.Args[position].Name, answers[0][0][position])...)
	}
	return splice(conditions, i, equations...), changed
}
