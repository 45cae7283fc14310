package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync/atomic"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// A survey splits a game into Phases of PhaseMoves moves each, by the discs on the board.
const (
	Phases     = 6
	PhaseMoves = 10
)

func phaseOf(p othello.Position) int { return max(0, Phases*PhaseMoves-p.Empties()) / PhaseMoves }

// Survey is what a model makes of many games.
type Survey struct {
	Prediction [Phases]Prediction
	Features   []Correlation // the strongest first
}

// Prediction counts how often a search chose the move that was played. If it rates n moves best
// and one was played, that counts for 1/n.
type Prediction struct {
	Moves   int     // without passes
	Choices int     // those moves that were not forced, nor the first of a game, which are all alike
	Agreed  float64 // of the choices
	Lost    int     // by the choices, in thousandths of a disc
}

// Agreement is the share of the choices that were predicted.
func (p Prediction) Agreement() float64 { return p.Agreed / float64(max(1, p.Choices)) }

// AgreementOnAll counts the moves that were no choice as predicted.
func (p Prediction) AgreementOnAll() float64 {
	return (p.Agreed + float64(p.Moves-p.Choices)) / float64(max(1, p.Moves))
}

// MeanLoss is the discs that a choice lost on average.
func (p Prediction) MeanLoss() float64 {
	return float64(p.Lost) / othello.Disc / float64(max(1, p.Choices))
}

func (p *Prediction) add(q Prediction) {
	*p = Prediction{p.Moves + q.Moves, p.Choices + q.Choices, p.Agreed + q.Agreed, p.Lost + q.Lost}
}

// Total adds up the phases.
func (s *Survey) Total() (total Prediction) {
	for _, p := range s.Prediction {
		total.add(p)
	}
	return total
}

// Correlation is Pearson's r, in each phase, between a feature and the result for the side to move:
// 1 for a win, 0 for a draw, -1 for a loss. The feature is taken as the mover's value less its
// opponent's, or as the mover's alone if the two never differ. Where nothing varies, r is NaN.
type Correlation struct {
	*features.Feature
	R [Phases]float64
}

func (c Correlation) strength() (sum float64) {
	for _, r := range c.R {
		if !math.IsNaN(r) {
			sum += math.Abs(r)
		}
	}
	return sum
}

// moments are the sums that give a correlation.
type moments struct{ n, x, y, xx, yy, xy float64 }

func (m *moments) add(o moments) {
	*m = moments{m.n + o.n, m.x + o.x, m.y + o.y, m.xx + o.xx, m.yy + o.yy, m.xy + o.xy}
}

func (m *moments) observe(x, y float64) { m.add(moments{1, x, y, x * x, y * y, x * y}) }

func (m moments) correlation() float64 {
	const roundingError = 1e-9
	spreadX, spreadY := m.n*m.xx-m.x*m.x, m.n*m.yy-m.y*m.y
	if spreadX <= roundingError*m.n*m.xx || spreadY <= 0 {
		return math.NaN()
	}
	return (m.n*m.xy - m.x*m.y) / math.Sqrt(spreadX*spreadY)
}

// tally is a survey of some of the games.
type tally struct {
	prediction [Phases]Prediction
	lead, own  [][Phases]moments // by feature
}

func newTally(features int) *tally {
	return &tally{lead: make([][Phases]moments, features), own: make([][Phases]moments, features)}
}

func (t *tally) add(other *tally) {
	for phase := range Phases {
		t.prediction[phase].add(other.prediction[phase])
		for i := range t.lead {
			t.lead[i][phase].add(other.lead[i][phase])
			t.own[i][phase].add(other.own[i][phase])
		}
	}
}

// Survey predicts the moves of all the games, and correlates the model's active features and those
// with a known name over the finished ones. If done is not nil, it is told how many games are done.
func (a *Analyst) Survey(ctx context.Context, games []gamefile.Game, done func(games int)) (*Survey, error) {
	const gamesAtOnce = 32
	list := slices.DeleteFunc(slices.Clone(a.model.Features), func(f *features.Feature) bool { return !f.Active() && f.KnownAs == "" })
	total := newTally(len(list))
	var surveyed atomic.Int64
	for parts := range slices.Chunk(slices.Collect(slices.Chunk(games, gamesAtOnce)), 256) {
		tallies, err := harness.MapWith(ctx, len(parts), a.workers, func(w *worker, i int) (*tally, error) {
			t := newTally(len(list))
			for k := range parts[i] {
				if err := a.predict(ctx, w, &parts[i][k], t); err != nil {
					return nil, err
				}
				if done != nil {
					done(int(surveyed.Add(1)))
				}
			}
			return t, a.correlate(ctx, w, list, parts[i], t)
		})
		if err != nil {
			return nil, err
		}
		for _, t := range tallies {
			total.add(t)
		}
	}
	s := &Survey{Prediction: total.prediction}
	for i, f := range list {
		c, sums := Correlation{Feature: f}, total.lead[i]
		if !slices.ContainsFunc(sums[:], func(m moments) bool { return m.xx > 0 }) {
			sums = total.own[i]
		}
		for phase, m := range sums {
			c.R[phase] = m.correlation()
		}
		s.Features = append(s.Features, c)
	}
	slices.SortStableFunc(s.Features, func(a, b Correlation) int { return cmp.Compare(b.strength(), a.strength()) })
	return s, nil
}

func (a *Analyst) predict(ctx context.Context, w *worker, g *gamefile.Game, t *tally) error {
	for p, move := range g.Turns() {
		if move == othello.Pass {
			continue
		}
		counts := &t.prediction[phaseOf(p)]
		if counts.Moves++; p.Moves() == move.Bit() || p == othello.Start() {
			continue
		}
		results, err := w.searcher.ScoreMoves(ctx, p, a.limits)
		if err != nil {
			return err
		}
		best, played := results[0].Score, resultOf(results, move).Score
		if counts.Choices, counts.Lost = counts.Choices+1, counts.Lost+best-played; played == best {
			tied := slices.DeleteFunc(results, func(r othello.Result) bool { return r.Score < best })
			counts.Agreed += 1 / float64(len(tied))
		}
	}
	return nil
}

func (a *Analyst) correlate(ctx context.Context, w *worker, list []*features.Feature, games []gamefile.Game, t *tally) (err error) {
	var states []game.State
	var results []float64
	for _, g := range games {
		if !g.Finished() {
			continue
		}
		for p, move := range g.Turns() {
			if move != othello.Pass {
				states, results = append(states, a.game.State(p)), append(results, float64(cmp.Compare(g.Lead(p.Mover), 0)))
			}
		}
	}
	if len(states) == 0 {
		return nil
	}
	if w.meter == nil {
		if w.meter, err = features.NewMeter(a.model.Rules, list); err != nil {
			return err
		}
	}
	readings, err := w.meter.Read(ctx, states)
	for n, r := range readings {
		phase := phaseOf(a.game.Position(states[n]))
		for i, count := range r.Counts {
			own, other := list[i].Clause.Shape.Of(count.Own), list[i].Clause.Shape.Of(count.Other)
			t.lead[i][phase].observe(own-other, results[n])
			t.own[i][phase].observe(own, results[n])
		}
	}
	return err
}
