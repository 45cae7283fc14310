package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/export"
	"zenith/cmd/internal/models"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
	"zenith/othello/gamefile"
)

// exportFormats gives the format that each name or extension stands for.
var exportFormats = map[string]string{"prolog": "prolog", "pl": "prolog", "go": "go", "c": "c", "python": "python", "py": "python", "csv": "csv"}

type exportFlags struct {
	model                    modelFlag
	format, out, packageName string
	all, force               bool
}

func newExportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:   "export [RUN|POSITIONS...]",
		Short: "Write a model as Go, C, Python or Prolog, or its features' values as CSV",
		Long: `Export writes a model as one file that needs nothing of Zenith and gives the same scores: Go, C or
Python for a program of your own, or Prolog. The top of the file says how to call it.

With --format csv it writes each feature's value in some positions and games, for another learner.
Name a run's folder to get the games that the run played. Otherwise it reads files or standard input:
for Othello, every format that analyze reads; for any other game, a game or a position on each line.`,
		Example: `  zenith export --out model.c
  zenith export --format go --package eval > eval/model.go
  zenith export --format prolog --model builtin > model.pl
  zenith export --out model.py
  zenith export --format csv runs/breakthrough > values.csv
  zenith export --format csv WTH_2022.wtb > values.csv`,
		RunE: f.run,
	}
	f.model.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.format, "format", "", "go, c, python, prolog or csv (default: by the extension of --out)")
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
		return usagef("--format must be go, c, python, prolog or csv")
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
	if len(paths) > 0 && f.model.path == "" && discover.HoldsGames(paths[0]) {
		if _, err := os.Stat(filepath.Join(paths[0], features.ModelFile)); err == nil {
			f.model.path = paths[0]
		}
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
		"python": func(w io.Writer) error { return export.Python(w, m.Model) },
		"csv": func(w io.Writer) error {
			csv, err := export.NewCSV(w, m.Model, list)
			if err != nil {
				return err
			}
			return errors.Join(addRecords(cmd, csv, m, paths), csv.Flush(cmd.Context()))
		},
	}[f.format]
	if f.out != "" {
		return harness.WriteFileFunc(f.out, write)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	return errors.Join(write(out), out.Flush())
}

// addRecords reads some paths, or standard input, or the games of the model's run if that input is empty or a terminal.
func addRecords(cmd *cobra.Command, csv *export.CSV, m *models.Model, paths []string) error {
	if len(paths) == 0 && discover.HoldsGames(m.Dir()) && lacksInput(cmd) {
		notef(cmd, "No positions were given, so these are the games of %s.", m.Dir())
		paths = []string{m.Dir()}
	}
	if csv.IsOthello() && !slices.ContainsFunc(paths, discover.HoldsGames) {
		return csv.AddOthello(cmd.Context(), readableRecords(cmd, paths))
	}
	if len(paths) == 0 {
		paths = []string{gamefile.StandardInput}
	}
	for _, path := range paths {
		if err := addPath(cmd, csv, path); err != nil {
			return err
		}
	}
	return nil
}

func lacksInput(cmd *cobra.Command) bool {
	if file, ok := cmd.InOrStdin().(*os.File); ok && harness.IsTerminal(file) {
		return true
	}
	in := bufio.NewReader(cmd.InOrStdin())
	cmd.SetIn(in)
	_, err := in.Peek(1)
	return errors.Is(err, io.EOF)
}

func addPath(cmd *cobra.Command, csv *export.CSV, path string) error {
	switch {
	case discover.HoldsGames(path):
		for r, err := range discover.StoredGames(path, csv.Game()) {
			if err == nil {
				err = csv.AddGame(cmd.Context(), r)
			}
			if err != nil {
				return err
			}
		}
		return nil
	case csv.IsOthello():
		return csv.AddOthello(cmd.Context(), readableRecords(cmd, []string{path}))
	case path == gamefile.StandardInput:
		return csv.AddLines(cmd.Context(), cmd.InOrStdin())
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if err := csv.AddLines(cmd.Context(), file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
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
