package theory_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

var (
	firstSeed = flag.Uint64("theories.from", 0, "the seed of the first generated theory")
	searchFor = flag.Duration("theories.for", 0, "go on generating theories for this long")
)

const (
	seedsInABatch  = 40
	statesOfATrial = 3
)

// hardSeeds join the first batch, since each once showed a fault. Most call a rule with one variable twice.
var hardSeeds = []uint64{10944, 11150, 12118, 21585, 22668, 26473, 32216}

// trial is a generated theory, and what the interpreter says of some of its states.
type trial struct {
	name, source string
	program      string // for SWI-Prolog
	rules        *compile.Rules
	rulings      []game.Ruling
	failed       bool
}

// refusedOutput matches an error of SWI-Prolog's where Zenith just fails, as for length([], -1).
var refusedOutput = regexp.MustCompile(`^(domain_error\(not_less_than_zero|type_error\((nonneg|integer|number|character)),`)

// TestGeneratedTheories holds the kernels, the solver, the interpreter and SWI-Prolog equal. SWI-Prolog runs
// each theory as it is written, and also, with its conditions shuffled, as Tabled writes it.
func TestGeneratedTheories(t *testing.T) {
	swipl, start := testenv.Program(t, "swipl"), time.Now()
	tried, positions, moves, skipped := 0, 0, 0, map[string]int{}
	seed := *firstSeed
	for ; seed == *firstSeed || time.Since(start) < *searchFor; seed += seedsInABatch {
		var trials []*trial
		var seeds []uint64
		for i := range uint64(seedsInABatch) {
			seeds = append(seeds, seed+i)
		}
		if seed == 0 && !testing.Short() {
			seeds = append(seeds, hardSeeds...)
		}
		for i := range 2 * len(seeds) {
			tr, err := newTrial(t, seeds[i/2], i%2 == 1)
			if reason := excuse(err, i%2 == 1); reason != "" {
				skipped[reason]++
			} else if err != nil {
				tr.report(t, err)
			} else {
				trials = append(trials, tr)
			}
		}
		lines := askSWIProlog(t, swipl, trials)
		for _, tr := range trials {
			tried++
			for i, r := range tr.rulings {
				switch answer := must(theory.ParseTerm(lines[i])); {
				case answer.Equal(asTerm(r)):
					positions, moves = positions+1, moves+len(r.Moves)
				case refusedOutput.MatchString(lines[i]):
					skipped["positions in which SWI-Prolog refuses an output"]++
				case !tr.failed:
					tr.report(t, fmt.Errorf("SWI-Prolog gives %.300s, in %s", difference(answer, asTerm(r)), theory.Join(tr.rules.Describe(r.State))))
				}
			}
			lines = lines[len(tr.rulings):]
		}
	}
	t.Logf("seeds %d to %d: compared %d theories, in %d positions with %d moves; left out %v", *firstSeed, seed-1, tried, positions, moves, skipped)
	if seeds := int(seed - *firstSeed); tried < seeds*3/2 {
		t.Errorf("only %d theories of %d were compared", tried, 2*seeds)
	}
}

// excuse names the reason, if there is a good one, for which a theory cannot be tried.
func excuse(err error, shuffled bool) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, compile.ErrTooLarge), errors.Is(err, theory.ErrTooManySteps), strings.Contains(err.Error(), "the limit of"):
		return "past a limit"
	case errors.Is(err, theory.ErrBadValue):
		return "refused, as a library call is given a value of the wrong type"
	case shuffled && regexp.MustCompile(`no condition gives|before its arguments have values|without a value`).MatchString(err.Error()):
		return "shuffled so that a procedure lacks a value"
	}
	return ""
}

func (tr *trial) report(t *testing.T, err error) {
	t.Helper()
	tr.failed = true
	path := filepath.Join(t.ArtifactDir(), tr.name)
	t.Errorf("%s: %.900v", path, errors.Join(err, os.WriteFile(path, []byte(tr.source), 0o600)))
}

func newTrial(t *testing.T, seed uint64, shuffle bool) (*trial, error) {
	tr := &trial{name: fmt.Sprintf("seed%d-%v.pl", seed, shuffle), source: generate(seed, shuffle)}
	th, err := theory.New(tr.name, tr.source)
	if err != nil {
		return tr, err
	}
	if tr.program = ":- dynamic owns/2, level/1, marked/1, turn/1.\n" + tr.source; shuffle {
		tr.program = th.Tabled()
	}
	if tr.rules, err = compile.Load(th); err != nil {
		return tr, err
	}
	rng, judge := rand.New(rand.NewPCG(seed, 2)), game.NewJudge(tr.rules)
	solver, kernels := testgame.Must(game.CompileAs(tr.rules, game.SolverOnly)), testgame.Must(game.CompileAs(tr.rules, game.KernelsOnly))
	for range statesOfATrial {
		ruling, err := judge.Rule(t.Context(), randomState(tr.rules, rng), func(moves []theory.Term) []theory.Term { return moves[max(0, len(moves)-2):] })
		if err != nil {
			return tr, fmt.Errorf("the interpreter: %w", err)
		}
		// The second time, kernels answer. The solver would stand in for a grounder that failed, so that is also asked.
		if err := errors.Join(ruling.Compare(solver), ruling.Compare(kernels), ruling.Compare(kernels), compareGates(tr.rules, ruling)); err != nil {
			return tr, err
		}
		tr.rulings = append(tr.rulings, ruling)
	}
	return tr, nil
}

func randomState(rules *compile.Rules, rng *rand.Rand) game.State {
	s := make(game.State, rules.Words)
	for _, fact := range rules.Facts {
		if !fact.Term.Calls(theory.Turn) && rng.IntN(5) < 2 {
			s.Set(fact.Bit)
		}
	}
	s.Set(rules.TurnBits[rng.IntN(compile.Roles)])
	return s
}

func compareGates(rules *compile.Rules, r game.Ruling) error {
	c := rules.NewCompiler()
	legal, err := c.Legal(rules.Mover(r.State))
	if err != nil || r.Over {
		return err
	}
	for m, holds := range c.Holds(legal, r.State)[:len(rules.Moves)] {
		if holds != slices.ContainsFunc(r.Moves, rules.Moves[m].Equal) {
			return fmt.Errorf("the gate of %s is %v", rules.Moves[m], holds)
		}
	}
	return nil
}

func asTerm(r game.Ruling) theory.Term {
	lists := slices.Concat([][]theory.Term{r.Moves}, r.Effects)
	if r.Over {
		lists = r.Payoffs[:]
	}
	all := theory.ListOf()
	for _, list := range lists {
		all.Args = append(all.Args, theory.ListOf(list...))
	}
	return all
}

func difference(a, b theory.Term) string {
	for i := 0; a.Kind == theory.List && b.Kind == theory.List && i < max(len(a.Args), len(b.Args)); i++ {
		if i >= min(len(a.Args), len(b.Args)) {
			return fmt.Sprint(a.Args[min(i, len(a.Args)):], " against ", b.Args[min(i, len(b.Args)):])
		} else if !a.Args[i].Equal(b.Args[i]) {
			if a.Args[i].Kind == theory.List {
				return difference(a.Args[i], b.Args[i])
			}
			return fmt.Sprint(a.Args[i], " against ", b.Args[i])
		}
	}
	return fmt.Sprint(a, " against ", b)
}

// With last calls optimised, SWI-Prolog 9.0.4 can prove p(V, V) from p(a, b), if V is an argument that the caller ignores.
const referee = `:- style_check(-singleton), style_check(-discontiguous), style_check(-no_effect), style_check(-var_branches).
all(X, Goal, Sorted) :- findall(X, Goal, List), sort(List, Sorted).
ruling(M, _, _, [X, O]) :- M:terminal, !, all(N, M:payoff(x, N), X), all(N, M:payoff(o, N), O).
ruling(M, P, Tried, [Moves|Effects]) :-
    all(Move, M:legal(P, Move), Moves), findall(Facts, (member(Move, Tried), all(F, M:next(P, Move, F), Facts)), Effects).
judge(M, State, Tried) :-
    set_prolog_flag(last_call_optimisation, false), abolish_all_tables, forall(member(F, State), assertz(M:F)), M:turn(P),
    catch(ruling(M, P, Tried, Ruling), error(Error, _), Ruling = Error), write_canonical(Ruling), nl,
    forall(member(F, State), retract(M:F)).
`

// askSWIProlog returns a line for each ruling.
func askSWIProlog(t *testing.T, swipl string, trials []*trial) []string {
	folder, script, rulings := t.TempDir(), referee, 0
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(folder, name)
	}
	for i, tr := range trials {
		script += fmt.Sprintf(":- m%d:consult(%s).\n", i, theory.Make(write(tr.name, theory.Symmetries{}.Prolog()+tr.program)))
		for _, r := range tr.rulings {
			script += fmt.Sprintf(":- judge(m%d, [%s], [%s]).\n", i, theory.Join(tr.rules.Describe(r.State)), theory.Join(r.Tried))
			rulings++
		}
	}
	command := exec.CommandContext(t.Context(), swipl, "-q", "-g", "halt", write("referee.pl", script))
	var complaints strings.Builder
	command.Stderr = &complaints
	out, _ := command.Output() // a warning changes its exit status
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if len(lines) != rulings {
		t.Fatalf("SWI-Prolog answered %d of %d questions: %.2000s", len(lines), rulings, complaints.String())
	}
	return lines
}

func TestTheGeneratorUsesTheWholeLibrary(t *testing.T) {
	manual := string(testgame.Must(os.ReadFile("../docs/theory.md")))
	_, table, _ := strings.Cut(manual, "| For | Predicates |")
	table, _, _ = strings.Cut(table, "\n\n")
	names := regexp.MustCompile("`(\\w+)").FindAllStringSubmatch(table, -1)
	for _, name := range names {
		if !regexp.MustCompile(`\b` + name[1] + `\(`).MatchString(strings.Join(slices.Concat(libraryForms, committingForms), " ")) {
			t.Errorf("no form calls %s", name[1])
		}
	}
	if len(names) < 40 {
		t.Errorf("the manual lists only %d predicates", len(names))
	}
}
