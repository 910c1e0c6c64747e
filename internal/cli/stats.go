package cli

import (
	"errors"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/stats"
	"pr-walkthrough/internal/output/report"
)

func statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats [OWNER[/REPO]]",
		Short: "Show what became of each rule's questions",
		Long: `Read the server's database and count, for each repository and rule, the pull requests on which it was
asked, only observed, ticked, followed by a change to its lines, or dismissed, with the reasons given.
Then print the lines of YAML that would quiet the noisiest rules.`,
		Example: `  pr-walkthrough stats
  pr-walkthrough stats acme/shop --days 30 --format json`,
		Args: cobra.MaximumNArgs(1),
	}
	flags := addDatabaseFlag(cmd)
	var chosen format
	chosen.register(cmd)
	days := cmd.Flags().Uint16("days", 0, "count only pull requests with an event in the last `N` days")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var since time.Time
		if *days > 0 {
			since = time.Now().AddDate(0, 0, -int(*days))
		}
		return flags.withQueue(func(q *queue.Queue) error {
			found, err := stats.Read(cmd.Context(), q, since, strings.Trim(strings.Join(args, ""), "/"))
			switch {
			case err != nil:
				return err
			case chosen == formatJSON:
				return report.JSON(cmd.OutOrStdout(), found)
			case chosen == formatMarkdown:
				_, err = io.WriteString(cmd.OutOrStdout(), report.EscapeWorkflowCommands(found.Markdown()))
				return err
			}
			p := report.NewPrinter(cmd.OutOrStdout())
			found.Print(p)
			return p.Flush()
		})
	}
	return cmd
}

// withQueue opens the database of a server, which may be running.
func (f *serverFlags) withQueue(use func(*queue.Queue) error) error {
	q, err := queue.OpenExisting(f.cmd.Context(), f.databaseURL())
	if err != nil {
		return err
	}
	return errors.Join(use(q), q.Close())
}
