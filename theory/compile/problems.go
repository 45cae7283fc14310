package compile

import (
	"fmt"
	"slices"

	"zenith/internal/harness"
	"zenith/theory"
)

// Varies reports whether the theory's problems start from different states.
func (r *Rules) Varies() bool { return len(r.draws) > 0 }

// Problem returns the first state of the problem with a number: the facts of init/1, and one from
// each group of random_init/2.
func (r *Rules) Problem(number uint32) State {
	if !r.Varies() {
		return r.fixed
	}
	s, rng := slices.Clone(r.fixed), harness.Rand(uint64(number), "problem", 0)
	for _, group := range r.draws {
		s.Set(group[rng.IntN(len(group))])
	}
	return s
}

// MayDraw reports whether random_init/2 can give a fact.
func (r *Rules) MayDraw(fact theory.Term) bool {
	bit, ok := r.Bit(fact)
	return ok && slices.ContainsFunc(r.draws, func(group []int) bool { return slices.Contains(group, bit) })
}

// ProblemWith returns the first state that has some chosen facts in place of those that are drawn.
func (r *Rules) ProblemWith(facts []theory.Term) (State, error) {
	s := slices.Clone(r.fixed)
	for _, fact := range facts {
		if !r.MayDraw(fact) {
			others := slices.DeleteFunc(r.Describe(r.Start), func(t theory.Term) bool { return !r.MayDraw(t) })
			if like := r.drawnLike(fact); like != nil {
				others = like
			}
			return nil, fmt.Errorf("no problem starts with %s; some do with %.400s", theory.Anonymous(fact), theory.Join(others))
		}
		bit, _ := r.Bit(fact)
		s.Set(bit)
	}
	return s, nil
}

// drawnLike lists the facts that may be drawn and have the same predicate as another.
func (r *Rules) drawnLike(fact theory.Term) (like []theory.Term) {
	for _, f := range r.Facts {
		if f.Term.Calls(fact.Predicate()) && r.MayDraw(f.Term) {
			like = append(like, f.Term)
		}
	}
	return like
}

func (r *Rules) loadStart(c *Compiler) error {
	facts, err := c.Answers(theory.Init.Goal())
	if err != nil {
		return err
	}
	r.fixed = make(State, r.Words)
	for _, answer := range facts {
		bit, ok := r.Bit(answer.Args[0])
		if !ok {
			return r.Errorf(theory.Init, "%s holds at the start, but state/1 does not declare it", answer.Args[0])
		}
		r.fixed.Set(bit)
	}
	if !r.HasOneMover(r.fixed) {
		return r.Errorf(theory.Init, "at the start it must be the turn of exactly one role")
	}
	err = r.loadDraws(c)
	r.Start = r.Problem(0)
	return err
}

func (r *Rules) loadDraws(c *Compiler) error {
	if r.Theory.Definition(theory.RandomInit) == nil {
		return nil
	}
	if !r.Solo {
		return r.Errorf(theory.RandomInit, "%s is for problems of one player", theory.RandomInit)
	}
	choices, err := c.Answers(theory.RandomInit.Goal())
	groups := map[uint64]int{}
	for _, choice := range choices {
		bit, ok := r.Bit(choice.Args[1])
		if !ok {
			return r.Errorf(theory.RandomInit, "%s may hold at the start, but state/1 does not declare it", choice.Args[1])
		}
		name := choice.Args[0].Hash()
		if _, seen := groups[name]; !seen {
			groups[name], r.draws = len(r.draws), append(r.draws, nil)
		}
		r.draws[groups[name]] = append(r.draws[groups[name]], bit)
	}
	return err
}
