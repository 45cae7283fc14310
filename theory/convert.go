package theory

import (
	"fmt"
	"strconv"

	"github.com/ichiban/prolog/engine"
)

var (
	emptyList = engine.NewAtom("[]")
	cons      = Predicate{".", 2}
)

// fromEngine converts one of the interpreter's terms, and adds its unnamed variables to names.
func fromEngine(t engine.Term, env *engine.Env, names map[engine.Variable]string) Term {
	switch t := env.Resolve(t).(type) {
	case engine.Variable:
		if _, ok := names[t]; !ok {
			names[t] = anonymousPrefix + strconv.Itoa(len(names))
		}
		return Var(names[t])
	case engine.Integer:
		return Term{Kind: Integer, Int: int64(t)}
	case engine.Float:
		return Real(float64(t))
	case engine.Atom:
		if t == emptyList {
			return ListOf()
		}
		return Make(t.String())
	case engine.Compound:
		var args []Term
		if items, ok := listItems(t, env); ok {
			for _, item := range items {
				args = append(args, fromEngine(item, env, names))
			}
			return ListOf(args...)
		}
		for i := range t.Arity() {
			args = append(args, fromEngine(t.Arg(i), env, names))
		}
		return Make(t.Functor().String(), args...)
	default:
		return Make(fmt.Sprint(t))
	}
}

func listItems(t engine.Compound, env *engine.Env) (items []engine.Term, ok bool) {
	if t.Arity() != cons.Arity || t.Functor().String() != cons.Name {
		return nil, false
	}
	list := engine.ListIterator{List: t, Env: env}
	for list.Next() {
		items = append(items, list.Current())
	}
	return items, list.Err() == nil
}

// toEngine converts a term for the interpreter, and adds its new variables to vars.
func toEngine(t Term, vars map[string]engine.Variable) engine.Term {
	args := make([]engine.Term, len(t.Args))
	for i, arg := range t.Args {
		args[i] = toEngine(arg, vars)
	}
	switch t.Kind {
	case Variable:
		if _, ok := vars[t.Name]; !ok {
			vars[t.Name] = engine.NewVariable()
		}
		return vars[t.Name]
	case Integer:
		return engine.Integer(t.Int)
	case Float:
		x, _ := t.Number()
		return engine.Float(x)
	case List:
		return engine.List(args...)
	case And:
		return chain(",", "true", args)
	case Or:
		return chain(";", "fail", args)
	case Not:
		return engine.NewAtom(`\+`).Apply(chain(",", "true", args))
	default:
		return engine.NewAtom(t.Name).Apply(args...)
	}
}

func chain(operator, empty string, parts []engine.Term) engine.Term {
	switch len(parts) {
	case 0:
		return engine.NewAtom(empty)
	case 1:
		return parts[0]
	}
	return engine.NewAtom(operator).Apply(parts[0], chain(operator, empty, parts[1:]))
}
