package export

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/notation"
	"zenith/features"
	"zenith/features/explain"
	"zenith/othello"
	"zenith/theory/game"
)

// CSV writes the values of some features, which include the active ones, in the positions of some records.
// A game gives a row before each move that a player makes, and one where it breaks off.
type CSV struct {
	out    *csv.Writer
	arena  *arena.Arena
	model  *features.Model
	list   []*features.Feature
	meter  features.Meter
	layout *othello.Layout // nil unless the game resembles Othello

	records int
	waiting []csvRow
}

// csvRow is a position whose features are still to be read.
type csvRow struct {
	record       int
	state        game.State
	move, result string
}

// NewCSV writes the heading. The caller adds records, and then calls Flush.
func NewCSV(w io.Writer, m *features.Model, list []*features.Feature) (*CSV, error) {
	a, err := arena.New(m.Rules)
	if err != nil {
		return nil, err
	}
	c := &CSV{out: csv.NewWriter(w), arena: a, model: m, list: list}
	if c.meter, err = features.NewMeter(m.Rules, list); err != nil {
		return nil, err
	}
	heading := []string{"record", "position", "mover", "progress", "move", "result", "score"}
	if arena.ResemblesOthello(m.Rules) {
		heading[3] = "empties"
		c.layout, err = othello.NewLayout(m.Rules)
	}
	for _, f := range list {
		if heading = append(heading, asText(f.Name)); c.hasTwoColumns(f) {
			heading = append(heading, asText(f.Name+"_opponent"))
		}
	}
	_ = c.out.Write(heading) // Flush reports a failure
	return c, err
}

// IsOthello reports whether the positions are written in OBF, and read by AddOthello.
func (c *CSV) IsOthello() bool { return c.layout != nil }

// Game returns the game whose records c takes.
func (c *CSV) Game() game.Game { return c.arena.Game }

func (c *CSV) hasTwoColumns(f *features.Feature) bool {
	return f.Clause.Shape.Kind != features.Tabulated && !c.model.Rules.Solo
}

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if strings.IndexAny(name, "=+-@\t\r") == 0 {
		return "'" + name
	}
	return name
}

// endRecord writes the waiting rows, once there are enough of them to read at speed.
func (c *CSV) endRecord(ctx context.Context) error {
	const largestBatch, countsInBatch = 4096, 1 << 20
	if len(c.waiting) < min(largestBatch, countsInBatch/(1+len(c.list))) {
		return nil
	}
	return c.Flush(ctx)
}

// Flush writes the rows of all the records so far.
func (c *CSV) Flush(ctx context.Context) error {
	var err error
	if len(c.waiting) > 0 {
		err, c.waiting = c.write(ctx), c.waiting[:0]
	}
	c.out.Flush()
	return errors.Join(err, c.out.Error())
}

func (c *CSV) write(ctx context.Context) error {
	states := make([]game.State, len(c.waiting))
	for i, row := range c.waiting {
		states[i] = row.state
	}
	readings, err := c.meter.Read(ctx, states)
	if err != nil {
		return err
	}
	var cells []string
	for i, row := range c.waiting {
		score := c.model.Score(c.list, readings[i])
		if row.move == "" && len(c.Game().Moves(row.state, nil)) == 0 {
			if score, err = c.Game().Payoff(row.state); err != nil {
				return err
			}
		}
		cells = slices.Concat([]string{strconv.Itoa(row.record)}, c.describe(row.state, readings[i].Progress))
		cells = append(cells, asText(row.move), row.result, decimal(explain.Points(score)))
		for k, f := range c.list {
			if cells = append(cells, decimal(f.Clause.Shape.Of(readings[i].Counts[k].Own))); c.hasTwoColumns(f) {
				cells = append(cells, decimal(f.Clause.Shape.Of(readings[i].Counts[k].Other)))
			}
		}
		_ = c.out.Write(cells) // Flush reports a failure
	}
	return nil
}

// describe returns a state's position, its mover, and how far the game has gone.
func (c *CSV) describe(s game.State, progress int) []string {
	if c.IsOthello() {
		p := c.layout.Position(s)
		return []string{strings.ReplaceAll(p.String(), "-", "."), p.Mover.String(), strconv.Itoa(p.Empties())} // a spreadsheet takes a leading - for a formula
	}
	rules := c.model.Rules
	return []string{notation.Facts(rules, s), asText(rules.Roles[rules.Mover(s)].String()), strconv.Itoa(progress)}
}

func decimal(x float64) string {
	if whole := int(x); float64(whole) == x {
		return strconv.Itoa(whole)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
