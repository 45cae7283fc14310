package export

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/notation"
	"zenith/cmd/internal/query"
	"zenith/features/explain"
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// AddGame adds a game of any theory. Chance's moves and forced passes get no row.
func (c *CSV) AddGame(ctx context.Context, r *game.Record) error {
	g, rules := c.Game(), c.model.Rules
	c.records++
	var results [2]string
	finished := len(g.Moves(r.Last(), nil)) == 0
	if finished {
		payoff, err := g.Payoff(r.Last())
		if err != nil {
			return err
		}
		last := rules.Mover(r.Last())
		results[last], results[1-last] = decimal(explain.Points(payoff)), decimal(explain.Points(-payoff))
	}
	for i, m := range r.Moves {
		s, move := r.States[i], rules.Moves[m]
		isPass := move.IsAtom() && rules.Board.Index(move) < 0 && len(g.Moves(s, nil)) == 1
		if !isPass && g.Turn(s) != game.Chance {
			c.waiting = append(c.waiting, csvRow{c.records, s, c.arena.Notation().Name(m), results[rules.Mover(s)]})
		}
	}
	if !finished || len(r.Moves) == 0 {
		c.waiting = append(c.waiting, csvRow{c.records, r.Last(), "", results[rules.Mover(r.Last())]})
	}
	return c.endRecord(ctx)
}

// AddLines adds a text with a game or a list of facts on each line.
func (c *CSV) AddLines(ctx context.Context, in io.Reader) error {
	return query.EachLine(in, func(text string) (r *game.Record, err error) {
		if !notation.IsFacts(text) && !arena.LooksLikeOBF(text) {
			return c.arena.Notation().Game(text)
		}
		s, err := c.arena.Position(text)
		return &game.Record{States: []game.State{s}}, err
	}, func(r *game.Record, _ int) error { return c.AddGame(ctx, r) })
}

// AddOthello adds games and positions in Othello's own formats.
func (c *CSV) AddOthello(ctx context.Context, records gamefile.Records) error {
	positions, err := arena.NewPositions(c.model.Rules)
	if err != nil {
		return err
	}
	for g, err := range records {
		if err != nil {
			return err
		}
		c.records++
		for p, move := range g.Turns() {
			if move != othello.Pass && err == nil {
				err = c.addOthelloRow(positions, &g, p, move.String())
			}
		}
		if (g.IsPosition() || !g.Finished()) && err == nil {
			err = c.addOthelloRow(positions, &g, g.End, "")
		}
		if err == nil {
			err = c.endRecord(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *CSV) addOthelloRow(positions arena.Positions, g *gamefile.Game, p othello.Position, move string) error {
	s, err := positions.State(p)
	if err != nil {
		return fmt.Errorf("%v: %w", g.Place, err)
	}
	result := ""
	if g.Finished() {
		result = strconv.Itoa(g.Lead(p.Mover))
	} else if len(g.Scores) > 0 {
		best := slices.MaxFunc(g.Scores, func(a, b othello.MoveScore) int { return a.Discs - b.Discs })
		move, result = best.Move.String(), strconv.Itoa(best.Discs)
	}
	c.waiting = append(c.waiting, csvRow{c.records, s, move, result})
	return nil
}
