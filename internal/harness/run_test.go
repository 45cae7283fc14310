package harness

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRunsAreNeverSharedOrOverwritten(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := NewestRun("model"); !errors.Is(err, ErrNoRun) {
		t.Errorf("no runs: %v", err)
	}
	first, err := CreateRun("")
	must(t, err)
	second, err := CreateRun("")
	must(t, err)
	if _, err := OpenRun(first.Dir); !errors.Is(err, ErrLocked) {
		t.Errorf("opening a run in use: %v", err)
	}
	for _, run := range []*Run{first, second} {
		must(t, errors.Join(WriteFile(run.Path("model"), nil), run.Close()))
	}
	if _, err := CreateRun(first.Dir); !errors.Is(err, ErrNotEmpty) {
		t.Errorf("creating over a run: %v", err)
	}
	must(t, os.Chtimes(second.Path("model"), time.Time{}, time.Now().Add(-time.Hour)))
	newest, err := NewestRun("model")
	if newest != first.Dir {
		t.Errorf("newest is %q (%v), want %q", newest, err, first.Dir)
	}
	reopened, err := OpenRun(newest)
	must(t, err)
	must(t, reopened.Close())
}

func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "model")
	must(t, errors.Join(WriteFile(path, []byte("older")), WriteFile(path, []byte("old"))))
	if err := WriteFileFunc(path, func(io.Writer) error { return io.ErrShortWrite }); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("error %v", err)
	}
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(dir); string(data) != "old" || len(entries) != 1 {
		t.Errorf("content %q, files %v", data, entries)
	}
}

func TestAFolderThatWasNeverFilledCanBeUsedAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run")
	run, err := CreateRun(dir)
	must(t, err)
	must(t, run.Close())
	if _, err := os.Stat(dir); err == nil {
		t.Error("an unused folder is left")
	}
	for _, failure := range []error{io.ErrShortWrite, nil} {
		run, err = CreateRun(dir)
		must(t, err)
		if err := run.Fill(func(string) error { return errors.Join(WriteFile(run.Path("model"), nil), failure) }); !errors.Is(err, failure) {
			t.Errorf("filling gave %v", err)
		}
		must(t, run.Close())
	}
	if err := CheckNewRun(dir); !errors.Is(err, ErrNotEmpty) {
		t.Errorf("a filled folder: %v", err)
	}
}

func TestAFailedFillLeavesNoFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	run, err := CreateRun("")
	must(t, err)
	failure := run.Fill(func(string) error { return errors.Join(WriteFile(run.Path("model"), nil), io.ErrShortWrite) })
	must(t, run.Close())
	if entries, _ := os.ReadDir(RunsDir); failure == nil || len(entries) > 0 {
		t.Errorf("error %v, folders %v", failure, entries)
	}
}

func TestAnUnfinishedRunIsNotTheNewest(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, file := range []string{"a/model", "b/model", "b/" + CheckpointFile, "c/model", "c/" + fillingName} {
		path := filepath.Join(RunsDir, file)
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), WriteFile(path, nil)))
	}
	finished, _ := NewestRun("model")
	unfinished, _ := NewestUnfinishedRun()
	if filepath.Base(finished) != "a" || filepath.Base(unfinished) != "b" {
		t.Errorf("finished %q, unfinished %q", finished, unfinished)
	}
}
