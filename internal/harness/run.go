package harness

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

// RunsDir holds the runs that were given no folder of their own.
const RunsDir = "runs"

// The files that a run folder has besides its content.
const (
	CheckpointFile = "checkpoint.gob.gz" // there until the run has finished

	lockName    = ".lock"
	fillingName = ".filling" // the first files are not all there, so they may be written over
)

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
	made bool // the folder was made for this run
}

// CheckNewRun tells, without leaving a trace, whether CreateRun could start a run in dir.
func CheckNewRun(dir string) error {
	if err := checkEmpty(dir); errors.Is(err, ErrNotEmpty) { // the probe names any other fault
		return err
	}
	dir = cmp.Or(dir, RunsDir)
	for existing := dir; ; existing = filepath.Dir(existing) {
		if _, err := os.Lstat(existing); errors.Is(err, fs.ErrNotExist) && existing != filepath.Dir(existing) {
			continue
		}
		return checkWritable(dir, existing)
	}
}

// checkWritable finds out, before any work is done for a run, whether a folder takes new files.
func checkWritable(run, folder string) error {
	probe := draftOf(filepath.Join(folder, "probe"))
	if err := os.Mkdir(probe, 0o777); err != nil {
		return fmt.Errorf("cannot write to %s: %w", run, errors.Unwrap(err))
	}
	return os.RemoveAll(probe) // another process may have cleared it away
}

// CreateRun starts a run in dir, which must be empty or missing.
// If dir is "", it makes a folder under RunsDir named after the time.
func CreateRun(dir string) (*Run, error) {
	_, err := os.Stat(dir)
	made := err != nil
	if dir == "" {
		dir, err = makeDatedFolder()
	} else if err = os.MkdirAll(dir, 0o777); err == nil {
		err = checkEmpty(dir) // before the lock, whose file would litter a stranger's folder
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start a run: %w", err)
	}
	run, err := lockRun(dir)
	if err != nil {
		return nil, err
	}
	if err := checkEmpty(dir); err != nil { // another process got there first
		return nil, errors.Join(err, run.Close())
	}
	run.made = made
	return run, nil
}

// Fill has write make the run's first files. If that fails they are removed, and if the process dies
// the folder still counts as empty.
func (r *Run) Fill(write func(dir string) error) error {
	before, err := os.ReadDir(r.Dir)
	if err != nil {
		return err
	}
	if err := WriteFile(r.Path(fillingName), nil); err != nil {
		return err
	}
	if err = write(r.Dir); err == nil {
		return os.Remove(r.Path(fillingName))
	}
	after, _ := os.ReadDir(r.Dir) // what cannot be listed stays, and is written over next time
	// Names are sorted, so going backwards removes the marker last.
	for _, entry := range slices.Backward(after) {
		if !slices.ContainsFunc(before, func(e fs.DirEntry) bool { return e.Name() == entry.Name() }) {
			err = errors.Join(err, os.RemoveAll(r.Path(entry.Name())))
		}
	}
	return err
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
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == fillingName }) {
		return nil
	}
	for _, entry := range entries {
		if entry.Name() != lockName && !isDraft(entry.Name()) {
			return fmt.Errorf("%s: %w", dir, ErrNotEmpty)
		}
	}
	return err
}

// OpenRun locks an existing run folder for writing. Reading a run needs no lock.
// The caller has found the run's files there, so the folder no longer counts as empty.
func OpenRun(dir string) (*Run, error) {
	run, err := lockRun(dir)
	if err == nil {
		_ = os.Remove(run.Path(fillingName)) // it is seldom there
	}
	return run, err
}

func lockRun(dir string) (*Run, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("cannot open the run: %w", err)
	}
	if err := checkWritable(dir, dir); err != nil {
		return nil, err
	}
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	removeDrafts(dir)
	return &Run{Dir: dir, lock: lock}, nil
}

// Path returns the path of a file in the run.
func (r *Run) Path(name string) string { return filepath.Join(r.Dir, name) }

// Close releases the run. A folder that was made for it goes too, if nothing was saved there.
func (r *Run) Close() error {
	err := r.lock.Close()
	if entries, _ := os.ReadDir(r.Dir); r.made && len(entries) == 1 && os.Remove(r.Path(lockName)) == nil {
		_ = os.Remove(r.Dir) // an empty folder does no harm
	}
	return err
}

// Unfinished reports whether the run in a folder is still going, or stopped before its end.
func Unfinished(dir string) bool { return holds(dir, CheckpointFile) || holds(dir, fillingName) }

func holds(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

// NewestRun returns the finished run under RunsDir in which a file of one of some names was written
// last, or ErrNoRun.
func NewestRun(names ...string) (string, error) {
	return newestRun(names, func(dir string) bool { return !Unfinished(dir) })
}

// NewestUnfinishedRun returns the run under RunsDir that wrote a checkpoint last, or ErrNoRun.
func NewestUnfinishedRun() (string, error) { return newestRun([]string{CheckpointFile}, Unfinished) }

func newestRun(names []string, eligible func(dir string) bool) (string, error) {
	entries, err := os.ReadDir(RunsDir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	var newest string
	var written time.Time
	for _, entry := range entries {
		dir := filepath.Join(RunsDir, entry.Name())
		for _, name := range names {
			if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.ModTime().Before(written) && eligible(dir) {
				newest, written = dir, info.ModTime()
			}
		}
	}
	if newest == "" {
		return "", ErrNoRun
	}
	return newest, nil
}
