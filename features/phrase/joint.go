package phrase

import (
	"maps"
	"slices"

	"zenith/features"
	"zenith/theory"
)

// joint is several conditions that a comment says as one:
//
//	%% neighbor(Square1, Line, Square2), neighbor(Square2, Line, Square3): Square2 is between Square1 and Square3
//
// They are replaced by a single call, which has the sides and the variables that the comment mentions.
type joint struct {
	conditions []theory.Term
	call       theory.Term
}

// addJoint returns the call that stands for the head of a template, if that is a conjunction or a choice.
func (l *lexicon) addJoint(t template) theory.Term {
	conditions, err := theory.Conditions(t.head)
	if err != nil || len(conditions) == 0 || len(conditions) == 1 && conditions[0].Kind != theory.Or {
		return t.head
	}
	kept := slices.DeleteFunc(theory.VarNames(t.head), func(name string) bool { return features.IsSide(name) || !t.mentions(name) })
	if slices.ContainsFunc(theory.VarNames(t.head), features.IsSide) {
		kept = append(kept, features.Player)
	}
	call := theory.Make("$"+theory.Anonymous(t.head).String(), theory.Vars(kept)...)
	if !slices.ContainsFunc(l.joints, func(j joint) bool { return j.call.Equal(call) }) {
		l.joints = append(l.joints, joint{conditions, call})
	}
	return call
}

// join replaces the conditions of each joint that fits. The variables that it does not mention must
// have no other use, here or outside.
func (l *lexicon) join(conditions []theory.Term, outer []string) []theory.Term {
	for _, j := range l.joints {
		for _, sides := range [][]string{features.Sides(), {features.Opponent, features.Player}} {
			start := theory.Bindings{features.Player: theory.Var(sides[0]), features.Opponent: theory.Var(sides[1])}
			if joined := l.fit(j, 0, start, conditions, outer); joined != nil {
				return l.join(joined, outer)
			}
		}
	}
	return conditions
}

// fit matches a joint's conditions from the i-th on, and returns the others with its call, or nil.
func (l *lexicon) fit(j joint, i int, found theory.Bindings, left []theory.Term, outer []string) []theory.Term {
	if i == len(j.conditions) {
		call, public := found.Replace(j.call), theory.VarNames(j.call)
		used := theory.AddVarNames(outer, append([]theory.Term{call}, left...)...)
		for _, name := range theory.VarNames(j.conditions...) {
			if value := found[name]; !slices.Contains(public, name) && !features.IsSide(name) && (value.Kind != theory.Variable || slices.Contains(used, value.Name)) {
				return nil
			}
		}
		if !l.has(call) {
			return nil
		}
		return append(slices.Clip(left), call)
	}
	for k, c := range left {
		if more := maps.Clone(found); more.Match(j.conditions[i], c, func(string) bool { return true }) {
			if joined := l.fit(j, i+1, more, slices.Delete(slices.Clone(left), k, k+1), outer); joined != nil {
				return joined
			}
		}
	}
	return nil
}
