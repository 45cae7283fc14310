package discover

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"zenith/internal/harness"
)

// NewestUnfinished returns the folder under ./runs of the run that stopped last before its end.
func NewestUnfinished() (string, error) { return harness.NewestUnfinishedRun() }

// CycleThatMade returns the number of the cycle that first derived a feature, or 0 if the log cannot tell.
func CycleThatMade(log []Cycle, feature string) int {
	serial := func(name string) int {
		n, _ := strconv.Atoi(strings.TrimPrefix(name, "f")) // a person's own name has none
		return n
	}
	if serial(feature) <= 0 {
		return 0
	}
	return 1 + slices.IndexFunc(log, func(c Cycle) bool { return serial(c.Newest) >= serial(feature) })
}

// ReadLog returns the cycles of the run in a folder.
func ReadLog(dir string) ([]Cycle, error) {
	path := filepath.Join(dir, LogFile)
	text, err := harness.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return ParseLog(path, text)
}

// ParseLog is ReadLog for the text of a log, which errors call path.
func ParseLog(path string, text []byte) ([]Cycle, error) {
	var cycles []Cycle
	for line := range bytes.Lines(text) {
		var cycle Cycle
		if err := json.Unmarshal(line, &cycle); err != nil {
			return nil, fmt.Errorf("%s:%d is damaged: %w", path, len(cycles)+1, err)
		}
		cycles = append(cycles, cycle)
	}
	return cycles, nil
}
