package theory

import (
	"context"
	"slices"

	"github.com/ichiban/prolog/engine"
)

// gathering translates a goal that takes in all the answers of another: count/3, aggregate_all/3,4,
// findall/3, bagof/3 or setof/3.
func (tr translator) gathering(goal Term) []Term {
	last := len(goal.Args) - 1
	item, inner, result := goal.Args[0], goal.Args[last-1], goal.Args[last]
	key, fold, once := ListOf(), "bag", goal.Calls(Count) || goal.Calls(Aggregate)
	grouped := goal.Name == "bagof" || goal.Name == "setof"
	switch {
	case goal.Calls(Count):
		fold = "count"
	case goal.Name == Aggregate.Name:
		fold, item = item.Name, append(slices.Clip(item.Args), item)[0]
		if goal.Calls(Aggregate) {
			key = goal.Args[1]
		}
	case goal.Name == "setof":
		fold = "set"
	}
	if grouped {
		key = ListOf(Vars(freeVars(item, inner))...)
	}
	call := tr.either(inner)
	return tr.inGo(packed(key, item, call.Args[0], result), func(ctx context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
		args := arguments(goal)
		found, err := tr.collect(ctx, engine.List(args[:2]...), once, func(k engine.Cont) *engine.Promise { return tr.arrive(call.Name, args[2], k, env) })
		if err != nil {
			return nil, err
		}
		if grouped {
			return tr.offerGroups(fold, found, args[0], args[3], k, env), nil
		}
		value, err := folded(fold, found)
		if value == nil || err != nil {
			return engine.Bool(false), err
		}
		return tr.unify(args[3], value, k, env)
	})
}

// freeVars lists the variables by which bagof/3 groups its answers.
func freeVars(item, goal Term) []string {
	own := VarNames(item)
	for ; goal.Calls(exists); goal = goal.Args[1] {
		own = AddVarNames(own, goal.Args[0])
	}
	return AddVarNames(own, goal)[len(own):]
}

// offerGroups gives one answer for each key among some answers, which are lists of a key and an item.
func (in *Interpreter) offerGroups(fold string, found []Term, key, result engine.Term, k engine.Cont, env *engine.Env) *engine.Promise {
	slices.SortStableFunc(found, func(a, b Term) int { return Compare(a.Args[0], b.Args[0]) })
	var choices []func(context.Context) *engine.Promise
	for len(found) > 0 {
		end := slices.IndexFunc(found, func(t Term) bool { return !t.Args[0].Equal(found[0].Args[0]) })
		if end < 0 {
			end = len(found)
		}
		group := found[:end]
		choices, found = append(choices, func(context.Context) *engine.Promise {
			list, _ := folded(fold, group) // a bag or a set has no error
			rest, err := in.unify(engine.List(key, result), engine.List(toEngine(group[0].Args[0], map[string]engine.Variable{}), list), k, env)
			if err != nil {
				return engine.Error(err)
			}
			return rest
		}), found[end:]
	}
	return engine.Delay(choices...)
}

// folded returns what a fold makes of the items of some answers, or nil if it makes nothing.
func folded(fold string, found []Term) (value engine.Term, err error) {
	list := make([]Term, len(found))
	for i, answer := range found {
		list[i] = answer.Args[1]
	}
	switch fold {
	case "count":
		return engine.Integer(len(list)), nil
	case "sum":
		sum, err := sumOf(list)
		return toEngine(sum, nil), err
	case "max", "min":
		err = extremeOf(fold, list, func(out ...Term) bool {
			value = toEngine(out[0], nil)
			return true
		})
		return value, err
	case "set":
		list = sortedSet(list)
	}
	copies := make([]engine.Term, len(list))
	for i, item := range list {
		copies[i] = toEngine(item, map[string]engine.Variable{})
	}
	return engine.List(copies...), nil
}
