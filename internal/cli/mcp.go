package cli

import (
	"github.com/spf13/cobra"

	"pr-walkthrough/internal/tools/agent"
)

func mcpCommand() *cobra.Command {
	var flags layerFlags
	cmd := &cobra.Command{
		Use:   "mcp [BASE]",
		Short: "Serve a coding agent over the Model Context Protocol",
		Long: `A Model Context Protocol server on standard input and output, with the tools walkthrough, gaps, rule_guide and try_rule.
It reads only the repository that it was started in, and writes nothing there.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			workspace, err := flags.workspace(args)
			if err != nil {
				return err
			}
			server := &agent.Server{Workspace: workspace, Loader: flags.loader, Version: buildVersion()}
			return server.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	flags.register(cmd)
	return cmd
}
