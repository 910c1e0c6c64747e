package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/comment"
	"pr-walkthrough/internal/output/report"
)

type rootFlags struct {
	inputFlags
	format format
	all    bool
	failOn string
}

func rootCommand() *cobra.Command {
	var f rootFlags
	cmd := &cobra.Command{
		Use:   "pr-walkthrough [BASE]",
		Short: "Ask the questions that a careful reviewer would ask of a change",
		Long: `Prints the few questions that a careful reviewer would ask of a change, each tied to the lines that raise it.

It reads the commits of BASE...HEAD, work that is not committed, or a unified diff. BASE defaults to the remote's default branch.
A pull request's address in place of BASE previews that, with the token in GH_TOKEN or GITHUB_TOKEN, and writes nothing.
Exit status: 0 for a walkthrough, even one with no question; 1 for nothing to compare or unreadable input; 2 for bad usage;
3 for a question, with --fail-on question.`,
		Example: `  pr-walkthrough                                 this branch against the default branch
  pr-walkthrough release/2.4 --head fix/retry    any two revisions
  pr-walkthrough --worktree                      work that is not committed yet
  pr-walkthrough --ticket ticket.md              with the decisions that the ticket left open
  pr-walkthrough --format markdown               the App's answer to /walkthrough
  pr-walkthrough https://github.com/OWNER/REPO/pull/N`,
		Version:           buildVersion(),
		Args:              func(cmd *cobra.Command, args []string) error { return oneBase(cmd, withoutHookArguments(cmd, args)) },
		ValidArgsFunction: f.completeRevision,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, withoutHookArguments(cmd, args)) },
	}
	f.register(cmd)
	f.registerTicket(cmd)
	f.format.registerOnly(cmd, formatText, formatMarkdown, formatJSON, formatLine, formatSARIF)
	cmd.Flags().BoolVar(&f.all, "all", false, "show every question, also past max_questions")
	cmd.Flags().StringVar(&f.failOn, "fail-on", "", "with `question`, exit with 3 if there is one that the App would ask unprompted")
	return cmd
}

func (f *rootFlags) run(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("fail-on") && !strings.EqualFold(f.failOn, "question") {
		return badUsage(fmt.Errorf("--fail-on takes question, and not %q", f.failOn))
	}
	f.allowEmpty = f.staged || f.worktree || f.failOn != "" || isPushHook(cmd)
	in, err := f.load(cmd, strings.Join(args, ""))
	if err != nil {
		return explainBase(cmd, args, err)
	}
	in.All = f.all
	result, err := walkthrough.Run(cmd.Context(), in.Input)
	if err != nil {
		return err
	}
	result.Warnings = append(in.warnings(), result.Warnings...)
	if f.format != formatText && f.format != formatMarkdown { // these two have a place of their own for it
		result.Warnings = append(result.Warnings, report.UnreadWarnings(result.Unread)...)
	}
	warn(cmd, result.Warnings...)
	if err := in.show(cmd.OutOrStdout(), f.format, result); err != nil {
		return err
	}
	if f.failOn != "" && len(result.Asked()) > 0 {
		return errQuestion
	}
	return nil
}

// isPushHook reports whether git started the command as it starts a pre-push hook: with its own variables, and a pipe for the refs.
// Pushing a tag changes nothing, and must not fail for that.
func isPushHook(cmd *cobra.Command) bool {
	stdin := statInput(cmd, "-")
	return os.Getenv("GIT_EXEC_PATH") != "" && stdin != nil && stdin.Mode()&os.ModeNamedPipe != 0 && !cmd.Flags().Changed("diff")
}

// withoutHookArguments drops the remote's name and address, which git gives to a pre-push hook.
func withoutHookArguments(cmd *cobra.Command, args []string) []string {
	if len(args) >= 2 && isPushHook(cmd) {
		return args[:len(args)-2]
	}
	return args
}

func (in *input) show(out io.Writer, output format, result walkthrough.Walkthrough) error {
	switch output {
	case formatJSON:
		return report.JSON(out, struct {
			walkthrough.Walkthrough
			Layers []string `json:"layers"`
		}{result, in.layers})
	case formatLine:
		return report.Lines(out, &result)
	case formatSARIF:
		return report.SARIF(out, &result, buildVersion())
	case formatMarkdown:
		body, _ := comment.Render(comment.Page{
			Walkthrough: result, Head: in.Commit, PullURL: in.pullURL, Layers: in.layers,
			Problems: in.mistakes, RulesEdit: in.rulesEdit, Requested: true,
		}, comment.State{})
		p := report.NewPrinter(out)
		p.Line(body)
		return p.Flush()
	}
	p := report.NewPrinter(out)
	p.Walkthrough(result, in.Title, in.layers)
	return p.Flush()
}
