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
	rival, found := instructiveRival(best, slices.Delete(lines, at, at+1))
	switch {
	case best.Over && best.Score > 0 && !s.Game.Rules().Solo:
		s.printf("It wins: %s.\n", s.notation.Names(best.Moves))
	case !found:
		s.printf("In the next few moves, nothing sets it above your other moves.\n")
	case rival.Over && rival.Score < 0 && !s.Game.Rules().Solo:
		s.printf("After %s instead, you would lose: %s.\n", s.notation.Name(rival.Moves[0]), s.notation.Names(rival.Moves))
	default:
		return s.explain(ctx, [2]engine.Line{best, rival})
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

// instructiveRival picks, from lines in the order of merit, the first that is clearly worse than the
// best. One that is nearly as good differs only in ways that cancel.
func instructiveRival(best engine.Line, others []engine.Line) (engine.Line, bool) {
	usualGap := best.Score - others[len(others)/2].Score
	at := slices.IndexFunc(others, func(l engine.Line) bool { return l.Score < best.Score && 2*(best.Score-l.Score) >= usualGap })
	return others[max(0, at)], at >= 0
}

func (s *session) explain(ctx context.Context, lines [2]engine.Line) (err error) {
	if s.judge == nil {
		if s.judge, err = explain.NewJudge(s.Model, s.Game); err != nil {
			return err
		}
	}
	d := explain.Dispute{Role: s.Human, Voice: phrase.Voice{phrase.You, phrase.Named(s.Names[1-s.Human])}, Gap: explain.Points(lines[0].Score - lines[1].Score)}
	d.Rival = s.notation.Name(lines[1].Moves[0])
	for i, line := range lines {
		ahead := s.record.Prefix(len(s.record.Moves))
		for _, move := range line.Moves {
			if err := ahead.Play(s.Game, move); err != nil {
				return err
			}
		}
		d.Lines[i] = ahead.States[len(s.record.States):]
	}
	reasons, err := s.judge.Reasons(ctx, d)
	if err != nil {
		return err
	}
	captions := [2]string{s.notation.Names(lines[0].Moves[:reasons.Plies[0]]), s.notation.Names(lines[1].Moves[:reasons.Plies[1]])}
	s.printf("It scores %s against %s. Here is why:\n\n%s", explain.Signed(d.Gap), d.Rival, reasons.Text(s.diagram, captions, s.Style))
	return nil
}
