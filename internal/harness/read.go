package harness

import (
	"fmt"
	"io"
	"os"
)

// MaxFileBytes is the most that a model, a saved result or a file of deals may hold.
const MaxFileBytes = 256 << 20

// Open opens a file to be read, unless it is known to be larger than a limit.
func Open(path string, limit int64) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > limit {
		return nil, TooLarge(path, limit)
	}
	return os.Open(path)
}

// ReadFile returns the content of a file of at most MaxFileBytes.
func ReadFile(path string) ([]byte, error) {
	file, err := Open(path, MaxFileBytes)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read
	return ReadAll(path, file, MaxFileBytes)
}

// ReadAll reads a stream of at most limit bytes, which is called name in messages.
func ReadAll(name string, r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if int64(len(data)) > limit {
		return nil, TooLarge(name, limit)
	}
	return data, err
}

// TooLarge is the error for input past a limit on its size.
func TooLarge(name string, limit int64) error {
	return fmt.Errorf("%s is larger than the limit of %d MiB", name, limit>>20)
}
