// Package discover runs the cycle that finds a game's features: play, train, transform, compete.
// It works on any Game, and knows none.
package discover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"zenith/features"
	"zenith/theory/game"
	"zenith/transform"
)

// Settings decide what a run finds. They are kept with it.
type Settings struct {
	Games    int    `json:"games"`
	Seed     uint64 `json:"seed"`
	Method   string `json:"method"`
	Opponent string `json:"opponent,omitempty"` // how the user named Options.Opponent
}

// MaxGames is the most games that a run may play.
const MaxGames = 10_000_000

// Options are the means of a run. Only Game is needed.
type Options struct {
	Game     game.Game
	Engine   Engine         // Minimax, if nil
	Limits   game.Limits    // of the searches in self-play; two plies, if zero
	Opponent game.NewPlayer // the learner's earlier model, if nil
	Features []*features.Feature
	Known    []Known
	Threads  int

	// Played is told of each game, from any goroutine, and Finished of each cycle.
	Played   func(games int)
	Finished func(Cycle)
}

// Cycle is what one turn of the cycle achieved.
type Cycle struct {
	Number     int      `json:"cycle"`
	Games      int      `json:"games"`    // so far
	Accuracy   float64  `json:"accuracy"` // on the pairs of held-out games
	Candidates int      `json:"candidates"`
	Active     int      `json:"active"`
	Entered    []string `json:"entered"`
	Left       []string `json:"left"`
	Seconds    float64  `json:"seconds"`
}

// Discovery is a run between two cycles.
type Discovery struct {
	state
	options  Options
	method   Method
	dir      string
	labels   map[uint64]string
	episodes []Episode
	lessons  []lesson
}

// state is all that a cycle takes from those before it, besides their games.
type state struct {
	Settings Settings
	Pool     *pool
	Phases   []int
	Offsets  []int
	Earlier  snapshot // the model before the last cycle
	Log      []Cycle
}

// snapshot is enough of a model to play with.
type snapshot struct {
	Offsets  []int
	Features []*features.Feature
}

func newDiscovery(ctx context.Context, settings Settings, options Options) (*Discovery, error) {
	method, err := MethodNamed(settings.Method)
	if err != nil {
		return nil, err
	}
	if settings.Games < 1 || settings.Games > MaxGames {
		return nil, fmt.Errorf("a run plays from 1 to %d games, not %d", MaxGames, settings.Games)
	}
	if options.Engine == nil {
		options.Engine = Minimax(options.Game)
	}
	if options.Limits == (game.Limits{}) {
		options.Limits.Depth = 2
	}
	s, err := newSample(ctx, options.Game, options.Threads)
	if err != nil {
		return nil, err
	}
	d := &Discovery{options: options, method: method, labels: s.labels(options.Known)}
	d.Settings, d.Pool, d.Phases = settings, newPool(s, options.Threads), s.phases(method.Phases)
	d.Offsets = make([]int, len(d.Phases))
	d.Earlier = d.snapshot()
	return d, nil
}

// New prepares a run that knows nothing yet. It writes no file.
func New(ctx context.Context, settings Settings, options Options) (*Discovery, error) {
	d, err := newDiscovery(ctx, settings, options)
	if err != nil {
		return nil, err
	}
	if err := d.generator().seed(ctx, options.Features); err != nil {
		return nil, err
	}
	if len(d.Pool.Candidates) == 0 {
		return nil, errors.New("no feature comes from the goal: nothing that goal/1 and payoff/2 call varies in random games")
	}
	return d, nil
}

func (d *Discovery) generator() *generator {
	return &generator{d.Pool, transform.NewKnowledge(d.Pool.rules), d.method}
}

// Model returns the features so far, labelled with the known names that their values match.
func (d *Discovery) Model() *features.Model {
	m := &features.Model{Rules: d.Pool.rules, Phases: d.Phases, Offsets: d.Offsets}
	for _, c := range d.Pool.Candidates {
		f := c.Feature
		f.KnownAs = cmp.Or(d.labels[c.Signature], f.KnownAs)
		m.Features = append(m.Features, &f)
	}
	return m
}

func (d *Discovery) snapshot() snapshot {
	s := snapshot{Offsets: d.Offsets}
	for _, c := range d.Pool.filter((*candidate).Active) {
		s.Features = append(s.Features, &features.Feature{Name: c.Name, Clause: c.Clause, Weights: c.Weights})
	}
	return s
}

func (d *Discovery) players(s snapshot) (game.NewPlayer, error) {
	return d.options.Engine(&features.Model{Rules: d.Pool.rules, Phases: d.Phases, Offsets: s.Offsets, Features: s.Features}, d.options.Limits)
}

// Cycles returns the log of the cycles so far.
func (d *Discovery) Cycles() []Cycle { return d.Log }

func (d *Discovery) cycles() int {
	return min(d.method.Cycles, (d.Settings.Games+fewestGames-1)/fewestGames)
}

// fewestGames is the smallest first cycle, unless the whole run is smaller.
const fewestGames = 9

// gamesAfter returns the number of games played by the end of a cycle. Later cycles play more,
// since their games are better.
func (d *Discovery) gamesAfter(cycle int) int {
	n, total := d.cycles(), d.Settings.Games
	even := min(total, fewestGames*n)
	return even*cycle/n + (total-even)*cycle*(cycle+1)/(n*(n+1))
}

// Run carries out the cycles that are left. If the run has a folder, each is saved as it ends.
func (d *Discovery) Run(ctx context.Context) error {
	generator := d.generator()
	for len(d.Log) < d.cycles() {
		if err := d.cycle(ctx, generator); err != nil {
			return err
		}
		if err := d.save(); err != nil {
			return err
		}
		if d.options.Finished != nil {
			d.options.Finished(d.Log[len(d.Log)-1])
		}
	}
	return d.finish()
}

func (d *Discovery) cycle(ctx context.Context, generator *generator) error {
	began, number, before := time.Now(), len(d.Log)+1, d.snapshot()
	if err := d.play(ctx, before, d.gamesAfter(number)); err != nil {
		return err
	}
	t1 := time.Now()
	if err := generator.develop(ctx); err != nil {
		return err
	}
	t2 := time.Now()
	if err := generator.explore(ctx); err != nil {
		return err
	}
	t3 := time.Now()
	w, err := d.weigher(ctx)
	if err != nil {
		return err
	}
	compete := w.compete
	if d.method.Turnover {
		compete = w.turnOver
	}
	accuracy, err := compete(ctx)
	if err != nil {
		return err
	}
	if knob("TIME", 0) > 0 {
		fmt.Println("play", t1.Sub(began), "dev", t2.Sub(t1), "exp", t3.Sub(t2), "compete", time.Since(t3))
	}
	d.Offsets, d.Earlier = w.model.Offsets, before
	after := d.snapshot()
	d.Log = append(d.Log, Cycle{
		Number: number, Games: len(d.episodes), Accuracy: accuracy, Candidates: d.Pool.distinct(), Active: len(after.Features),
		Entered: after.namesNotIn(before), Left: before.namesNotIn(after), Seconds: time.Since(began).Round(time.Millisecond).Seconds(),
	})
	return nil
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

// play has a model play until the run has some number of games.
func (d *Discovery) play(ctx context.Context, learner snapshot, total int) error {
	var played atomic.Int64
	played.Store(int64(len(d.episodes)))
	s := selfPlay{
		game: d.options.Game, opponent: d.options.Opponent, ownOpponent: d.options.Opponent == nil,
		seed: d.Settings.Seed, threads: d.options.Threads, usualLength: d.Pool.sample.usualLength,
		played: func() {
			if d.options.Played != nil {
				d.options.Played(int(played.Add(1)))
			}
		},
	}
	var err error
	if s.learner, err = d.players(learner); err != nil {
		return err
	}
	if s.ownOpponent {
		if s.opponent, err = d.players(d.Earlier); err != nil {
			return err
		}
		if knob("SAME", 0) > 0 {
			s.opponent = s.learner
		}
	}
	episodes, err := s.play(ctx, len(d.episodes), total)
	if err != nil {
		return err
	}
	d.episodes = append(d.episodes, episodes...)
	if d.dir == "" {
		return nil
	}
	return writeGames(d.dir, len(d.Log)+1, d.Pool.rules, episodes)
}

// window is the share of the games, the newest, that the unit trains on.
var window = knob("WINDOW", 0.8)

func (d *Discovery) weigher(ctx context.Context) (*weigher, error) {
	lessons, err := d.method.Critic.lessons(ctx, d.options.Game, d.episodes[len(d.lessons):], d.options.Threads)
	if err != nil {
		return nil, err
	}
	d.lessons = append(d.lessons, lessons...)
	first := 0
	if d.method.Critic == Returns { // its values are only as good as the model that searched
		first = int(float64(len(d.lessons)) * (1 - window))
	}
	model := &features.Model{Rules: d.Pool.rules, Phases: d.Phases}
	return &weigher{d.Pool, newExamples(d.Pool.sample, model, d.lessons[first:], first), d.method, model}, nil
}
