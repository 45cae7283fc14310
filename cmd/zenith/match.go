package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/players"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// matchReport is a match as its first player sees it.
type matchReport struct {
	Player   string `json:"player"`
	Opponent string `json:"opponent"`
	matches.Result
	Depth       int     `json:"depth"`
	Exact       int     `json:"exact"`
	MoveSeconds float64 `json:"move_seconds"`
	MoveNodes   int     `json:"move_nodes,omitempty"`
	Seed        uint64  `json:"seed"`
}

func newMatchReport(m matches.Match, result matches.Result) matchReport {
	return matchReport{m.Entrants[0].Name, m.Entrants[1].Name, result, m.Limits.Depth, m.Limits.Exact, m.Limits.Time.Seconds(), m.Limits.Nodes, m.Seed}
}

func newMatchCommand() *cobra.Command {
	var match matches.Match
	var search searchFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "match PLAYER PLAYER [PLAYER...]",
		Short: "Compare players over paired openings",
		Long: `Match plays each of some random openings twice, with the colours swapped, and gives the first
player's score with a 95% confidence interval. With three players or more, each meets each, and they get Elo ratings.
A PLAYER is one of:

  a run folder, a features.pl, or builtin
  random      any legal move
  greedy      searches with the count of pieces
  weighted    searches with a fixed weight for each square of Othello
  mcts        Monte Carlo tree search; mcts:5000 and mcts:20ms set its playouts or its time
  a command line that speaks GTP, in quotes
  uci: and a command line that speaks UCI, followed by options as NAME=VALUE

--depth, --exact, --time and --nodes apply to models, greedy and weighted alike, and all but --exact
to a UCI engine. A GTP engine keeps the settings on its own command line.

In a theory of one player both solve the same --games problems, and the higher payoff wins each.
Greedy then searches with the payoff itself.`,
		Example: `  zenith match builtin weighted
  zenith match runs/mine builtin --games 400 --depth 2
  zenith match builtin runs/mine weighted greedy
  zenith match runs/mine 'uci:fairy-stockfish UCI_Variant=breakthrough Hash=64' --time 50ms
  zenith match builtin '/usr/games/gtp-rhino -b 0 -m 4 -e 10 -w 10' --depth 4 --exact 10
  zenith match builtin weighted --depth 1 --exact 0 --opening 0 --random-moves 0.1 --games 10000`,
		Args: cobra.MinimumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			switch err := search.check(cmd); {
			case err != nil:
				return err
			case match.Games < 1 || match.Games > matches.MaxGames:
				return usagef("--games must be from 1 to %d", matches.MaxGames)
			case !(match.RandomMoves >= 0 && match.RandomMoves <= 1):
				return usagef("--random-moves must be from 0 to 1")
			case match.OpeningMoves < 0 || match.OpeningMoves > maxPlies:
				return usagef("--opening must be from 0 to %d", maxPlies)
			}
			entrants := make([]players.Entrant, len(args))
			for i, name := range args {
				if entrants[i], err = players.NewEntrant(name); err != nil {
					return err
				}
			}
			a, err := players.For(entrants...)
			if err != nil {
				return err
			}
			match.Limits, match.Threads = search.limits(cmd, a), search.Threads
			if !cmd.Flags().Changed("opening") {
				if match.OpeningMoves, err = matches.UsualOpening(cmd.Context(), a); err != nil {
					return err
				}
			}
			return playMatches(cmd, a, entrants, match, asJSON)
		},
	}
	cmd.Flags().IntVar(&match.Games, "games", 100, "games for each two players, rounded up to an even number")
	cmd.Flags().IntVar(&match.OpeningMoves, "opening", matches.DefaultOpeningMoves, "random moves that begin each game; fewer by default in a short one")
	cmd.Flags().Float64Var(&match.RandomMoves, "random-moves", 0, "the chance that any later move, by either player, is random")
	cmd.Flags().Uint64Var(&match.Seed, "seed", 1, "chooses the openings and every random move")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	search.register(cmd, 4, 10, "games to play at a time")
	return cmd
}

func playMatches(cmd *cobra.Command, a *arena.Arena, entrants []players.Entrant, match matches.Match, asJSON bool) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	if slices.ContainsFunc(entrants, func(e players.Entrant) bool { return e.MustCalibrate(match.Limits) }) {
		notef(cmd, "Measuring a model's errors first, for selective pruning.")
	}
	progress, began := harness.NewProgress(cmd.ErrOrStderr()), time.Now()
	all := (match.Games + match.Games%a.Game.Kind().Players) * len(entrants) * (len(entrants) - 1) / 2
	match.Played = func(games int) { progress.Statusf("Played %d of %d games", games, all) }
	pairings, err := matches.RoundRobin(ctx, a, entrants, match)
	progress.Clear()
	if err != nil {
		return orInterrupted(ctx, err, "")
	}
	reports := make([]matchReport, len(pairings))
	for i, p := range pairings {
		match.Entrants = [2]players.Entrant{entrants[p.First], entrants[p.Second]}
		reports[i] = newMatchReport(match, p.Result)
	}
	if len(entrants) > 2 {
		return printLeague(cmd, leagueReport{matches.Standings(entrants, pairings), reports}, match.Limits, asJSON)
	}
	return printMatch(cmd, reports[0], match.Limits, time.Since(began), asJSON)
}

// leagueReport is a round robin.
type leagueReport struct {
	Players []matches.Standing `json:"players"`
	Matches []matchReport      `json:"matches"`
}

func printLeague(cmd *cobra.Command, report leagueReport, limits game.Limits, asJSON bool) error {
	if asJSON {
		return printJSON(cmd.OutOrStdout(), report)
	}
	var out strings.Builder
	fmt.Fprintf(&out, "A round robin of %d games a pair (%s)\n\n    Elo    95%% interval   Score  ms a move  Player\n", report.Matches[0].Games, describeLimits(limits))
	for _, s := range report.Players {
		fmt.Fprintf(&out, "  %+5.0f  %+5.0f to %+5.0f  %5.1f%%  %9.2f  %s\n", s.Elo.Mean, s.Elo.Low, s.Elo.High, 100*s.Score, 1e3*s.Thinking, s.Player)
	}
	out.WriteString("\n")
	for _, m := range report.Matches {
		fmt.Fprintf(&out, "  %s against %s: %s\n", m.Player, m.Opponent, describeScore(m.Score))
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), out.String())
	return err
}

func printMatch(cmd *cobra.Command, report matchReport, limits game.Limits, took time.Duration, asJSON bool) error {
	result := report.Result
	if asJSON {
		return printJSON(cmd.OutOrStdout(), report)
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), `%s against %s (%s)
  Games   %d in %.1f s: %d won, %d drawn, %d lost
  Score   %s
  Margin  %+.1f a game (%+.1f to %+.1f)
  Time    %.2f ms a move, against %.2f ms
`, report.Player, report.Opponent, describeLimits(limits), result.Games, took.Seconds(), result.Wins, result.Draws, result.Losses,
		describeScore(result.Score), result.Margin.Mean, result.Margin.Low, result.Margin.High, 1e3*result.Thinking[0], 1e3*result.Thinking[1])
	if err == nil && result.Payoffs != nil {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "  Payoff  %.2f a problem, against %.2f\n", result.Payoffs[0].Mean, result.Payoffs[1].Mean)
	}
	return err
}

func describeScore(score harness.Estimate) string {
	return fmt.Sprintf("%.1f%% (95%% interval %.1f%% to %.1f%%)", 100*score.Mean, 100*score.Low, 100*score.High)
}
