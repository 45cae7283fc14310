package export

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"zenith/cmd/internal/query"
	"zenith/features"
	"zenith/features/explain"
	"zenith/othello"
	"zenith/othello/gamefile"
)

// sheet writes rows in batches.
type sheet struct {
	out       *csv.Writer
	list      []*features.Feature
	evaluator *query.Evaluator
	problems  []othello.Problem
	labels    [][]string // the first cells of each waiting row
}

// CSV writes the values of some features, which include the active ones, in each position of some
// records: a row for a line of OBF, and for a game one before each move and one where it breaks off.
func CSV(ctx context.Context, w io.Writer, m *features.Model, list []*features.Feature, records gamefile.Records) error {
	evaluator, err := query.NewEvaluator(m, list, false)
	if err != nil {
		return err
	}
	s := &sheet{out: csv.NewWriter(w), list: list, evaluator: evaluator}
	heading := []string{"record", "position", "mover", "empties", "move", "result", "score"}
	for _, f := range list {
		if heading = append(heading, asText(f.Name)); f.Clause.Cells() == nil {
			heading = append(heading, asText(f.Name+"_opponent"))
		}
	}
	_ = s.out.Write(heading) // flush reports a failure
	number := 0
	for g, err := range records {
		if err != nil {
			return errors.Join(s.flush(ctx), err)
		}
		number++
		for p, move := range g.Turns() {
			if move != othello.Pass {
				s.add(number, &g, p, move.String())
			}
		}
		if g.IsPosition() || !g.Finished() {
			s.add(number, &g, g.End, "")
		}
		if len(s.problems) >= evaluator.Batch() {
			if err := s.flush(ctx); err != nil {
				return err
			}
		}
	}
	return s.flush(ctx)
}

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if strings.IndexAny(name, "=+-@\t\r") == 0 {
		return "'" + name
	}
	return name
}

func (s *sheet) add(number int, g *gamefile.Game, p othello.Position, move string) {
	result := ""
	if g.Finished() {
		result = strconv.Itoa(g.Lead(p.Mover))
	} else if len(g.Scores) > 0 {
		best := slices.MaxFunc(g.Scores, func(a, b othello.MoveScore) int { return a.Discs - b.Discs })
		move, result = best.Move.String(), strconv.Itoa(best.Discs)
	}
	position := strings.ReplaceAll(p.String(), "-", ".") // a spreadsheet takes a leading - for a formula
	s.problems = append(s.problems, othello.Problem{Position: p, Line: g.Index()})
	s.labels = append(s.labels, []string{strconv.Itoa(number), position, p.Mover.String(), strconv.Itoa(p.Empties()), move, result})
}

func (s *sheet) flush(ctx context.Context) error {
	evaluations, err := s.evaluator.Evaluate(ctx, s.problems)
	var row []string
	for i, e := range evaluations {
		row = append(append(row[:0], s.labels[i]...), decimal(explain.Points(e.Score)))
		for k, f := range s.list {
			if row = append(row, decimal(f.Clause.Shape.Of(e.Counts[k].Own))); f.Clause.Shape.Kind != features.Tabulated {
				row = append(row, decimal(f.Clause.Shape.Of(e.Counts[k].Other)))
			}
		}
		_ = s.out.Write(row) // Error reports a failure
	}
	s.problems, s.labels = s.problems[:0], s.labels[:0]
	s.out.Flush()
	return errors.Join(err, s.out.Error())
}

func decimal(x float64) string {
	if whole := int(x); float64(whole) == x {
		return strconv.Itoa(whole)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
