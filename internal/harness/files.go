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
// The file keeps its mode, and a symbolic link still leads to it. A device or a pipe is written to.
func WriteFileFunc(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = replace(linkTarget(path), nil, write)
	case err == nil && old.Mode().IsRegular():
		err = replace(linkTarget(path), old, write)
	case err == nil:
		err = writeInPlace(path, write)
	}
	if failure := (*fs.PathError)(nil); errors.As(err, &failure) && (failure.Path == path || isDraft(filepath.Base(failure.Path))) {
		err = failure.Err // the name would tell a reader nothing
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// linkTarget follows symbolic links to a file that need not exist yet. The caller has ruled out a loop.
func linkTarget(path string) string {
	for {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(dir + "."); err == nil {
			dir = resolved + string(filepath.Separator)
		}
		target, err := os.Readlink(dir + name)
		if err != nil {
			return dir + name
		}
		if path = target; !filepath.IsAbs(target) {
			path = dir + target
		}
	}
}

// replace writes a draft, and renames it. The old file is nil if there is none.
func replace(path string, old fs.FileInfo, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600 // until it has the old file's owner
	}
	draft, err := os.OpenFile(draftOf(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		copyOwner(draft, old)
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err = writeBuffered(draft, write); err == nil {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close()); err == nil {
		err = atomic.ReplaceFile(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the next run in its folder tries again
		return err
	}
	return syncFolder(filepath.Dir(path))
}

func writeInPlace(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(writeBuffered(file, write), file.Close())
}

func writeBuffered(w io.Writer, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(w)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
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
// unless holdsGames accepts what is there, and the whole line can be written.
func AppendLine(path, line string, holdsGames func(text string) bool) error {
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return WriteFile(path, []byte(line+"\n"))
	} else if err != nil {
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
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	written, err := file.WriteString(line + "\n")
	if err = errors.Join(err, file.Close()); err != nil && written > 0 { // part of a game would read as a shorter one
		return errors.Join(err, os.Truncate(path, int64(len(old))))
	}
	return err
}
