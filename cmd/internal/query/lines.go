package query

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zenith/cmd/internal/arena"
	"zenith/features"
	"zenith/othello"
	"zenith/theory"
	"zenith/theory/game"
)

// StateEvaluation is what a model makes of one state of any theory.
type StateEvaluation struct {
	Evaluation
	Role theory.Term // to move
}

// EvaluateLines evaluates each line of a text that is not blank, a comment or a title, as Position reads it.
func EvaluateLines(ctx context.Context, a *arena.Arena, m *features.Model, list []*features.Feature, interpreted bool, in io.Reader, report func(StateEvaluation) error) error {
	e, err := newEvaluator(a, m, list, interpreted)
	if err != nil {
		return err
	}
	return EachLine(in, a.Position, func(s game.State, line int) error {
		evaluations, err := e.evaluate(ctx, []arrival{{problem: othello.Problem{Line: line}, state: s}})
		if err != nil {
			return err
		}
		return report(StateEvaluation{evaluations[0], m.Rules.Roles[m.Rules.Mover(s)]})
	})
}

// maxLineBytes is the length of the longest position or game that is read.
const maxLineBytes = 1 << 22

// EachLine parses each line of a text that is not blank, a comment or a title, and passes on what it holds.
func EachLine[T any](in io.Reader, parse func(text string) (T, error), use func(parsed T, line int) error) error {
	lines, read := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop))), 0
	lines.Buffer(nil, maxLineBytes)
	for line := 1; lines.Scan(); line++ {
		text := strings.TrimSpace(lines.Text())
		if text == "" || text[0] == '%' {
			continue
		}
		parsed, err := parse(text)
		if err != nil && line == 1 && isTitle(text) {
			continue
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		if err := use(parsed, line); err != nil {
			return err
		}
		read++
	}
	if read == 0 && lines.Err() == nil {
		return errors.New("no positions")
	}
	return lines.Err()
}

// isTitle reports whether a line is words, and so no attempt at a position.
func isTitle(line string) bool {
	first, _, _ := strings.Cut(line, " ")
	return !strings.ContainsAny(first, "0123456789([-") && !arena.LooksLikeOBF(line)
}
