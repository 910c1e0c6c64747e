package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/comment"
	"pr-walkthrough/internal/git"
	"pr-walkthrough/internal/report"
	"pr-walkthrough/internal/rules"
	"pr-walkthrough/internal/walkthrough"
)

func rootCommand() *cobra.Command {
	var flags inputFlags
	var output format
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
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: flags.completeRevision,
		RunE: func(cmd *cobra.Command, args []string) error {
			defer runtime.KeepAlive(make([]byte, headroom))
			in, err := flags.load(cmd, strings.Join(args, ""))
			if err != nil {
				return suggestCommand(cmd, args, err)
			}
			defer debug.SetMemoryLimit(debug.SetMemoryLimit(memoryTarget(in.change)))
			result, err := in.walkthrough(cmd.Context())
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
			Problems: in.problems, Unread: in.change.Unread(), RulesEdit: in.rulesEdit,
		}, comment.State{})
		p := report.NewPrinter(out)
		p.Line(body)
		return p.Flush()
	}
	p := report.NewPrinter(out)
	p.Walkthrough(result, in.title, in.layers)
	return p.Flush()
}

// suggestCommand explains the failure of a BASE that was probably meant as something else.
func suggestCommand(cmd *cobra.Command, args []string, err error) error {
	var unknown *git.UnknownRevisionError
	baseFailed := len(args) == 1 && (errors.Is(err, git.ErrNotRepository) || errors.As(err, &unknown) && unknown.Name == args[0] && unknown.Remote == "")
	if !baseFailed {
		return err
	}
	if info, statErr := os.Stat(args[0]); statErr == nil && info.Mode().IsRegular() {
		return fmt.Errorf("%q is a file, not a revision: to read it as a diff, pass --diff %s", args[0], args[0])
	}
	name := rules.Closest(args[0], commandNames(cmd))
	if args[0] == "version" {
		name = "--version"
	}
	if name == "" {
		return err
	}
	return badUsage(fmt.Errorf("%q is no command, and no revision here: did you mean %s?", args[0], name))
}
