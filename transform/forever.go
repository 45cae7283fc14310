package transform

import (
	"fmt"
	"slices"

	"zenith/features"
	"zenith/theory"
)

// ForEver turns the count of a fact into the count of where it will hold for ever, and of where it
// can ever hold. From "my discs" it makes "my discs that can never be flipped".
//
// It reasons in rounds, each of which is sound. At first anything may come about, and nothing is
// sure to last. In each round a fact can hold only if it does, or if a rule of next/3 could bring it
// about from what can hold; and it lasts if no rule could undo it from what can hold.
var ForEver = Definer{"for_ever", func(k *Knowledge, from features.Clause) ([]theory.Addition, []features.Clause) {
	if len(from.Conditions) != 1 || len(from.Vars) == 0 {
		return nil, nil
	}
	fact := from.Conditions[0]
	if def := k.rules.Theory.Definition(fact.Predicate()); fact.Kind != theory.Compound || def == nil || !def.IsState {
		return nil, nil
	}
	r := newRelaxation(k)
	var made []features.Clause
	for _, call := range []theory.Term{r.always(fact, r.rounds), r.canEver(fact, r.rounds)} {
		if call.Kind == theory.Compound && !call.Equal(fact) {
			made = append(made, with(from, []theory.Term{call}))
		}
	}
	return r.additions, made
}}

// Limits on the rounds. Each carries what is known one cell further, and costs as much as the first.
const fewestRounds, mostRounds = 2, 8

// relaxation writes the predicates that bound what the rest of a game can bring.
type relaxation struct {
	*Knowledge
	rounds    int
	additions []theory.Addition
	named     map[string]bool // whether each name has been given a rule
}

func newRelaxation(k *Knowledge) *relaxation {
	across := max(k.rules.Board.Width, k.rules.Board.Height) - 1
	return &relaxation{Knowledge: k, rounds: max(fewestRounds, min(mostRounds, across)), named: map[string]bool{}}
}

var never = theory.AnyOf()

func (r *relaxation) addRule(a *theory.Addition, head theory.Term, body []theory.Term) bool {
	rule, ok := r.rule(head, body...)
	if ok {
		a.Rules = append(a.Rules, rule)
	}
	return ok
}

// roundName names a predicate of one round. The last round's has no number.
func (r *relaxation) roundName(prefix, name string, round int) string {
	if round == r.rounds {
		return r.newName(prefix, name)
	}
	return r.newName(prefix, name, fmt.Sprint(round))
}

// define adds a predicate, once, with the rules that write gives it. It reports whether write succeeded.
func (r *relaxation) define(head, meaning theory.Term, write func(a *theory.Addition) bool) bool {
	if _, begun := r.named[head.Name]; !begun {
		r.named[head.Name] = true // for the sake of a recursive call
		a := theory.Addition{Head: head, Meaning: meaning}
		if r.named[head.Name] = write(&a) && len(a.Rules) > 0; r.named[head.Name] {
			r.additions = append(r.additions, a)
		}
	}
	return r.named[head.Name]
}

func (r *relaxation) meaning(kind string, fact theory.Term, round int) theory.Term {
	if round < r.rounds {
		return step
	}
	return theory.Make(kind, fact)
}

// canEver returns a call that holds now if a fact holds in any later state.
func (r *relaxation) canEver(fact theory.Term, round int) theory.Term {
	general, makers := r.changes(fact.Predicate(), true)
	head := theory.Make(r.roundName("can_ever", fact.Name, round), general.Args...)
	if len(makers) == 0 {
		return fact
	}
	if round == 0 || fact.Calls(theory.Turn) || !r.define(head, r.meaning("can_ever", general, round), func(a *theory.Addition) bool {
		ok := r.addRule(a, head, []theory.Term{general})
		for _, maker := range makers {
			body, possible := r.bound(maker, round-1, true)
			ok = ok && (!possible || r.addRule(a, head, body))
		}
		return ok
	}) {
		return theory.Make(theory.State.Name, fact)
	}
	return head.With(fact.Args)
}

// always returns a condition that holds now only if a fact holds in every later state.
func (r *relaxation) always(fact theory.Term, round int) theory.Term {
	general, breakers := r.changes(fact.Predicate(), false)
	head := theory.Make(r.roundName("always", fact.Name, round), general.Args...)
	if len(breakers) == 0 {
		return fact
	}
	if round == 0 || fact.Calls(theory.Turn) || !r.define(head, r.meaning("always", general, round), func(a *theory.Addition) bool {
		body := []theory.Term{general}
		for _, breaker := range breakers {
			if undone, possible := r.bound(breaker, round-1, true); possible {
				body = append(body, theory.NotAll(undone...))
			}
		}
		return r.addRule(a, head, body)
	}) {
		return never
	}
	return head.With(fact.Args)
}

// bound returns conditions that hold now if some others hold in any later state; or, if not upper,
// only if those hold in every later state. It reports false if the result cannot hold.
func (r *relaxation) bound(conditions []theory.Term, round int, upper bool) (result []theory.Term, possible bool) {
	for _, c := range conditions {
		switch {
		case !r.rules.Theory.IsDynamic(c):
			result = append(result, c)
		case c.Kind == theory.Not:
			if inner, possible := r.bound(c.Args, round, !upper); possible && len(inner) == 0 {
				return nil, false
			} else if possible {
				result = append(result, theory.NotAll(inner...))
			}
		case c.Kind == theory.Or:
			var branches []theory.Term
			for _, branch := range c.Args {
				if inner, possible := r.bound(branch.Args, round, upper); possible {
					branches = append(branches, theory.AllOf(inner...))
				}
			}
			result = append(result, theory.AnyOf(branches...))
		default:
			result = append(result, r.boundCall(c, round, upper)...)
		}
	}
	return result, !slices.ContainsFunc(result, never.Equal)
}

func (r *relaxation) boundCall(call theory.Term, round int, upper bool) []theory.Term {
	def := r.rules.Theory.Definition(call.Predicate())
	switch {
	case def == nil: // nothing is known of a count
	case def.IsState && upper:
		return []theory.Term{r.canEver(call, round)}
	case def.IsState:
		return []theory.Term{r.always(call, round)}
	case upper && def.Operational && r.neverReturns(def.Predicate):
		return []theory.Term{call}
	default:
		name := r.roundName(map[bool]string{true: "may", false: "must"}[upper], call.Name, round)
		if r.define(theory.Make(name, def.Predicate.Goal().Args...), step, func(a *theory.Addition) bool {
			return !slices.ContainsFunc(def.Rules, func(rule theory.Rule) bool {
				names := (&namer{features.Sides()}).apart(nil, rule.Head, theory.AllOf(rule.Body...))
				body, possible := r.bound(names.ReplaceAll(rule.Body), round, upper)
				return possible && !r.addRule(a, theory.Make(name, names.ReplaceAll(rule.Head.Args)...), body)
			})
		}) {
			return []theory.Term{theory.Make(name, call.Args...)}
		}
	}
	if upper { // what the call would have bound must have a value from elsewhere, or the rule cannot be written
		bound := theory.ListOf(theory.Vars(theory.VarNames(call))...)
		return []theory.Term{equation(bound, bound)}
	}
	return []theory.Term{never}
}
