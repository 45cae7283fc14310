// Package report makes one HTML file of a run, which needs nothing else to open.
package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Document is all that a page shows. The page's scripts draw it.
type Document struct {
	Title    string    `json:"title"`
	Subtitle string    `json:"subtitle"`
	Figures  []Figure  `json:"figures"`
	Panels   []Panel   `json:"panels"`
	Explorer *Explorer `json:"explorer,omitempty"`
	// Identity tells the model that a server's page was made with from any other.
	Identity string `json:"identity,omitempty"`
}

// Figure is a number for the head of the page.
type Figure struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Panel is a plot, a table or both, under a heading.
type Panel struct {
	Title string     `json:"title"`
	Note  string     `json:"note,omitempty"`
	Plot  *Plot      `json:"plot,omitempty"`
	Table [][]string `json:"table,omitempty"` // its first row names the columns
	Wide  bool       `json:"wide,omitempty"`
}

// Plot is curves over X, or else a group of bars for each of Bars.
type Plot struct {
	X       []float64 `json:"x,omitempty"`
	XLabel  string    `json:"xLabel,omitempty"`
	LogX    bool      `json:"logX,omitempty"`
	Bars    []string  `json:"bars,omitempty"`
	Percent bool      `json:"percent,omitempty"`
	Series  []Series  `json:"series"`
}

// Series is one curve, with its interval if it has one, or one bar in each group.
type Series struct {
	Name string    `json:"name"`
	Y    []float64 `json:"y"`
	Low  []float64 `json:"low,omitempty"`
	High []float64 `json:"high,omitempty"`
	// Sparse tells that a bar of 0 is a missing figure.
	Sparse bool `json:"sparse,omitempty"`
}

// CheckReplaceable refuses a path at which there is anything but an earlier report.
func CheckReplaceable(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	head, _ := io.ReadAll(io.LimitReader(file, 1<<10)) // what cannot be read is no report
	if !bytes.Contains(head, []byte(`<meta name="generator" content="Zenith">`)) {
		return fmt.Errorf("%s exists and is not a report, so it is not overwritten", path)
	}
	return nil
}
