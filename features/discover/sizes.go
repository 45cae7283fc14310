package discover

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
)

// SizesFile lists a run's best model of each size.
const SizesFile = "sizes.json"

// The features that a readable model has unless it is asked, and the most that it may be asked to have.
const DefaultSize, MaxSize = 12, 100

// Size is the best model that a run found with some number of features.
type Size struct {
	Features []string `json:"features"` // by benefit
	Accuracy float64  `json:"accuracy"` // on the pairs of held-out games
	Strength Strength `json:"strength,omitzero"`
}

// ReadSizes returns the models of the run in a folder, the smallest first.
func ReadSizes(dir string) ([]Size, error) {
	path := filepath.Join(dir, SizesFile)
	text, err := harness.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return ParseSizes(path, text)
}

// ParseSizes is ReadSizes for the text of a SizesFile, which errors call path.
func ParseSizes(path string, text []byte) (sizes []Size, err error) {
	if err := json.Unmarshal(text, &sizes); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	return sizes, nil
}

func (d *Discovery) writeSizes() error {
	if d.Sizes == nil {
		return nil
	}
	text, err := json.MarshalIndent(d.Sizes, "", "  ")
	if err != nil {
		return err
	}
	return harness.WriteFile(filepath.Join(d.dir, SizesFile), append(text, '\n'))
}

// shrink takes features away one at a time, swapping others in where that helps, and records the
// model of each size. It returns the features of the size that the method asks for.
func (d *Discovery) shrink(ctx context.Context, w *weigher) (_ []weighing, err error) {
	c, chosen := w.last, w.last.chosen()
	var lists [][]weighing
	var credits [][]ltu.Merit
	for size := d.method.workingSize(); size > 0; size = min(size, len(chosen)) - 1 {
		if size == d.method.MaxActive {
			if c, err = d.polish(ctx, w, chosen, size); err != nil {
				return nil, err
			}
		} else {
			c.Improve(size)
		}
		if chosen = c.chosen(); len(chosen) == 0 {
			break
		}
		merits, order := c.Merits(), slices.Clone(c.Chosen)
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(merits[b].Benefit, merits[a].Benefit) })
		lists, credits = append(lists, pick(c.list, order)), append(credits, pick(merits, order))
	}
	if err := d.recordSizes(ctx, w, lists); err != nil {
		return nil, err
	}
	if len(lists) == 0 {
		return nil, nil
	}
	kept := len(lists) - 1 - d.sizeToKeep()
	w.creditWith(lists[kept], credits[kept])
	return lists[kept], nil
}

// sizeToKeep returns the place in Sizes of the largest model that the method allows, unless one of at most
// half that size is as accurate on held-out games. The other features of a simple game would teach nothing.
func (d *Discovery) sizeToKeep() int {
	wanted := len(d.Sizes) - 1
	for wanted > 0 && len(d.Sizes[wanted].Features) > d.method.MaxActive {
		wanted--
	}
	for i, size := range d.Sizes[:wanted] {
		if 2*len(size.Features) <= len(d.Sizes[wanted].Features) && size.Accuracy >= d.Sizes[wanted].Accuracy {
			return i
		}
	}
	return wanted
}

// polishings bounds how often the chosen features are tried with a condition or a variable fewer.
const polishings = 3

// polish chooses from the whole pool, and then gives way to simpler clauses for as long as they do nearly as well.
func (d *Discovery) polish(ctx context.Context, w *weigher, chosen []weighing, size int) (contest, error) {
	c, err := w.choose(ctx, chosen, size)
	if err == nil && w.batchRun == nil { // a batch problem's choice has been fitted to its budget
		c.Reconsider(size)
	}
	w.polishing = true
	defer func() { w.polishing = false }()
	var tried []*candidate
	for round := 0; err == nil; round++ {
		var simpler []*candidate
		if simpler, err = d.generator.simplify(ctx, c.chosen()); err != nil {
			break
		}
		simpler = slices.DeleteFunc(simpler, func(s *candidate) bool { return slices.Contains(tried, s) })
		if round == polishings || len(simpler) == 0 {
			break
		}
		tried = append(tried, simpler...)
		c, err = w.chooseAmong(ctx, c.chosen(), simpler, size)
	}
	return c, err
}

// sizeExamples is enough to tell one size from the next.
const sizeExamples = selectionExamples

// recordSizes trains a model of each list, and measures it against the first, which is the largest.
func (d *Discovery) recordSizes(ctx context.Context, w *weigher, lists [][]weighing) error {
	var all []weighing
	places := make([][]int, len(lists))
	for i, list := range lists {
		for _, form := range list {
			if !slices.Contains(all, form) {
				all = append(all, form)
			}
			places[i] = append(places[i], slices.Index(all, form))
		}
	}
	e := w.thinned(w.sample, sizeExamples)
	unit, err := w.unitOf(ctx, e, all)
	if err != nil {
		return err
	}
	var largest *features.Model
	d.Sizes = nil
	for i, list := range lists {
		model, accuracy, err := w.trainUnit(unit.Only(places[i]), e, list)
		if err != nil {
			return err
		}
		m, size := d.playable(model), Size{Accuracy: accuracy}
		for _, f := range model.Features {
			size.Features = append(size.Features, f.Name)
		}
		if largest = cmp.Or(largest, m); d.options.Gauge != nil {
			if size.Strength, err = d.options.Gauge(ctx, m, largest); err != nil {
				return err
			}
		}
		d.Sizes = slices.Insert(d.Sizes, 0, size)
	}
	return nil
}

// conclude ends the last cycle with the model of the size that was asked for.
func (d *Discovery) conclude(ctx context.Context, report *Cycle) error {
	if !d.method.chooses() || d.options.Learner != nil {
		return nil
	} else if d.fresh != nil {
		return d.fitReadable(ctx, d.fresh, d.schedule.timeLeft(append(slices.Clip(d.Log), *report)))
	}
	w := d.latest
	wanted, err := d.shrink(ctx, w)
	if err != nil {
		return err
	}
	report.Accuracy, err = w.activate(ctx, w.examples, wanted)
	d.Offsets = w.offsets
	return err
}

// The readable model of a long run learns from its newest games, in a few cycles of its own.
const readableGames, readableCycles = 4000, 4

// fitReadable gives a run with large tables the few features that best explain its games.
func (d *Discovery) fitReadable(ctx context.Context, episodes []Episode, allowed time.Duration) error {
	began := time.Now()
	lessons, err := d.tabulator.lessons(ctx, episodes)
	if err != nil {
		return err
	}
	phases := d.Pool.sample.phases(d.method.Phases)
	w := &weigher{pool: d.Pool, examples: newExamples(d.Pool.sample, &features.Model{Phases: phases}, lessons, foldOf)}
	var chosen []weighing
	for _, f := range d.Readable.Features {
		chosen = append(chosen, w.weighingOf(w.Candidates[w.byName[f.Name]]))
	}
	for cycle := 0; cycle == 0 || cycle < readableCycles && time.Since(began) < allowed/2; cycle++ {
		if err := d.generator.makeCandidates(ctx, chosen); err != nil {
			return err
		}
		c, err := w.choose(ctx, chosen, d.method.workingSize())
		if err != nil {
			return err
		}
		chosen = c.chosen()
	}
	if chosen, err = d.shrink(ctx, w); err != nil {
		return err
	}
	d.Readable, _, err = w.train(ctx, w.examples, chosen)
	return err
}
