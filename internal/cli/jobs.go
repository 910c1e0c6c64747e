package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/output/report"
)

// listedJob is a job in JSON.
type listedJob struct {
	Repository string    `json:"repository"`
	Number     int       `json:"number"`
	State      string    `json:"state"`
	Since      time.Time `json:"since"`
	Cause      string    `json:"cause"`
	Delivery   string    `json:"delivery"`
}

func jobsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "jobs",
		Short: "List the server's failed and waiting work",
		Long: `List the pull requests whose job has failed, or has a delivery still to serve, each with its last error.
A failed job runs again at the pull request's next event, or after "jobs retry".`,
		Example: `  pr-walkthrough jobs
  pr-walkthrough jobs --failed --format json`,
		Args: cobra.NoArgs,
	}
	cmd.AddCommand(retryCommand())
	flags := addDatabaseFlag(cmd)
	onlyFailed := cmd.Flags().Bool("failed", false, "leave out the jobs that are still trying")
	var output format
	output.registerOnly(cmd, formatText, formatJSON)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return flags.withQueue(func(q *queue.Queue) error {
			jobs, err := q.Unfinished(cmd.Context())
			if err != nil {
				return err
			}
			listed := []listedJob{}
			for _, job := range jobs {
				state := "waiting"
				if job.Failed {
					state = "failed"
				}
				if job.Failed || !*onlyFailed {
					listed = append(listed, listedJob{job.Repository, job.Number, state, job.At.UTC().Truncate(time.Second), job.Cause, job.Delivery})
				}
			}
			if output == formatJSON {
				return report.JSON(cmd.OutOrStdout(), map[string][]listedJob{"jobs": listed})
			}
			return printJobs(report.NewPrinter(cmd.OutOrStdout()), listed)
		})
	}
	return cmd
}

func printJobs(p *report.Printer, jobs []listedJob) error {
	if len(jobs) == 0 {
		p.Line("No jobs to show.")
	}
	for _, job := range jobs {
		p.Line(p.Paint(report.Bold, fmt.Sprintf("%s#%d", job.Repository, job.Number)), "  ", job.State, " since ", job.Since.Format(time.RFC3339))
		if job.Cause != "" {
			p.Wrap("  ", p.Paint(report.Plain, job.Cause))
		}
	}
	return p.Flush()
}

func retryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "retry {OWNER[/REPO[#NUMBER]]... | --all}",
		Short: "Run failed jobs again",
		Long:  "Make failed jobs due. A server that is running takes them up within a second.",
		Example: `  pr-walkthrough jobs retry acme/shop#58
  pr-walkthrough jobs retry --all`,
	}
	flags := addDatabaseFlag(cmd)
	all := cmd.Flags().Bool("all", false, "retry every failed job")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		if *all == (len(names) > 0) {
			return badUsage(errors.New("name the jobs, as in acme/shop#58, or give --all"))
		}
		return flags.withQueue(func(q *queue.Queue) error { return retry(cmd, q, names) })
	}
	return cmd
}

// retry takes no names for all. If one name matches no failed job, it retries none.
func retry(cmd *cobra.Command, q *queue.Queue, names []string) error {
	jobs, err := q.Unfinished(cmd.Context())
	if err != nil {
		return err
	}
	jobs = slices.DeleteFunc(jobs, func(job queue.Unfinished) bool {
		return !job.Failed || len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return covers(name, job) })
	})
	for _, name := range names {
		if !slices.ContainsFunc(jobs, func(job queue.Unfinished) bool { return covers(name, job) }) {
			return fmt.Errorf("no failed job matches %q; pr-walkthrough jobs lists them", name)
		}
	}
	retried := 0
	for _, job := range jobs {
		revived, err := q.Retry(cmd.Context(), job.Key)
		if err != nil {
			return err
		}
		if revived {
			retried++
		}
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), plaintext.Count(retried, "job"), "will run again.")
	return err
}

func covers(name string, job queue.Unfinished) bool {
	owner, _, _ := strings.Cut(job.Repository, "/")
	return strings.EqualFold(name, owner) || strings.EqualFold(name, job.Repository) ||
		strings.EqualFold(name, fmt.Sprintf("%s#%d", job.Repository, job.Number))
}
