package othello

import (
	"context"
	"math/rand/v2"

	"zenith/theory/game"
)

// Limits says how far to search. A pass is not a ply, and Exact counts empty squares.
type Limits = game.Limits

// Calibration holds the errors with which an evaluator's shallow searches predict its deep ones.
type Calibration = game.Calibration

// Result is a move and its score.
type Result struct {
	Move  Square // Pass if there is no other, or the game is over
	Score int    // for the side to move, in thousandths of a disc
	Depth int    // in plies; the number of empties if the search reached the end
	Exact bool   // whether Score is the outcome of perfect play
	Nodes int    // of the whole search
}

func resultOf(c game.Choice) Result {
	if c.Move == game.NoMove {
		c.Move = game.Move(Pass)
	}
	return Result{Square(c.Move), c.Score, c.Depth, c.Exact, c.Nodes}
}

func resultsOf(choices []game.Choice) []Result {
	results := make([]Result, len(choices))
	for i, choice := range choices {
		results[i] = resultOf(choice)
	}
	return results
}

// Searcher is game.Minimax for a caller who has positions in place of states. It is cheap to call
// again and again, but serves one caller at a time.
type Searcher struct {
	game    Game
	minimax *game.Minimax
}

// NewSearcher returns a searcher that calls newEvaluator once for each thread.
// With a nil calibration, no score rests on a prediction.
func NewSearcher(newEvaluator func() Evaluator, calibration *Calibration) *Searcher {
	m := plainGame.newMinimax(newEvaluator)
	m.SetCalibration(calibration)
	return plainGame.Searcher(m)
}

// Searcher returns the face of a search of this game.
func (g Game) Searcher(m *game.Minimax) *Searcher { return &Searcher{g, m} }

func (g Game) newMinimax(newEvaluator func() Evaluator) *game.Minimax {
	return game.NewSearch(g, g.StateEvaluators(newEvaluator), Limits{})
}

func (s *Searcher) record(p Position) *game.Record {
	return &game.Record{States: []game.State{s.game.State(p)}}
}

// Search returns the best move. If ctx ends first, it returns the best so far with ctx's error.
func (s *Searcher) Search(ctx context.Context, p Position, limits Limits) (Result, error) {
	choice, err := s.minimax.Search(ctx, s.record(p), limits)
	return resultOf(choice), err
}

// ScoreMoves is Search with a true score for every legal move. The best comes first.
func (s *Searcher) ScoreMoves(ctx context.Context, p Position, limits Limits) ([]Result, error) {
	choices, err := s.minimax.ScoreMoves(ctx, s.record(p), limits)
	return resultsOf(choices), err
}

// Calibrate is game.Calibrate for an evaluator of boards.
func Calibrate(ctx context.Context, newEvaluator func() Evaluator, seed uint64, games, threads int) (*Calibration, error) {
	start := func(*rand.Rand) *game.Record { return &game.Record{States: []game.State{plainGame.State(Start())}} }
	return game.Calibrate(ctx, func() *game.Minimax { return plainGame.newMinimax(newEvaluator) }, start, seed, games, threads)
}
