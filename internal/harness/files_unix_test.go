//go:build unix

package harness

import (
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

func modeOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	must(t, err)
	return info.Mode()
}

func TestReplacingKeepsLinksAndModes(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("deep/inner", 0o777))
	must(t, os.Symlink("deep/inner", "short"))
	must(t, os.Symlink("../target", "short/link"))
	must(t, WriteFile("short/link", []byte("old"))) // the link leads nowhere yet
	must(t, os.Chmod("deep/target", 0o640))
	must(t, WriteFile("short/link", []byte("new")))
	data, _ := os.ReadFile("deep/target")
	if link, target := modeOf(t, "short/link"), modeOf(t, "deep/target"); string(data) != "new" || link&fs.ModeSymlink == 0 || target != 0o640 {
		t.Errorf("content %q, link %v, target %v", data, link, target)
	}
	must(t, os.Symlink("loop", "loop"))
	if WriteFile("loop", nil) == nil {
		t.Error("a loop of links was written")
	}
}

func TestAPipeIsWrittenToAndNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600))
	heard := make(chan []byte)
	go func() {
		data, _ := os.ReadFile("pipe")
		heard <- data
	}()
	must(t, WriteFile("pipe", []byte("text")))
	if modeOf(t, "pipe")&fs.ModeNamedPipe == 0 || string(<-heard) != "text" {
		t.Error("the pipe was not written to")
	}
}

func TestAFailedSaveLeavesNoPartOfAGame(t *testing.T) {
	t.Chdir(t.TempDir())
	anything := func(string) bool { return true }
	must(t, AppendLine("games", "f5d6", anything))
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Ignore(syscall.SIGXFSZ)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 7, Max: limit.Max}))
	added, made := AppendLine("games", "f5f6e6f4", anything), AppendLine("new", "f5f6e6f4", anything)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	data, _ := os.ReadFile("games")
	if entries, _ := os.ReadDir("."); added == nil || made == nil || string(data) != "f5d6\n" || len(entries) != 1 {
		t.Errorf("errors %v and %v, content %q, files %v", added, made, data, entries)
	}
}

func TestTheLockIsAsOpenAsItsFolder(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Chmod(dir, 0o775))
	defer syscall.Umask(syscall.Umask(0o077))
	run, err := OpenRun(dir)
	must(t, err)
	if mode := modeOf(t, run.Path(lockName)); mode != 0o664 {
		t.Errorf("mode %v", mode)
	}
	t.Setenv(noLockVariable, "1")
	second, err := OpenRun(dir)
	must(t, err)
	must(t, second.Close())
	must(t, run.Close())
	for _, cause := range []error{syscall.ENOLCK, syscall.ENOSYS, syscall.EOPNOTSUPP} {
		if err := lockFailure(dir, cause); !strings.Contains(err.Error(), "has no locks") {
			t.Error(err)
		}
	}
}
