package experiment

import (
	"cmp"
	"context"
	"fmt"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/players"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// matchDepth is how far every player of a match looks. None solves endings.
const matchDepth = 2

func (l *lab) baseline() string {
	if l.arena.Standard() {
		return players.Weighted
	}
	return players.Greedy
}

// home is the rules that an arm learns by. If they are not the experiment's own, both have a layout.
type home struct {
	*arena.Arena
	own, common *othello.Layout
}

func (l *lab) homeOf(a arm) (h home, err error) {
	if a.theory == "" {
		return home{Arena: l.arena}, nil
	}
	if h.Arena, err = arena.Open(a.theory); err != nil {
		return h, err
	}
	for _, rules := range []*compile.Rules{h.Rules(), l.arena.Rules()} {
		if !arena.ResemblesOthello(rules) {
			return h, fmt.Errorf("%s does not have Othello's board and first discs, so the models cannot be compared", rules.Theory.Name)
		}
	}
	if h.own, err = othello.NewLayout(h.Rules()); err == nil {
		h.common, err = othello.NewLayout(l.arena.Rules())
	}
	return h, err
}

// abroad lets the evaluators of a home's states score those of the experiment's own rules.
func (h home) abroad(evaluators func() game.Evaluator) func() game.Evaluator {
	if h.own == nil {
		return evaluators
	}
	return func() game.Evaluator { return visitor{h, evaluators()} }
}

type visitor struct {
	home
	evaluator game.Evaluator
}

func (v visitor) Score(s game.State) int { return v.evaluator.Score(v.own.State(v.common.Position(s))) }

// testGame is a game that no arm learns from.
type testGame struct {
	states []game.State
	result int // for the first role
}

// prepare makes what every trial is measured against, once.
func (l *lab) prepare(ctx context.Context) error {
	if l.rival != nil {
		return nil
	}
	m, err := l.defaultModel(ctx, rivalSeed)
	if err != nil {
		return err
	}
	if l.rival, err = m.Evaluators(); err != nil {
		return err
	}
	newPlayer, err := players.Players(ctx, l.arena, players.Entrant{Name: l.baseline()}, game.Limits{Depth: matchDepth, Threads: 1}, 0)
	if err != nil {
		return err
	}
	player, err := newPlayer()
	g := l.arena.Game.Clone()
	for i := 0; i < l.MatchGames && err == nil; i++ {
		var random *game.Record
		if random, err = game.RandomGame(ctx, g, harness.Rand(0, "test game", i)); err == nil {
			r, test := random.Prefix(len(random.Moves)/4), testGame{}
			test.result, err = r.Finish(ctx, g, [compile.Roles]game.Player{player, player})
			test.states = r.States[:len(r.Moves)]
			l.test = append(l.test, test)
		}
	}
	return err
}

func (l *lab) measure(ctx context.Context, t *Trial, evaluators func() game.Evaluator) error {
	opening, err := matches.UsualOpening(ctx, l.arena)
	if err != nil {
		return err
	}
	score := func(opponent players.Entrant) (float64, error) {
		result, err := matches.Play(ctx, l.arena, matches.Match{
			Entrants: [2]players.Entrant{{Name: "the trial", Evaluators: evaluators}, opponent},
			Games:    l.MatchGames, OpeningMoves: opening, Seed: t.Seed,
			Limits: game.Limits{Depth: matchDepth}, Threads: l.Threads,
		})
		return result.Score.Mean, err
	}
	if t.Baseline, err = score(players.Entrant{Name: l.baseline()}); err == nil {
		t.Rival, err = score(players.Entrant{Name: "the rival", Evaluators: l.rival})
	}
	t.Accuracy = accuracy(l.arena.Rules(), l.test, evaluators())
	return err
}

// accuracy is the share of the pairs of positions, from two test games after as many moves, that an
// evaluator puts in the order of their games' results. A tie counts half. Each game meets the next few.
func accuracy(rules *compile.Rules, games []testGame, e game.Evaluator) float64 {
	const partners = 25
	scores := make([][]int, len(games))
	for i, g := range games {
		for _, s := range g.states {
			scores[i] = append(scores[i], e.Score(s)*(1-2*rules.Mover(s)))
		}
	}
	agreement, pairs := 0, 0
	for i := range games {
		for k := i + 1; k < min(len(games), i+1+partners); k++ {
			truth := cmp.Compare(games[i].result, games[k].result)
			for ply := 1; truth != 0 && ply < min(len(scores[i]), len(scores[k])); ply++ {
				agreement += truth * cmp.Compare(scores[i][ply], scores[k][ply])
				pairs++
			}
		}
	}
	return 0.5 + 0.5*float64(agreement)/float64(max(1, pairs))
}
