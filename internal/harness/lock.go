package harness

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"
)

// noLockVariable is set by a user whose file system has no locks, to promise that one process writes to a run.
const noLockVariable = "ZENITH_NO_LOCK"

// lockFolder keeps other processes from writing to a run until the lock is closed.
func lockFolder(dir string) (*flock.Flock, error) {
	folder, err := os.Stat(dir)
	if err != nil {
		return nil, err
	}
	// Whoever may use the folder may use its lock, whatever the umask of the user who came first.
	path, mode := filepath.Join(dir, lockName), folder.Mode().Perm()&0o666
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err == nil {
		_ = errors.Join(file.Chmod(mode), file.Close()) // some file systems have no modes
	}
	lock := flock.New(path, flock.SetPermissions(0o600))
	if os.Getenv(noLockVariable) != "" {
		return lock, nil
	}
	locked, err := lock.TryLock()
	if err != nil {
		return nil, lockFailure(dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("%s: %w", dir, ErrLocked)
	}
	return lock, nil
}

func lockFailure(dir string, err error) error {
	switch {
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		return fmt.Errorf("cannot lock %s, since its file system has no locks (%w); use another folder, "+
			"or set %s=1 and let only one process write to the run", dir, err, noLockVariable)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot lock %s, since %s is another user's (%w); delete that file if they are not using the run", dir, lockName, fs.ErrPermission)
	}
	return fmt.Errorf("cannot lock %s: %w", dir, err)
}
