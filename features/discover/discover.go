// Package discover runs the cycle that finds a game's features: play, train, transform, compete.
// It works on any Game, and knows none.
//
// New prepares a Discovery, Run carries it out, and Model gives the result. SaveIn and Resume keep
// a run in a folder. Options.Method adds transformations, and Options.Given or Options.Choices
// replaces self-play.
package discover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash"
	"slices"
	"time"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/game"
)

// Settings decide what a run finds. They are kept with it.
type Settings struct {
	Games    int           `json:"games"`          // with a Time, zero means as many as fit
	Time     time.Duration `json:"time,omitempty"` // a run that is limited by time does not repeat exactly
	Seed     uint64        `json:"seed"`
	Method   string        `json:"method"`             // DefaultMethod, if empty
	Opponent string        `json:"opponent,omitempty"` // how the user named Options.Opponent
	From     string        `json:"from,omitempty"`     // how the user named Options.Given
	Size     int           `json:"size,omitempty"`     // the most features in the readable model, if not the method's
	Shares   int           `json:"shares,omitempty"`   // how many parts other processes play each round in; it changes no result
}

// MaxGames is the most games that a run may play.
const MaxGames = 10_000_000

// Options are the means of a run. Only Game is needed.
type Options struct {
	Game      game.Game
	StandIn   game.Game      // a faster game with the same rules, for the many games that tables need
	Engine    Engine         // Minimax, if nil
	Opponent  game.NewPlayer // the learner's earlier model, if nil
	Method    *Method        // in place of the one that the settings name
	Learner   Learner        // the LTU, if nil
	Features  []*features.Feature
	Additions []theory.Addition // the predicates that Features call, besides the theory's
	Known     []Known
	Threads   int

	// Given is finished games to learn from, in place of playing. Settings.Games of them are drawn
	// by the seed, or all if that is zero. Resume needs none, since the run keeps a copy.
	Given [][]game.Move

	// Choices is, for each of some games, decisions to imitate in place of playing. The Game then
	// gives only its rules, and the run is kept with SaveResults, not SaveIn.
	Choices [][]Choice

	// Start, if set, is a model of the same rules whose features take the place of the first ones.
	Start *features.Model

	// Calibrate, if set, gives a finished model with tables its SearchErrors.
	Calibrate func(ctx context.Context, m *features.Model, threads int) ([]int, error)

	// Gauge, if set, measures a model for the log: against a rival, or against a baseline if that is nil.
	// Nothing learns from it.
	Gauge func(ctx context.Context, m, rival *features.Model) (Strength, error)

	// Played is told of each game, from any goroutine, and Finished of each cycle.
	Played   func(games int)
	Finished func(Cycle)
}

// Cycle is what one turn of the cycle achieved.
type Cycle struct {
	Number         int      `json:"cycle"`
	Games          int      `json:"games"`      // so far
	Accuracy       float64  `json:"accuracy"`   // on the pairs of held-out games
	Candidates     int      `json:"candidates"` // made so far
	Active         int      `json:"active"`
	Entered        []string `json:"entered"`
	Left           []string `json:"left"`
	Seconds        float64  `json:"seconds"`
	PlayingSeconds float64  `json:"playing_seconds"`
	Newest         string   `json:"newest,omitempty"` // the feature that was made last
	Strength       Strength `json:"strength,omitzero"`
}

// Strength is a model's result in a match against a fixed player.
type Strength struct {
	Against string `json:"against"`
	Depth   int    `json:"depth"`
	MatchResult
}

// MatchResult is the games won, drawn and lost, and the score and margin with their intervals.
type MatchResult = harness.MatchResult

// Discovery is a run between two cycles.
type Discovery struct {
	state
	options   Options
	method    Method
	schedule  schedule
	dir       string
	origin    hash.Hash // of the checkpoint
	labels    map[uint64]label
	given     []Episode      // the games to learn from, if they are not to be played
	recent    []Episode      // the newest games of the cycles that make features
	earlier   game.NewPlayer // the last cycle's learner, unless the run has just begun or resumed
	generator *generator
	latest    *weigher  // of the last cycle, if it made features
	fresh     []Episode // the newest of the last cycle, if it trained tables
	tabulator *tabulator
}

// state is all that a cycle takes from those before it, besides their games.
type state struct {
	Settings     Settings
	Pool         *pool
	Phases       []int
	Offsets      []int
	SearchErrors []int
	Earlier      snapshot // the model before the last cycle
	Log          []Cycle
	Readable     snapshot // the few features that explain a model with large tables
	Sizes        []Size   // once the run has finished
	Positions    int      // that tables have been trained on
	WindowCycles int      // how many of the last cycles they are still trained on
	FirstChunk   int      // the number of the window's oldest chunk, within its cycle
	HalvedChunks int      // how many of the window's chunks are halved
}

// snapshot is enough of a model to play with.
type snapshot struct {
	Phases, Offsets []int
	Features        []*features.Feature
}

func newDiscovery(ctx context.Context, settings Settings, options Options) (*Discovery, error) {
	method, err := MethodNamed(settings.Method)
	if err != nil {
		return nil, err
	}
	if options.Method != nil {
		method = *options.Method
	}
	if settings.Games < 0 || settings.Games > MaxGames || settings.Time < 0 || settings.Games == 0 && settings.Time == 0 {
		return nil, fmt.Errorf("a run needs a time, or from 1 to %d games", MaxGames)
	}
	if settings.Size < 0 || settings.Size > MaxSize {
		return nil, fmt.Errorf("a readable model has from 1 to %d features", MaxSize)
	} else if settings.Size > 0 && method.FactsAlone {
		return nil, fmt.Errorf("the method %s weighs every fact, so it takes no size", settings.Method)
	}
	method.MaxActive = cmp.Or(settings.Size, method.MaxActive)
	if err := settings.checkShares(); err != nil {
		return nil, err
	}
	if options.Engine == nil {
		options.Engine = Minimax(options.Game)
	}
	if options.StandIn == nil {
		options.StandIn = options.Game
	}
	var s *sample
	if options.Choices != nil {
		method = method.forChoices()
		s, err = newChoiceSample(options.Game.Rules(), options.Choices)
	} else {
		s, err = newSample(ctx, options.Game, options.Threads)
	}
	if err != nil {
		return nil, err
	}
	s.threads = options.Threads
	batch, err := newBatchRun(options.Game)
	if err != nil {
		return nil, err
	} else if batch != nil {
		method = method.forBatchProblem()
	}
	d := &Discovery{options: options, method: method, labels: s.labels(options.Known)}
	d.Settings, d.Pool, d.Phases = settings, newPool(s, method, options.Threads), s.phases(method.Phases)
	d.Offsets, d.Pool.batchRun = make([]int, len(d.Phases)), batch
	d.Earlier = d.snapshot()
	d.Pool.knowledge.Sided = !game.RolesAlike(options.Game)
	d.generator, d.tabulator = &generator{d.Pool}, newTabulator(d, d.Pool.knowledge)
	d.Pool.grid, d.schedule = d.tabulator.grid, newSchedule(settings, method, d.tabulator)
	return d, d.Pool.extend(options.Additions)
}

// ErrNoFeature refuses rules that give a discovery nowhere to begin.
var ErrNoFeature = errors.New("no feature comes from the goal: nothing that goal/1 and payoff/2 call varies in random games")

// New prepares a run that knows nothing yet. It writes no file.
func New(ctx context.Context, settings Settings, options Options) (*Discovery, error) {
	settings.Method = cmp.Or(settings.Method, DefaultMethod)
	if err := takeChoices(&settings, options); err != nil {
		return nil, err
	}
	given, err := takeGiven(ctx, &settings, options)
	if err != nil {
		return nil, err
	}
	options.Given = nil
	d, err := newDiscovery(ctx, settings, options)
	if err != nil {
		return nil, err
	}
	d.given = given
	if options.Start != nil {
		return d, d.startFrom(ctx, options.Start)
	}
	if err := d.generator.seed(ctx, options.Features); err != nil {
		return nil, err
	}
	if len(d.Pool.Candidates) == 0 {
		return nil, ErrNoFeature
	}
	return d, nil
}

// Model returns the features so far, labelled with the known names that their values match.
func (d *Discovery) Model() *features.Model {
	m := &features.Model{Rules: d.Pool.rules, Phases: d.Phases, Offsets: d.Offsets, SearchErrors: d.SearchErrors}
	for _, c := range d.Pool.Candidates {
		f := c.Feature
		if l, known := d.labels[c.Signature]; known {
			l.apply(&f)
		}
		m.Features = append(m.Features, &f)
	}
	if d.Readable.Features != nil {
		m.SetReadable(d.readableModel(m))
	}
	return m
}

// readableModel returns the readable features, with the history that they have in the whole model.
func (d *Discovery) readableModel(whole *features.Model) *features.Model {
	m, weighed := d.playable(d.Readable), d.playable(d.Readable).ByName()
	m.Features = nil
	for _, f := range whole.Features {
		own := *f
		own.Retire()
		if w := weighed[f.Name]; w != nil {
			own.Clause, own.Weights, own.Entries, own.Table = w.Clause, w.Weights, w.Entries, w.Table
			if !w.Clause.Equal(f.Clause) { // it is known, and has been turned to the other side
				own.Derivations, own.KnownAs = d.Pool.Candidates[d.Pool.byName[f.Name]].Derivations, ""
			}
		}
		m.Features = append(m.Features, &own)
	}
	return m
}

func (d *Discovery) snapshot() snapshot {
	s := snapshot{Phases: d.Phases, Offsets: d.Offsets}
	for _, c := range d.Pool.filter((*candidate).Active) {
		s.Features = append(s.Features, &features.Feature{Name: c.Name, Clause: c.Clause, Weights: c.Weights, Entries: c.Entries, Table: c.Table})
	}
	return s
}

func (d *Discovery) playable(s snapshot) *features.Model {
	return &features.Model{Rules: d.Pool.rules, Phases: s.Phases, Offsets: s.Offsets, Features: s.Features}
}

// Cycles returns the log of the cycles so far.
func (d *Discovery) Cycles() []Cycle { return d.Log }

func (d *Discovery) gamesPlayed() int {
	if len(d.Log) == 0 {
		return 0
	}
	return d.Log[len(d.Log)-1].Games
}

// Run carries out the cycles that are left. If the run has a folder, each is saved as it ends.
// A run with Shares returns Waiting when it comes to a round that others are to play.
func (d *Discovery) Run(ctx context.Context) error {
	for !d.finished() {
		err := d.cycle(ctx)
		last := d.schedule.finished(d.Log) && d.schedule.trainsTables(len(d.Log))
		if err == nil && last && d.given != nil {
			err = d.tabulator.imitate(ctx, d.given[:d.gamesPlayed()])
		}
		if err == nil && last && d.options.Calibrate != nil {
			d.SearchErrors, err = d.options.Calibrate(ctx, d.playable(d.snapshot()), d.options.Threads)
		}
		if err == nil {
			err = d.save()
		}
		if err != nil {
			return err
		}
		if d.options.Finished != nil {
			d.options.Finished(d.Log[len(d.Log)-1])
		}
	}
	return d.finish()
}

// players prepares the games of the next cycle.
func (d *Discovery) players() (selfPlay, error) {
	cycle := len(d.Log) + 1
	limits := d.schedule.limits(cycle, d.gamesPlayed())
	learner, err := d.options.Engine(d.playable(d.snapshot()), limits)
	if err != nil {
		return selfPlay{}, err
	}
	earlier := learner
	if d.options.Opponent == nil && !d.schedule.trainsTables(cycle) {
		if earlier = d.earlier; earlier == nil {
			earlier, err = d.options.Engine(d.playable(d.Earlier), limits)
		}
		if err != nil {
			return selfPlay{}, err
		}
	}
	players := d.selfPlay(learner, earlier)
	if d.schedule.trainsTables(cycle) {
		players.game = d.options.StandIn
	}
	return players, nil
}

// learnFromPlay is a cycle's work in a run that plays its games, or searches those that it is given.
func (d *Discovery) learnFromPlay(ctx context.Context, report *Cycle) error {
	began, first := time.Now(), d.gamesPlayed()
	players, err := d.players()
	if err != nil {
		return err
	}
	var episodes []Episode
	if round := d.Round(); round.Shares > 0 {
		episodes, err = d.takeShares(ctx)
	} else {
		episodes, err = players.play(ctx, first, first+round.Games, d.schedule.playingTime(d.Log))
	}
	if err != nil {
		return err
	}
	report.Games, report.PlayingSeconds = first+len(episodes), seconds(began)
	if d.dir != "" {
		if err := writeGames(d.dir, report.Number, d.Pool.rules, episodes); err != nil {
			return err
		}
	}
	if d.schedule.trainsTables(report.Number) {
		if !d.schedule.trainsTables(report.Number - 1) {
			d.Readable = d.snapshot()
		}
		d.recent, d.Earlier, d.earlier, d.latest, d.fresh = nil, snapshot{}, nil, nil, slices.Clone(episodes[max(0, len(episodes)-readableGames):])
		report.Accuracy, err = d.tabulator.learn(ctx, episodes)
	} else {
		d.Earlier, d.earlier = d.snapshot(), players.learner
		report.Accuracy, err = d.makeFeatures(ctx, players.learner, episodes, report.Games)
	}
	return err
}

func (d *Discovery) cycle(ctx context.Context) error {
	began, before := time.Now(), d.snapshot()
	report, learn := Cycle{Number: len(d.Log) + 1}, d.learnFromPlay
	if d.options.Choices != nil {
		learn = d.learnFromChoices
	}
	err := learn(ctx, &report)
	if err != nil {
		return err
	}
	// Measuring the model takes time too, so it may be what makes this cycle the last.
	isLast := func() bool {
		report.Seconds = seconds(began)
		return d.options.Choices == nil && d.schedule.finished(append(slices.Clip(d.Log), report))
	}
	if !isLast() {
		err = d.gauge(ctx, &report)
	}
	if err == nil && isLast() {
		if err = d.conclude(ctx, &report); err == nil {
			err = d.gauge(ctx, &report)
		}
		report.Seconds = seconds(began)
	}
	if err != nil {
		return err
	}
	d.latest, d.fresh = nil, nil
	d.Pool.forgetCircuits()
	after := d.snapshot()
	report.Newest = d.Pool.Candidates[len(d.Pool.Candidates)-1].Name
	report.Candidates, report.Active = len(d.Pool.Candidates), len(after.Features)
	report.Entered, report.Left = after.namesNotIn(before), before.namesNotIn(after)
	d.Log = append(d.Log, report)
	return nil
}

func (d *Discovery) gauge(ctx context.Context, report *Cycle) (err error) {
	if d.options.Gauge != nil {
		report.Strength, err = d.options.Gauge(ctx, d.playable(d.snapshot()), nil)
	}
	return err
}

func seconds(since time.Time) float64 { return float64(time.Since(since).Milliseconds()) / 1000 }

// recentGames is how many of the newest games the cycles that make features learn from.
const recentGames = 2000

// makeFeatures transforms features, and has them compete on the recent games, of which some are new.
func (d *Discovery) makeFeatures(ctx context.Context, learner game.NewPlayer, fresh []Episode, gamesPlayed int) (float64, error) {
	if err := d.generator.makeCandidates(ctx, d.Pool.activeWeighings()); err != nil {
		return 0, err
	}
	d.recent = newest(slices.Concat(d.recent, fresh))
	games, unreviewed := d.recent, len(fresh)
	// Once the first cycles are well past, the model changes too little to repay searching a game again.
	if later := gamesPlayed - d.method.FeatureGames; later >= d.method.FeatureGames && len(d.Log) >= d.schedule.featureCycles {
		games = games[max(0, len(games)-later):]
		unreviewed = len(games)
	}
	lessons, err := d.review(ctx, learner, games, unreviewed)
	if err != nil {
		return 0, err
	}
	return d.learn(ctx, lessons, gamesPlayed)
}

// learn has the candidates compete on the lessons of the newest games, and returns the held-out accuracy.
func (d *Discovery) learn(ctx context.Context, lessons []lesson, gamesPlayed int) (float64, error) {
	w := d.weigher(lessons, gamesPlayed-len(lessons))
	compete := w.compete
	if d.method.Turnover {
		compete = w.turnOver
	} else if d.method.FactsAlone {
		compete = w.fitAll
	}
	if d.options.Learner != nil {
		compete = func(ctx context.Context) (float64, error) { return w.consult(ctx, d.options.Learner, len(d.Phases)) }
	}
	accuracy, err := compete(ctx)
	d.Offsets, d.latest = w.offsets, w
	return accuracy, err
}

func newest(episodes []Episode) []Episode { return episodes[max(0, len(episodes)-recentGames):] }

// weigher prepares to train on the lessons of the games numbered from first.
func (d *Discovery) weigher(lessons []lesson, first int) *weigher {
	examples := newExamples(d.Pool.sample, &features.Model{Phases: d.Phases}, lessons, func(i int) int { return foldOf(first + i) })
	return &weigher{pool: d.Pool, examples: examples}
}

func (s snapshot) namesNotIn(other snapshot) []string {
	names := []string{}
	for _, f := range s.Features {
		if !slices.ContainsFunc(other.Features, func(g *features.Feature) bool { return g.Name == f.Name }) {
			names = append(names, f.Name)
		}
	}
	return names
}
