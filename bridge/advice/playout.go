package advice

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zenith/bridge"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

// A play-out finds what a card is worth to a player who must go on without seeing the hidden hands.
// It plays all the layouts side by side. The other players see everything and never err, while the
// chooser must play the same card in all the layouts in which the play has looked the same.

// The number of layouts in a play-out. With too few, the first cards played tell them all apart.
const (
	leastPlayedOut = 24
	mostPlayedOut  = 128
)

// mostPlayOutEffort bounds a play-out's memory, since it keeps a solver's table for every layout.
const mostPlayOutEffort = 8

// table is one layout in a play-out.
type table struct {
	view   bridge.View
	solver *solver.Solver
	weight float64
	tricks int // declarer's, double dummy from here
}

type playOut struct {
	aim     *aim
	chooser bridge.Seat
	seen    bridge.Cards // the cards of the hands that the chooser sees
}

func newPlayOut(view *bridge.View, a *aim) playOut {
	return playOut{aim: a, chooser: view.Chooser(), seen: view.Hands.Cards()}
}

// after returns declarer's double-dummy tricks after a card.
func (t *table) after(card bridge.Card) int {
	next := t.view
	next.MustPlay(card)
	if t.view.Declaring() {
		return t.solver.TricksWithin(&next, t.tricks, 0, t.tricks)
	}
	return t.solver.TricksWithin(&next, t.tricks, t.tricks, bridge.Tricks)
}

// finish plays on at tables that the chooser cannot tell apart, and leaves each one's result in its tricks.
func (p *playOut) finish(tables []*table) {
	if len(tables) < 2 || tables[0].view.Over() {
		return // with one layout left there is nothing to guess
	}
	if tables[0].view.Chooser() == p.chooser {
		p.guess(tables)
		p.finish(tables)
		return
	}
	alike := map[appearance][]*table{}
	for _, t := range tables {
		card := t.solver.LowestBest(&t.view, t.tricks)
		look := p.appearanceOf(&t.view, card)
		t.view.MustPlay(card)
		alike[look] = append(alike[look], t)
	}
	for _, group := range alike { // in any order, since they share nothing
		p.finish(group)
	}
}

// guess plays the one card that does best over all the tables.
func (p *playOut) guess(tables []*table) {
	// Of cards that do alike, a leader plays the highest, which may tell how a suit lies, and others the lowest.
	view := &tables[0].view
	cards := slices.SortedStableFunc(view.Distinct(view.Legal()).All(), func(a, b bridge.Card) int { return cmp.Compare(b.Rank(), a.Rank()) })
	if len(view.Trick()) > 0 {
		slices.Reverse(cards)
	}
	best, leastLoss := cards[0], math.Inf(1)
	bestTricks, tricks := make([]int, len(tables)), make([]int, len(tables))
	for _, card := range cards {
		loss := 0.0
		for i := 0; i < len(tables) && loss < leastLoss; i++ {
			if tricks[i] = tables[i].tricks; len(cards) > 1 {
				tricks[i] = tables[i].after(card)
			}
			loss += tables[i].weight * (p.aim.worth[tables[i].tricks] - p.aim.worth[tricks[i]])
		}
		if loss < leastLoss {
			best, leastLoss, bestTricks, tricks = card, loss, tricks, bestTricks
		}
	}
	for i, t := range tables {
		t.view.MustPlay(best)
		t.tricks = bestTricks[i]
	}
}

// appearance is what the chooser notices of a card. Small cards look alike, or else their spots
// would single out each layout of a small sample, as they could not among all the possible ones.
type appearance struct {
	suit    bridge.Suit
	honour  bridge.Rank // Two for any card below the jack
	beaten  int         // by how many of the cards that the chooser sees, up to four
	winning bool
}

func (p *playOut) appearanceOf(view *bridge.View, card bridge.Card) appearance {
	look, trick := appearance{suit: card.Suit()}, view.Trick()
	if card.Rank() >= bridge.Jack {
		look.honour = card.Rank()
	}
	if len(trick) == 0 || card.Beats(bridge.Winner(trick, view.Contract.Strain).Card, view.Contract.Strain) {
		look.winning, look.beaten = true, min((p.seen&card.Above()).Len(), 4)
	}
	return look
}

// playedOut is declarer's tricks in each layout after one run, and the work of finding them.
type playedOut struct {
	tricks []int
	work   int
}

func (s *search) playOut(run, layouts int) (played playedOut) {
	tables := make([]*table, layouts)
	for i := range tables {
		tables[i] = &table{view: *s.open(s.layouts[i]), solver: solver.New(), weight: s.solved[i].weight, tricks: s.solved[i].tricks[run]}
		tables[i].view.MustPlay(s.runs[run].usual)
	}
	p := newPlayOut(s.view, &s.aim)
	p.finish(tables)
	for _, t := range tables {
		played.tricks, played.work = append(played.tricks, t.tricks), played.work+t.solver.Work()
	}
	return played
}

// layoutsToPlayOut returns how many layouts the work allows in a play-out, judging by those solved so far.
func (s *search) layoutsToPlayOut() int {
	if len(s.view.Plays()) == 0 { // dummy would tell them all apart
		return 0
	}
	const usualRuns = 3
	limits := Search{Effort: min(s.Effort, mostPlayOutEffort)}
	return min(limits.scaled(playOutWork)/usualRuns/s.workPerLayout(), limits.scaled(mostPlayedOut))
}

// playOutTheBest plays out the chosen run and, if it leaves a guess, the rivals that might then be
// better. It corrects their options, and returns the run to advise.
func (s *search) playOutTheBest(ctx context.Context, chosen int, options []Option) (int, error) {
	layouts := min(s.layoutsToPlayOut(), len(s.solved))
	if layouts < leastPlayedOut {
		return chosen, nil
	}
	honest := make(results, layouts)
	for i := range honest {
		honest[i] = result{s.solved[i].weight, slices.Clone(s.solved[i].tricks)}
	}
	correct := func(run int, played playedOut) {
		o := &options[run]
		for i, tricks := range played.tricks {
			if hoped, share := honest[i].tricks[run], honest[i].weight/honest.weight(); tricks != hoped {
				honest[i].tricks[run] = tricks
				s.aim.credit(o, hoped, -share)
				s.aim.credit(o, tricks, share)
			}
		}
		o.Chance, o.PlayedOut = max(o.Chance, 0), true
	}
	first := s.playOut(chosen, layouts)
	correct(chosen, first)

	rivals := s.rivals(chosen, options, honest)
	rivals = rivals[:min(len(rivals), max(s.scaled(playOutWork)/(first.work+1)-1, 1))]
	played, err := harness.Map(ctx, len(rivals), s.Threads, func(i int) (playedOut, error) { return s.playOut(rivals[i], layouts), nil })
	if err != nil {
		return 0, err
	}
	best := chosen
	for i, rival := range rivals {
		correct(rival, played[i])
		if s.clearlyBetter(rival, chosen, options, honest) && options[rival].Worth > options[best].Worth {
			best = rival
		}
	}
	return best, nil
}

// clearlyBetter reports whether a run beats another by more than the chance of the sample explains.
func (s *search) clearlyBetter(run, other int, options []Option, honest results) bool {
	stdErrs := 2.0
	if !slices.ContainsFunc(honest, func(r result) bool { return s.aim.worth[r.tricks[run]] < s.aim.worth[r.tricks[other]] }) {
		stdErrs = 1.3 // it was never worse, so two layouts in which it was better are enough
	}
	_, stdErr := honest.advantage(&s.aim, run, other)
	return options[run].Worth-options[other].Worth > stdErrs*stdErr+1e-9
}

// rivals returns the runs that would be clearly better than the chosen one if they left no guess.
// The best of each suit come first, since the cards of one suit often leave the same guess.
func (s *search) rivals(chosen int, options []Option, honest results) []int {
	var rivals []int
	for run := range s.runs {
		if run != chosen && s.clearlyBetter(run, chosen, options, honest) {
			rivals = append(rivals, run)
		}
	}
	slices.SortStableFunc(rivals, func(a, b int) int {
		return cmp.Or(cmp.Compare(options[b].Worth, options[a].Worth), cmp.Compare(s.runs[b].custom, s.runs[a].custom))
	})
	var inSuit [len(bridge.Suits)]int
	inSuit[s.runs[chosen].usual.Suit()]++
	place := make([]int, len(s.runs))
	for _, run := range rivals {
		suit := s.runs[run].usual.Suit()
		place[run], inSuit[suit] = inSuit[suit], inSuit[suit]+1
	}
	slices.SortStableFunc(rivals, func(a, b int) int { return cmp.Compare(place[a], place[b]) })
	return rivals
}
