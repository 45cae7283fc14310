package explain

import (
	"context"
	"slices"
	"sync"

	"zenith/features"
	"zenith/features/engine"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Guide tells a player what a model's features are worth, and where and when. A weight matters only
// as often as its case arises, so the guide reads the weights against a sample of the model's own
// games, which it plays when they are first needed. Goroutines may share it.
type Guide struct {
	*Glossary
	Sides [compile.Roles]string // what the roles are called

	game    game.Game
	diagram *Diagram
	sample  func() ([]game.State, error)
	scores  func() ([]int, error)       // of the sample, by the readable model
	tables  map[*features.Model]*tables // of the model and of its readable one
}

// NewGuide takes g for its own use. If states are given, they serve as the sample.
func NewGuide(ctx context.Context, m *features.Model, g game.Game, states []game.State) (*Guide, error) {
	if _, err := m.Readable(); err != nil {
		return nil, err
	}
	guide := &Guide{Glossary: NewGlossary(m), game: g, diagram: NewDiagram(m.Rules, Style{})}
	for role, name := range m.Rules.Roles {
		guide.Sides[role] = name.String()
	}
	guide.sample = sync.OnceValues(func() ([]game.State, error) {
		if len(states) > 0 {
			return states, nil
		}
		return playedStates(ctx, m, g)
	})
	guide.scores = sync.OnceValues(func() ([]int, error) {
		active := guide.readable.Active()
		readings, err := guide.read(ctx, active...)
		scores := make([]int, len(readings))
		for i, r := range readings {
			scores[i] = guide.readable.Score(active, r)
		}
		return scores, err
	})
	guide.tables = map[*features.Model]*tables{m: newTables(ctx, m, guide.sample), guide.readable: newTables(ctx, guide.readable, guide.sample)}
	return guide, nil
}

// The size of a sample of games, and how it is played.
const (
	sampleGames       = 300
	sampleMoves       = 200_000 // the legal moves, over all its states, at which it stops sooner
	samplePlies       = 300     // at which a game is cut short
	sampleRandomMoves = 0.15
)

// playedStates returns the states in which a player is to move, from games that a model plays at one
// ply with some random moves.
func playedStates(ctx context.Context, m *features.Model, g game.Game) ([]game.State, error) {
	e, err := engine.New(g, m)
	if err != nil {
		return nil, err
	}
	var states []game.State
	rng := harness.Rand(0, "configurations", 0)
	usual, err := e.Players(game.Limits{Depth: 1, Threads: 1})()
	if err != nil {
		return nil, err
	}
	player := erratic{usual, game.Random{Game: g, Rand: rng}}
	for games, moves := 0, 0; games < sampleGames && moves < sampleMoves; games++ {
		record := game.DrawProblem(g, rng)
		for len(record.Moves) < samplePlies {
			if err := record.Roll(g); err != nil {
				return nil, err
			}
			legal := len(g.Moves(record.Last(), nil))
			if legal == 0 {
				break
			}
			states, moves = append(states, record.Last()), moves+legal
			choice, err := player.Choose(ctx, record)
			if err == nil {
				err = record.Play(g, choice.Move)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	if len(states) == 0 {
		return []game.State{m.Rules.Start}, nil
	}
	return states, nil
}

// erratic is a player that sometimes moves at random.
type erratic struct {
	usual  game.Player
	random game.Random
}

func (e erratic) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	if e.random.Rand.Float64() < sampleRandomMoves {
		return e.random.Choose(ctx, r)
	}
	return e.usual.Choose(ctx, r)
}

// Sample returns the states against which the guide reads the weights.
func (g *Guide) Sample() ([]game.State, error) { return g.sample() }

// read counts some features in some states.
func read(ctx context.Context, rules *compile.Rules, states []game.State, list ...*features.Feature) ([]features.Reading, error) {
	meter, err := features.NewMeter(rules, list)
	if err != nil {
		return nil, err
	}
	return meter.Read(ctx, states)
}

// read counts some features in the sample.
func (g *Guide) read(ctx context.Context, list ...*features.Feature) ([]features.Reading, error) {
	states, err := g.sample()
	if err != nil {
		return nil, err
	}
	return read(ctx, g.model.Rules, states, list...)
}

// Example returns a state in which a feature counts something for the player to move. It tries the
// sample and then random games, and reports false if it had to settle for one with nothing to count.
func (g *Guide) Example(ctx context.Context, f *features.Feature) (game.State, bool, error) {
	const rounds, gamesInRound = 20, 50
	states, err := g.sample()
	if err != nil {
		return nil, false, err
	}
	plain := states[len(states)/2]
	meter, err := features.NewMeter(g.model.Rules, []*features.Feature{{Name: f.Name, Clause: f.Clause}})
	for round, played := 0, g.game.Clone(); err == nil && round <= rounds; round++ {
		var readings []features.Reading
		if readings, err = meter.Read(ctx, states); err != nil {
			break
		}
		if at := typical(f, readings); at >= 0 {
			return states[at], true, nil
		}
		states = nil
		for i := 0; err == nil && i < gamesInRound; i++ {
			var record *game.Record
			if record, err = game.RandomGame(ctx, played, harness.Rand(0, "example", round*gamesInRound+i)); err == nil {
				states = append(states, record.States...)
			}
		}
	}
	return plain, false, err
}

// typical picks, among the readings in which there is something to count, one from the middle of a
// game. It prefers those in which the mover has something, and then those in which both sides have.
func typical(f *features.Feature, readings []features.Reading) int {
	counts := func(n int) bool { return f.Clause.Cells() != nil || f.Clause.Shape.Of(n) > 0 }
	for _, suits := range []func(features.Sided) bool{
		func(n features.Sided) bool { return counts(n.Own) && counts(n.Other) },
		func(n features.Sided) bool { return counts(n.Own) },
		func(n features.Sided) bool { return counts(n.Other) },
	} {
		var found []int
		for i, r := range readings {
			if suits(r.Counts[0]) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			slices.SortStableFunc(found, func(a, b int) int { return readings[a].Progress - readings[b].Progress })
			return found[len(found)/2]
		}
	}
	return -1
}

// Units says how to read the numbers and the cells of a verdict.
func (g *Guide) Units() string {
	if said := g.diagram.look.Text(Say, theory.Make("worths")); said != "" {
		return said
	}
	rules, text := g.model.Rules, "Worths are in points of payoff."
	if rules.Symmetries.Len() == 1 || len(rules.Board.Cells) == 0 {
		return text
	}
	if text += " A cell stands for its mirror images too"; areMirrored(features.NewCellKinds(rules, features.Shape{Kind: features.RoleMap})) {
		text += ", and is named as " + g.Sides[rules.Mover(rules.Start)] + " sees it"
	}
	return text + "."
}
