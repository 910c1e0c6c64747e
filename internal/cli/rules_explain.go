package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/match"
	"pr-walkthrough/internal/plaintext"
	"pr-walkthrough/internal/report"
	"pr-walkthrough/internal/walkthrough"
)

func rulesExplainCommand() *cobra.Command {
	flags := inputFlags{layerFlags: layerFlags{tuning: true}}
	var output format
	cmd := &cobra.Command{
		Use:   "explain ID [BASE]",
		Short: "Show a rule, and why it does or does not fire on a change",
		Long:  "Shows a rule and its layer, and then goes through its conditions on BASE...HEAD or on a diff.",
		Example: `  pr-walkthrough rules explain ledger                           on this branch
  pr-walkthrough rules explain ledger 1a2b3c4~ --head 1a2b3c4   on one past commit
  git diff HEAD | pr-walkthrough rules explain ledger --diff -  on work that is not committed yet`,
		Args: cobra.RangeArgs(1, 2),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return flags.completeRule(cmd, args, typed)
			}
			return flags.completeRevision(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if output == formatMarkdown {
				return usagef(errors.New("explain prints text or json"))
			}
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
	output.register(cmd)
	cmd.Flags().Lookup("format").Usage = "print as text or json"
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
		if base != "" || f.head != "" || cmd.Flags().Changed("diff") {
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
	e := &explained{Rule: rule.ID, Layer: rule.Origin.Layer, Line: rule.Origin.Line, facts: ruleFacts(rule)}
	for _, l := range in.stacked {
		if l != nil && l.Name == e.Layer {
			e.Written = l.Written(rule.ID)
		}
		if e.Written != "" && l.Overrides(rule.ID) && slices.Contains(in.set.Layers, l.Name) {
			e.facts = append(e.facts, "with overrides from "+l.Name)
		}
	}
	if unread != nil {
		warn(cmd, "no change to try the rule on: "+unread.Error())
		return e, nil
	}
	draft, whole, err := in.draft(cmd.Context())
	if err != nil {
		return nil, err
	}
	e.Change, e.Explanation = in.title, new(draft.Explain(rule, whole))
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

// showTraces prints each alternative's conditions in the order in which they were tried.
func showTraces(p *report.Printer, indent string, traces []match.Trace) {
	for i, trace := range traces {
		inner := indent
		if len(traces) > 1 {
			p.Line(indent, fmt.Sprintf("alternative %d of %d", i+1, len(traces)))
			inner += "  "
		}
		showSteps(p, inner, trace.Steps)
		for _, place := range trace.Places {
			evidence := walkthrough.Evidence{Path: place.Path, Line: place.Line}
			if place.Old {
				evidence.Side = walkthrough.Old
			}
			where := "the change"
			if place.Path != "" {
				where = report.Place(evidence)
			}
			p.Line(inner, heldMark(p, place.Fired), p.Paint(report.Cyan, where))
			p.Excerpt(inner+"     ", place.Code)
			showSteps(p, inner+"     ", place.Steps)
		}
	}
}

func showSteps(p *report.Printer, indent string, steps []match.Step) {
	for _, step := range steps {
		var detail strings.Builder
		for _, span := range plaintext.Spans(step.Detail) {
			if span.Code {
				span.Text = "`" + plaintext.Clip(span.Text, 120) + "`" // with its definitions written out, a pattern can fill a screen
			}
			detail.WriteString(span.Text)
		}
		p.Wrap(indent+heldMark(p, step.Held), p.Paint(report.Plain, step.Condition+": ")+p.Prose(report.Plain, detail.String()))
	}
}

func heldMark(p *report.Printer, held bool) string {
	if held {
		return p.Paint(report.Green, "yes  ")
	}
	return p.Paint(report.Red, "no   ")
}
