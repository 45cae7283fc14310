package main

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/export"
	"zenith/internal/harness"
	"zenith/othello/gamefile"
)

// exportFormats gives the format that each name or extension stands for.
var exportFormats = map[string]string{"prolog": "prolog", "pl": "prolog", "go": "go", "c": "c", "csv": "csv"}

type exportFlags struct {
	model                    modelFlag
	format, out, packageName string
	all, force               bool
}

func newExportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:   "export [POSITIONS...]",
		Short: "Write a model as Prolog, Go or C, or its features' values as CSV",
		Long: `Export writes a model as one file that needs nothing of Zenith and gives the same scores: Go or C
for an engine of your own, or Prolog. The top of the file says how to call it.

With --format csv it writes each feature's value in the positions and games of some files, or of
standard input, for another learner. It reads every format that analyze does, and OBF.`,
		Example: `  zenith export --out model.c
  zenith export --format go --package eval > eval/model.go
  zenith export --format prolog --model builtin > model.pl
  zenith export --format csv WTH_2022.wtb > values.csv`,
		RunE: f.run,
	}
	f.model.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.format, "format", "", "prolog, go, c or csv (default: by the extension of --out)")
	flags.StringVar(&f.out, "out", "", "the file to write (default: standard output)")
	flags.BoolVar(&f.force, "force", false, "replace --out if it exists")
	flags.StringVar(&f.packageName, "package", "model", "the name of the Go package")
	flags.BoolVar(&f.all, "all", false, "include the inactive features in the CSV")
	return cmd
}

func (f *exportFlags) check(cmd *cobra.Command, paths []string) error {
	f.format = exportFormats[strings.ToLower(cmp.Or(f.format, strings.TrimPrefix(filepath.Ext(f.out), ".")))]
	switch {
	case f.format == "":
		return usagef("--format must be prolog, go, c or csv")
	case f.format != "csv" && (len(paths) > 0 || f.all):
		return usagef("only --format csv takes positions, or --all")
	case f.format != "go" && cmd.Flags().Changed("package"):
		return usagef("only --format go takes --package")
	}
	if err := export.CheckPackage(f.packageName); err != nil {
		return usageError{err}
	}
	if _, err := os.Lstat(f.out); err == nil && !f.force {
		return errors.New(f.out + " exists; add --force to replace it")
	}
	return nil
}

func (f *exportFlags) run(cmd *cobra.Command, paths []string) error {
	if err := f.check(cmd, paths); err != nil {
		return err
	}
	m, err := f.model.load(cmd)
	if err != nil {
		return err
	}
	list, err := m.List(f.all)
	if err != nil {
		return err
	}
	write := map[string]func(io.Writer) error{
		"prolog": func(w io.Writer) error { return export.Prolog(w, m.Model) },
		"go":     func(w io.Writer) error { return export.Go(w, m.Model, f.packageName) },
		"c":      func(w io.Writer) error { return export.C(w, m.Model) },
		"csv": func(w io.Writer) error {
			return export.CSV(cmd.Context(), w, m.Model, list, readableRecords(cmd, paths))
		},
	}[f.format]
	if f.out != "" {
		return harness.WriteFileFunc(f.out, write)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	return errors.Join(write(out), out.Flush())
}

// readableRecords is everyRecord for a command that succeeds if any record can be read.
func readableRecords(cmd *cobra.Command, paths []string) gamefile.Records {
	return func(yield func(gamefile.Game, error) bool) {
		read, progress := false, batchProgress(cmd)
		defer progress.Clear()
		for g, err := range everyRecord(cmd, paths) {
			progress.Statusf("Reached %v", g.Place)
			if read && errors.Is(err, errUnread) {
				notef(cmd, "%v.", err)
			} else if read = true; !yield(g, err) {
				return
			}
		}
	}
}
