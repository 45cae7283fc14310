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
	inputs []Input
	groups []Group
}

func newProblem() problem {
	rng, n := rand.New(rand.NewPCG(1, 2)), testPhases*testFolds*perGroup
	p := problem{inputs: make([]Input, 6)}
	for c := range 12 {
		dense, column := make([]float64, n), Column{Ridge: float64(1 + c%2)}
		for i := range dense {
			if dense[i] = float64(rng.IntN(4)); c/2 == 3 && i%10 > 0 {
				dense[i] = p.dense[c-6][i]
			}
			if dense[i] != 0 {
				column.Examples, column.Values = append(column.Examples, int32(i)), append(column.Values, float32(dense[i]))
			}
		}
		p.dense, p.inputs[c/2] = append(p.dense, dense), Input{append(p.inputs[c/2].Columns, column), 1}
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

// onExplicitPairs solves the least-squares problem by QR, a pair to a row.
func (p problem) onExplicitPairs(t *testing.T, columns []int, phase int, folds Folds) []float64 {
	rows := p.rows(columns, func(g Group) float64 {
		if !folds(g.Fold) {
			return 0
		}
		return math.Pow(testBorrow, math.Abs(float64(g.Phase-phase)))
	})
	for k, c := range columns {
		rows = append(rows, make([]float64, len(columns)+1))
		rows[len(rows)-1][k] = math.Sqrt(p.inputs[c/2].Columns[c%2].Ridge)
	}
	all := mat.NewDense(len(rows), len(columns)+1, slices.Concat(rows...))
	var solved mat.VecDense
	if err := solved.SolveVec(all.Slice(0, len(rows), 0, len(columns)), all.ColView(len(columns))); err != nil {
		t.Fatal(err)
	}
	return solved.RawVector().Data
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
		weights, err := New(data, p.inputs).Subset([]int{0, 1, 2, 5}).Train(TrainingFolds)
		if err != nil {
			t.Fatal(err)
		}
		for phase, got := range weights {
			if want := p.onExplicitPairs(t, columnsFor(0, 1, 2, 5), phase, TrainingFolds); !floats.EqualApprox(got, want, 1e-9) {
				t.Errorf("%s, phase %d: got %v, want %v", name, phase, got, want)
			}
		}
	}
}

func TestBenefitIsTheHeldOutErrorOfRetrainingWithout(t *testing.T) {
	p := newProblem()
	heldOut := func(inputs ...int) (loss float64) {
		for phase := range testPhases {
			for fold := 1; fold < testFolds; fold++ {
				weights := p.onExplicitPairs(t, columnsFor(inputs...), phase, func(f int) bool { return f != TestFold && f != fold })
				loss += squaredError(p.rows(columnsFor(inputs...), func(g Group) float64 {
					if g.Phase == phase && g.Fold == fold {
						return 1
					}
					return 0
				}), weights)
			}
		}
		return loss / p.data().trainingExamples
	}
	keep, benefits, err := New(p.data(), p.inputs).Prune(3, math.Inf(1))
	if err != nil || !slices.Equal(keep, []int{0, 1, 2}) {
		t.Fatalf("kept %v, %v; want the three that explain the values", keep, err)
	}
	for i, want := range []float64{heldOut(1, 2), heldOut(0, 2), heldOut(0, 1)} {
		if want -= heldOut(0, 1, 2); math.Abs(benefits[i]-want) > 1e-8 {
			t.Errorf("input %d: benefit %v, want %v", i, benefits[i], want)
		}
	}
	if keep, _, _ := New(p.data(), p.inputs).Prune(6, 2); !slices.Equal(keep, []int{0, 1}) {
		t.Errorf("a budget of 2 kept %v, want the two strongest", keep)
	}
}

func TestAdmitPassesOverWhatIsAlreadyExplained(t *testing.T) {
	p := newProblem()
	unit := New(p.data(), p.inputs[1:2])
	residual, err := unit.Residual()
	if err != nil {
		t.Fatal(err)
	}
	candidates := []Input{p.inputs[3], p.inputs[4], p.inputs[0], p.inputs[2]}
	if twin, useful := residual.Promise(candidates[0], 1), residual.Promise(candidates[3], 1); twin <= useful {
		t.Fatalf("alone, the near copy should look better (%v) than the weak input (%v)", twin, useful)
	}
	trials, err := unit.Admit(residual, candidates, 2)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []bool{false, false, true, true} {
		if trials[i].Admitted != want {
			t.Errorf("candidate %d: %+v", i, trials[i])
		}
	}
}

func TestAccuracy(t *testing.T) {
	data := NewData([]Group{{Pairs: Ranking{1, 2, 3, 3}}, {Fold: 1, Pairs: Ranking{1, 2}}}, 1, 0)
	// Of the five held-out pairs with a margin, three are right, one ties and one is wrong.
	if got := data.Accuracy([]float64{0, 5, 5, 4.5, 9, 0}); got != 0.7 {
		t.Errorf("got %v, want 0.7", got)
	}
}
