package compile

import "zenith/theory"

// WhyStuck returns the first reason that stuck/1 gives in a state, or "".
func (s *Solver) WhyStuck(state State) string {
	if s.rules.Theory.Definition(theory.Stuck) == nil {
		return ""
	}
	reasons, err := s.list(s.ask(state, theory.Stuck))
	switch {
	case err != nil || len(reasons) == 0:
		return ""
	case reasons[0].IsAtom():
		return reasons[0].Name
	}
	return reasons[0].String()
}
