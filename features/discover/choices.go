package discover

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// A run with Options.Choices plays no game. It learns to prefer the options that somebody chose to
// those that they passed over, so it also suits a game in which a player sees only part of the state.

// Choice is one decision: the state that each option leads to, and whether that option was chosen.
// Several options may count as chosen, where they come to the same thing.
type Choice struct {
	States []game.State
	Chosen []bool
}

// choiceSampleSize is about how many states of the choices tell candidates apart.
const choiceSampleSize = 8192

// choiceBorrow is how much a phase learns from the phase beside it. Whoever chose may have had other aims there.
const choiceBorrow = 0.02

// takeChoices checks the choices, if there are any, and makes a run go through them once.
func takeChoices(settings *Settings, options Options) error {
	if options.Choices == nil {
		return nil
	}
	if len(options.Given) > 0 || options.Opponent != nil || settings.Shares > 0 {
		return errors.New("a run that learns from choices plays no games")
	}
	for i, choices := range options.Choices {
		for _, c := range choices {
			if len(c.Chosen) != len(c.States) || !slices.Contains(c.Chosen, true) {
				return fmt.Errorf("a choice of game %d does not say which of its options was chosen", i+1)
			}
		}
	}
	settings.Games = len(options.Choices)
	return nil
}

// newChoiceSample takes all the states of some choices, drawn alike whatever the run's seed.
func newChoiceSample(rules *compile.Rules, games [][]Choice) (*sample, error) {
	all := slices.Concat(games...)
	if len(all) == 0 {
		return nil, errors.New("there is no choice to learn from")
	}
	s, drawn := &sample{rules: rules, borrow: choiceBorrow, usualLength: len(all) / len(games)}, 0
	for _, i := range harness.Rand(0, "sample", 0).Perm(len(all)) {
		if len(s.states) >= choiceSampleSize {
			break
		}
		s.states = append(s.states, all[i].States...)
		drawn++
	}
	s.usualMoves = len(s.states) / drawn
	return s, s.prepare()
}

// forChoices adapts a method to choices, from which no table is made.
func (m Method) forChoices() Method {
	m.TableGames = 0
	return m
}

// finished reports whether a run has no cycle left. Every cycle of a run with choices takes them all.
func (d *Discovery) finished() bool {
	if d.options.Choices != nil {
		return len(d.Log) >= d.method.Cycles
	}
	return d.schedule.finished(d.Log)
}

// finalSteps is how many more times the weights are fitted once the last cycle has chosen the features.
const finalSteps = 3

// learnFromChoices is a cycle's work in a run that is given choices. A method that develops no
// feature only fits the weights of those that it starts from.
func (d *Discovery) learnFromChoices(ctx context.Context, report *Cycle) (err error) {
	report.Games = len(d.options.Choices)
	last := report.Number == d.method.Cycles
	if d.method.Develop > 0 {
		report.Accuracy, err = d.competeOnChoices(ctx, last)
	}
	for step := 0; last && step < finalSteps && err == nil; step++ {
		var w *weigher
		if w, err = d.choiceWeigher(ctx); err == nil {
			report.Accuracy, err = w.activate(ctx, w.examples, w.activeWeighings())
		}
	}
	return err
}

// competeOnChoices makes new features and chooses among them. The last time, it keeps only as many as were asked for.
func (d *Discovery) competeOnChoices(ctx context.Context, last bool) (float64, error) {
	if err := d.generator.makeCandidates(ctx, d.Pool.activeWeighings()); err != nil {
		return 0, err
	}
	w, err := d.choiceWeigher(ctx)
	if err != nil {
		return 0, err
	}
	accuracy, err := w.compete(ctx)
	if err != nil || !last {
		return accuracy, err
	}
	if w, err = d.choiceWeigher(ctx); err != nil {
		return 0, err
	}
	c, err := d.polish(ctx, w, w.activeWeighings(), d.method.MaxActive)
	if err != nil {
		return 0, err
	}
	w.credit(c)
	return w.activate(ctx, w.examples, c.chosen())
}

// choiceWeigher makes a lesson of each choice, given what the model so far thinks of its options.
func (d *Discovery) choiceWeigher(ctx context.Context) (*weigher, error) {
	var states []game.State
	for _, c := range slices.Concat(d.options.Choices...) {
		states = append(states, c.States...)
	}
	scores, err := scoresOf(ctx, d.playable(d.snapshot()), states)
	if err != nil {
		return nil, err
	}
	var lessons []lesson
	var games []int
	for number, choices := range d.options.Choices {
		for _, c := range choices {
			lessons, games = append(lessons, lesson{states: c.States, pairs: c.pairs(scores)}), append(games, number)
			scores = scores[len(c.States):]
		}
	}
	examples := newExamples(d.Pool.sample, &features.Model{Phases: d.Phases}, lessons, func(i int) int { return foldOf(games[i]) })
	return &weigher{pool: d.Pool, examples: examples}, nil
}

// leastCurvature keeps a pair that the model is sure of from having no weight, or a vast margin.
const leastCurvature = 0.05

// pairs prefers each chosen option to each that was passed over. Least squares on them is one step of
// Newton's method on the logistic loss, from some scores, so over the cycles a score comes to be the
// log of an option's odds. An option counts for as much in a wide choice as in a narrow one.
func (c Choice) pairs(scores []float64) (pairs []ltu.Pair) {
	for better, chosen := range c.Chosen {
		for worse := range c.Chosen {
			if !chosen || c.Chosen[worse] {
				continue
			}
			lead := scores[better] - scores[worse]
			doubt := 1 / (1 + math.Exp(lead))
			curvature := max(leastCurvature, doubt*(1-doubt))
			weight := pairWeight * curvature * 2 / float64(len(c.States))
			pairs = append(pairs, ltu.Pair{Better: better, Worse: worse, Margin: lead + doubt/curvature, Weight: weight})
		}
	}
	return pairs
}

// pairWeight scales the pairs against the unit's ridge, which is sized for games.
const pairWeight = 10

// SaveResults writes the model and the log of a finished run into a folder, which it makes if need be.
func (d *Discovery) SaveResults(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	d.dir = dir
	return d.writeResults()
}
