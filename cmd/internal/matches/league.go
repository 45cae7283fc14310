package matches

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distuv"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/players"
	"zenith/internal/harness"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Pairing is the match between two of a round robin's entrants.
type Pairing struct {
	First, Second int
	Result
}

// RoundRobin plays a match between each two of some entrants, all from the same openings.
// The match's own Entrants are ignored.
func RoundRobin(ctx context.Context, a *arena.Arena, entrants []players.Entrant, m Match) ([]Pairing, error) {
	makers := make([]game.NewPlayer, len(entrants))
	for i, entrant := range entrants {
		var err error
		if makers[i], err = m.playersOf(ctx, a, entrant, i); err == nil && len(entrants) > 2 { // no match is played in vain
			err = players.TryOut(makers[i])
		}
		if err != nil {
			return nil, err
		}
	}
	var pairings []Pairing
	played, before := m.Played, 0
	if played != nil {
		m.Played = func(games int) { played(before + games) }
	}
	for first := range entrants {
		for second := first + 1; second < len(entrants); second++ {
			result, err := m.play(ctx, a.Game, [compile.Roles]game.NewPlayer{makers[first], makers[second]})
			if err != nil {
				return nil, err
			}
			pairings, before = append(pairings, Pairing{first, second, result}), before+result.Games
		}
	}
	return pairings, nil
}

// Standing is how one entrant did in a round robin.
type Standing struct {
	Player   string           `json:"player"`
	Elo      harness.Estimate `json:"elo"`
	Score    float64          `json:"score"`
	Thinking float64          `json:"thinking_seconds"` // the mean of its matches' means
}

// Standings ranks a round robin's entrants, the best first.
func Standings(entrants []players.Entrant, pairings []Pairing) []Standing {
	standings, each := make([]Standing, len(entrants)), 1/float64(len(entrants)-1)
	for i, rating := range elo(len(entrants), pairings) {
		standings[i] = Standing{Player: entrants[i].Name, Elo: rating}
	}
	for _, p := range pairings {
		first, second := &standings[p.First], &standings[p.Second]
		first.Score, second.Score = first.Score+each*p.Score.Mean, second.Score+each*(1-p.Score.Mean)
		first.Thinking, second.Thinking = first.Thinking+each*p.Thinking[0], second.Thinking+each*p.Thinking[1]
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Elo.Mean, a.Elo.Mean) })
	return standings
}

// elo returns the ratings under which a round robin's results are likeliest, with a mean of zero.
// Each pair is given one more game, drawn, so that a player who won every game has a finite rating.
// The intervals come from the curvature of the likelihood.
func elo(entrants int, pairings []Pairing) []harness.Estimate {
	const steps, eloScale = 50, 400 / math.Ln10
	ratings := mat.NewVecDense(entrants, nil)
	var covariance mat.Dense
	for range steps { // of Newton's method
		// Adding one to every entry of the curvature pins the mean, which the games leave free.
		slope, curvature := mat.NewVecDense(entrants, nil), mat.NewDense(entrants, entrants, nil)
		curvature.Apply(func(int, int, float64) float64 { return 1 }, curvature)
		for _, p := range pairings {
			games, points := float64(p.Games)+1, float64(p.Wins)+float64(p.Draws+1)/2
			expected := 1 / (1 + math.Exp(ratings.AtVec(p.Second)-ratings.AtVec(p.First)))
			sides := mat.NewVecDense(entrants, nil)
			sides.SetVec(p.First, 1)
			sides.SetVec(p.Second, -1)
			slope.AddScaledVec(slope, points-games*expected, sides)
			curvature.RankOne(curvature, games*expected*(1-expected), sides, sides)
		}
		_ = covariance.Inverse(curvature) // every two have met, so it is positive definite
		slope.MulVec(&covariance, mat.VecDenseCopyOf(slope))
		ratings.AddScaledVec(ratings, 1/max(1, slope.Norm(math.Inf(1))), slope)
	}
	estimates := make([]harness.Estimate, entrants)
	for i := range estimates {
		mean := eloScale * ratings.AtVec(i)
		half := eloScale * distuv.UnitNormal.Quantile(0.975) * math.Sqrt(covariance.At(i, i)-1/float64(entrants*entrants))
		estimates[i] = harness.Estimate{Mean: mean, Low: mean - half, High: mean + half}
	}
	return estimates
}
