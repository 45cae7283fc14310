package discover

import (
	"context"
	"fmt"

	"zenith/internal/harness"
	"zenith/theory/game"
)

// givenCycle is the number of the games file that holds Options.Given until the run has finished.
const givenCycle = 0

// takeGiven puts some games in the order that the seed gives them, and settles how many are used.
func takeGiven(ctx context.Context, settings *Settings, options Options) ([]Episode, error) {
	if len(options.Given) == 0 && settings.From != "" {
		return nil, fmt.Errorf("there is no finished game in %s", settings.From)
	} else if len(options.Given) == 0 {
		return nil, nil
	}
	if settings.From == "" {
		settings.From = "given games"
	}
	if settings.Games == 0 || settings.Games > len(options.Given) {
		settings.Games = min(len(options.Given), MaxGames)
	}
	if options.Opponent != nil {
		return nil, fmt.Errorf("a run that learns from %s plays no opponent", settings.From)
	}
	rules := options.StandIn
	if rules == nil {
		rules = options.Game
	}
	order := harness.Rand(settings.Seed, "given games", 0).Perm(len(options.Given))[:max(0, settings.Games)]
	return harness.MapWith(ctx, len(order), harness.Workers(options.Threads, rules.Clone), func(g game.Game, i int) (Episode, error) {
		episode := make(Episode, len(options.Given[order[i]]))
		for k, move := range options.Given[order[i]] {
			episode[k] = Step{Move: move, Best: true}
		}
		record, err := replay(g, episode)
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", order[i]+1, err)
		}
		if len(g.Moves(record.Last(), nil)) > 0 {
			return nil, fmt.Errorf("game %d is unfinished", order[i]+1)
		}
		return episode, nil
	})
}

// reloadGiven reads the run's own copy of its games, so that the files that they came from may change.
func (d *Discovery) reloadGiven() (err error) {
	if d.Settings.From == "" {
		return nil
	}
	path := gamesPath(d.dir, givenCycle)
	if d.given, err = readGames(path, d.Pool.rules); err == nil && len(d.given) != d.Settings.Games {
		err = fmt.Errorf("%s holds %d games, and the run was given %d", path, len(d.given), d.Settings.Games)
	}
	return err
}
