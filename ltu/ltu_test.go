package ltu

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

const (
	testPhases, testFolds, perGroup = 2, 4, 30
	testBorrow                      = 0.3
)

// problem has six inputs of two columns. Inputs 0 to 2 explain the values, 3 nearly repeats 0, and
// 4 and 5 are noise.
type problem struct {
	dense  [][]float64 // by column
	groups []Group
}

func newProblem() problem {
	rng, n := rand.New(rand.NewPCG(1, 2)), testPhases*testFolds*perGroup
	p := problem{}
	for c := range 12 {
		dense := make([]float64, n)
		for i := range dense {
			if dense[i] = float64(rng.IntN(4)); c/2 == 3 && i%20 > 0 {
				dense[i] = p.dense[c-6][i]
			}
		}
		p.dense = append(p.dense, dense)
	}
	for g := range testPhases * testFolds {
		values := make(Ranking, perGroup)
		for k := range values {
			i := g*perGroup + k
			values[k] = float64(7*g) + 3*p.dense[0][i] - float64(1+g/testFolds)*p.dense[3][i] + p.dense[4][i] + rng.NormFloat64()/2
		}
		p.groups = append(p.groups, Group{Phase: g / testFolds, Fold: g % testFolds, Pairs: values})
	}
	return p
}

func (p problem) data() *Data { return NewData(p.groups, testPhases, testBorrow) }

// inputs returns some of the inputs, whose two columns have ridges of 1 and 2.
func (p problem) inputs(d *Data, which ...int) (inputs []Input) {
	for _, i := range which {
		in := Input{Columns: make([]Column, 2), Penalty: [][]float64{{1, 0}, {0, 2}}, Total: []float64{1, -1}}
		for k := range in.Columns {
			var values []float32
			for _, v := range p.dense[2*i+k] {
				values = append(values, float32(v))
			}
			d.Fill(&in.Columns[k], values)
		}
		inputs = append(inputs, in)
	}
	return inputs
}

// rows writes out every pair, scaled by the root of its weight, with its margin last.
func (p problem) rows(columns []int, share func(Group) float64) [][]float64 {
	var rows [][]float64
	for g, group := range p.groups {
		for pair := range group.Pairs.All() {
			var row []float64
			for _, c := range columns {
				row = append(row, p.dense[c][g*perGroup+pair.Better]-p.dense[c][g*perGroup+pair.Worse])
			}
			row = append(row, pair.Margin)
			floats.Scale(math.Sqrt(pair.Weight*share(group)), row)
			rows = append(rows, row)
		}
	}
	return rows
}

// onExplicitPairs solves the least-squares problem by QR, a pair to a row. It also returns the error that is left.
func (p problem) onExplicitPairs(t *testing.T, columns []int, phase int, borrow float64) ([]float64, float64) {
	rows := p.rows(columns, func(g Group) float64 {
		if g.Fold == TestFold {
			return 0
		}
		return math.Pow(borrow, math.Abs(float64(g.Phase-phase)))
	})
	for k, c := range columns {
		rows = append(rows, make([]float64, len(columns)+1))
		rows[len(rows)-1][k] = math.Sqrt(float64(1 + c%2))
	}
	all := mat.NewDense(len(rows), len(columns)+1, slices.Concat(rows...))
	var solved mat.VecDense
	if err := solved.SolveVec(all.Slice(0, len(rows), 0, len(columns)), all.ColView(len(columns))); err != nil {
		t.Fatal(err)
	}
	return solved.RawVector().Data, squaredError(rows, solved.RawVector().Data)
}

func squaredError(rows [][]float64, weights []float64) (loss float64) {
	for _, row := range rows {
		loss += math.Pow(floats.Dot(row[:len(weights)], weights)-row[len(weights)], 2)
	}
	return loss
}

func columnsFor(inputs ...int) (columns []int) {
	for _, i := range inputs {
		columns = append(columns, 2*i, 2*i+1)
	}
	return columns
}

func TestTrainingEqualsLeastSquaresOnTheExplicitPairs(t *testing.T) {
	p := newProblem()
	listed := slices.Clone(p.groups)
	for g := range listed {
		listed[g].Pairs = List{perGroup, slices.Collect(listed[g].Pairs.All())}
	}
	for name, data := range map[string]*Data{"ranking": p.data(), "list": NewData(listed, testPhases, testBorrow)} {
		weights, err := New(data, p.inputs(data, 0, 1, 2, 5)).Train(TrainingFolds)
		if err != nil {
			t.Fatal(err)
		}
		for phase, got := range weights {
			if want, _ := p.onExplicitPairs(t, columnsFor(0, 1, 2, 5), phase, testBorrow); !floats.EqualApprox(got, want, 1e-5) {
				t.Errorf("%s, phase %d: got %v, want %v", name, phase, got, want)
			}
		}
	}
}

func TestMeritIsTheErrorOfRetrainingWithout(t *testing.T) {
	p := newProblem()
	d := p.data()
	left := func(inputs ...int) (loss float64) {
		for phase := range testPhases {
			_, part := p.onExplicitPairs(t, columnsFor(inputs...), phase, 0)
			loss += part
		}
		return loss / (testPhases * (testFolds - 1) * perGroup)
	}
	merits := NewSelection(d, p.inputs(d, 0, 1, 2), 2, testPhases, 0).Merits()
	tried, swapped := NewSelection(d, p.inputs(d, 0, 1), 2, testPhases, 0).Try(p.inputs(d, 2)[0])
	if want := (left(0, 1) - min(left(0, 2), left(1, 2))) / left(0, 1); math.Abs(swapped-want) > 1e-4 {
		t.Errorf("a swap gains %v, want %v", swapped, want)
	}
	merits = append(merits, tried)
	for i, want := range []float64{left(1) - left(0, 1), left(0) - left(0, 1), left(0, 1) - left(0, 1, 2), left(0, 1) - left(0, 1, 2)} {
		if math.Abs(merits[i].Benefit-want) > 1e-4 {
			t.Errorf("merit %d: benefit %v, want %v", i, merits[i].Benefit, want)
		}
	}
}

func TestSelectionSwapsItsWayToTheBestFew(t *testing.T) {
	p := newProblem()
	d, order := p.data(), []int{3, 4, 5, 0, 1, 2}
	for _, c := range []struct {
		size     int
		priceOf0 float64
		want     []int
	}{
		{6, 0, []int{0, 1, 2}}, // noise and the near copy stay out, though there is room
		{3, 0, []int{0, 1, 2}},
		{1, 0, []int{0}},
		{3, 0.5, []int{1, 2, 3}}, // the near copy does nearly as well, and is cheaper
	} {
		inputs := p.inputs(d, order...)
		inputs[3].Price = c.priceOf0
		s := NewSelection(d, inputs, 3, testPhases, 0.1)
		s.Improve(c.size)
		var got []int
		for _, i := range s.Chosen {
			got = append(got, order[i])
		}
		if slices.Sort(got); !slices.Equal(got, c.want) {
			t.Errorf("%+v: chose %v", c, got)
		}
	}
}

func TestBothFormsOfAProductRoundAlike(t *testing.T) {
	const rows = 5 * lanes
	rng, values := rand.New(rand.NewPCG(3, 4)), make([]float32, 6*rows)
	for i := range values {
		values[i] = float32(rng.NormFloat64())
	}
	fast := tile{left: [...]*float32{&values[0], &values[rows], &values[2*rows], &values[3*rows]}, right: [...]*float32{&values[4*rows], &values[5*rows]}}
	plain := fast
	fast.multiply(rows)
	if plain.portableMultiply(rows); fast.sums != plain.sums {
		t.Errorf("got %v, want %v", fast.sums, plain.sums)
	}
}

func TestAccuracy(t *testing.T) {
	data := NewData([]Group{{Pairs: Ranking{1, 2, 3, 3}}, {Fold: 1, Pairs: Ranking{1, 2}}}, 1, 0)
	// Of the five held-out pairs with a margin, three are right, one ties and one is wrong.
	if got := data.Accuracy([]float64{0, 5, 5, 4.5, 9, 0}); got != 0.7 {
		t.Errorf("got %v, want 0.7", got)
	}
}

func TestInputsThatCancelAreNotChosenTogether(t *testing.T) {
	p := newProblem()
	for g, group := range p.groups {
		for k := range perGroup {
			i := g*perGroup + k
			p.dense[6][i] = p.dense[0][i] + p.dense[8][i]/3 // the values depend on the difference of the two
			group.Pairs.(Ranking)[k] = 9*(p.dense[6][i]-p.dense[0][i]) + p.dense[2][i]
		}
	}
	d := p.data()
	inputs := p.inputs(d, 0, 3, 1)
	inputs[0].Total, inputs[1].Total = nil, nil // so that they are not parted as repeats
	s := NewSelection(d, inputs, 3, testPhases, 0)
	if s.Improve(3); slices.Contains(s.Chosen, 0) && slices.Contains(s.Chosen, 1) || !slices.Contains(s.Chosen, 2) {
		t.Errorf("chose %v", s.Chosen)
	}
}

func TestACondensedSelectionMeasuresAnUnrelatedInputAlike(t *testing.T) {
	p := newProblem()
	d := p.data()
	whole := NewSelection(d, p.inputs(d, 0, 1), 2, testPhases, 0)
	want, _ := whole.Try(p.inputs(d, 2)[0])
	if got, _ := whole.Condensed().Try(p.inputs(d, 2)[0]); math.Abs(got.Benefit/want.Benefit-1) > 0.05 {
		t.Errorf("its benefit is %v, want about %v", got.Benefit, want.Benefit)
	}
}

func TestSomeInputsOfAUnitTrainAsAUnitOfTheirOwn(t *testing.T) {
	p := newProblem()
	d := p.data()
	part, own := New(d, p.inputs(d, 0, 1, 2, 5)).Only([]int{2, 0}), New(d, p.inputs(d, 2, 0))
	got, err := part.Train(TrainingFolds)
	want, other := own.Train(TrainingFolds)
	if err != nil || other != nil || !floats.EqualApprox(slices.Concat(got...), slices.Concat(want...), 1e-6) || part.Accuracy(got) != own.Accuracy(want) {
		t.Errorf("got %v, want %v: %v, %v", got, want, err, other)
	}
}

func TestOneInputReplacesSeveralThatItHolds(t *testing.T) {
	p := newProblem()
	d := p.data()
	inputs := p.inputs(d, 0, 1, 2)
	whole := Input{Price: 0.75}
	for i := range inputs {
		inputs[i].Price, whole.Columns = 0.5, append(whole.Columns, inputs[i].Columns...)
	}
	for i := range whole.Columns {
		whole.Penalty = append(whole.Penalty, make([]float64, len(whole.Columns)))
		whole.Penalty[i][i] = 1
	}
	for _, whole.Total = range [][]float64{nil, {1, -1}} { // with the second it repeats the first input
		s := NewSelection(d, append(inputs, whole), 3, testPhases, 0)
		if s.Improve(3); !slices.Equal(s.Chosen, []int{3}) {
			t.Errorf("chose %v", s.Chosen)
		}
	}
}
