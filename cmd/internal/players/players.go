// Package players makes players from their names: models, baselines and other programs.
package players

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/mattn/go-shellwords"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
	"zenith/features/discover"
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

// Entrant is a player as a user names it: a model, a baseline, or a GTP command line.
type Entrant struct {
	Name  string
	Model *models.Model // nil for the others
	// Evaluators, if set, makes the player minimax with these.
	Evaluators func() game.Evaluator

	tree *game.MCTS   // the limits of a Monte Carlo player
	Home *arena.Arena // of the model's own rules
}

// NewEntrant reads the model that a name stands for, or checks that it is another kind of player.
func NewEntrant(name string) (Entrant, error) {
	switch lower := strings.ToLower(name); {
	case lower == Random || lower == Greedy || lower == Weighted:
		return Entrant{Name: lower}, nil
	case lower == MCTS || strings.HasPrefix(lower, MCTS+":"):
		return mctsEntrant(lower)
	case lower == builtin.Name || isModel(name):
		m, err := models.Load(name)
		if err != nil {
			return Entrant{}, err
		}
		return ForModel(m)
	}
	words, err := shellwords.Parse(name)
	if err == nil && len(words) > 0 {
		if _, err = exec.LookPath(words[0]); err == nil {
			return Entrant{Name: name}, nil
		}
	}
	return Entrant{}, fmt.Errorf("%q is not a model, a program that can be run, or one of %s, %s, %s, %s and %s", name, builtin.Name, Random, Greedy, Weighted, MCTS)
}

// isModel tells a folder or a file to read from a program to run.
func isModel(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || info.Mode()&0o111 == 0 || strings.EqualFold(filepath.Ext(path), ".pl"))
}

// ForModel returns the entrant that searches with a model.
func ForModel(m *models.Model) (Entrant, error) {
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
// The seed is the random player's, and ctx can stop a GTP engine from starting.
func Players(ctx context.Context, a *arena.Arena, e Entrant, limits game.Limits, seed uint64) (game.NewPlayer, error) {
	switch {
	case e.Evaluators != nil:
		return func() (game.Player, error) { return game.NewMinimax(a.Game.Clone(), e.Evaluators(), limits), nil }, nil
	case e.Model != nil && !a.SameRules(e.Home):
		return nil, fmt.Errorf("%s plays by other rules than those of %s", e.Name, a.Rules().Theory.Name)
	case e.tree != nil:
		return mctsPlayers(a, *e.tree, limits, seed)
	case e.Model == nil && e.Name == Random:
		return func() (game.Player, error) { return randomPlayer{a.Game.Clone(), seed}, nil }, nil
	case e.Model == nil && e.Name != Greedy && e.Name != Weighted:
		return func() (game.Player, error) { return startEngine(ctx, e.Name, a.Bitboards) }, a.RequireStandard("a GTP engine")
	case a.Standard():
		return bitboardPlayers(ctx, a, e, limits)
	case e.Model != nil:
		return discover.Minimax(a.Game)(e.Model.Model, limits)
	case e.Name == Greedy && a.Rules().Solo:
		return greedySolvers(a, limits), nil
	case e.Name == Greedy:
		eval, err := newMaterial(ctx, a.Game)
		return func() (game.Player, error) { return game.NewMinimax(a.Game.Clone(), eval, limits), nil }, err
	default:
		return nil, a.RequireStandard("the weighted baseline")
	}
}

func bitboardPlayers(ctx context.Context, a *arena.Arena, e Entrant, limits game.Limits) (game.NewPlayer, error) {
	newEvaluator, err := e.evaluators()
	if err != nil {
		return nil, err
	}
	calibration := e.storedCalibration()
	if e.MustCalibrate(limits) {
		if calibration, err = calibrate(ctx, newEvaluator, 0); err != nil {
			return nil, err
		}
	}
	return func() (game.Player, error) {
		return othello.Player{Game: a.Bitboards, Searcher: othello.NewSearcher(newEvaluator, calibration), Limits: limits}, nil
	}, nil
}

func (e Entrant) evaluators() (func() othello.Evaluator, error) {
	switch {
	case e.Model != nil:
		return e.Home.Bitboards.Evaluators(e.Model.Model)
	case e.Name == Greedy:
		return othello.Greedy, nil
	default:
		return othello.WeightedSquares, nil
	}
}
