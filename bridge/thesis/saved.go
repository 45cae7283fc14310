package thesis

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/measure"
	"zenith/bridge/model"
	"zenith/internal/harness"
)

// FileName is the name of a saved learner in a run folder.
const FileName = "sibl.json"

const formatVersion = 1

// Saved is one of the thesis's learners, kept as what remakes it exactly: its settings, seed and records.
type Saved struct {
	Version int `json:"version"`
	Settings
	Seed          uint64 `json:"seed"`
	model.Summary        // a tree's instances are its leaves
	PBN           string `json:"pbn"`
}

// Learn trains a learner on all of some records.
func Learn(ctx context.Context, records []bridge.Record, settings Settings, seed uint64) (*Saved, error) {
	if records = measure.Played(records); len(records) == 0 {
		return nil, model.ErrNoPlay
	}
	var pbn strings.Builder
	if err := dealfile.WritePBN(&pbn, records); err != nil {
		return nil, err
	}
	report := measure.NewReport(settings.Learner, records)
	saved := &Saved{Version: formatVersion, Settings: settings, Seed: seed, PBN: pbn.String()}
	runs, err := saved.remake(ctx, records, nil, &report)
	if err != nil {
		return nil, err
	}
	saved.Summary = model.Summary{Records: len(records), Choices: report.Plays, Instances: runs[0].leaves}
	for i, cost := range runs[0].costs {
		if !strings.HasPrefix(settings.Learner, "ib4") || i == len(runs[0].costs)-1 {
			saved.Instances += cost.Stored
		}
	}
	return saved, nil
}

func (s *Saved) remake(ctx context.Context, training, test []bridge.Record, report *measure.Report) ([]run, error) {
	records := slices.Concat(training, test)
	indices := make([]int, len(records))
	for i := range indices {
		indices[i] = i
	}
	fold := measure.Fold{Train: indices[:len(training)], Test: indices[len(training):]}
	return Protocol{Seed: s.Seed, Orders: 1}.evaluate(ctx, records, []measure.Fold{fold}, s.Settings, report)
}

// Find returns the file of the saved learner that a path names or holds, if it does.
func Find(path string) (file string, found bool) {
	if filepath.Ext(path) != filepath.Ext(FileName) {
		path = filepath.Join(path, FileName)
	}
	_, err := os.Stat(path)
	return path, err == nil
}

// Test tests the learner saved in a file on those of the records whose deals it has not learned from.
func Test(ctx context.Context, file string, records []bridge.Record) (measure.Report, error) {
	data, err := harness.ReadFile(file)
	if err != nil {
		return measure.Report{}, err
	}
	var saved Saved
	if err := json.Unmarshal(data, &saved); err != nil {
		return measure.Report{}, fmt.Errorf("%s: %w", file, err)
	}
	if saved.Version != formatVersion {
		return measure.Report{}, fmt.Errorf("%s has format version %d and this program reads %d; learn it again", file, saved.Version, formatVersion)
	}
	training, err := dealfile.Reader{}.Stream(file, strings.NewReader(saved.PBN))
	if err != nil {
		return measure.Report{}, err
	}
	learned := map[bridge.Deal]bool{}
	for _, record := range training.Records {
		learned[record.Deal.Canonical()] = true
	}
	if records, err = measure.Unseen(records, learned); err != nil {
		return measure.Report{}, err
	}
	report := measure.NewReport(saved.Learner, records)
	_, err = saved.remake(ctx, training.Records, records, &report)
	return report, err
}
