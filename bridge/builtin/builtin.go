// Package builtin holds the deals that the bridge commands use when they are given none.
// The teacher played them; docs/bridge-learning.md has the command that remakes the file.
package builtin

import (
	"bytes"
	_ "embed"

	"zenith/bridge"
	"zenith/bridge/dealfile"
)

//go:embed 3nt.pbn
var dealsFile []byte

// Deals returns 200 deals played in 3NT.
func Deals() ([]bridge.Record, error) {
	contents, err := dealfile.Reader{}.Stream("3nt.pbn", bytes.NewReader(dealsFile))
	return contents.Records, err
}
