// Package builtin holds the deals and the model that the bridge commands use when they are given none.
// The teacher played all the deals; docs/bridge-learning.md has the commands that remake both files.
package builtin

import (
	"bytes"
	_ "embed"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/model"
)

var (
	//go:embed 3nt.pbn
	dealsFile []byte
	//go:embed bridge.model
	modelFile []byte
)

// Deals returns 200 deals played in 3NT.
func Deals() ([]bridge.Record, error) {
	contents, err := dealfile.Reader{}.Stream("3nt.pbn", bytes.NewReader(dealsFile))
	return contents.Records, err
}

// Model returns a model learned from the teacher's play in all kinds of contract.
func Model() (*model.Model, error) { return model.Parse(modelFile) }
