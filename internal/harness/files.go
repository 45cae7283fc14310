package harness

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"unicode/utf8"

	"github.com/natefinch/atomic"
)

// WriteFile replaces the file at path with data, as WriteFileFunc does.
func WriteFile(path string, data []byte) error {
	return WriteFileFunc(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// WriteFileFunc replaces the file at path with what write writes to a buffered writer.
// After an error, a crash or a power cut, path holds all of the old content or all of the new.
func WriteFileFunc(path string, write func(io.Writer) error) error {
	draft := draftOf(path)
	err := writeSynced(draft, write)
	if err == nil {
		err = atomic.ReplaceFile(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // it may never have been made
		if failure := (*fs.PathError)(nil); errors.As(err, &failure) && failure.Path == draft {
			err = failure.Err // the draft's name would tell a reader nothing
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return syncFolder(filepath.Dir(path))
}

// A draft is a hidden file that takes the place of another once it is whole.
const draftPattern = ".*.????????.tmp"

func draftOf(path string) string {
	dir, name := filepath.Split(path)
	return filepath.Join(dir, "."+name+"."+rand.Text()[:8]+".tmp")
}

func isDraft(name string) bool {
	matched, _ := filepath.Match(draftPattern, name) // the pattern is valid
	return matched
}

// removeDrafts clears what killed processes left in a folder, and in the folders just inside it.
func removeDrafts(dir string) {
	for _, pattern := range []string{draftPattern, "*/" + draftPattern} {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // the pattern is valid
		for _, name := range names {
			_ = os.Remove(filepath.Join(dir, name)) // a draft that stays only takes room
		}
	}
}

func writeSynced(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(file)
	if err = write(buffer); err == nil {
		err = errors.Join(buffer.Flush(), file.Sync())
	}
	return errors.Join(err, file.Close())
}

// syncFolder makes a rename last. Windows cannot sync a folder; there the rename writes through.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// AppendLine adds a line to a file of games, which it makes if need be. It leaves the file as it is
// unless holdsGames accepts what is there.
func AppendLine(path, line string, holdsGames func(text string) bool) error {
	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(old) > 0 {
		if !utf8.Valid(old) || !holdsGames(string(old)) {
			return fmt.Errorf("%s is not a text file of games, so it is left as it is", path)
		}
		if old[len(old)-1] != '\n' {
			line = "\n" + line
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(line + "\n")
	return errors.Join(err, file.Close())
}
