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
	if r.Locked {
		facts = append(facts, "locked")
	}
	if languages := treeLanguages(r); len(languages) > 0 {
		facts = append(facts, "syntax of "+strings.Join(languages, ", "))
	}
	if r.Minor {
		facts = append(facts, "minor")
	}
	if r.Enabled != nil && !*r.Enabled {
		return append(facts, "off")
	}
	if r.For != nil {
		facts = append(facts, "for "+strings.Join(r.For, " "))
	}
	for _, part := range r.OffUnder {
		if where, isOn := strings.CutPrefix(part.String(), "!** in "); isOn {
			facts = append(facts, "on under "+where)
		} else {
			facts = append(facts, "off under "+where)
		}
	}
	return facts
}

func treeLanguages(r *rules.Rule) []string {
	cases := r.Cases()
	return slices.DeleteFunc(rules.TreeLanguages(), func(language string) bool {
		return !slices.ContainsFunc(cases, func(c rules.Case) bool { return c.Find[language] != nil })
	})
}
