package bench

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

//go:embed timer.pl
var timerSource []byte

// A batch has the first number of positions, and SWI-Prolog gets the second number of them.
const (
	batchPositions  = 4096
	prologPositions = 100
)

// Speedup compares the time to count one feature for both sides in one position. Each time is a
// geometric mean over the active features.
type Speedup struct {
	Features      int     `json:"features"`
	CompiledNanos float64 `json:"compiled_ns"`
	PrologNanos   float64 `json:"swi_prolog_ns"`
	Ratio         float64 `json:"ratio"`
}

// timing is one feature's values in some positions, and its time for each.
type timing struct {
	own, other []float64
	seconds    float64
}

// compareWithSWI times a model's active features but its tables, compiled and in SWI-Prolog. It fails
// if SWI-Prolog warns of anything in the saved model, or differs in any of that many positions.
func compareWithSWI(ctx context.Context, swipl string, m *features.Model, positions int) (*Speedup, error) {
	active := slices.DeleteFunc(m.Active(), func(f *features.Feature) bool { return f.Clause.Cells() != nil })
	if len(active) == 0 {
		return nil, errors.New("the model has no active feature to time, besides any tables")
	}
	states, err := randomStates(ctx, m.Rules)
	if err != nil {
		return nil, err
	}
	compiled, err := timeCompiled(m.Rules, active, states)
	if err != nil {
		return nil, err
	}
	prolog, err := timeProlog(ctx, swipl, m, active, states[:positions])
	if err != nil {
		return nil, err
	}
	var compiledLog, prologLog float64
	for k, f := range active {
		for i, s := range states[:positions] {
			if ours, theirs := compiled[k], prolog[k]; ours.own[i] != theirs.own[i] || ours.other[i] != theirs.other[i] {
				return nil, fmt.Errorf("%s is %v and %v compiled, but %v and %v in SWI-Prolog, where %s",
					f.Name, ours.own[i], ours.other[i], theirs.own[i], theirs.other[i], theory.Join(m.Rules.Describe(s)))
			}
		}
		compiledLog += math.Log(compiled[k].seconds)
		prologLog += math.Log(max(prolog[k].seconds, 1e-9))
	}
	nanos := func(sumOfLogs float64) float64 { return 1e9 * math.Exp(sumOfLogs/float64(len(active))) }
	return &Speedup{len(active), nanos(compiledLog), nanos(prologLog), nanos(prologLog) / nanos(compiledLog)}, nil
}

// randomStates returns a batch of positions from random games, shuffled.
func randomStates(ctx context.Context, rules *compile.Rules) ([]game.State, error) {
	g, err := game.Compile(rules)
	if err != nil {
		return nil, err
	}
	var states []game.State
	rng := harness.Rand(0, "benchmark positions", 0)
	for len(states) < batchPositions {
		record, err := game.RandomGame(ctx, g, rng)
		if err != nil {
			return nil, err
		}
		states = append(states, record.States...)
	}
	rng.Shuffle(len(states), func(i, j int) { states[i], states[j] = states[j], states[i] })
	return states[:batchPositions], nil
}

// timeCompiled charges each feature an equal share of making the batch.
func timeCompiled(rules *compile.Rules, list []*features.Feature, states []game.State) ([]timing, error) {
	var batch *compile.Batch
	share := secondsOf(func() { batch = rules.NewBatch(states) }) / float64(len(list))
	compiler, timings := rules.NewCompiler(), make([]timing, len(list))
	var counts compile.Counts
	for k, f := range list {
		compiler.Recycle()
		count, err := f.Compile(compiler)
		if err != nil {
			return nil, err
		}
		circuit, t := compiler.Circuit(count.Terms), &timings[k]
		t.seconds = (share + secondsOf(func() { circuit.Run(batch, &counts) })) / float64(len(states))
		for i := range states {
			t.own, t.other = append(t.own, f.Clause.Shape.Of(int(counts.Own[i]))), append(t.other, f.Clause.Shape.Of(int(counts.Other[i])))
		}
	}
	return timings, nil
}

// secondsOf returns the median time of some runs of work, which leaves out those that the system interrupted.
func secondsOf(work func()) float64 {
	var times [15]time.Duration
	for i := range times {
		began := time.Now()
		work()
		times[i] = time.Since(began)
	}
	slices.Sort(times[:])
	return max(times[len(times)/2], time.Nanosecond).Seconds()
}

func timeProlog(ctx context.Context, swipl string, m *features.Model, list []*features.Feature, states []game.State) ([]timing, error) {
	const timerFile = "timer.pl"
	out, err := runProlog(ctx, swipl, "zenith_timer", timerInput(m, list, states), []string{features.ModelFile, timerFile}, func(dir string) error {
		return errors.Join(m.Save(dir), os.WriteFile(filepath.Join(dir, timerFile), timerSource, 0o600))
	})
	if err != nil {
		return nil, err
	}
	timings := make([]timing, len(list))
	for range states {
		for k := range timings {
			var own, other, seconds float64
			if _, err := fmt.Fscanln(out, &own, &other, &seconds); err != nil {
				return nil, fmt.Errorf("reading SWI-Prolog's answers: %w", err)
			}
			t := &timings[k]
			t.own, t.other, t.seconds = append(t.own, own), append(t.other, other), t.seconds+seconds/float64(len(states))
		}
	}
	return timings, nil
}

func timerInput(m *features.Model, list []*features.Feature, states []game.State) *bytes.Buffer {
	var names, state, static []theory.Term
	for _, f := range list {
		names = append(names, theory.Make(f.Name))
	}
	for _, d := range m.Rules.Theory.Definitions() {
		if d.IsState {
			state = append(state, indicator(d.Predicate))
		} else if d.Operational && d.Enumerable && !d.Dynamic {
			static = append(static, indicator(d.Predicate))
		}
	}
	var in bytes.Buffer
	fmt.Fprintf(&in, "%s.\n", theory.Make("job", theory.ListOf(names...), theory.ListOf(state...), theory.ListOf(static...)))
	for _, s := range states {
		mover := m.Rules.Mover(s)
		fmt.Fprintf(&in, "%s.\n", theory.Make("position", m.Rules.Roles[mover], m.Rules.Roles[1-mover], theory.ListOf(m.Rules.Describe(s)...)))
	}
	return &in
}
