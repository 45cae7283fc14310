// Package experiment runs the experiments that Fawcett (1991) proposes. An experiment compares some
// arms, each a way to learn a game, over several seeds. Every arm learns from its own games, and all
// are measured alike.
package experiment

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// Limits on an experiment. Past MaxGames a discovery would train tables.
const (
	MaxGames = 2000
	MaxSeeds = 100
)

// Sizes say how much work an experiment does.
type Sizes struct {
	Theory     string `json:"theory"`
	Games      int    `json:"games"`       // that each trial learns from
	Seeds      int    `json:"seeds"`       // numbered from 1
	MatchGames int    `json:"match_games"` // against each opponent; the accuracy has as many
}

// Plan is an experiment's sizes and means.
type Plan struct {
	Sizes
	Dir     string // keeps the trials, for any experiment to use again
	Build   string // names this program; a trial that another made is run again
	Threads int
	Started func(label string, seed uint64) // is told of each trial that must be run
}

// The folder of trials, and the file that a trial's own folder gets last.
const (
	trialsDir = "trials"
	trialFile = "trial.json"
)

// rivalSeed is the seed of the default model that every trial meets.
const rivalSeed = 0

// lab is a plan in progress.
type lab struct {
	Plan
	arena *arena.Arena
	rival func() game.Evaluator
	test  []testGame
}

// Run carries out the trials that the plan's folder lacks, and adds the results to its ResultsFile.
func (e Experiment) Run(ctx context.Context, p Plan) (results Results, err error) {
	l := &lab{Plan: p}
	if l.arena, err = arena.Open(p.Theory); err != nil {
		return results, err
	}
	if l.arena.Rules().Solo {
		return results, fmt.Errorf("%s has one player, and these experiments need two", p.Theory)
	}
	homes := make([]home, len(e.arms))
	for i, a := range e.arms {
		if homes[i], err = l.homeOf(a); err != nil {
			return results, err
		}
	}
	folder, err := l.open()
	if err != nil {
		return results, err
	}
	defer func() { _ = folder.Close() }() // it only unlocks
	results = Results{Name: e.Name, Title: e.Title, Question: e.Question, Sizes: p.Sizes, Baseline: l.baseline(), Depth: matchDepth}
	for i, a := range e.arms {
		trials := make([]Trial, p.Seeds)
		for n := range trials {
			if trials[n], err = l.trial(ctx, a, homes[i], uint64(n+1)); err != nil {
				return results, fmt.Errorf("%s, seed %d: %w", a.label, n+1, err)
			}
		}
		results.Arms = append(results.Arms, newArm(a.label, trials))
	}
	return results, results.addTo(folder.Path(ResultsFile))
}

// open locks the folder, which must be new, empty, or an earlier experiment's.
func (l *lab) open() (*harness.Run, error) {
	trials := filepath.Join(l.Dir, trialsDir)
	if _, err := os.Stat(trials); err == nil {
		return harness.OpenRun(l.Dir)
	}
	folder, err := harness.CreateRun(l.Dir)
	if err != nil {
		return nil, err
	}
	if err := os.Mkdir(trials, 0o777); err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return folder, nil
}

// trial reads a trial, or else runs it and saves it with its model. One that was cut short has no trialFile.
func (l *lab) trial(ctx context.Context, a arm, h home, seed uint64) (t Trial, err error) {
	settings := sha256.Sum256(fmt.Appendln(nil, l.Build, l.arena.Rules().Theory.Fingerprint(), h.Rules().Theory.Fingerprint(), l.Games, l.MatchGames))
	dir := filepath.Join(l.Dir, trialsDir, fmt.Sprintf("%s-seed%d-%x", a.key, seed, settings[:4]))
	path := filepath.Join(dir, trialFile)
	if text, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) {
		if err == nil {
			err = json.Unmarshal(text, &t)
		}
		if t.Dir = dir; err != nil {
			return t, fmt.Errorf("%s is damaged; remove it: %w", path, err)
		}
		return t, nil
	}
	var given *features.Model
	if a.inherits {
		var err error
		if given, err = l.defaultModel(ctx, seed); err != nil {
			return t, err
		}
	}
	if seed != rivalSeed {
		if err := l.prepare(ctx); err != nil {
			return t, err
		}
	}
	l.Started(a.label, seed)
	began := time.Now()
	m, evaluators, err := l.learn(ctx, a, h, seed, given)
	if err != nil {
		return t, err
	}
	t = newTrial(m, seed, dir, time.Since(began))
	if seed != rivalSeed {
		err = l.measure(ctx, &t, h.abroad(evaluators))
	}
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	if err == nil && a.tree == nil { // a tree has no file
		err = m.Save(dir)
	}
	if err != nil {
		return t, err
	}
	return t, writeJSON(path, t)
}

func (l *lab) defaultModel(ctx context.Context, seed uint64) (*features.Model, error) {
	t, err := l.trial(ctx, defaultArm, home{Arena: l.arena}, seed)
	if err != nil {
		return nil, err
	}
	return features.Load(t.Dir)
}

func (l *lab) learn(ctx context.Context, a arm, h home, seed uint64, given *features.Model) (*features.Model, func() game.Evaluator, error) {
	method, err := a.settle()
	if err != nil {
		return nil, nil, err
	}
	options, err := h.Options(l.Threads)
	if err != nil {
		return nil, nil, err
	}
	options.Method = &method
	if given != nil { // a pattern has no count for a tree to test
		options.Features = slices.DeleteFunc(given.Active(), func(f *features.Feature) bool { return f.Clause.Cells() != nil })
		options.Additions = given.Rules.Theory.Additions()
	}
	var tree treeLearner
	if a.tree != nil {
		tree = *a.tree
		tree.rules = h.Rules()
		options.Learner, options.Engine = tree.learn, tree.engine(cmp.Or(options.StandIn, h.Game))
	}
	d, err := discover.New(ctx, discover.Settings{Games: l.Games, Seed: seed}, options)
	if err == nil {
		err = d.Run(ctx)
	}
	if err != nil {
		return nil, nil, err
	}
	m := d.Model()
	compile := m.Evaluators
	if a.tree != nil {
		compile = tree.evaluators
	}
	evaluators, err := compile()
	return m, evaluators, err
}
