package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/query"
	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/othello/gamefile"
)

type evalFlags struct {
	model       modelFlag
	engine      string
	all, asJSON bool
}

func newEvalCommand() *cobra.Command {
	var f evalFlags
	cmd := &cobra.Command{
		Use:   "eval [FILE|POSITION]",
		Short: "Score positions with a model, and give each feature's value",
		Long: `Eval reads positions from FILE or standard input, one a line. For each it prints the model's score,
in points for the side to move and with no search, and every active feature's value for that side
and for its opponent. The score of a finished game is its result. In Othello a point is a disc.

` + positionHelp + `

Standard Othello's positions are read as analyze reads them: OBF, or a game in any of its formats.`,
		Example: `  zenith eval positions.obf --json
  zenith eval positions.obf --all --engine prolog --json
  echo '---------------------------OX------XO--------------------------- X' | zenith eval
  echo 'a2-a3 b7-b6' | zenith eval --model runs/breakthrough`,
		Args: fileOrRecord,
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.engine = strings.ToLower(f.engine); f.engine != "compiled" && f.engine != "prolog" {
				return usagef("--engine must be compiled or prolog, not %q", f.engine)
			}
			return f.run(cmd, args)
		},
	}
	f.model.register(cmd)
	cmd.Flags().StringVar(&f.engine, "engine", "compiled", "compiled, or prolog for the interpreter, which is far slower")
	cmd.Flags().BoolVar(&f.all, "all", false, "include the inactive features")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print one JSON object a position")
	return cmd
}

func (f *evalFlags) run(cmd *cobra.Command, paths []string) error {
	m, err := f.model.load(cmd)
	if err != nil {
		return err
	}
	list, err := m.List(f.all)
	if err != nil {
		return err
	}
	write := evaluationAsText(m.Model, list, styleOf(cmd))
	if f.asJSON {
		write = evaluationAsJSON(list)
	}
	out := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
	a, err := arena.New(m.Rules)
	if err != nil {
		return err
	}
	if !a.Standard() || beginsWithFacts(cmd, paths) {
		in := cmd.InOrStdin()
		if len(paths) > 0 && paths[0] != gamefile.StandardInput {
			file, err := os.Open(paths[0])
			if text := strings.Join(paths, " "); err != nil {
				if _, notPosition := a.Position(text); notPosition != nil {
					return fmt.Errorf("%w; as a position: %w", err, notPosition)
				}
				in = strings.NewReader(text)
			} else {
				defer func() { _ = file.Close() }()
				in = file
			}
		}
		return query.EvaluateLines(cmd.Context(), a, m.Model, list, f.engine == "prolog", in, func(e query.StateEvaluation) error {
			write(out, e.Evaluation, e.Role)
			return out.Flush()
		})
	}
	evaluator, err := query.NewEvaluator(m.Model, list, f.engine == "prolog")
	if err != nil {
		return err
	}
	var progress *harness.Progress
	if len(paths) > 0 { // standard input may be a program that takes its time
		progress = batchProgress(cmd)
	}
	defer progress.Clear()
	return evaluator.Stream(cmd.Context(), everyRecord(cmd, paths), func(batch []query.Evaluation) error {
		for _, e := range batch {
			progress.Statusf("Reached line %d", e.Line)
			write(out, e, e.Mover)
		}
		return out.Flush()
	})
}

// evaluationWriter leaves a failure to write for the next flush to report.
type evaluationWriter func(out *bufio.Writer, e query.Evaluation, mover fmt.Stringer)

func evaluationAsText(m *features.Model, list []*features.Feature, style explain.Style) evaluationWriter {
	glossary := explain.NewGlossary(m)
	return func(out *bufio.Writer, e query.Evaluation, mover fmt.Stringer) {
		table := glossary.Score(list, e.Reading).Table(len(list), "mover", "opponent", style)
		note := ""
		if e.Over {
			note = ", the result of the finished game"
		}
		fmt.Fprintf(out, "Line %d: %+.2f for %v%s\n%s\n", e.Line, explain.Points(e.Score), mover, note, table)
	}
}

// evaluationAsJSON writes by hand, which keeps the features in order and is many times faster than maps.
func evaluationAsJSON(list []*features.Feature) evaluationWriter {
	keys, values := make([]string, len(list)), make([][]string, len(list))
	for i, f := range list {
		name, _ := json.Marshal(f.Name) // a string cannot fail
		if keys[i] = string(name) + ":"; i > 0 {
			keys[i] = "," + keys[i]
		}
	}
	format := func(i, count int) string {
		return keys[i] + strconv.FormatFloat(list[i].Clause.Shape.Of(count), 'f', -1, 64)
	}
	entry := func(i, count int) string {
		if list[i].Table != nil { // its values are too many to remember, and may be negative
			return format(i, count)
		}
		for n := len(values[i]); n <= count; n++ {
			values[i] = append(values[i], format(i, n))
		}
		return values[i][count]
	}
	var line []byte
	return func(out *bufio.Writer, e query.Evaluation, _ fmt.Stringer) {
		line = strconv.AppendFloat(append(line[:0], `{"score":`...), explain.Points(e.Score), 'f', -1, 64)
		line = append(line, `,"features":{`...)
		for i, count := range e.Counts {
			line = append(line, entry(i, count.Own)...)
		}
		line = append(line, `},"opponent":{`...)
		for i, count := range e.Counts {
			line = append(line, entry(i, count.Other)...)
		}
		line = append(strconv.AppendInt(append(line, `},"line":`...), int64(e.Line), 10), "}\n"...)
		_, _ = out.Write(line)
	}
}
