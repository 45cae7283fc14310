package report

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zenith/bridge/measure"
	"zenith/bridge/model"
	"zenith/bridge/thesis"
	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/experiment"
	"zenith/cmd/internal/models"
	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
)

// runFiles holds the file by which each kind of run is known.
var runFiles = []string{features.ModelFile, model.FileName, thesis.FileName, thesis.ResultsFile, experiment.ResultsFile}

// Newest returns the newest run of any kind under ./runs, or harness.ErrNoRun.
func Newest() (string, error) { return harness.NewestRun(runFiles...) }

// Open describes a discovery, a bridge model or an experiment, given its folder or its main file.
func Open(ctx context.Context, path string) (*Document, error) {
	file := path
	if i := slices.IndexFunc(runFiles, func(name string) bool {
		_, err := os.Stat(filepath.Join(path, name))
		return err == nil
	}); i >= 0 {
		file = filepath.Join(path, runFiles[i])
	}
	if strings.EqualFold(filepath.Ext(file), ".json") {
		return ofJSON(ctx, file)
	}
	m, err := models.Load(path)
	if err != nil {
		return nil, err
	}
	a, err := arena.New(m.Rules)
	if err != nil {
		return nil, err
	}
	d, err := OfModel(ctx, a, m)
	if err == nil && m.Path == models.BuiltinBridge {
		d.addBridge(m.Bridge, "The built-in model")
	} else if err == nil && m.Bridge != nil {
		d.addBridge(m.Bridge, learnerInRun(measure.DefaultLearner, file))
	}
	return d, err
}

// ofJSON tells a saved learner from the results of an experiment or of an evaluation by their keys.
func ofJSON(ctx context.Context, file string) (*Document, error) {
	text, err := theory.ReadFile(file, features.MaxModelBytes)
	if err != nil {
		return nil, err
	}
	keys, err := decode[map[string]json.RawMessage](file, text)
	switch {
	case err != nil:
		return nil, err
	case keys["pbn"] != nil:
		return ofThesisLearner(ctx, file, text)
	case keys["play_ratios"] != nil:
		return ofExperiment(file, text)
	case keys["experiments"] != nil:
		return ofBook(file, text)
	case keys["play_ratio"] != nil:
		return ofEvaluation(file, text)
	default:
		return nil, errors.New(file + " is the output of neither 'experiment' nor 'bridge evaluate'")
	}
}

func decode[T any](file, text string) (value T, err error) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return value, fmt.Errorf("%s is damaged: %w", file, err)
	}
	return value, nil
}
