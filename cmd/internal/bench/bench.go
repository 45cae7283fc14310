// Package bench measures what a discovery costs, finds and achieves.
package bench

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/players"
	"zenith/features"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/known"
	"zenith/theory"
)

// The parts of the benchmark.
const (
	Discovery  = "discovery"   // time, memory, and what was derived
	Match      = "match"       // against the peer
	Speed      = "speed"       // compiled features against SWI-Prolog
	Renamed    = "renamed"     // a second discovery, from a theory with meaningless names
	League     = "league"      // the Othello League's test
	Rival      = "rival"       // against the rival, at equal depth
	RivalDeep  = "rival-deep"  // the same, deeper
	RivalTimed = "rival-timed" // the same, at equal time
	Solve      = "solve"       // the solver, which needs no model
)

// NotChosen is why a part that the user left out is skipped.
const NotChosen = "not among --parts"

// Parts lists the parts.
func Parts() []string { return append(modelParts(), Solve) }

func modelParts() []string {
	return []string{Discovery, Match, Speed, Renamed, League, Rival, RivalDeep, RivalTimed}
}

// Options say what to measure.
type Options struct {
	Zenith     string // the program that discovers, in a process of its own so that its memory can be measured
	Seeds      []uint64
	Parts      []string
	Games      int           // of each discovery
	Time       time.Duration // of each discovery, if not zero
	MatchGames int           // of each match
	Peer       string        // a player as match names it; GRhino, if empty and installed
	Rival      string        // a GTP command that takes --depth, --exact and --time as Zenith's does
	Endings    string        // an OBF file to solve
	Solver     string        // a command that solves as Zenith's does with --json
	Model      string        // to measure in place of new discoveries
	Dir        string        // where the runs are kept; nowhere, if empty
	Threads    int
	Progress   *harness.Progress
}

// Report is the figures of each seed, or of the one given model.
type Report struct {
	Games   int               `json:"games,omitempty"`
	Seconds float64           `json:"seconds,omitempty"`
	Threads int               `json:"threads"`
	Peer    string            `json:"peer,omitempty"`
	Results []Result          `json:"results"`
	Solving []Solving         `json:"solve,omitempty"`
	Skipped map[string]string `json:"skipped"` // the reason, by part
}

// Result is the figures of one model. A part that was not measured is nil.
type Result struct {
	Seed    uint64                     `json:"seed"`
	Cost    *Cost                      `json:"cost,omitempty"`
	Found   *Found                     `json:"found,omitempty"`
	Match   *matches.Result            `json:"match,omitempty"`
	Speed   *Speedup                   `json:"speed,omitempty"`
	Renamed *matches.Result            `json:"renamed,omitempty"` // against the peer, or if there is none, the seed's own model
	League  *matches.Result            `json:"league,omitempty"`
	Rival   map[string]*matches.Result `json:"rival,omitempty"` // by part
}

// Found is what a discovery derived.
type Found struct {
	Candidates int      `json:"candidates"`
	Active     int      `json:"active"`
	Known      []string `json:"known"`
	Missing    []string `json:"missing"`
	// CornerFromRules tells whether CORNER has a derivation that names no square.
	CornerFromRules bool `json:"corner_without_squares"`
}

// Run measures the chosen parts, and says why it left out any other.
func Run(ctx context.Context, o Options) (*Report, error) {
	b := &benchmark{Options: o, report: &Report{Results: []Result{}, Threads: harness.Threads(o.Threads), Skipped: map[string]string{}}}
	if err := b.choose(); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(modelParts(), b.measures) {
		if err := b.measureModels(ctx); err != nil {
			return nil, err
		}
	}
	var err error
	if b.measures(Solve) {
		b.report.Solving, err = b.solve(ctx)
	}
	return b.report, err
}

func (b *benchmark) measureModels(ctx context.Context) error {
	if b.Model != "" {
		b.report.Results = make([]Result, 1)
		return b.measure(ctx, &b.report.Results[0], b.Model)
	}
	return b.inFolder(func() error {
		if err := b.discoverAll(ctx); err != nil {
			return err
		}
		for i, seed := range b.Seeds {
			if err := b.measure(ctx, &b.report.Results[i], b.runDir("seed", seed)); err != nil {
				return fmt.Errorf("seed %d: %w", seed, err)
			}
		}
		return nil
	})
}

// inFolder does some work with a folder for its runs: the one that was asked for, or else one that it removes.
func (b *benchmark) inFolder(work func() error) error {
	if b.Dir == "" {
		var err error
		if b.Dir, err = os.MkdirTemp("", "zenith-bench"); err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(b.Dir) }() // at worst it stays among the temporary files
	} else {
		folder, err := harness.CreateRun(b.Dir)
		if err != nil {
			return err
		}
		defer func() { _ = folder.Close() }() // it only unlocks
	}
	return work()
}

type benchmark struct {
	Options
	report  *Report
	peer    *players.Entrant
	swipl   string
	endings []othello.Problem
}

func (b *benchmark) measures(part string) bool { return b.report.Skipped[part] == "" }

func (b *benchmark) runDir(kind string, seed uint64) string {
	return filepath.Join(b.Dir, fmt.Sprintf("%s-%d", kind, seed))
}

// choose finds the peers, and notes the parts that cannot be measured.
func (b *benchmark) choose() error {
	skipped := b.report.Skipped
	if b.Peer == "" {
		if rhino := findProgram("gtp-rhino"); rhino != "" {
			b.Peer = "'" + rhino + "' -b 0 -m 4 -e 10 -w 10"
		}
	}
	if b.Peer == "" {
		skipped[Match] = "gtp-rhino is not installed; name another peer with --peer"
	} else {
		peer, err := players.NewEntrant(b.Peer)
		if err != nil {
			return err
		}
		b.peer, b.report.Peer = &peer, b.Peer
	}
	if b.swipl = findProgram("swipl"); b.swipl == "" {
		skipped[Speed] = "SWI-Prolog (swipl) is not installed"
	}
	if b.Model != "" {
		skipped[Renamed] = "--model takes the place of new discoveries"
	}
	if b.Rival == "" {
		for _, r := range RivalMatches() {
			skipped[r.Part] = "no --rival was given"
		}
	} else if _, err := players.NewEntrant(b.Rival); err != nil {
		return err
	}
	for _, part := range Parts() {
		if !slices.Contains(b.Parts, part) {
			skipped[part] = NotChosen
		}
	}
	var err error
	if b.measures(Solve) && b.Endings == "" {
		skipped[Solve] = "no --endings were given"
	} else if b.measures(Solve) {
		b.endings, err = readEndings(b.Endings)
	}
	return err
}

// discoverAll comes before the other work, since a child's peak memory includes its parent's at the start.
func (b *benchmark) discoverAll(ctx context.Context) error {
	b.report.Games, b.report.Seconds = b.Games, b.Time.Seconds()
	for _, seed := range b.Seeds {
		b.Progress.Linef("Discovering with seed %d", seed)
		cost, err := b.discover(ctx, othello.TheoryName, seed, b.runDir("seed", seed))
		if err != nil {
			return err
		}
		if !b.measures(Discovery) {
			cost = nil
		}
		b.report.Results = append(b.report.Results, Result{Seed: seed, Cost: cost})
	}
	return nil
}

func (b *benchmark) measure(ctx context.Context, r *Result, path string) error {
	m, err := models.Load(path)
	if err != nil {
		return err
	}
	entrant, err := players.ForModel(m)
	if err != nil {
		return err
	}
	if b.measures(Discovery) {
		if r.Found, err = found(m); err != nil {
			return err
		}
	}
	if b.measures(Speed) {
		b.Progress.Linef("Timing the features of %s", filepath.Base(path))
		if r.Speed, err = compareWithSWI(ctx, b.swipl, m.Model, prologPositions); err != nil {
			return err
		}
	}
	opponent := entrant
	if b.peer != nil {
		opponent = *b.peer
	}
	if b.measures(Match) {
		if r.Match, err = b.match(ctx, b.pairing(entrant, opponent, MatchLimits)); err != nil {
			return err
		}
	}
	if err := b.playLeagueAndRival(ctx, r, entrant); err != nil {
		return err
	}
	if b.measures(Renamed) {
		r.Renamed, err = b.renamed(ctx, r.Seed, opponent)
	}
	return err
}

func found(m *models.Model) (*Found, error) {
	if err := m.LoadAll(); err != nil {
		return nil, err
	}
	f := &Found{Candidates: len(m.Features), Active: len(m.Active()), Known: m.KnownNames()}
	f.Missing = slices.DeleteFunc(known.Names(), func(name string) bool { return slices.Contains(f.Known, name) })
	if corner, err := m.Find("CORNER"); err == nil {
		f.CornerFromRules = slices.ContainsFunc(corner.Derivations, func(d features.Derivation) bool {
			return !theory.AllOf(d.Clause.Conditions...).Contains(func(t theory.Term) bool { return m.Rules.Board.Index(t) >= 0 })
		})
	}
	return f, nil
}

func (b *benchmark) renamed(ctx context.Context, seed uint64, opponent players.Entrant) (*matches.Result, error) {
	original, err := theory.Load(othello.TheoryName)
	if err != nil {
		return nil, err
	}
	source, err := Rename(original, seed)
	if err != nil {
		return nil, err
	}
	dir := b.runDir(Renamed, seed)
	if err := harness.WriteFile(dir+".pl", []byte(source)); err != nil {
		return nil, err
	}
	b.Progress.Linef("Discovering with seed %d and every name changed", seed)
	if _, err := b.discover(ctx, dir+".pl", seed, dir); err != nil {
		return nil, err
	}
	entrant, err := players.NewEntrant(dir)
	if err != nil {
		return nil, err
	}
	return b.match(ctx, b.pairing(entrant, opponent, MatchLimits))
}
