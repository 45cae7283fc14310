// Package players makes players from their names: models, baselines and other programs.
package players

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/uci"
	"zenith/features"
	"zenith/features/engine"
	"zenith/internal/program"
	"zenith/othello"
	"zenith/othello/builtin"
	"zenith/theory/game"
)

// The baselines.
const (
	Random   = "random"
	Greedy   = "greedy"
	Weighted = "weighted"
	MCTS     = "mcts"
)

// uciPrefix marks the command line of an engine that speaks UCI, and not GTP.
const uciPrefix = "uci:"

// Entrant is a player as a user names it: a model, a baseline, or the command line of another engine.
type Entrant struct {
	Name  string
	Model *models.Model // nil for the others
	// Evaluators, if set, makes the player minimax with these.
	Evaluators func() game.Evaluator

	tree *game.MCTS // the limits of a Monte Carlo player
	uci  *uci.Command
	Home *arena.Arena // of the model's own rules
}

// NewEntrant reads the model that a name stands for, or checks that it is another kind of player.
func NewEntrant(name string) (Entrant, error) {
	switch lower := strings.ToLower(name); {
	case lower == Random || lower == Greedy || lower == Weighted:
		return Entrant{Name: lower}, nil
	case lower == MCTS || strings.HasPrefix(lower, MCTS+":"):
		return mctsEntrant(lower)
	case strings.HasPrefix(lower, uciPrefix):
		command, err := uci.ParseCommand(name[len(uciPrefix):])
		return Entrant{Name: name, uci: &command}, err
	case lower == builtin.Name || isModel(name):
		m, err := models.Load(name)
		if err != nil {
			return Entrant{}, err
		}
		return ForModel(m)
	}
	if words, err := program.Words(name); err == nil {
		if _, err = exec.LookPath(words[0]); err == nil {
			return Entrant{Name: name}, nil
		}
	}
	return Entrant{}, fmt.Errorf("%q is not a model, a program that can be run, or one of %s, %s, %s, %s and %s", name, builtin.Name, Random, Greedy, Weighted, MCTS)
}

// isModel tells a folder or a file to read from a program to run.
func isModel(path string) bool {
	info, err := os.Stat(path)
	whole, _ := filepath.Abs(path) // so that no other folder is searched
	_, notProgram := exec.LookPath(whole)
	return err == nil && (info.IsDir() || notProgram != nil || strings.EqualFold(filepath.Ext(path), ".pl"))
}

// ForModel returns the entrant that searches with a model.
func ForModel(m *models.Model) (Entrant, error) {
	if err := m.CheckPlayable(); err != nil {
		return Entrant{}, err
	}
	home, err := arena.New(m.Rules)
	return Entrant{Name: m.Path, Model: m, Home: home}, err
}

// For returns the arena of the first model among some entrants, or else standard Othello's.
func For(entrants ...Entrant) (*arena.Arena, error) {
	for _, e := range entrants {
		if e.Home != nil {
			return e.Home, nil
		}
	}
	return arena.Open(othello.TheoryName)
}

// Players returns a maker of an entrant's players. A baseline searches as far as a model would.
// The seed is the random player's, and ctx can stop another engine from starting.
func Players(ctx context.Context, a *arena.Arena, e Entrant, limits game.Limits, seed uint64) (game.NewPlayer, error) {
	switch {
	case e.Evaluators != nil:
		return searches(a.Game, e.Evaluators, limits), nil
	case e.Model != nil && !a.SameRules(e.Home):
		return nil, fmt.Errorf("%s plays by other rules than those of %s", e.Name, a.Rules().Theory.Name)
	case e.tree != nil:
		return mctsPlayers(a, *e.tree, limits, seed)
	case e.Model == nil && e.Name == Random:
		return func() (game.Player, error) { return randomPlayer{a.Game.Clone(), seed}, nil }, nil
	case e.uci != nil:
		return func() (game.Player, error) { return startUCI(ctx, *e.uci, a.Game.Clone(), limits) }, nil
	case e.Model != nil:
		return modelPlayers(ctx, a.Game, e.Model.Model, limits)
	case e.Name == Weighted:
		return searches(a.Game, a.Bitboards.StateEvaluators(othello.WeightedSquares), limits), a.RequireStandard("the weighted baseline")
	case e.Name == Greedy:
		return greedyPlayers(ctx, a, limits)
	default:
		return func() (game.Player, error) { return startGTP(ctx, e.Name, a.Bitboards) }, a.RequireStandard("a GTP engine")
	}
}

func modelPlayers(ctx context.Context, g game.Game, m *features.Model, limits game.Limits) (game.NewPlayer, error) {
	e, err := engine.New(g, m)
	if err == nil {
		e, err = e.Calibrated(ctx, limits, 0)
	}
	if err != nil {
		return nil, err
	}
	return e.Players(limits), nil
}

// MustCalibrate reports whether the entrant's players will take some seconds to measure its model first.
func (e Entrant) MustCalibrate(limits game.Limits) bool {
	return e.Model != nil && limits.IsSelective() && game.CalibrationOf(e.Model.SearchErrors) == nil
}

func searches(g game.Game, newEvaluator func() game.Evaluator, limits game.Limits) game.NewPlayer {
	return func() (game.Player, error) { return game.NewSearch(g, newEvaluator, limits), nil }
}
