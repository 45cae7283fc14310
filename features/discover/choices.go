package discover

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	s, drawn := &sample{rules: rules, usualLength: len(all) / len(games)}, 0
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

// forChoices adapts a method to choices, whose options are all at one stage of a game.
func (m Method) forChoices() Method {
	m.Phases, m.TableGames = 1, 0
	return m
}

// learnFromChoices is a cycle's work in a run that is given choices.
func (d *Discovery) learnFromChoices(ctx context.Context, report *Cycle) (err error) {
	report.Games = d.gamesPlayed() + d.Round().Games
	if err := d.generator.makeCandidates(ctx, d.Pool.activeWeighings()); err != nil {
		return err
	}
	var lessons []lesson
	for _, choices := range d.options.Choices[max(0, report.Games-recentGames):report.Games] {
		lessons = append(lessons, choiceLesson(choices))
	}
	report.Accuracy, err = d.learn(ctx, lessons, report.Games)
	return err
}

// choiceLesson ranks the chosen options of each decision a point above the others.
func choiceLesson(choices []Choice) lesson {
	var l lesson
	for _, c := range choices {
		ranking := make(ltu.Ranking, len(c.States))
		for i, chosen := range c.Chosen {
			if chosen {
				ranking[i] = 1
			}
		}
		l.states, l.rankings = append(l.states, c.States...), append(l.rankings, ranking)
	}
	return l
}
