package author

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"zenith/cmd/internal/notation"
	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Survey is a game's size, and what random play shows of it.
type Survey struct {
	Roles      []string `json:"roles"`
	Width      int      `json:"width"` // of the board; 0 if there is none
	Height     int      `json:"height"`
	Facts      int      `json:"facts"`
	Moves      int      `json:"moves"`
	Symmetries []string `json:"symmetries"` // the identity is first

	Games     int    `json:"games"`
	Length    Spread `json:"length"`
	Branching Spread `json:"branching"`
	Score     Spread `json:"score"` // of the first role
	Wins      []int  `json:"wins"`  // of each role, if there are two
	Draws     int    `json:"draws"`

	// Verified is the number of positions in which the compiled rules were compared with the interpreter.
	Verified int `json:"verified"`

	Start  []string `json:"-"` // the first position, drawn
	doubts []Finding
	played game.Game // with the kernels that the games have earned it
}

// Spread sums up some numbers.
type Spread struct {
	Min  float64 `json:"min"`
	Mean float64 `json:"mean"`
	Max  float64 `json:"max"`
}

func spreadOf(numbers []float64) Spread {
	return Spread{floats.Min(numbers), stat.Mean(numbers, nil), floats.Max(numbers)}
}

// trial is what one random game showed.
type trial struct {
	branching []float64
	score     float64
	end       game.State
}

// newSurvey plays at least one random game on the compiled rules. It fails where the rules do.
func newSurvey(ctx context.Context, rules *compile.Rules, games int, seed uint64) (*Survey, error) {
	g, err := game.Compile(rules)
	if err != nil {
		return nil, err
	}
	trials, err := harness.MapWith(ctx, games, harness.Workers(0, g.Clone), func(g game.Game, i int) (trial, error) { return try(ctx, g, seed, i) })
	if err != nil {
		return nil, err
	}
	if rules.Theory.Definition(theory.Stuck) != nil { // its author fears states that random games may miss
		if r, err := findStuck(ctx, g); err != nil {
			return nil, withMoves(g, r, err)
		}
	}
	s := &Survey{
		Width: rules.Board.Width, Height: rules.Board.Height, Facts: len(rules.Facts), Symmetries: describeSymmetries(rules),
		Games: games, Wins: []int{}, played: g,
	}
	diagram := explain.NewDiagram(rules, explain.Style{})
	if s.Start = diagram.Lines(rules.Start, explain.Marks{}); diagram.Legend() != "" {
		s.Start = append(s.Start, "    "+diagram.Legend())
	}
	for _, role := range rules.Roles[:rules.Players()] {
		s.Roles = append(s.Roles, role.String())
	}
	s.Moves = len(slices.DeleteFunc(slices.Clone(rules.Moves), theory.Term{}.Equal))
	var lengths, branching, scores []float64
	for _, t := range trials {
		lengths, branching, scores = append(lengths, float64(len(t.branching))), append(branching, t.branching...), append(scores, t.score)
	}
	if len(branching) == 0 {
		return nil, rules.Errorf(theory.Terminal, "the game is over before it begins: terminal/0 holds at the start")
	}
	s.Length, s.Branching, s.Score = spreadOf(lengths), spreadOf(branching), spreadOf(scores)
	if !rules.Solo {
		s.Wins = []int{floats.Count(func(x float64) bool { return x > 0 }, scores), floats.Count(func(x float64) bool { return x < 0 }, scores)}
		s.Draws = games - s.Wins[0] - s.Wins[1]
	}
	return s, s.doubt(rules, trials)
}

// choiceCounter plays at random, and notes how many moves it had at each ply. In a large game, listing them is most of the work.
type choiceCounter struct {
	game.Random
	choices map[int]int
}

func (p choiceCounter) Choose(_ context.Context, r *game.Record) (game.Choice, error) {
	moves := p.Game.Moves(r.Last(), nil)
	p.choices[len(r.Moves)] = len(moves)
	return game.Choice{Move: game.DrawMove(p.Game, r.Last(), moves, p.Rand)}, nil
}

func try(ctx context.Context, g game.Game, seed uint64, number int) (trial, error) {
	rng := harness.Rand(seed, "check", number)
	r, player := game.DrawProblem(g, rng), choiceCounter{game.Random{Game: g, Rand: rng}, map[int]int{}}
	_, err := r.Finish(ctx, g, [compile.Roles]game.Player{player, player})
	if err != nil {
		return trial{}, withMoves(g, r, err)
	}
	payoff, err := g.Payoff(r.Last())
	if g.Rules().Mover(r.Last()) != 0 {
		payoff = -payoff
	}
	t := trial{score: explain.Points(payoff), end: r.Last()}
	for ply, s := range r.States[:len(r.Moves)] {
		choices := player.choices[ply]
		if choices == 0 { // chance moved
			choices = len(g.Moves(s, nil))
		}
		t.branching = append(t.branching, float64(choices))
	}
	return t, err
}

// withMoves adds to a fault of the rules the game that led to it.
func withMoves(g game.Game, r *game.Record, err error) error {
	var fault theory.Fault
	if errors.As(err, &fault) {
		return fault.Errorf("%w%s", fault.Err, howItCame(g, r))
	}
	return err
}

// howItCame gives the moves that show a fault: the whole game, or an endless one until a position repeats.
func howItCame(g game.Game, r *game.Record) string {
	const mostShown = 200
	names := notation.New(g)
	if len(r.Moves) <= mostShown {
		return fmt.Sprintf("; see --position %q in 'zenith theory query'", names.Transcript(r))
	}
	for i, s := range r.States[:mostShown] {
		if before := slices.IndexFunc(r.States, func(t game.State) bool { return slices.Equal(s, t) }); before < i && len(r.Moves) == game.MaxPlies {
			return fmt.Sprintf("; %q leads to the same position as %q. Does next/3 keep the facts that a move leaves alone? If play can go round for ever, count the moves and stop",
				names.Transcript(r.Prefix(i)), names.Transcript(r.Prefix(before)))
		}
	}
	return ""
}

// doubt notes what would leave a discovery little to learn. It compiles what only a discovery would call.
func (s *Survey) doubt(rules *compile.Rules, trials []trial) error {
	note := func(p theory.Predicate, format string, args ...any) {
		var fault theory.Fault
		if errors.As(rules.Errorf(p, format, args...), &fault) {
			s.doubts = append(s.doubts, findings(fault)...)
		}
	}
	if _, err := rules.NewCompiler().Count(features.ProgressQuery(rules.Theory), compile.MaxWork); err != nil {
		return err
	}
	solver, met := rules.NewSolver(), false
	for i := 0; i < len(trials)*rules.Players() && !met; i++ {
		var err error
		if met, err = solver.MeetsGoal(trials[i/rules.Players()].end, i%rules.Players()); err != nil {
			return err
		}
	}
	switch {
	case !rules.Theory.Definition(theory.Payoff).Dynamic:
		note(theory.Payoff, "the game has no outcome: payoff/2 does not depend on the state")
	case s.Draws == s.Games:
		note(theory.Payoff, "the game seems to have no outcome: all %d random games were drawn. A score is the difference of the two payoffs", s.Games)
	case s.Score.Min == s.Score.Max:
		note(theory.Payoff, "the moves seem not to matter: all %d random games gave %s a score of %g", s.Games, s.Roles[0], s.Score.Min)
	}
	switch {
	case !rules.Theory.Definition(theory.Goal).Dynamic:
		note(theory.Goal, "goal/1 does not depend on the state, so no feature can come from it")
	case !rules.Solo && !met:
		note(theory.Goal, "goal/1 held at the end of none of the %d random games", s.Games)
	}
	if s.Branching.Max == 1 {
		note(theory.Legal, "no player ever had a choice of moves")
	}
	return nil
}
