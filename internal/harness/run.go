package harness

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// RunsDir holds the runs that were given no folder of their own.
const RunsDir = "runs"

const lockName = ".lock"

// Errors that callers may add advice to.
var (
	ErrNoRun    = errors.New("no run under ./" + RunsDir)
	ErrNotEmpty = errors.New("the folder is not empty")
	ErrLocked   = errors.New("another process is using the run")
)

// Run is a run folder that this process alone may write, until Close or its own end.
type Run struct {
	Dir  string
	lock *flock.Flock
}

// CreateRun starts a run in dir, which must be empty or missing.
// If dir is "", it makes a folder under RunsDir named after the time.
func CreateRun(dir string) (*Run, error) {
	var err error
	if dir == "" {
		dir, err = makeDatedFolder()
	} else if err = os.MkdirAll(dir, 0o777); err == nil {
		err = checkEmpty(dir) // before the lock, whose file would litter a stranger's folder
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start a run: %w", err)
	}
	run, err := OpenRun(dir)
	if err != nil {
		return nil, err
	}
	if err := checkEmpty(dir); err != nil { // another process got there first
		return nil, errors.Join(err, run.Close())
	}
	return run, nil
}

func makeDatedFolder() (string, error) {
	if err := os.MkdirAll(RunsDir, 0o777); err != nil {
		return "", err
	}
	base := filepath.Join(RunsDir, time.Now().Format("2006-01-02-150405"))
	for dir, attempt := base, 2; ; dir, attempt = fmt.Sprintf("%s-%d", base, attempt), attempt+1 {
		if err := os.Mkdir(dir, 0o777); !errors.Is(err, fs.ErrExist) {
			return dir, err
		}
	}
}

func checkEmpty(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Name() != lockName {
			return fmt.Errorf("%s: %w", dir, ErrNotEmpty)
		}
	}
	return err
}

// OpenRun locks an existing run folder for writing. Reading a run needs no lock.
func OpenRun(dir string) (*Run, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("cannot open the run: %w", err)
	}
	lock := flock.New(filepath.Join(dir, lockName))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot write to %s: %w", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("%s: %w", dir, ErrLocked)
	}
	return &Run{Dir: dir, lock: lock}, nil
}

// Path returns the path of a file in the run.
func (r *Run) Path(name string) string { return filepath.Join(r.Dir, name) }

// Close releases the run.
func (r *Run) Close() error { return r.lock.Close() }

// NewestRun returns the folder under RunsDir in which a file of one of some names was written last,
// or ErrNoRun.
func NewestRun(names ...string) (string, error) {
	entries, err := os.ReadDir(RunsDir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	var newest string
	var written time.Time
	for _, entry := range entries {
		dir := filepath.Join(RunsDir, entry.Name())
		for _, name := range names {
			if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.ModTime().Before(written) {
				newest, written = dir, info.ModTime()
			}
		}
	}
	if newest == "" {
		return "", ErrNoRun
	}
	return newest, nil
}
