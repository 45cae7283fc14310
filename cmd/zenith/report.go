package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/report"
	"zenith/internal/harness"
	"zenith/othello/builtin"
)

// briefRunGCPercent lets a command that ends within seconds spend memory to save time.
const briefRunGCPercent = 400

func newReportCommand() *cobra.Command {
	var model, out string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "report [RUN]",
		Short: "Write a run's report, as one HTML file",
		Long: `Report writes one page that opens offline and can be mailed. For a discovery it has the tree of
every feature made, each feature's clause, meaning, board and weights, and the run's curves.

RUN may also be the folder that 'bridge learn' or 'experiment' wrote, or a file with the
--json output of 'experiment' or 'bridge evaluate'. Those get tables and plots of their own.`,
		Example: `  zenith report
  zenith report runs/second --out second.html`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && model != "" {
				return usagef("name the run once, as RUN or with --model")
			}
			path, err := runToReport(cmd, cmp.Or(append(args, model)...))
			if err != nil {
				return err
			}
			defer debug.SetGCPercent(debug.SetGCPercent(briefRunGCPercent))
			document, err := harness.During(harness.NewProgress(cmd.ErrOrStderr()), "Reading "+path, func() (*report.Document, error) {
				return report.Open(cmd.Context(), path)
			})
			if err != nil {
				return err
			}
			if out == "-" {
				return document.Write(cmd.OutOrStdout())
			}
			if err := report.CheckReplaceable(out); err != nil {
				return err
			}
			if err := harness.WriteFileFunc(out, func(w io.Writer) error { return document.Write(w) }); err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), map[string]string{"run": path, "report": out})
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Open it in a browser.\n", out)
			return err
		},
	}
	cmd.Flags().StringVar(&model, "model", "", "the same as RUN (default: the newest run of any kind under ./runs, else builtin)")
	cmd.Flags().StringVar(&out, "out", "report.html", "the file to write, or - for standard output")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the names of the run and the file as JSON")
	return cmd
}

func runToReport(cmd *cobra.Command, named string) (string, error) {
	if named != "" {
		return named, nil
	}
	path, err := report.Newest()
	if errors.Is(err, harness.ErrNoRun) {
		path, err = builtin.Name, nil
	}
	if err == nil {
		noteDefaultModel(cmd, path)
	}
	return path, err
}
