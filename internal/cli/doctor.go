package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/doctor"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/output/report"
)

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the App's settings, and give the fix for each fault",
		Long: `Checks the key, the clock, the permissions, the events, the webhook, recent deliveries, the installations,
the rules files, git, the repository cache, a fetch and the database.
Run it with the server's settings. It changes nothing on GitHub.
Exit status: 1 if there is a fault; warnings alone give 0.`,
		Example: "  pr-walkthrough doctor\n  docker compose exec app pr-walkthrough doctor",
		Args:    cobra.NoArgs,
	}
	flags := addServerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		config, mistakes := flags.config()
		p, faults := report.NewPrinter(cmd.OutOrStdout()), 0
		styles := map[doctor.Level]report.Style{doctor.OK: report.Green, doctor.Warning: report.Yellow, doctor.Fault: report.Red}
		for _, f := range doctor.Examine(cmd.Context(), config, mistakes) {
			p.Wrap(p.Paint(styles[f.Level], fmt.Sprintf("%-9s", f.Level))+fmt.Sprintf("%-15s", f.Check), p.Paint(report.Plain, f.Text))
			if f.Fix != "" {
				p.Wrap(p.Paint(report.Bold, fmt.Sprintf("%29s", "Fix: ")), p.Paint(report.Plain, f.Fix))
			}
			if f.Level == doctor.Fault {
				faults++
			}
		}
		if err := p.Flush(); err != nil || faults == 0 {
			return err
		}
		return fmt.Errorf("found %s", plaintext.Count(faults, "fault"))
	}
	return cmd
}
