package cli

import (
	"os"
	"time"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/action"
	"pr-walkthrough/internal/output/report"
)

func actionCommand() *cobra.Command {
	job := action.Job{Pause: 2 * time.Second}
	cmd := &cobra.Command{
		Use:   "action",
		Short: "Update a pull request's comment from GitHub Actions",
		Long: `Does the App's work once, for the event that started the workflow. It is the command behind action.yml.

It reads GITHUB_TOKEN, GITHUB_EVENT_NAME, GITHUB_EVENT_PATH, GITHUB_API_URL, GITHUB_STEP_SUMMARY and
WALKTHROUGH_CA_FILE, and no checkout. Each open question also becomes an annotation on its line.
Where the token may not write, as for a fork, the walkthrough goes to the job summary.`,
		Example: `  GITHUB_TOKEN=${{ github.token }} pr-walkthrough action`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			job.Token, job.APIURL, job.SummaryPath = os.Getenv("GITHUB_TOKEN"), os.Getenv("GITHUB_API_URL"), os.Getenv("GITHUB_STEP_SUMMARY")
			job.EventName, job.EventPath = os.Getenv("GITHUB_EVENT_NAME"), os.Getenv("GITHUB_EVENT_PATH")
			job.CAFile, job.Runner = os.Getenv("WALKTHROUGH_CA_FILE"), cmd.OutOrStdout()
			outcome, err := job.Run(cmd.Context())
			if err != nil {
				return err
			}
			p := report.NewPrinter(cmd.OutOrStdout())
			p.Line(p.Paint(report.Plain, outcome))
			return p.Flush()
		},
	}
	cmd.Flags().StringVar(&job.Author, "author", action.DefaultAuthor, "the `LOGIN` that the token's comments appear under")
	return cmd
}
