package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/output/report"
)

func rulesExplainCommand() *cobra.Command {
	flags := inputFlags{layerFlags: layerFlags{tuning: true}}
	var output format
	cmd := &cobra.Command{
		Use:   "explain ID [BASE]",
		Short: "Show a rule, and why it does or does not fire on a change",
		Long:  "Shows a rule and its layer, and then goes through its conditions on BASE...HEAD, on work that is not committed, or on a diff.",
		Example: `  pr-walkthrough rules explain ledger                           on this branch
  pr-walkthrough rules explain ledger 1a2b3c4~ --head 1a2b3c4   on one past commit
  pr-walkthrough rules explain ledger --worktree                on work that is not committed yet`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name a rule: pr-walkthrough rules list shows the ids")
			}
			return cobra.MaximumNArgs(2)(cmd, args)
		},
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return flags.completeRule(cmd, args, typed)
			}
			return flags.completeRevision(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flags.explain(cmd, args[0], strings.Join(args[1:], ""))
			if err != nil {
				return err
			}
			if output == formatJSON {
				return report.JSON(cmd.OutOrStdout(), e)
			}
			p := report.NewPrinter(cmd.OutOrStdout())
			e.show(p)
			return p.Flush()
		},
	}
	flags.register(cmd)
	output.registerOnly(cmd, formatText, formatJSON)
	return cmd
}

// explained is a rule, and how it fares on a change. Without a change, Explanation is nil.
type explained struct {
	Rule    string `json:"rule"`
	Layer   string `json:"layer"`
	Line    int    `json:"line"`
	Written string `json:"written"`
	Change  string `json:"change,omitempty"`
	*walkthrough.Explanation

	facts []string
}

func (f *inputFlags) explain(cmd *cobra.Command, id, base string) (*explained, error) {
	in, unread := f.load(cmd, base)
	if unread != nil {
		if base != "" || f.head != "" || f.end() != local.Committed || cmd.Flags().Changed("diff") {
			return nil, unread
		}
		// Whoever named no change may only want to read the rule.
		s, err := f.loadRules(cmd.Context())
		if err != nil {
			return nil, err
		}
		in = &input{ruleSet: s}
	}
	warn(cmd, describeProblems(in.problems)...)
	rule, err := findRule(in.set, id)
	if err != nil {
		return nil, err
	}
	e := &explained{Rule: rule.ID, Layer: rule.Origin.Layer, Line: rule.Origin.Line, Written: in.set.Written(rule), facts: ruleFacts(rule)}
	for _, l := range []*rules.Layer{in.loaded.Owner, in.loaded.Own} {
		if l.Overrides(rule.ID) && slices.Contains(in.set.Layers, l.Name) {
			e.facts = append(e.facts, "with overrides from "+l.Name)
		}
	}
	if unread != nil {
		warn(cmd, "no change to try the rule on: "+unread.Error())
		return e, nil
	}
	explanation, err := walkthrough.Explain(cmd.Context(), in.Input, rule)
	if err != nil {
		return nil, err
	}
	e.Change, e.Explanation = in.Title, &explanation
	return e, nil
}

func (e *explained) show(p *report.Printer) {
	p.Wrap("", p.Paint(report.Bold, e.Rule)+p.Paint(report.Faint, " · "+strings.Join(e.facts, " · ")))
	for line := range strings.Lines(e.Written) {
		p.Line("  ", p.Paint(report.Plain, strings.TrimSuffix(line, "\n")))
	}
	if e.Explanation == nil {
		return
	}
	p.Line()
	p.Line(p.Paint(report.Bold, "On "+e.Change))
	showTraces(p, "  ", e.Cases)
	p.Line()
	p.Wrap("", p.Prose(report.Bold, e.Outcome))
	if e.Question != nil {
		p.Question(1, *e.Question)
	}
}
