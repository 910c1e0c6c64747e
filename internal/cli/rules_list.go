package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/output/report"
)

func rulesListCommand() *cobra.Command {
	var flags layerFlags
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the rules of all layers, with their questions",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := flags.loadRules(cmd.Context())
			if err != nil {
				return err
			}
			warn(cmd, describeProblems(s.problems)...)
			p := report.NewPrinter(cmd.OutOrStdout())
			for _, r := range slices.Concat(s.set.Rules, s.set.Off) {
				p.Wrap("", p.Paint(report.Bold, r.ID)+p.Paint(report.Faint, " · "+strings.Join(ruleFacts(r), " · ")))
				p.Wrap("  ", p.Prose(report.Plain, r.Cases()[0].Ask))
			}
			return p.Flush()
		},
	}
	flags.register(cmd)
	return cmd
}

// ruleFacts says where a rule was written and what later layers made of it.
func ruleFacts(r *rules.Rule) []string {
	layer := r.Origin.Layer
	if !r.Origin.BuiltIn {
		layer = fmt.Sprint(r.Origin.File, ":", r.Origin.Line)
	}
	facts := []string{layer, string(r.Part), fmt.Sprint("weight ", cmp.Or(r.Cases()[0].Weight, rules.DefaultWeight))}
	if r.Mode != "" {
		facts = append(facts, "mode "+string(r.Mode))
	}
	if r.Minor {
		facts = append(facts, "minor")
	}
	if r.Enabled != nil && !*r.Enabled {
		return append(facts, "off")
	}
	for _, globs := range r.OffUnder {
		facts = append(facts, "off under "+strings.Join(globs, " "))
	}
	return facts
}
