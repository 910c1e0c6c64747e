package cli

import "github.com/spf13/cobra"

func practiceCommands() []*cobra.Command { return []*cobra.Command{gapsCommand(), drillCommand()} }

func gapsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "gaps", Short: "Ask for the decisions that a ticket leaves open"}
	cmd.AddCommand(gapsLogCommand(), gapsReportCommand())
	return cmd
}
