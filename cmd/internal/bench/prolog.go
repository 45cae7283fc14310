package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"

	"zenith/theory"
)

// runProlog has SWI-Prolog load the files that write puts in a folder, and prove a goal. It returns
// what was printed, and fails if anything was warned of.
func runProlog(ctx context.Context, swipl, goal string, input io.Reader, files []string, write func(dir string) error) (io.Reader, error) {
	dir, err := os.MkdirTemp("", "zenith-prolog")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // at worst it stays among the temporary files
	if err := write(dir); err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, swipl, append([]string{"-q", "-O", "-f", "none", "-g", "prompt(_, '')", "-g", goal, "-t", "halt"}, files...)...)
	var out, messages bytes.Buffer
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, input, &out, &messages
	if err := cmd.Run(); err != nil || messages.Len() > 0 {
		return nil, errors.Join(fmt.Errorf("SWI-Prolog did not run cleanly: %.2000s", messages.Bytes()), err)
	}
	return &out, nil
}

func indicator(p theory.Predicate) theory.Term {
	return theory.Make("/", theory.Make(p.Name), theory.Int(p.Arity))
}
