package theory

import (
	"fmt"
	"slices"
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
		if isCell(t) {
			return listFromEngine(t, env, names)
		}
		args := make([]Term, t.Arity())
		for i := range args {
			args[i] = fromEngine(t.Arg(i), env, names)
		}
		return Make(t.Functor().String(), args...)
	default:
		return Make(fmt.Sprint(t))
	}
}

var cellName = engine.NewAtom(cons.Name)

func isCell(c engine.Compound) bool { return c.Arity() == cons.Arity && c.Functor() == cellName }

func listFromEngine(rest engine.Term, env *engine.Env, names map[engine.Variable]string) Term {
	var items []Term
	for cell, ok := rest.(engine.Compound); ok && isCell(cell); cell, ok = rest.(engine.Compound) {
		items, rest = append(items, fromEngine(cell.Arg(0), env, names)), env.Resolve(cell.Arg(1))
	}
	if rest == emptyList {
		return ListOf(items...)
	}
	list := fromEngine(rest, env, names)
	for _, item := range slices.Backward(items) {
		list = Make(cons.Name, item, list)
	}
	return list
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
	default:
		return engine.NewAtom(t.Name).Apply(args...)
	}
}
