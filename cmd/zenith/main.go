// Command zenith discovers a game's features from its rules, and plays with them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	exitFailure   = 1
	exitWrongCall = 2
)

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, newOutput(), os.Stderr))
}

// run carries out one command line and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand(stdout)
	root.SetArgs(shieldBoards(args))
	root.SetIn(stdin)
	root.SetErr(stderr)
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "zenith:", err)
	if !started || errors.As(err, new(usageError)) {
		fmt.Fprintf(stderr, "See '%s --help'.\n", cmd.CommandPath())
		return exitWrongCall
	}
	return exitFailure
}

// usageError is a wrong call, as opposed to a failure of the work.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// stoppable does some work that Ctrl-C may stop. The work must not wait for input.
func stoppable[T any](cmd *cobra.Command, work func(ctx context.Context) (T, error)) (T, error) {
	ctx, stop := interruptible(cmd)
	defer stop()
	result, err := work(ctx)
	return result, orInterrupted(ctx, err, "")
}

// graceAfterSignal is how long work may take to notice a signal.
const graceAfterSignal = 5 * time.Second

// interruptible returns a context that ends at the first Ctrl-C. A second one ends the process, and so
// does work that fails to notice the first. Files are replaced whole, so that loses nothing saved.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	working, finish := context.WithCancel(cmd.Context())
	context.AfterFunc(ctx, func() {
		stop()
		select {
		case <-working.Done():
		case <-time.After(graceAfterSignal):
			fmt.Fprintln(cmd.ErrOrStderr(), "\nzenith: interrupted")
			os.Exit(exitFailure)
		}
	})
	return ctx, func() {
		finish()
		stop()
	}
}
