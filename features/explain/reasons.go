package explain

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"zenith/features"
	"zenith/features/phrase"
	"zenith/theory/game"
)

// Reasons tells, by the readable features, why one line of play is better or worse than another.
// The reasons and the rest add up to the whole gap between the lines.
type Reasons struct {
	Plies  [2]int        `json:"plies"`   // how far along each line the positions are that it compares
	Items  []Reason      `json:"reasons"` // the largest first, whatever their sign
	Rest   Reason        `json:"rest"`    // what they leave over; its id is of the table that differs most, if any
	States [2]game.State `json:"-"`
	// Clutter is about 1 if a few moves show the whole gap, and grows as the reasons cancel or fall short.
	Clutter float64 `json:"-"`
}

// Reason is what one feature makes of the first position, against the second.
type Reason struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	KnownAs  string   `json:"known_as"`
	Adds     float64  `json:"adds"`
	Sentence string   `json:"sentence"` // of the first position: "White has a disc at a1"
	Cells    [2][]int `json:"cells"`    // those that it is about, in each position
}

// Dispute is two lines of play from one position.
type Dispute struct {
	Role  int             // the side to move there, for which all scores are
	Voice phrase.Voice    // the words for that side and for the other
	Lines [2][]game.State // the states after each move of each line
	Rival string          // the first move of the second line
	Gap   float64         // the first line's score less the second's
}

// Reasons explains a dispute. The ends of two lines often differ in many ways that cancel, so it
// compares them after the number of moves at which the features account for the gap most simply.
func (j *Judge) Reasons(ctx context.Context, d Dispute) (Reasons, error) {
	const (
		plyCost       = 0.06 // the share by which each move makes a comparison harder to follow
		otherTurnCost = 1.5  // the factor by which it does, if different sides are then to move
	)
	if err := j.prepareReasons(); err != nil {
		return Reasons{}, err
	}
	readings, err := j.readableMeter.Read(ctx, slices.Concat(d.Lines[:]...))
	if err != nil {
		return Reasons{}, err
	}
	var best comparison
	for ply := 1; ply <= max(len(d.Lines[0]), len(d.Lines[1])); ply++ {
		c := comparison{Judge: j, Dispute: d}
		for i, line := range d.Lines {
			c.plies[i] = min(ply, len(line))
			c.states[i], c.readings[i] = line[c.plies[i]-1], readings[i*len(d.Lines[0])+c.plies[i]-1]
		}
		c.weigh()
		if c.cost *= 1 + plyCost*float64(ply); j.game.Turn(c.states[0]) != j.game.Turn(c.states[1]) {
			c.cost *= otherTurnCost
		}
		if ply == 1 || c.cost < best.cost && !c.isOver() { // a final score is no reason
			best = c
		}
	}
	return best.reasons(ctx)
}

// comparison is a position from each line.
type comparison struct {
	*Judge
	Dispute
	plies    [2]int
	states   [2]game.State
	readings [2]features.Reading // of the readable features

	adds []float64 // by feature
	rest float64
	cost float64 // how much there is to take in
}

func (c *comparison) isOver() bool {
	return slices.ContainsFunc(c.states[:], func(s game.State) bool { return len(c.game.Moves(s, nil)) == 0 })
}

// sign turns a score for the mover of the i-th position into its part in the gap.
func (c *comparison) sign(i int) float64 {
	if (c.model.Rules.Mover(c.states[i]) == c.Role) == (i == 0) {
		return 1
	}
	return -1
}

// weigh finds what each feature adds, and the cost of telling that. A point that a feature moves costs
// 1, and more if it runs against the gap. So does a point that is left unexplained, the more so the
// larger their share.
func (c *comparison) weigh() {
	const againstCost, restCost = 1.5, 1.5
	c.adds, c.rest = make([]float64, len(c.readableList)), c.Gap
	for k, f := range c.readableList {
		for i, r := range c.readings {
			c.adds[k] += c.sign(i) * Points(c.readable.Term(f, r, k))
		}
	}
	if c.isOver() { // features play no part in the score of a finished game
		clear(c.adds)
	}
	for _, adds := range c.adds {
		if c.rest -= adds; adds*c.Gap < 0 {
			adds *= againstCost
		}
		c.cost += math.Abs(adds)
	}
	c.cost += math.Abs(c.rest) * (restCost + min(2, math.Abs(c.rest)/max(roundingError, math.Abs(c.Gap))))
	if (c.Gap-c.rest)*c.Gap < 0 { // the features favour the wrong line
		c.cost *= 2
	}
}

func (c *comparison) reasons(ctx context.Context) (r Reasons, err error) {
	r = Reasons{Plies: c.plies, States: c.states, Items: []Reason{}, Clutter: c.cost / max(roundingError, math.Abs(c.Gap))}
	for k, f := range c.readableList {
		if math.Abs(c.adds[k]) < roundingError {
			continue
		}
		reason := Reason{ID: f.Name, Name: c.Name(f), KnownAs: c.KnownName(f), Adds: c.adds[k]}
		if f.Clause.Cells() != nil {
			err = c.tellPattern(&reason, f)
		} else {
			err = c.tellCount(&reason, f)
		}
		if err != nil {
			return r, err
		}
		r.Items = append(r.Items, reason)
	}
	slices.SortStableFunc(r.Items, func(a, b Reason) int { return cmp.Compare(math.Abs(b.Adds), math.Abs(a.Adds)) })
	r.Rest, err = c.leftOver(ctx)
	return r, err
}

func (c *comparison) tellPattern(reason *Reason, f *features.Feature) error {
	cells, _, err := c.tellingCopy(c.readable, f, c.states, c.readings[:], [2]float64{c.sign(0), -c.sign(1)})
	reason.Cells = [2][]int{cells, cells}
	changed := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool {
		return c.diagram.standing(c.states[0])[cell] == c.diagram.standing(c.states[1])[cell]
	})
	reason.Sentence = "it leaves " + fillingOf(c.diagram, c.states[0], cells, c.Role, c.Voice)
	if len(changed) > 0 {
		reason.Sentence += fmt.Sprintf("; %s would leave %s", c.Rival, fillingOf(c.diagram, c.states[1], changed, c.Role, c.Voice))
	}
	return err
}

// shift is a way in which the first position differs from the second for one side.
type shift struct {
	of    *features.Feature
	side  int // 0 for the dispute's role
	more  int // how many more are counted
	cells []int
	adds  float64
}

// tellCount words the shifts that make most of a feature's difference.
func (c *comparison) tellCount(reason *Reason, f *features.Feature) error {
	const mostShifts, enough = 2, 0.7
	var shifts []shift
	for _, item := range f.Items() {
		light, err := c.spotlight(item)
		if err != nil {
			return err
		}
		for side := range c.model.Rules.Players() {
			if f.Clause.Shape.IsMap() {
				shifts = append(shifts, c.cellShifts(light, item, side, reason.Adds)...)
			} else {
				shifts = append(shifts, c.countShift(light, item, side))
			}
		}
	}
	share := func(s shift) float64 { return s.adds / reason.Adds }
	shifts = slices.DeleteFunc(shifts, func(s shift) bool { return s.more == 0 || share(s) <= 0 })
	slices.SortStableFunc(shifts, func(a, b shift) int { return cmp.Compare(share(b), share(a)) })
	var said []string
	for i, told := 0, 0.0; i < min(mostShifts, len(shifts)) && told < enough; i++ {
		s, holder := shifts[i], 0
		if s.more < 0 {
			holder = 1
		}
		told, reason.Cells[holder] = told+share(s), append(reason.Cells[holder], s.cells...)
		if sentence := c.tell(s); !slices.Contains(said, sentence) {
			said = append(said, sentence)
		}
	}
	reason.Sentence = cmp.Or(strings.Join(said, "; "), "the same count weighs differently here")
	return nil
}

func (c *comparison) tell(s shift) string {
	const mostNamed = 3
	f, voice := s.of, c.Voice
	if s.side == 1 {
		voice = voice.Swapped()
	}
	var cells []string
	for _, cell := range slices.Sorted(slices.Values(s.cells)) {
		cells = append(cells, c.diagram.CellName(cell))
	}
	isPlaced := f.Clause.Shape.IsMap() || len(cells) == max(s.more, -s.more) && len(cells) <= mostNamed
	switch {
	case c.IsStatement(f.Clause) && s.more < 0:
		return fmt.Sprintf("only after %s, %s", c.Rival, c.Say(f.Clause, voice))
	case c.IsStatement(f.Clause):
		return c.Say(f.Clause, voice)
	case !isPlaced:
		return c.More(f.Clause, voice, s.more)
	case s.more < 0:
		return fmt.Sprintf("after %s %s", c.Rival, c.At(f.Clause, voice, cells, true))
	}
	return c.At(f.Clause, voice, cells, false)
}

// countShift compares a count or a curve for one side. Its cells are those that only the position with more has.
func (c *comparison) countShift(light *Spotlight, f *features.Feature, side int) shift {
	s, role := shift{of: f, side: side}, c.Role^side
	var cells [2][]int
	var values [2]float64
	for i, state := range c.states {
		tuples := light.compiler.Counted(light.count, role, state)
		s.adds += c.sign(i) * Points(f.Adds(c.readable.Phase(c.readings[i].Progress), len(tuples), c.model.Rules.Mover(state) == role))
		s.more += (1 - 2*i) * len(tuples)
		values[i] = f.Clause.Shape.Of(len(tuples))
		cells[i] = light.cells(tuples, role, state)
	}
	if c.IsStatement(f.Clause) {
		s.more = cmp.Compare(values[0], values[1])
	}
	if s.more < 0 {
		cells[0], cells[1] = cells[1], cells[0]
	}
	s.cells = slices.DeleteFunc(cells[0], func(cell int) bool { return slices.Contains(cells[1], cell) })
	return s
}

// cellShifts compares a map cell by cell for one side. It returns the few cells gained, and the few
// lost, that do most towards a total.
func (c *comparison) cellShifts(light *Spotlight, f *features.Feature, side int, total float64) []shift {
	const mostCells, leastShare = 3, 0.4 // of the largest cell's part
	rules, role := c.model.Rules, c.Role^side
	kinds, adds, more := f.Kinds(rules), map[int]float64{}, map[int]int{}
	for i, state := range c.states {
		for _, tuple := range light.compiler.Counted(light.count, role, state) {
			cell := rules.Board.First(tuple)
			if cell < 0 || kinds.Of[role][cell] < 0 {
				continue
			}
			w := f.Entries[kinds.Of[role][cell]].Weights[c.readable.Phase(c.readings[i].Progress)]
			if rules.Mover(state) != role {
				w.Own = w.Other
			}
			adds[cell], more[cell] = adds[cell]+c.sign(i)*Points(w.Own), more[cell]+1-2*i
		}
	}
	cells := slices.SortedFunc(maps.Keys(adds), func(a, b int) int { return cmp.Or(cmp.Compare(adds[b]/total, adds[a]/total), a-b) })
	shifts := []shift{{of: f, side: side, more: 1}, {of: f, side: side, more: -1}}
	for _, cell := range cells {
		for i, s := range shifts {
			if more[cell]*s.more > 0 && len(s.cells) < mostCells && adds[cell]/total > 0 && (s.cells == nil || adds[cell]/adds[s.cells[0]] >= leastShare) {
				shifts[i].cells, shifts[i].adds = append(s.cells, cell), s.adds+adds[cell]
			}
		}
	}
	return shifts
}

// leftOver words the rest of the gap. If the model plays with large tables, the one that differs most places it.
func (c *comparison) leftOver(ctx context.Context) (Reason, error) {
	rest := Reason{Name: "the rest", Adds: c.rest, Sentence: "these ideas do not account for it; it shows only further on"}
	if c.isOver() {
		rest.Sentence = "the game ends"
	}
	if c.readable == c.model || c.isOver() {
		return rest, nil
	}
	readings, err := c.meter.Read(ctx, c.states[:])
	if err != nil {
		return rest, err
	}
	var telling *features.Feature
	most := 0.0
	for k, f := range c.active {
		lean := math.Copysign(1, c.rest) * (c.sign(0)*Points(c.model.Term(f, readings[0], k)) + c.sign(1)*Points(c.model.Term(f, readings[1], k)))
		if f.Table != nil && lean > most {
			telling, most = f, lean
		}
	}
	if telling == nil {
		return rest, nil
	}
	cells, _, err := c.tellingCopy(c.model, telling, c.states, readings, [2]float64{c.sign(0), -c.sign(1)})
	rest.ID, rest.Cells = telling.Name, [2][]int{cells, cells}
	rest.Sentence = "these ideas do not account for it; the model's tables differ most " + c.diagram.region(cells)
	return rest, err
}

// region says roughly where some cells lie.
func (d *Diagram) region(cells []int) string {
	const most = 0.7
	width := len(d.columns)
	rows, files, falling, rising := map[int][]int{}, map[int][]int{}, map[int][]int{}, map[int][]int{}
	var across, down mean
	for _, cell := range slices.Sorted(slices.Values(cells)) {
		x, y := cell%width, cell/width
		rows[y], files[x], falling[x-y], rising[x+y] = append(rows[y], cell), append(files[x], cell), append(falling[x-y], cell), append(rising[x+y], cell)
		across.add(float64(x), 1)
		down.add(float64(y), 1)
	}
	for _, lines := range []map[int][]int{rows, files, falling, rising} {
		for _, line := range lines {
			if float64(len(line)) >= most*float64(len(cells)) {
				return fmt.Sprintf("from %s to %s", d.CellName(line[0]), d.CellName(line[len(line)-1]))
			}
		}
	}
	distance := func(cell int) float64 {
		return math.Hypot(float64(cell%width)-across.value(), float64(cell/width)-down.value())
	}
	return "around " + d.CellName(slices.MinFunc(cells, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) }))
}
