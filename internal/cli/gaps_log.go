package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/tools/gaplog"
)

// logFlag is the value of --log.
type logFlag string

func (f *logFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar((*string)(f), "log", "", "keep the gap log in `FILE` (default "+gaplog.DefaultPath+")")
}

// path is by default under the top of the working copy that holds dir, or outside one under dir itself.
func (f *logFlag) path(ctx context.Context, dir string) (string, error) {
	if *f != "" {
		return string(*f), nil
	}
	repo, err := git.OpenIfRepository(ctx, dir)
	if repo != nil && repo.WorkTree != "" {
		dir = repo.WorkTree
	}
	return filepath.Join(dir, gaplog.DefaultPath), err
}

// add dates an entry that has no date with today's.
func (f *logFlag) add(cmd *cobra.Command, dir string, e gaplog.Entry) error {
	path, err := f.path(cmd.Context(), dir)
	if err != nil {
		return err
	}
	e.Date = cmp.Or(e.Date, time.Now().Format(time.DateOnly))
	if err := gaplog.Add(path, e); err != nil {
		return err
	}
	return note(cmd, "Added to "+path)
}

func gapsLogCommand() *cobra.Command {
	var log logFlag
	var dir string
	var e gaplog.Entry
	cmd := &cobra.Command{
		Use:   "log --decision TEXT",
		Short: "Add a decision that a ticket left out to the repository's gap log",
		Example: `  pr-walkthrough gaps log --ticket PAY-212 --decision "Which key makes two deliveries the same" \
    --guess "the order id" --cost "3 refunds dropped" --fix "use the event id"`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if strings.TrimSpace(e.Decision) == "" {
				return badUsage(errors.New("say which decision was missing, with --decision TEXT"))
			}
			if _, err := time.Parse(time.DateOnly, e.Date); e.Date != "" && err != nil {
				return badUsage(fmt.Errorf("--date %q is no date in the form YYYY-MM-DD", e.Date))
			}
			return log.add(cmd, dir, e)
		},
	}
	log.register(cmd)
	registerDirectory(cmd, &dir)
	cmd.Flags().StringVar(&e.Date, "date", "", "the day, as `YYYY-MM-DD` (default today)")
	cmd.Flags().StringVar(&e.Ticket, "ticket", "", "the ticket's `NAME` or address")
	cmd.Flags().StringVar(&e.Decision, "decision", "", "the decision that was missing")
	cmd.Flags().StringVar(&e.Guess, "guess", "", "how it was guessed")
	cmd.Flags().StringVar(&e.Cost, "cost", "", "what the guess cost")
	cmd.Flags().StringVar(&e.Fix, "fix", "", "what put it right")
	return cmd
}

func gapsReportCommand() *cobra.Command {
	var log logFlag
	var layers layerFlags
	var output format
	cmd := &cobra.Command{
		Use:     "report",
		Short:   "Group the gap log, and draft a rule or a template line for each decision that recurs",
		Example: "  pr-walkthrough gaps report --format markdown",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			path, err := log.path(cmd.Context(), layers.dir)
			if err != nil {
				return err
			}
			text, err := gaplog.Read(path)
			if errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("there is no gap log at %s: start one with pr-walkthrough gaps log, or name one with --log FILE", path)
			} else if err != nil {
				return err
			}
			entries, warnings, err := gaplog.Parse(text)
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			known, err := layers.loadRules(cmd.Context())
			if err != nil {
				return err
			}
			warn(cmd, append(describeProblems(known.problems), warnings...)...)
			result := gaplog.NewReport(entries, known.set.Gaps)
			return showResult(cmd, output, result, result.Show)
		},
	}
	log.register(cmd)
	layers.register(cmd)
	output.register(cmd)
	return cmd
}
