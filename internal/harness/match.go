package harness

import "context"

// Pairing is one game of a match. Each opening is played twice, with the colours swapped.
type Pairing struct {
	Opening int  // which opening, from 0
	Swapped bool // whether the match's first player takes the second colour
}

// MatchResult is a match as its first player sees it.
type MatchResult struct {
	Games  int      `json:"games"`
	Wins   int      `json:"wins"`
	Draws  int      `json:"draws"`
	Losses int      `json:"losses"`
	Score  Estimate `json:"score"`  // a win counts 1 and a draw ½
	Margin Estimate `json:"margin"` // in the game's own units
}

// Match plays games, rounded up to an even number, with one goroutine for each worker.
// play returns the margin by which the match's first player won, negative if it lost.
// The two games of an opening are not independent, so the intervals count them as one sample.
func Match[W any](ctx context.Context, games int, workers []W, play func(worker W, game Pairing) (float64, error)) (MatchResult, error) {
	pairs := (games + 1) / 2
	outcomes, err := MapWith(ctx, 2*pairs, workers, func(worker W, index int) (float64, error) {
		return play(worker, Pairing{Opening: index / 2, Swapped: index%2 == 1})
	})
	if err != nil {
		return MatchResult{}, err
	}
	result := MatchResult{Games: len(outcomes)}
	scores, margins := make([]float64, pairs), make([]float64, pairs)
	for index, margin := range outcomes {
		margins[index/2] += margin / 2
		switch {
		case margin > 0:
			result.Wins++
			scores[index/2] += 0.5
		case margin < 0:
			result.Losses++
		default:
			result.Draws++
			scores[index/2] += 0.25
		}
	}
	result.Score, result.Margin = Share(scores), Mean(margins)
	return result, nil
}
