package console

import (
	"context"
	"slices"

	"zenith/features/engine"
	"zenith/features/explain"
	"zenith/features/phrase"
	"zenith/theory/game"
)

// hint gives the model's move, and the reasons why it is better than a rival.
func (s *session) hint(ctx context.Context) error {
	moves := s.legal()
	if len(moves) == 0 {
		s.printf("%s\n", s.options())
		return nil
	}
	choice, err := s.Engine.Choose(ctx, s.record)
	if err != nil {
		return err
	}
	s.printf("The model would play %s, and %s.\n", s.notation.Name(choice.Move), s.outlook(choice))
	if len(moves) == 1 {
		s.printf("It is your only move.\n")
		return nil
	}
	lines, err := s.lines(ctx, len(moves))
	if err != nil {
		return err
	}
	at := slices.IndexFunc(lines, func(l engine.Line) bool { return l.Moves[0] == choice.Move })
	best := lines[at]
	rivals := instructiveRivals(best, slices.Delete(lines, at, at+1))
	switch {
	case best.Over && best.Score > 0 && !s.Game.Rules().Solo:
		s.printf("It wins: %s.\n", s.notation.Names(best.Moves))
	case len(rivals) == 0:
		s.printf("In the next few moves, nothing sets it above your other moves.\n")
	case rivals[0].Over && rivals[0].Score < 0 && !s.Game.Rules().Solo:
		s.printf("After %s instead, you would lose: %s.\n", s.notation.Name(rivals[0].Moves[0]), s.notation.Names(rivals[0].Moves))
	default:
		return s.explain(ctx, best, rivals)
	}
	return nil
}

// lines looks as far ahead as a person can follow, and less far where there are many moves.
func (s *session) lines(ctx context.Context, moves int) ([]engine.Line, error) {
	const fewMoves = 16
	if s.finder == nil {
		e, err := engine.New(s.Game, s.Model)
		if err != nil {
			return nil, err
		}
		s.finder = e.LineFinder()
	}
	limits := game.Limits{Depth: 4, Threads: 1}
	if moves > fewMoves {
		limits.Depth = 2
	}
	return s.finder.Lines(ctx, s.record, limits)
}

// instructiveRivals picks, from lines in the order of merit, the first few that are clearly worse than
// the best. One that is nearly as good differs only in ways that cancel.
func instructiveRivals(best engine.Line, others []engine.Line) []engine.Line {
	const most = 3
	usualGap := best.Score - others[len(others)/2].Score
	others = slices.DeleteFunc(others, func(l engine.Line) bool { return l.Score >= best.Score || 2*(best.Score-l.Score) < usualGap })
	return others[:min(most, len(others))]
}

// explain sets the best line against the rival for which the reasons are plainest.
func (s *session) explain(ctx context.Context, best engine.Line, rivals []engine.Line) error {
	var plainest explain.Reasons
	var against engine.Line
	for i, rival := range rivals {
		reasons, err := s.reasons(ctx, [2]engine.Line{best, rival})
		if err != nil {
			return err
		}
		if i == 0 || reasons.Clutter < plainest.Clutter && !rival.Over {
			plainest, against = reasons, rival
		}
	}
	captions := [2]string{s.notation.Names(best.Moves[:plainest.Plies[0]]), s.notation.Names(against.Moves[:plainest.Plies[1]])}
	s.printf("It scores %s against %s. Here is why:\n\n%s", explain.Signed(plainest.Gap()), s.notation.Name(against.Moves[0]), plainest.Text(s.diagram, captions, s.Style))
	return nil
}

func (s *session) reasons(ctx context.Context, lines [2]engine.Line) (_ explain.Reasons, err error) {
	if s.judge == nil {
		if s.judge, err = explain.NewJudge(s.Model, s.Game); err != nil {
			return explain.Reasons{}, err
		}
	}
	d := explain.Dispute{
		Role: s.Human, Voice: phrase.Voice{phrase.You, phrase.Named(s.Names[1-s.Human])},
		Rival: s.notation.Name(lines[1].Moves[0]), Gap: explain.Points(lines[0].Score - lines[1].Score),
	}
	for i, line := range lines {
		ahead := s.record.Prefix(len(s.record.Moves))
		for _, move := range line.Moves {
			if err := ahead.Play(s.Game, move); err != nil {
				return explain.Reasons{}, err
			}
		}
		d.Lines[i] = ahead.States[len(s.record.States):]
	}
	return s.judge.Reasons(ctx, d)
}
