package bench

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"time"
)

// Cost is what a discovery took, from the start of its process to the end.
type Cost struct {
	Seconds    float64 `json:"seconds"`
	CPUSeconds float64 `json:"cpu_seconds"`
	PeakBytes  int64   `json:"peak_bytes,omitempty"` // zero where the system does not tell
}

func (b *benchmark) discover(ctx context.Context, theory string, seed uint64, dir string, flags ...string) (*Cost, error) {
	cmd := exec.CommandContext(ctx, b.Zenith, "discover", "--theory", theory, "--out", dir,
		"--seed", fmt.Sprint(seed), "--threads", fmt.Sprint(b.Threads))
	cmd.Args = append(cmd.Args, flags...)
	if b.Time > 0 {
		cmd.Args = append(cmd.Args, "--time", b.Time.String())
	}
	if b.Games > 0 {
		cmd.Args = append(cmd.Args, "--games", fmt.Sprint(b.Games))
	}
	var messages bytes.Buffer
	cmd.Stderr = &messages
	began := time.Now()
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("discovery in %s: %w\n%s", dir, err, bytes.TrimSpace(messages.Bytes()))
	}
	state := cmd.ProcessState
	return &Cost{time.Since(began).Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), peakBytes(state)}, nil
}

// findProgram looks on PATH and in Debian's folder for games, and returns "" if it is in neither.
func findProgram(name string) string {
	for _, candidate := range []string{name, filepath.Join("/usr/games", name)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	return ""
}
