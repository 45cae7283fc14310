// Package console lets a person play a model in a terminal, by any theory's rules.
package console

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zenith/cmd/internal/notation"
	"zenith/features"
	"zenith/features/engine"
	"zenith/features/explain"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Table is what a person sits down to.
type Table struct {
	Game   game.Game
	Model  *features.Model
	Engine game.Player
	Human  int                   // the person's role
	Names  [compile.Roles]string // of the roles
	Style  explain.Style
	Save   func(path string, r *game.Record) error // adds a game to a file
	Luck   uint64                                  // seeds the moves of chance
	// Begin returns the start of each game, given how many came before. If it is nil, that is the first position.
	Begin func(games int) (*game.Record, error)
}

const help = `Type a move, or one of:
  hint     the model's choice, and the reasons for it
  undo     take back your last move
  board    draw the board again
  moves    list the moves so far
  save F   add the moves so far to the file F, as a transcript
  new      start again
  quit     leave
`

// session is a table with a game in progress.
type session struct {
	Table
	out      *bufio.Writer
	diagram  *explain.Diagram
	notation *notation.Notation
	record   *game.Record
	games    int                // begun so far
	judge    *explain.Judge     // made for the first hint
	finder   *engine.LineFinder // likewise
	choices  []int              // the number of moves made before each of the person's own
}

// Play reads the person's moves and commands until quit or the end of the input.
func (t Table) Play(ctx context.Context, in io.Reader, out io.Writer) error {
	s := &session{Table: t, out: bufio.NewWriter(out), diagram: explain.NewDiagram(t.Game.Rules(), t.Style), notation: notation.New(t.Game)}
	s.printf("You play %s. Type a move, hint, undo, help or quit.\n", s.side(t.Human))
	if err := s.newGame(ctx); err != nil {
		return err
	}
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	for {
		s.printf("> ")
		if err := s.out.Flush(); err != nil {
			return err
		}
		if !lines.Scan() {
			s.printf("\n")
			break
		}
		if first, path, _ := strings.Cut(strings.TrimSpace(lines.Text()), " "); strings.EqualFold(first, "save") {
			s.save(strings.Trim(path, ` "'`))
			continue
		}
		var err error
		word := strings.ToLower(strings.TrimSpace(lines.Text()))
		if moves := s.notation.Moves(lines.Text(), s.record.Last()); len(moves) > 0 {
			err = s.move(ctx, moves)
		} else if longer, ok := s.afterSeveral(lines.Text()); ok {
			s.record, s.choices = longer, append(s.choices, len(s.record.Moves))
			err = s.advance(ctx)
		} else if slices.Contains([]string{"quit", "q", "exit"}, word) {
			break
		} else {
			err = s.obey(ctx, word)
		}
		if err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading a move: %w", err)
	}
	return s.out.Flush()
}

// printf leaves a failure to write for the next flush to report.
func (s *session) printf(format string, args ...any) { fmt.Fprintf(s.out, format, args...) }

func (s *session) legal() []game.Move { return s.Game.Moves(s.record.Last(), nil) }

func (s *session) newGame(ctx context.Context) (err error) {
	if s.record, s.choices = game.NewProblem(s.Game, uint32(s.games)), nil; s.Begin != nil {
		if s.record, err = s.Begin(s.games); err != nil {
			return err
		}
	}
	s.record.Luck, s.games = s.Luck+uint64(s.games), s.games+1
	if len(s.record.Moves) > 0 {
		s.printf("The game begins with %s.\n", s.notation.Names(s.record.Moves))
	}
	return s.advance(ctx)
}

func (s *session) obey(ctx context.Context, word string) error {
	switch word {
	case "":
	case "help", "?":
		s.printf("%s", help)
	case "hint", "h":
		return s.hint(ctx)
	case "undo", "u":
		if len(s.choices) == 0 {
			s.printf("You have no move to take back.\n")
			return nil
		}
		last := len(s.choices) - 1
		s.record, s.choices = s.record.Prefix(s.choices[last]), s.choices[:last]
		return s.draw()
	case "board", "b":
		return s.draw()
	case "moves":
		s.printf("Moves so far: %s\n", s.notation.Names(s.record.Moves))
	case "new":
		return s.newGame(ctx)
	default:
		s.printf("%.40q is neither a move nor a command. %s\n", word, s.options())
	}
	return nil
}

// save tells the person of a failure, and lets the game go on.
func (s *session) save(path string) {
	if path == "" {
		s.printf("Name a file, as in: save games.txt\n")
	} else if err := s.Save(path, s.record); err != nil {
		s.printf("The game is not saved: %v.\n", err)
	} else {
		s.printf("The game is now the last line of %s.\n", path)
	}
}

// move makes the move that was typed, which may have been any of several.
func (s *session) move(ctx context.Context, meant []game.Move) error {
	m := meant[0]
	if len(meant) > 1 && slices.Contains(s.legal(), m) {
		s.printf("That could be any of %s.\n", s.notation.Names(meant))
		return nil
	}
	if !slices.Contains(s.legal(), m) {
		s.printf("%s is not a legal move. %s\n", s.notation.Name(m), s.options())
		return nil
	}
	s.choices = append(s.choices, len(s.record.Moves))
	if err := s.record.Play(s.Game, m); err != nil {
		return err
	}
	return s.advance(ctx)
}

// afterSeveral returns the game after a text of several moves, such as 22x15x6, if they are all the person's own.
func (s *session) afterSeveral(text string) (*game.Record, bool) {
	made := len(s.record.Moves)
	r := s.record.Prefix(made)
	if s.notation.Continue(r, text) != nil || len(r.Moves) < made+2 {
		return nil, false
	}
	return r, !slices.ContainsFunc(r.States[made:len(r.Moves)], func(state game.State) bool { return s.Game.Turn(state) != s.Human })
}

// roll makes chance's moves, and tells those in which it had a choice.
func (s *session) roll() error {
	made := len(s.record.Moves)
	err := s.record.Roll(s.Game)
	for i := made; i < len(s.record.Moves); i++ {
		if len(s.Game.Moves(s.record.States[i], nil)) > 1 {
			s.printf("Chance gives %s.\n", s.notation.Name(s.record.Moves[i]))
		}
	}
	return err
}

// advance makes the moves of the engine and of chance, and the person's forced passes, and then draws the board.
func (s *session) advance(ctx context.Context) error {
	for moves := s.legal(); len(moves) > 0; moves = s.legal() {
		mover, move := s.Game.Turn(s.record.Last()), moves[0]
		if mover == game.Chance {
			if err := s.roll(); err != nil {
				return err
			}
			continue
		}
		if len(moves) == 1 && s.diagram.Cell(move) < 0 && s.Game.Rules().Moves[move].IsAtom() {
			s.printf("%s must %s.\n", s.Names[mover], s.notation.Name(move))
		} else if mover == s.Human {
			break
		} else {
			if err := s.out.Flush(); err != nil {
				return err
			}
			choice, err := s.Engine.Choose(ctx, s.record)
			if err != nil {
				return err
			}
			move = choice.Move
			s.printf("%s plays %s, and %s.\n", s.Names[mover], s.notation.Name(move), s.outlook(choice))
		}
		if err := s.record.Play(s.Game, move); err != nil {
			return err
		}
	}
	return s.draw()
}
