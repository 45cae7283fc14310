// Package analysis holds people's Othello games up to a model: the mistakes of one game with the
// features behind them, and over many games what the model predicts and what goes with winning.
package analysis

import (
	"context"
	"fmt"
	"slices"

	"zenith/features"
	"zenith/features/explain"
	"zenith/features/phrase"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// Analyst judges games with one model at one depth. Its results do not depend on its threads.
type Analyst struct {
	model   *features.Model
	game    othello.Game
	limits  othello.Limits
	workers []*worker
}

// worker is one thread's means. The judge and the meter are made when first needed.
type worker struct {
	searcher *othello.Searcher
	judge    *explain.Judge
	meter    features.Meter
}

// New compiles a model of standard Othello. Each search has one thread, and limits.Threads of them
// run at a time, or one on every core if that is zero.
func New(m *features.Model, limits othello.Limits) (*Analyst, error) {
	g, err := othello.Standard(m.Rules)
	if err != nil {
		return nil, fmt.Errorf("game files hold only standard Othello, and %s is not that: %w", m.Rules.Theory.Name, err)
	}
	newEvaluator, err := g.Evaluators(m)
	if err != nil {
		return nil, err
	}
	workers := harness.Workers(limits.Threads, func() *worker { return &worker{searcher: othello.NewSearcher(newEvaluator, nil)} })
	return &Analyst{m, g, othello.Limits{Depth: max(1, limits.Depth), Exact: limits.Exact}, workers}, nil
}

// Verdict is what a search thinks of a move that was played. Scores are for the side that played it.
type Verdict struct {
	othello.Position
	Number       int // from 1, not counting passes
	Played, Best othello.Result

	// Of a mistake: a line of best play from each move, and why the first is worse.
	PlayedLine, BestLine []othello.Square
	Reasons              explain.Reasons
}

// Lost is what the move gave away, in thousandths of a disc.
func (v Verdict) Lost() int { return v.Best.Score - v.Played.Score }

// IsMistake reports whether the move was found to be one, and explained.
func (v Verdict) IsMistake() bool { return v.BestLine != nil }

// Thoroughness is what a review does beyond the analyst's own depth.
type Thoroughness struct {
	// Least is the loss, in thousandths of a disc, from which an estimate counts as a mistake.
	// Where the score is exact, any loss does.
	Least int
	// SolveNodes is what the solver may spend on a game, going back from its end.
	SolveNodes int
	// ConfirmPlies is how much deeper a move is searched again before it is called a mistake.
	ConfirmPlies int
}

// DefaultSolveNodes takes the solver about two seconds.
const DefaultSolveNodes = 60_000_000

// Review judges every move of a game but the passes.
func (a *Analyst) Review(ctx context.Context, g *gamefile.Game, how Thoroughness) ([]Verdict, error) {
	var turns []Verdict
	for p, move := range g.Turns() {
		if move != othello.Pass {
			turns = append(turns, Verdict{Position: p, Number: len(turns) + 1, Played: othello.Result{Move: move}})
		}
	}
	if err := a.workers[0].solveBackwards(ctx, g.End, turns, how.SolveNodes); err != nil {
		return nil, err
	}
	return harness.MapWith(ctx, len(turns), a.workers, func(w *worker, i int) (v Verdict, err error) {
		limits := a.limits
		if v = turns[i]; !v.Best.Exact {
			err = w.score(ctx, &v, limits)
		}
		if err == nil && !v.Best.Exact && v.Lost() >= how.Least && how.ConfirmPlies > 0 {
			limits.Depth += how.ConfirmPlies
			err = w.score(ctx, &v, limits)
		}
		if v.Lost() == 0 {
			v.Best = v.Played
		} else if err == nil && (v.Lost() >= how.Least || v.Best.Exact) {
			err = a.explain(ctx, w, &v, limits.Depth)
		}
		return v, err
	})
}

func (w *worker) score(ctx context.Context, v *Verdict, limits othello.Limits) error {
	results, err := w.searcher.ScoreMoves(ctx, v.Position, limits)
	if err == nil {
		v.Best, v.Played = results[0], resultOf(results, v.Played.Move)
	}
	return err
}

// solveBackwards gives exact scores to the last turns of a game, as far back as some nodes allow.
// One search a turn is enough, since the move played scores what the next position does.
func (w *worker) solveBackwards(ctx context.Context, end othello.Position, turns []Verdict, nodes int) error {
	const hopelessEmpties = 26
	if nodes == 0 || end.Empties() > hopelessEmpties {
		return nil
	}
	solve := func(p othello.Position) (othello.Result, error) {
		result, err := w.searcher.Search(ctx, p, othello.Limits{Exact: p.Empties(), Nodes: max(1, nodes)})
		nodes -= result.Nodes
		return result, err
	}
	next := end
	after, err := solve(next)
	for i := len(turns) - 1; i >= 0 && err == nil && after.Exact && turns[i].Empties() <= hopelessEmpties; i-- {
		v, played := &turns[i], after
		if played.Move = v.Played.Move; next.Mover != v.Mover {
			played.Score = -played.Score
		}
		next = v.Position
		if after, err = solve(next); after.Exact {
			v.Best, v.Played = after, played
		}
	}
	return err
}

func resultOf(results []othello.Result, move othello.Square) othello.Result {
	return results[slices.IndexFunc(results, func(r othello.Result) bool { return r.Move == move })]
}

func (a *Analyst) explain(ctx context.Context, w *worker, v *Verdict, plies int) (err error) {
	if w.judge == nil {
		if w.judge, err = explain.NewJudge(a.model, a.game); err != nil {
			return err
		}
	}
	const solvedPlies, nodesForAMove = 12, 100_000
	limits := othello.Limits{Depth: plies}
	if v.Best.Exact {
		limits = othello.Limits{Depth: solvedPlies, Exact: v.Empties(), Nodes: nodesForAMove}
	}
	d := explain.Dispute{
		Role: a.model.Rules.Mover(a.game.State(v.Position)), Rival: v.Best.Move.String(), Gap: -explain.Points(v.Lost()),
		Voice: phrase.Voice{phrase.Named(sideName(v.Mover)), phrase.Named(sideName(v.Mover.Other()))},
	}
	if v.PlayedLine, d.Lines[0], err = a.bestLine(ctx, w, v.Position, v.Played.Move, limits); err != nil {
		return err
	}
	if v.BestLine, d.Lines[1], err = a.bestLine(ctx, w, v.Position, v.Best.Move, limits); err != nil {
		return err
	}
	v.Reasons, err = w.judge.Reasons(ctx, d)
	return err
}

// sideName returns "Black" or "White".
func sideName(side othello.Color) string {
	return [...]string{othello.Black: "Black", othello.White: "White"}[side]
}

// bestLine follows a move with the best play, to the depth of some limits, and returns the state after each move.
func (a *Analyst) bestLine(ctx context.Context, w *worker, p othello.Position, move othello.Square, limits othello.Limits) (line []othello.Square, states []game.State, err error) {
	for {
		p = p.Play(move).SkipPass()
		line, states = append(line, move), append(states, a.game.State(p))
		if limits.Depth--; limits.Depth == 0 || p.Over() {
			return line, states, nil
		}
		result, err := w.searcher.Search(ctx, p, limits)
		if err != nil {
			return nil, nil, err
		}
		move = result.Move
	}
}
