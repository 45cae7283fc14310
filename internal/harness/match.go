package harness

import "slices"

// MatchResult is a match as its first player sees it.
type MatchResult struct {
	Games  int      `json:"games"`
	Wins   int      `json:"wins"`
	Draws  int      `json:"draws"`
	Losses int      `json:"losses"`
	Score  Estimate `json:"score"`  // a win counts 1 and a draw ½
	Margin Estimate `json:"margin"` // in the game's own units
}

// Tally sums up the margins by which a match's first player won its games, negative where it lost.
// No margin is further from zero than bound. The games of one opening lie together, and are not
// independent, so the intervals count them as one sample.
func Tally(margins []float64, gamesOfAnOpening int, bound float64) MatchResult {
	result := MatchResult{Games: len(margins)}
	var scores, means []float64
	for games := range slices.Chunk(margins, gamesOfAnOpening) {
		var score, sum float64
		for _, margin := range games {
			switch sum += margin; {
			case margin > 0:
				result.Wins++
				score++
			case margin < 0:
				result.Losses++
			default:
				result.Draws++
				score += 0.5
			}
		}
		scores, means = append(scores, score/float64(len(games))), append(means, sum/float64(len(games)))
	}
	result.Score, result.Margin = Share(scores), BoundedMean(means, bound)
	return result
}
