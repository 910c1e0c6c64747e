package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/agent"
)

func hookCommand() *cobra.Command {
	var flags layerFlags
	cmd := &cobra.Command{
		Use:   "hook [BASE]",
		Short: "Hand the questions to a coding agent when it stops",
		Long: `A stop hook for Claude Code, Codex, Cursor and Copilot. It reads the agent's JSON from standard input, walks through
the branch and the files on disk, and sends the agent back with the questions that it has not been asked yet.

It prints nothing if there is none. It exits with 0 also after an error, which goes to standard error.`,
		Example: `  echo '{}' | pr-walkthrough hook`,
		Args:    cobra.ArbitraryArgs,
		RunE:    func(cmd *cobra.Command, args []string) error { return letAgentStop(cmd, flags.runHook(cmd, args)) },
	}
	cmd.SetFlagErrorFunc(letAgentStop)
	flags.register(cmd)
	return cmd
}

// letAgentStop turns an error into a warning. An agent takes the status 2, which is ours for bad usage, as an order to go on.
func letAgentStop(cmd *cobra.Command, err error) error {
	if err != nil {
		warn(cmd, "pr-walkthrough asked nothing: "+err.Error())
	}
	return nil
}

func (f *layerFlags) runHook(cmd *cobra.Command, args []string) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // a panic would exit with 2
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	switch {
	case len(args) > 1:
		return errors.New("hook takes one base at most")
	case isTerminal(cmd.InOrStdin()):
		return errors.New("an agent runs this, with JSON on standard input; for yourself, run pr-walkthrough --worktree")
	}
	event, err := agent.ReadEvent(cmd.InOrStdin())
	if err != nil || !event.EndsWork() {
		return err
	}
	f.dir = cmp.Or(f.dir, event.Dir())
	workspace, err := f.workspace(args)
	if err != nil {
		return err
	}
	reply, warnings, err := workspace.Hook(cmd.Context(), event)
	warn(cmd, warnings...)
	if reply == nil {
		return err
	}
	return report.JSON(cmd.OutOrStdout(), reply)
}

// workspace is the repository and the rules that the flags name. args may hold the base.
func (f *layerFlags) workspace(args []string) (agent.Workspace, error) {
	stack := func(ctx context.Context, layers config.Layers) (config.Rules, error) {
		s, err := f.stack(ctx, layers)
		return s.loaded, err
	}
	return agent.Workspace{Dir: f.dir, Base: strings.Join(args, ""), Rules: stack}, f.startLoader()
}
