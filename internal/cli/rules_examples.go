package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/example"
)

func rulesTestCommand() *cobra.Command {
	var flags layerFlags
	cmd := &cobra.Command{
		Use:   "test [FILE]",
		Short: "Run each rule's examples and near misses",
		Long: `A rule must fire on each of its examples, and on none of its near_misses.
It exits with 1 if one fails, or if the file has a mistake.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := flags.loadFile(cmd.Context(), args)
			if err != nil {
				return err
			}
			invalid := showProblems(cmd, s.problems)
			p := report.NewPrinter(cmd.OutOrStdout())
			var ran, failed int
			for _, r := range slices.Concat(s.set.Rules, s.set.Off) {
				if r.Origin.Layer == s.own.Name && !r.Origin.BuiltIn {
					results, err := example.Run(cmd.Context(), r)
					if err != nil {
						return err
					}
					ran, failed = ran+len(results), failed+showResults(p, r, results)
				}
			}
			if ran == 0 && invalid == nil {
				p.Wrap("", p.Paint(report.Yellow, "No rule in "+s.own.Name+" has examples or near_misses."))
			}
			if err := p.Flush(); err != nil {
				return err
			}
			if failed > 0 {
				return fmt.Errorf("%d of %d examples and near misses failed", failed, ran)
			}
			return invalid
		},
	}
	flags.register(cmd)
	return cmd
}

// showResults prints the results of one rule, and returns how many failed.
func showResults(p *report.Printer, r *rules.Rule, results []example.Result) int {
	failures := slices.DeleteFunc(slices.Clone(results), func(result example.Result) bool { return result.Passed() })
	counts := fmt.Sprintf("  %s, %d near miss", plaintext.Count(len(r.Examples), "example"), len(r.NearMisses))
	if len(r.NearMisses) != 1 {
		counts += "es"
	}
	verdict := p.Paint(report.Green, "ok    ")
	if len(failures) > 0 {
		verdict = p.Paint(report.Red, "FAIL  ")
	} else if len(results) == 0 {
		verdict = p.Paint(report.Faint, "none  ")
	}
	p.Line(verdict, p.Paint(report.Bold, r.ID), p.Paint(report.Faint, counts))
	const indent = "      "
	if len(failures) == 0 && len(r.Examples) > 0 {
		p.Wrap(indent, p.Prose(report.Plain, results[0].Question.Text))
	}
	for _, f := range failures {
		place := p.Paint(report.Cyan, fmt.Sprintf("%s:%d: ", r.Origin.Layer, f.Example.Line))
		if f.NearMiss {
			p.Wrap(indent, place+p.Paint(report.Plain, "fired on this near miss, at "+report.Place(f.Question.Evidence[0])))
			p.Excerpt(indent, f.Question.Evidence[0].Excerpt)
		} else {
			p.Wrap(indent, place+p.Paint(report.Plain, "did not fire on this example, read as "+f.Sample.Change.Files[0].Path))
		}
		showTraces(p, indent, f.Explanation.Cases)
	}
	return len(failures)
}
