// Package cli is the command line: one file for each command.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// usageError is a mistake in how the command was called. It exits with 2, any other error with 1.
type usageError struct{ error }

func usagef(err error) error { return usageError{err} }

// Run runs the command line and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{Use: "pr-walkthrough", SilenceUsage: true, SilenceErrors: true}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usagef(err) })
	root.AddCommand(serverCommands()...)
	root.AddCommand(installCommands()...)
	root.AddCommand(rulesCommands()...)
	root.AddCommand(practiceCommands()...)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "pr-walkthrough:", err)
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}
