package discover

import (
	"iter"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"zenith/features"
	"zenith/ltu"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// borrow is how much a phase learns from the phase beside it.
const borrow = 0.25

// foldOf deals games into two folds: one game in nine tests, and the others train.
func foldOf(gameNumber int) int { return min(1, gameNumber%9) }

const folds = 2

// examples is the positions that the unit trains on, in the order of its groups.
type examples struct {
	*ltu.Data
	states []game.State
	batch  *compile.Batch
	values []float64 // empty if the critic gives pairs
	phases []int     // the progress at which each begins
	means  []float64 // of the values, by phase

	groups     []lesson
	list       []ltu.Group
	thinner    map[int]*examples
	readDigits sync.Once
	byCell     [][]uint8
}

// newExamples sorts lessons into groups by phase and by the fold that each is given. A ranking has
// the phase of its first state, and so has a lesson of pairs.
func newExamples(s *sample, model *features.Model, lessons []lesson, foldOf func(lesson int) int) *examples {
	var all []game.State
	for _, l := range lessons {
		all = append(all, l.states...)
	}
	progress := s.progressOf(all)
	groups := make([]lesson, len(model.Phases)*folds)
	for i, l := range lessons {
		groupAt := func(k int) *lesson { return &groups[model.Phase(int(progress[k]))*folds+foldOf(i)] }
		for k, value := range l.values {
			group := groupAt(k)
			group.states, group.values = append(group.states, l.states[k]), append(group.values, value)
			group.moments = append(group.moments, compile.Roles*int(progress[k])+s.rules.Mover(l.states[k]))
			group.games = append(group.games, i)
		}
		first := 0
		for _, ranking := range l.rankings {
			if len(ranking) > 0 {
				group := groupAt(first)
				group.states, group.rankings = append(group.states, l.states[first:][:len(ranking)]...), append(group.rankings, ranking)
			}
			first += len(ranking)
		}
		if len(l.pairs) > 0 {
			group := groupAt(0)
			for _, p := range l.pairs {
				p.Better, p.Worse = p.Better+len(group.states), p.Worse+len(group.states)
				group.pairs = append(group.pairs, p)
			}
			group.states = append(group.states, l.states...)
		}
		progress = progress[len(l.states):]
	}
	for g := range groups {
		groups[g].sortByMoment()
	}
	return examplesOf(s, model.Phases, groups)
}

func examplesOf(s *sample, phases []int, groups []lesson) *examples {
	e := &examples{phases: phases, groups: groups, means: make([]float64, len(phases)), thinner: map[int]*examples{}}
	sizes := make([]float64, len(phases))
	var list []ltu.Group
	for i, group := range groups {
		var pairs ltu.Pairs = group.byMoment()
		if group.rankings != nil {
			pairs, group.values = group.rankings, slices.Concat(group.rankings...)
		} else if group.values == nil {
			pairs = ltu.List{Size: len(group.states), Pairs: group.pairs}
		}
		list = append(list, ltu.Group{Phase: i / folds, Fold: i % folds, Pairs: pairs, Sources: group.games})
		e.states, e.values = append(e.states, group.states...), append(e.values, group.values...)
		e.means[i/folds], sizes[i/folds] = e.means[i/folds]+floats.Sum(group.values), sizes[i/folds]+float64(len(group.values))
	}
	for phase, size := range sizes {
		e.means[phase] /= max(1, size)
	}
	e.Data, e.batch = ltu.NewData(list, len(phases), s.borrow), s.rules.NewBatch(e.states)
	e.list, e.Threads = list, s.threads
	return e
}

// thinned returns about most of the examples, spread evenly over the games.
func (e *examples) thinned(s *sample, most int) *examples {
	if len(e.states) <= most {
		return e
	}
	if e.thinner[most] == nil {
		e.thinner[most] = e.drawn(s, 0, most)
	}
	return e.thinner[most]
}

// parts deals the examples out into parts of about most each.
func (e *examples) parts(s *sample, most int) iter.Seq[*examples] {
	n := (len(e.states) + most - 1) / most
	return func(yield func(*examples) bool) {
		if n <= 1 {
			yield(e)
			return
		}
		for i := 0; i < n && yield(e.drawn(s, i*len(e.states)/n, (i+1)*len(e.states)/n)); i++ {
		}
	}
}

// drawn gives each example a random number below the number of examples, and returns those in a range.
func (e *examples) drawn(s *sample, from, to int) *examples {
	groups := make([]lesson, len(e.groups))
	for g, group := range e.groups {
		groups[g] = group.part(func(k int) bool {
			number := int(theory.Mix(uint64(len(e.states)+g), uint64(k)) % uint64(len(e.states)))
			return from <= number && number < to
		})
	}
	return examplesOf(s, e.phases, groups)
}

// part returns the values, rankings or pairs of a lesson whose numbers keep accepts.
func (l lesson) part(keep func(number int) bool) (part lesson) {
	for k, value := range l.values {
		if keep(k) {
			part.states, part.values = append(part.states, l.states[k]), append(part.values, value)
			part.moments, part.games = append(part.moments, l.moments[k]), append(part.games, l.games[k])
		}
	}
	first := 0
	for k, ranking := range l.rankings {
		if keep(k) {
			part.states, part.rankings = append(part.states, l.states[first:][:len(ranking)]...), append(part.rankings, ranking)
		}
		first += len(ranking)
	}
	places := map[int]int{}
	place := func(state int) int {
		if _, placed := places[state]; !placed {
			places[state], part.states = len(part.states), append(part.states, l.states[state])
		}
		return places[state]
	}
	for _, p := range l.pairs {
		if keep(p.Better) {
			part.pairs = append(part.pairs, ltu.Pair{Better: place(p.Better), Worse: place(p.Worse), Margin: p.Margin, Weight: p.Weight})
		}
	}
	return part
}

func (l *lesson) sortByMoment() {
	order := make([]int, len(l.moments))
	for i := range order {
		order[i] = i
	}
	if slices.SortStableFunc(order, func(a, b int) int { return l.moments[a] - l.moments[b] }); len(order) > 0 {
		l.states, l.values, l.moments = pick(l.states, order), pick(l.values, order), pick(l.moments, order)
		l.games = pick(l.games, order)
	}
}

// acrossMoments is how much the differences between moments count when weights are trained. Labels blend
// the scores of several plies, so if the level of one moment were left free, its error would grow from
// cycle to cycle. Features are chosen without it, so that none earns anything for telling the time.
const acrossMoments = 0.25

// linked returns the same examples, with pairs across moments too.
func (e *examples) linked(s *sample) *examples {
	list := slices.Clone(e.list)
	for i, group := range e.groups {
		if group.moments != nil {
			list[i].Pairs = ltu.LinkedRankings{Rankings: group.byMoment(), Link: acrossMoments}
		}
	}
	linked := &examples{Data: ltu.NewData(list, len(e.phases), s.borrow), states: e.states, batch: e.batch}
	linked.Threads = s.threads
	return linked
}

// byMoment ranks sorted values only against those of the same progress and mover, as a search compares them.
func (l lesson) byMoment() (rankings ltu.Rankings) {
	for first := 0; first < len(l.values); {
		size, _ := slices.BinarySearch(l.moments[first:], l.moments[first]+1)
		rankings, first = append(rankings, l.values[first:first+size]), first+size
	}
	return rankings
}
