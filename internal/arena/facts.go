package arena

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zenith/features"
	"zenith/othello"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// HasOBF reports whether a theory's states are written in OBF. Otherwise they are lists of facts.
func HasOBF(rules *compile.Rules) bool {
	_, err := othello.NewLayout(rules)
	return err == nil
}

// ParseFacts reads a state written as a Prolog list of all its facts.
func ParseFacts(rules *compile.Rules, text string) (game.State, error) {
	list, err := theory.ParseTerm(strings.TrimSuffix(strings.TrimSpace(text), "."))
	if err != nil || !list.Equal(theory.ListOf(list.Args...)) {
		return nil, fmt.Errorf("a state of this theory is a list of its facts, such as %.200s", theory.ListOf(rules.Describe(rules.Start)...).String())
	}
	s := make(game.State, rules.Words)
	for _, fact := range list.Args {
		bit, ok := rules.Bit(fact)
		if !ok {
			return nil, fmt.Errorf("state/1 does not declare %s", fact)
		}
		s.Set(bit)
	}
	if !rules.HasOneMover(s) {
		return nil, errors.New("it must be the turn of exactly one role")
	}
	return s, nil
}

// StateEvaluation is what a model makes of one state of any theory.
type StateEvaluation struct {
	Evaluation
	Role theory.Term // to move
}

// EvaluateFacts evaluates each line of a text that is not blank, as ParseFacts reads it.
func EvaluateFacts(ctx context.Context, m *features.Model, list []*features.Feature, interpreted bool, in io.Reader, report func(StateEvaluation) error) error {
	e, err := newEvaluator(m, list, interpreted)
	if err != nil {
		return err
	}
	lines, read := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop))), 0
	for line := 1; lines.Scan(); line++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		s, err := ParseFacts(m.Rules, lines.Text())
		if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		evaluations, err := e.evaluate(ctx, []arrival{{problem: othello.Problem{Line: line}, state: s}})
		if err != nil {
			return err
		}
		if err := report(StateEvaluation{evaluations[0], m.Rules.Roles[m.Rules.Mover(s)]}); err != nil {
			return err
		}
		read++
	}
	if read == 0 && lines.Err() == nil {
		return errors.New("no positions")
	}
	return lines.Err()
}
