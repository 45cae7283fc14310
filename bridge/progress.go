package bridge

import (
	"io"

	"zenith/internal/harness"
)

// Progress tells a person how long work is going. A nil Progress says nothing.
type Progress = harness.Progress

// NewProgress reports to w, which is normally standard error.
func NewProgress(w io.Writer) *Progress { return harness.NewProgress(w) }
