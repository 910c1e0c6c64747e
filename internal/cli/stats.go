package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/stats"
)

const formatHTML format = "html"

func statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats [OWNER[/REPO]]",
		Short: "Show what became of the questions",
		Long: `Read the server's database, and count pull requests and what became of their questions: in all,
and by week, rule and repository. Then print the YAML that would switch off the rules which people
call wrong or pass over. --format html writes one page with plots, which needs no other file.`,
		Example: `  pr-walkthrough stats acme --days 30
  pr-walkthrough stats acme --format html > report.html
  pr-walkthrough stats acme/shop --rule ledger --list observed`,
		Args: cobra.MaximumNArgs(1),
	}
	flags := addDatabaseFlag(cmd)
	var chosen format
	chosen.registerOnly(cmd, formatText, formatMarkdown, formatJSON, formatHTML)
	days := cmd.Flags().Uint16("days", 0, "count only pull requests with an event in the last `N` days")
	rule := cmd.Flags().String("rule", "", "count only the questions of the rule with this `ID`")
	list := cmd.Flags().String("list", "", "name the pull requests behind a `COLUMN`, such as observed or wrong")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		filter := stats.Filter{Place: strings.Trim(strings.Join(args, ""), "/"), Rule: *rule}
		if *days > 0 {
			filter.Since = time.Now().AddDate(0, 0, -int(*days))
		}
		measure := stats.Measure(strings.ToLower(*list))
		switch {
		case measure != "" && !slices.Contains(stats.Measures(), measure):
			return badUsage(fmt.Errorf("--list takes one of %v", stats.Measures()))
		case measure != "" && chosen == formatHTML:
			return badUsage(errors.New("--list has no html form; on the page, each number opens its pull requests"))
		}
		return flags.withQueue(func(q *queue.Queue) error {
			selection, err := stats.Read(cmd.Context(), q, filter)
			if err != nil {
				return err
			}
			if measure != "" {
				listed := selection.List(measure)
				return showResult(cmd, chosen, listed, listed.Show)
			}
			found := selection.Report()
			if chosen == formatHTML {
				return found.WriteHTML(cmd.OutOrStdout())
			}
			return showResult(cmd, chosen, found, found.Show)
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
