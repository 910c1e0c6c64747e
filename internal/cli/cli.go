// Package cli is the command line: one file for each command.
package cli

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

// usageError is a mistake in how the command was called. It exits with 2, any other error with 1.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func badUsage(err error) error { return usageError{err} }

// errQuestion ends a command that was to fail on a question, and has shown one. It exits with 3, and says no more.
var errQuestion = errors.New("there is a question")

// endings is what has to be done before the process exits.
type endings []func()

type endingsKey struct{}

func (e *endings) run() {
	for _, end := range *e {
		end()
	}
}

// atEnd has end called when the command is over.
func atEnd(cmd *cobra.Command, end func()) {
	if pending, found := cmd.Context().Value(endingsKey{}).(*endings); found {
		*pending = append(*pending, end)
	}
}

// Run runs the command line and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SilenceUsage, root.SilenceErrors = true, true
	addGroup(root, "On your machine:", rulesCommand(), gapsCommand(), compareCommand(), drillCommand())
	addGroup(root, "For coding agents:", hookCommand(), mcpCommand())
	addGroup(root, "For the App:", setupCommand(), serveCommand(), doctorCommand(), healthCommand(), statsCommand(), jobsCommand(), actionCommand())
	root.SetArgs(append([]string{}, args...)) // with nil, cobra would read the process's own
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	started := false
	noteStart(root, &started)
	var pending endings
	defer pending.run()
	ctx, finish := context.WithCancel(context.WithValue(context.Background(), endingsKey{}, &pending))
	defer finish()
	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errQuestion):
		return 3
	}
	status := 1
	p := report.NewPrinter(stderr)
	lead := p.Paint(report.Red, "pr-walkthrough: ")
	for line := range strings.Lines(err.Error()) {
		p.Line(lead, p.Paint(report.Plain, strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "  ")))
		lead = ""
	}
	if !started || errors.As(err, new(usageError)) {
		p.Line("Run '", cmd.CommandPath(), " --help' for usage.")
		status = 2
	}
	_ = p.Flush() // there is nowhere left to report to
	return status
}

// addGroup adds commands that --help lists under one title.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
	}
	root.AddCommand(commands...)
}

// noteStart sets started when a command's own code begins. Any error before that is cobra's, about flags or arguments.
func noteStart(cmd *cobra.Command, started *bool) {
	for _, hook := range []*func(*cobra.Command, []string) error{&cmd.PersistentPreRunE, &cmd.PreRunE, &cmd.RunE} {
		if run := *hook; run != nil {
			*hook = func(cmd *cobra.Command, args []string) error {
				*started = true
				return run(cmd, args)
			}
		}
	}
	for _, child := range cmd.Commands() {
		noteStart(child, started)
	}
}

// note tells the user, on standard error, what a command has done.
func note(cmd *cobra.Command, text string) error {
	d := document.New(cmd.ErrOrStderr(), false)
	d.Listing("", text)
	return d.Flush()
}

// warn writes warnings to standard error.
func warn(cmd *cobra.Command, warnings ...string) {
	p := report.NewPrinter(cmd.ErrOrStderr())
	for _, warning := range warnings {
		p.Line(p.Paint(report.Yellow, "warning: "), p.Paint(report.Plain, warning))
	}
	_ = p.Flush() // a warning that can't be shown stops nothing
}
