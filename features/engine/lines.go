package engine

import (
	"context"
	"slices"

	"zenith/theory/game"
)

// Line is a legal move, followed by the best play that a search sees after it.
type Line struct {
	Moves []game.Move // they stop where chance is to move
	Score int         // for the side that makes the first move; an estimate stays short of a win
	Exact bool        // the score is the result of perfect play
	Over  bool        // the line ends the game, and the score is its payoff
}

// LineFinder finds the lines behind a model's scores. One goroutine may use it at a time.
type LineFinder struct {
	game    game.Game
	search  *game.Minimax
	scanner *game.Scanner // in its place, in a batch problem
}

// LineFinder returns a finder for one goroutine.
func (e *Engine) LineFinder() *LineFinder {
	f := &LineFinder{game: e.game.Clone(), scanner: e.Scanner()}
	if f.scanner == nil {
		f.search = e.Search(game.Limits{})
	}
	return f
}

// Lines returns a line for each legal move after some play, in the order in which the model's player
// prefers them. There are none where chance is to move. Only Depth, Exact and Threads limit it.
func (f *LineFinder) Lines(ctx context.Context, r *game.Record, limits game.Limits) ([]Line, error) {
	moves := f.game.Moves(r.Last(), nil)
	if len(moves) == 0 || f.game.Turn(r.Last()) == game.Chance {
		return nil, nil
	}
	if f.scanner != nil {
		return f.scan(r.Last(), moves), nil
	}
	limits = game.Limits{Depth: max(1, limits.Depth), Exact: limits.Exact, Threads: limits.Threads}
	if solvable, ok := f.game.(game.Solvable); ok && solvable.Remaining(r.Last()) <= limits.Exact {
		limits.Depth = game.MaxPlies
	}
	choices, err := f.search.ScoreMoves(ctx, r, limits)
	if err != nil {
		return nil, err
	}
	lines := make([]Line, len(choices))
	for i, choice := range choices {
		ahead := r.Prefix(len(r.Moves))
		if err := f.follow(ctx, ahead, choice.Move, game.Limits{Depth: limits.Depth, Threads: limits.Threads}); err != nil {
			return nil, err
		}
		lines[i] = Line{ahead.Moves[len(r.Moves):], choice.Score, choice.Exact, len(f.game.Moves(ahead.Last(), nil)) == 0}
		if !choice.Exact && !lines[i].Over {
			lines[i].Score = f.game.Kind().ShortOfAWin(choice.Score)
		}
	}
	return lines, nil
}

// scan ranks every move by the model, even one that ends the game. The model of a batch problem has
// learned only how the moves of one state differ, so its scores cannot be compared with a payoff.
func (f *LineFinder) scan(s game.State, moves []game.Move) []Line {
	scores, lines := f.scanner.Scan(s), make([]Line, len(moves))
	for i, move := range moves {
		lines[i] = Line{Moves: []game.Move{move}, Score: scores[move]}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return b.Score - a.Score })
	return lines
}

// follow makes a move, and then the best ones until the depth is spent.
func (f *LineFinder) follow(ctx context.Context, r *game.Record, move game.Move, limits game.Limits) error {
	kind := f.game.Kind()
	for moves := f.game.Moves(r.Last(), nil); ; {
		if !kind.IsFree(moves) {
			limits.Depth--
		}
		if err := r.Play(f.game, move); err != nil {
			return err
		}
		moves = f.game.Moves(r.Last(), moves[:0])
		switch {
		case len(moves) == 0 || f.game.Turn(r.Last()) == game.Chance || limits.Depth == 0 && !kind.IsFree(moves):
			return nil
		case len(moves) == 1:
			move = moves[0]
		default:
			choice, err := f.search.Search(ctx, r, limits)
			if err != nil {
				return err
			}
			move = choice.Move
		}
	}
}
