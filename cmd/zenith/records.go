package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/notation"
	"zenith/internal/harness"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

var errUnread = errors.New("could not be read")

// everyRecord reads files, or standard input, for a command that answers each record. It names a
// record that cannot be read and goes on, and ends with an error if there was one.
func everyRecord(cmd *cobra.Command, paths []string) gamefile.Records {
	name := cmp.Or(strings.Join(paths, ", "), "standard input")
	if gamefile.AreRecords(paths) {
		name = "the argument"
	} else if len(paths) == 0 {
		paths = []string{gamefile.StandardInput}
	}
	return func(yield func(gamefile.Game, error) bool) {
		read, faults := 0, 0
		for g, err := range gamefile.Open(cmd.InOrStdin(), paths...) {
			if read++; gamefile.IsFault(err) {
				faults++
				notef(cmd, "%v", err)
			} else if !yield(g, err) || err != nil {
				return
			}
		}
		if faults > 0 {
			yield(gamefile.Game{}, fmt.Errorf("%s: %d of %s %w", name, faults, counted(read, "record"), errUnread))
		} else if read == 0 {
			yield(gamefile.Game{}, fmt.Errorf("%s: no positions", name))
		}
	}
}

// leadingCells matches an argument that opens with a board's empty squares, and so is no flag.
var leadingCells = regexp.MustCompile(`^-[-XOxo*.]{7}`)

// shieldBoards puts a space before each argument that is a board, so that it is not taken for a flag.
func shieldBoards(args []string) []string {
	shielded := slices.Clone(args)
	for i, arg := range args {
		if leadingCells.MatchString(arg) {
			shielded[i] = " " + arg
		}
	}
	return shielded
}

// fileOrRecord accepts one file, or else the words of a game or a position.
func fileOrRecord(cmd *cobra.Command, args []string) error {
	if gamefile.AreRecords(args) {
		return nil
	}
	return cobra.MaximumNArgs(1)(cmd, args)
}

// beginsWithFacts reports whether a command's input opens with a list of facts, which no file of games holds.
func beginsWithFacts(cmd *cobra.Command, paths []string) bool {
	if len(paths) == 0 || paths[0] == gamefile.StandardInput {
		in := bufio.NewReader(cmd.InOrStdin())
		cmd.SetIn(in)
		return notation.IsFacts(opening(in))
	}
	info, err := os.Stat(paths[0])
	if err != nil || !info.Mode().IsRegular() { // a pipe cannot be read twice
		return notation.IsFacts(paths[0])
	}
	file, err := os.Open(paths[0])
	if err != nil {
		return false // the reader reports it
	}
	defer func() { _ = file.Close() }() // only read
	return notation.IsFacts(opening(bufio.NewReader(file)))
}

var leadingComments = regexp.MustCompile(`^(\s|\x{feff}|%.*)*`)

// opening returns the text that has arrived so far, after any comments, and leaves it to be read.
func opening(in *bufio.Reader) string {
	_, _ = in.Peek(1) // an error comes again at the next read
	text, _ := in.Peek(in.Buffered())
	return string(text[len(leadingComments.Find(text)):])
}

// batchProgress is for a command that streams its results. On a terminal, those show its progress themselves.
func batchProgress(cmd *cobra.Command) *harness.Progress {
	if harness.IsTerminal(cmd.OutOrStdout()) && !cmd.Flags().Changed("out") {
		return nil
	}
	return harness.NewProgress(cmd.ErrOrStderr())
}

// counted writes a number with its noun.
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// readLessons returns the games in some files that a discovery can learn from, and names the others.
func readLessons(cmd *cobra.Command, a *arena.Arena, paths []string) ([][]game.Move, error) {
	if err := a.RequireStandard("--from"); err != nil {
		return nil, err
	}
	archive, err := gamefile.Collect(gamefile.OpenWhole(cmd.InOrStdin(), paths...))
	if err != nil {
		return nil, err
	}
	noteUnread(cmd, archive)
	noteFaults(cmd, "unfinished game", " left out", archive.Unfinished())
	noteFaults(cmd, "record", " from another first position left out", archive.SetUp())
	games := archive.WholeGames()
	if len(games) == 0 {
		return nil, errors.New("--from found no finished game from the standard first position")
	}
	return games, nil
}

// noteUnread counts and names the records of an archive that gave no game.
func noteUnread(cmd *cobra.Command, archive *gamefile.Archive) {
	noteFaults(cmd, "variant", " left out", archive.Variants)
	noteFaults(cmd, "bad record", " left out", archive.Bad)
}

// noteFaults counts some records, and names the first few.
func noteFaults(cmd *cobra.Command, noun, fate string, faults []*gamefile.Fault) {
	const shown = 10
	if len(faults) == 0 {
		return
	}
	notef(cmd, "%s%s:", counted(len(faults), noun), fate)
	for _, fault := range faults[:min(shown, len(faults))] {
		notef(cmd, "  %v", fault)
	}
	if len(faults) > shown {
		notef(cmd, "  and %d more", len(faults)-shown)
	}
}
