package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/network"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

func newNetworkCommand() *cobra.Command {
	cmd := group("network", "Manage a telephone network with discovered features", newNetworkAdviseCommand(), newNetworkBenchCommand())
	cmd.Example = `  zenith discover --theory network --games 500
  zenith network advise 'cut(a-d)' 'surge(f)'
  zenith network bench`
	return cmd
}

func (f *modelFlag) solver(cmd *cobra.Command) (*network.Solver, error) {
	m, err := f.load(cmd)
	if err != nil {
		return nil, err
	}
	return network.NewSolver(m)
}

func newNetworkAdviseCommand() *cobra.Command {
	var model modelFlag
	var problem uint32
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "advise [FAULT...]",
		Short: "Show the controls that a model chooses for some faults, and why",
		Long: `Advise places controls by the model's features alone. For each it shows the features that the
control changes most, and the share of calls that then complete in a full simulation.

A FAULT is written as in the theory: cut(a-b), damaged(a-b), down(a) or surge(c). With none, the
faults are those of --problem. The controls are:

  drr(Switch, To, Via, Percent)     send the calls for To by way of Via
  irr(Switch, Next, Via, Percent)   send by way of Via the calls that would go to Next
  cant(Switch, Next, Percent)       cancel the calls that would go to Next
  accept                            place no more`,
		Example: `  zenith network advise 'cut(a-d)' 'surge(f)'
  zenith network advise --problem 7 --json`,
		RunE: func(cmd *cobra.Command, faults []string) error {
			if len(faults) > 0 && cmd.Flags().Changed("problem") {
				return usagef("name some faults or a --problem, not both")
			}
			solver, err := model.solver(cmd)
			if err != nil {
				return err
			}
			start := solver.Game.Rules().Problem(problem)
			if len(faults) > 0 {
				if start, err = withFaults(solver.Game.Rules(), faults); err != nil {
					return usageError{err}
				}
			}
			advice, err := solver.Advise(cmd.Context(), start)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), newAdviceReport(solver.Drawn(start), advice))
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), describeAdvice(solver.Drawn(start), advice, styleOf(cmd)))
			return err
		},
	}
	model.register(cmd)
	cmd.Flags().Uint32Var(&problem, "problem", 0, "the number of a problem, which decides its faults")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the same as JSON")
	return cmd
}

func withFaults(rules *compile.Rules, texts []string) (game.State, error) {
	list, err := theory.ParseTerm("[" + strings.Join(texts, ", ") + "]")
	if err != nil {
		return nil, fmt.Errorf("a fault is written like 'cut(a-b)': %w", err)
	}
	return rules.ProblemWith(list.Args)
}

func describeAdvice(faults []theory.Term, a network.Advice, style explain.Style) string {
	const shownFeatures = 3
	var out strings.Builder
	fmt.Fprintf(&out, "With %s, %.2f%% of calls complete.\n", theory.Join(faults), a.Before)
	payoff := a.Before
	for i, step := range a.Steps {
		fmt.Fprintf(&out, "\n%d. %s  expected %+.2f, simulated %+.2f\n", i+1, step.Move, step.Account.Total(), step.Payoff-payoff)
		if payoff = step.Payoff; len(step.Account.Items) > 0 {
			out.WriteString(step.Account.Table(shownFeatures, "", "", style))
		}
	}
	fmt.Fprintf(&out, "\nNow %.2f%% complete. Greedy search by full simulation reaches %.2f%%.\n", payoff, a.Simulated)
	return out.String()
}

type adviceReport struct {
	Faults    []string        `json:"faults"`
	Before    float64         `json:"before"`
	Controls  []controlReport `json:"controls"`
	Simulated float64         `json:"by_simulation"`
}

type controlReport struct {
	Control  string         `json:"control"`
	Expected float64        `json:"expected_gain"`
	Payoff   float64        `json:"after"`
	Features []changeReport `json:"features"`
}

type changeReport struct {
	ID     string  `json:"id"`
	Change float64 `json:"change"`
	Adds   float64 `json:"adds"`
}

func newAdviceReport(faults []theory.Term, a network.Advice) adviceReport {
	r := adviceReport{Before: a.Before, Simulated: a.Simulated}
	for _, fault := range faults {
		r.Faults = append(r.Faults, fault.String())
	}
	for _, step := range a.Steps {
		control := controlReport{step.Move, step.Account.Total(), step.Payoff, []changeReport{}}
		for _, item := range step.Account.Items {
			control.Features = append(control.Features, changeReport{item.Name, item.Own, item.Adds})
		}
		r.Controls = append(r.Controls, control)
	}
	return r
}

func newNetworkBenchCommand() *cobra.Command {
	var model modelFlag
	var problems int
	var seed uint64
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Compare a model with full simulation on unseen faults",
		Long: `Bench draws sets of faults that the model's run never played. On each it places controls one at a
time: by simulating every legal control and taking the best, by the model's features, and at random.
It gives each way's share of the simulation's gain, with a 95% interval, and its time on one thread.`,
		Example: `  zenith network bench
  zenith network bench --model runs/mine --problems 1000 --json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if problems < 1 || problems > matches.MaxGames {
				return usagef("--problems must be from 1 to %d", matches.MaxGames)
			}
			solver, err := model.solver(cmd)
			if err != nil {
				return err
			}
			progress := harness.NewProgress(cmd.ErrOrStderr())
			trial, err := stoppable(cmd, func(ctx context.Context) (network.Trial, error) {
				return solver.Try(ctx, problems, seed, func(solved int) { progress.Statusf("Solved %d of %d problems", solved, problems) })
			})
			progress.Clear()
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), trial)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), describeTrial(trial))
			return err
		},
	}
	model.register(cmd)
	cmd.Flags().IntVar(&problems, "problems", 200, "sets of faults to solve")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "chooses the faults and the random controls")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	return cmd
}

func describeTrial(t network.Trial) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s, none of the %d that the run played. With no control, %.2f%% of calls complete.\n\n", counted(t.Problems, "problem"), t.LeftOut, t.Before)
	fmt.Fprintf(&out, "%-16s %9s  %-26s %7s %6s %13s\n", "controls by", "complete", "share of the gain", "harmed", "moves", "ms a problem")
	row := func(name string, s network.Showing) {
		share := fmt.Sprintf("%.1f%% (%.1f to %.1f)", 100*s.Share.Mean, 100*s.Share.Low, 100*s.Share.High)
		fmt.Fprintf(&out, "%-16s %8.2f%%  %-26s %7d %6.1f %13.2f\n", name, s.Payoff, share, s.Harmed, s.Moves, 1e3*s.Seconds)
	}
	row("full simulation", t.Simulation)
	row("the model", t.Model)
	row("chance", t.Random)
	fmt.Fprintf(&out, "\nThe model gets %.1f%% of the gain in %.1f%% of the time.\n", 100*t.Model.Share.Mean, 100*t.Model.Seconds/t.Simulation.Seconds)
	return out.String()
}
