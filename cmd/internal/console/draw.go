package console

import (
	"fmt"
	"math"
	"strings"

	"zenith/features/explain"
	"zenith/theory/game"
)

// draw shows the board, with the last move framed and the legal ones starred, and how things stand.
func (s *session) draw() error {
	var marks explain.Marks
	state, moves := s.record.Last(), s.legal()
	for _, m := range moves {
		marks.Starred = append(marks.Starred, s.diagram.Cell(m))
	}
	for i, m := range s.record.Moves {
		if from, to := s.diagram.Ends(m, s.record.States[i], s.record.States[i+1]); to >= 0 {
			marks.Framed = []int{from, to}
		}
	}
	s.printf("\n%s\n\n", strings.Join(s.diagram.Lines(state, marks), "\n"))
	if legend := s.diagram.Legend(); legend != "" {
		s.printf("%s\n", legend)
	}
	for _, note := range s.diagram.Notes(state) {
		s.printf("%s\n", note)
	}
	if s.diagram.HasPieces(s.Human) && !s.Game.Rules().Solo {
		s.printf("You, %s: %d    The model, %s: %d\n", s.side(s.Human), s.diagram.Pieces(state, s.Human), s.side(1-s.Human), s.diagram.Pieces(state, 1-s.Human))
	}
	if len(moves) == 0 {
		payoff, err := s.Game.Payoff(state)
		if err != nil {
			return err
		}
		if s.Game.Rules().Mover(state) != s.Human {
			payoff = -payoff
		}
		s.printf("%s\nThe moves: %s\n", s.verdict(payoff), s.notation.Names(s.record.Moves))
	}
	s.printf("%s\n", s.options())
	return nil
}

func (s *session) side(role int) string {
	if !s.diagram.HasPieces(role) {
		return s.Names[role]
	}
	return s.Names[role] + " " + s.diagram.Piece(role)
}

func (s *session) options() string {
	const mostListed = 100
	if moves := s.legal(); len(moves) > mostListed {
		return fmt.Sprintf("You have %d moves, such as %s and %s.", len(moves), s.notation.Names(moves[:1]), s.notation.Names(moves[len(moves)/2:][:1]))
	} else if len(moves) > 0 {
		return "Your moves: " + s.notation.Names(moves)
	}
	return "The game is over. Type new, undo or quit."
}

func (s *session) verdict(payoff int) string {
	switch {
	case s.Game.Rules().Solo:
		return fmt.Sprintf("You score %g.", explain.Points(payoff))
	case payoff > 0:
		return fmt.Sprintf("You win by %g.", explain.Points(payoff))
	case payoff < 0:
		return fmt.Sprintf("The model wins by %g.", explain.Points(-payoff))
	default:
		return "It is a draw."
	}
}

// outlook words a score for the side that moves.
func (s *session) outlook(c game.Choice) string {
	points := explain.Points(c.Score)
	switch {
	case !c.Exact:
		return fmt.Sprintf("expects %+.1f", points)
	case s.Game.Rules().Solo:
		return fmt.Sprintf("scores %g with best play", points)
	case c.Score == 0:
		return "draws with best play"
	case c.Score > 0:
		return fmt.Sprintf("wins by %g with best play", points)
	default:
		return fmt.Sprintf("loses by %g with best play", math.Abs(points))
	}
}
