package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"zenith/bridge"
	"zenith/bridge/builtin"
	"zenith/bridge/dealfile"
	"zenith/internal/harness"
)

func newBridgeConvertCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "convert [FILE|LINK...]",
		Short: "Check PBN, LIN and handviewer links, and write the sound ones as PBN",
		Example: `  zenith bridge convert vugraph.lin --out vugraph.pbn
  zenith bridge convert ~/bridge/records > all.pbn
  zenith bridge convert > 3nt.pbn    # the built-in deals`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			records, err := readBridgeRecords(cmd, dealfile.Reader{}, orPipedDeals(cmd, paths))
			if err != nil {
				return err
			}
			return writeBridgeRecords(cmd, out, records)
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "a new file to write (default: standard output)")
	return cmd
}

// readBridgeRecords reads the files named, or else the built-in deals, and reports what it skips.
func readBridgeRecords(cmd *cobra.Command, reader dealfile.Reader, paths []string) ([]bridge.Record, error) {
	if len(paths) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "Using the built-in 3NT deals.")
		return builtin.Deals()
	}
	var records []bridge.Record
	progress, skipped := harness.NewProgress(cmd.ErrOrStderr()), 0
	for _, path := range paths {
		var err error
		contents, isText := reader.Argument(path)
		if path == "-" {
			contents, err = reader.Stream("stdin", cmd.InOrStdin())
		} else if !isText {
			contents, err = harness.During(progress, "Reading "+path, func() (dealfile.Contents, error) { return reader.Paths(cmd.Context(), path) })
		}
		if err != nil {
			return nil, err
		}
		for _, problem := range contents.Skipped {
			fmt.Fprintln(cmd.ErrOrStderr(), "skipped", harness.Printable(problem.String()))
		}
		records, skipped = append(records, contents.Records...), skipped+len(contents.Skipped)
	}
	if len(records) == 0 && skipped > 0 {
		return nil, errors.New("no bridge record could be read")
	} else if len(records) == 0 {
		return nil, fmt.Errorf("no bridge record could be read from %s", strings.Join(paths, ", "))
	}
	if skipped > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Records read: %d. Skipped: %d.\n", len(records), skipped)
	}
	return records, nil
}

func typedAtTerminal(cmd *cobra.Command) bool {
	file, isFile := cmd.InOrStdin().(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// orPipedDeals returns the paths or, if there are none and something is piped in, standard input's.
func orPipedDeals(cmd *cobra.Command, paths []string) []string {
	if len(paths) > 0 || typedAtTerminal(cmd) || cmd.Flags().Changed("deal") {
		return paths
	}
	input := bufio.NewReader(cmd.InOrStdin())
	if _, err := input.Peek(1); err != nil {
		return nil
	}
	cmd.SetIn(input)
	return []string{"-"}
}

// checkBridgeOut refuses, before any work is done, an --out that exists or has no folder.
func checkBridgeOut(path string) error {
	if path == "" {
		return nil
	}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return cmp.Or(err, fmt.Errorf("%s exists, and is not overwritten", path))
	}
	_, err := os.Stat(filepath.Dir(path))
	return err
}

// writeBridgeRecords writes PBN to a new file, or to standard output if path is empty.
func writeBridgeRecords(cmd *cobra.Command, path string, records []bridge.Record) error {
	if path == "" {
		return dealfile.WritePBN(cmd.OutOrStdout(), records)
	}
	if err := checkBridgeOut(path); err != nil {
		return err
	}
	return harness.WriteFileFunc(path, func(w io.Writer) error { return dealfile.WritePBN(w, records) })
}
