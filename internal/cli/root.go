package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/comment"
	"pr-walkthrough/internal/output/report"
)

func rootCommand() *cobra.Command {
	var flags inputFlags
	var output format
	var all bool
	cmd := &cobra.Command{
		Use:   "pr-walkthrough [BASE]",
		Short: "Ask the questions that a careful reviewer would ask of a change",
		Long: `Prints the few questions that a careful reviewer would ask of a change, each tied to the lines that raise it.

It reads the commits of BASE...HEAD, or a unified diff. BASE defaults to the remote's default branch.
A pull request's address in place of BASE previews that, with the token in GH_TOKEN or GITHUB_TOKEN, and writes nothing.
Exit status: 0 for a walkthrough, even one with no question; 1 for nothing to compare or unreadable input; 2 for bad usage.`,
		Example: `  pr-walkthrough                                 this branch against the default branch
  pr-walkthrough release/2.4 --head fix/retry    any two revisions
  git diff HEAD | pr-walkthrough --diff -        work that is not committed yet
  pr-walkthrough --ticket ticket.md              with the decisions that the ticket left open
  pr-walkthrough --format markdown               the comment that the App would post
  pr-walkthrough https://github.com/OWNER/REPO/pull/N`,
		Version:           buildVersion(),
		Args:              oneBase,
		ValidArgsFunction: flags.completeRevision,
		RunE: func(cmd *cobra.Command, args []string) error {
			in, err := flags.load(cmd, strings.Join(args, ""))
			if err != nil {
				return explainBase(cmd, args, err)
			}
			in.All = all
			result, err := walkthrough.Run(cmd.Context(), in.Input)
			if err != nil {
				return err
			}
			result.Warnings = append(in.warnings(), result.Warnings...)
			warn(cmd, result.Warnings...)
			return in.show(cmd.OutOrStdout(), output, result)
		},
	}
	flags.register(cmd)
	flags.registerTicket(cmd)
	output.register(cmd)
	cmd.Flags().BoolVar(&all, "all", false, "show every question, also past max_questions")
	return cmd
}

func (in *input) show(out io.Writer, output format, result walkthrough.Walkthrough) error {
	switch output {
	case formatJSON:
		return report.JSON(out, struct {
			walkthrough.Walkthrough
			Layers []string `json:"layers"`
		}{result, in.layers})
	case formatMarkdown:
		body, _ := comment.Render(comment.Page{
			Walkthrough: result, Head: in.head, PullURL: in.pullURL, Layers: in.layers,
			Problems: in.problems, RulesEdit: in.rulesEdit, Requested: true,
		}, comment.State{})
		p := report.NewPrinter(out)
		p.Line(body)
		return p.Flush()
	}
	p := report.NewPrinter(out)
	p.Walkthrough(result, in.title, in.layers)
	return p.Flush()
}
