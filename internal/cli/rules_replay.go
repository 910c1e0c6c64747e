package cli

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/replay"
)

type replayFlags struct {
	inputFlags
	last, samples int
	against       string
	only          []string
	output        format
}

func rulesReplayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay [BRANCH]",
		Short: "Show what the rules would have asked of past changes",
		Long: `Runs the rules over the last changes that were merged or squashed into BRANCH, by default the remote's default branch.
It shows how often each rule fired, samples, and the rules that never fired or fired too often.`,
		Example: `  pr-walkthrough rules replay --last 500
  pr-walkthrough rules replay --rule ledger --samples 10
  pr-walkthrough rules replay --rules new.yaml --against old.yaml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: f.completeRevision,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, strings.Join(args, "")) },
	}
	f.layerFlags.register(cmd)
	f.output.registerOnly(cmd, formatText, formatJSON)
	cmd.Flags().IntVarP(&f.last, "last", "n", 200, "replay the last `N` changes")
	cmd.Flags().IntVar(&f.samples, "samples", 3, "show up to `N` samples of a rule")
	cmd.Flags().StringVar(&f.against, "against", "", "also show what changes from the rules in `FILE` to these")
	cmd.Flags().StringSliceVar(&f.only, "rule", nil, "show only the rule with this `ID`, even if it is off; may be repeated")
	_ = cmd.RegisterFlagCompletionFunc("rule", f.completeRule) // the flag exists
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, branch string) error {
	switch {
	case f.last < 1 || f.last > replay.MaxChanges:
		return badUsage(fmt.Errorf("--last is from 1 to %d", replay.MaxChanges))
	case f.samples < 0:
		return badUsage(errors.New("--samples is 0 or more"))
	}
	job, branch, err := f.history(cmd, branch)
	if err != nil {
		return err
	}
	sets, err := f.sets(cmd)
	if err != nil {
		return err
	}
	progress := report.NewPrinter(cmd.ErrOrStderr())
	if progress.Width > 0 {
		job.Progress = func(done int) {
			total := len(job.Commits)
			line := fmt.Sprintf("%s %d/%d", replay.Bar(float64(done)/float64(total)), done, total)
			if done == total {
				line = strings.Repeat(" ", len([]rune(line)))
			}
			_, _ = fmt.Fprint(cmd.ErrOrStderr(), line, "\r") // a bar that can't be drawn stops nothing
		}
		job.Progress(0)
	}
	// Little stays alive from one change to the next, so at its usual pace the collector would run all the time.
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	outcomes, err := job.Run(cmd.Context(), sets...)
	if err != nil {
		return err
	}
	return f.show(cmd, branch, sets[0], outcomes)
}

func (f *replayFlags) history(cmd *cobra.Command, branch string) (*replay.Replay, string, error) {
	ctx := cmd.Context()
	repo, err := git.Open(ctx, f.dir)
	if err != nil {
		return nil, "", fmt.Errorf("replay reads a repository's history: %w", err)
	}
	if branch == "" && repo.WorkTree != "" {
		branch, _ = repo.DefaultBase(ctx) // without one, the history in hand will do
	}
	branch = cmp.Or(branch, "HEAD")
	tip, err := repo.Resolve(ctx, branch)
	if err != nil {
		return nil, "", err
	}
	commits, err := replay.History(ctx, repo, tip[0].ID, f.last)
	if err == nil && len(commits) == 0 {
		err = fmt.Errorf("%s has no change after its first commit; if this is a shallow clone, deepen it with git fetch --deepen=%d", branch, f.last)
	}
	objects := repo.Objects()
	atEnd(cmd, objects.Close)
	return &replay.Replay{Repo: repo, Commits: commits, Attributes: local.Files(ctx, repo, objects)}, branch, err
}

// sets loads the rules in hand, and those of --against.
func (f *replayFlags) sets(cmd *cobra.Command) ([]*rules.Set, error) {
	files := []string{f.rules}
	if f.against != "" {
		files = append(files, f.against)
	}
	var sets []*rules.Set
	for _, file := range files {
		flags := f.layerFlags
		flags.rules = file
		s, err := flags.loadRules(cmd.Context())
		if err != nil {
			return nil, err
		}
		warn(cmd, describeProblems(s.problems)...)
		sets = append(sets, s.set)
	}
	for i, id := range f.only {
		r, err := findRule(sets[0], id)
		if err != nil {
			return nil, err
		}
		if f.only[i] = r.ID; !slices.Contains(sets[0].Rules, r) && f.against == "" {
			on := *r
			on.Enabled = nil
			sets[0].Rules = append(sets[0].Rules, &on)
		}
	}
	return sets, nil
}

func (f *replayFlags) show(cmd *cobra.Command, branch string, set *rules.Set, outcomes [][]replay.Outcome) error {
	hidden := func(id string) bool { return len(f.only) > 0 && !slices.Contains(f.only, id) }
	summary := replay.Summarise(set, outcomes[0], f.samples)
	summary.Rules = slices.DeleteFunc(summary.Rules, func(r replay.Rate) bool { return hidden(r.Rule) })
	var contrast *replay.Contrast
	if f.against != "" {
		contrast = new(replay.Against(f.against, outcomes[1], outcomes[0], f.samples))
		contrast.Rules = slices.DeleteFunc(contrast.Rules, func(s replay.Shift) bool { return hidden(s.Rule) })
	}
	if f.output == formatJSON {
		return report.JSON(cmd.OutOrStdout(), struct {
			replay.Summary
			Against *replay.Contrast `json:"against,omitempty"`
		}{summary, contrast})
	}
	p := report.NewPrinter(cmd.OutOrStdout())
	summary.Print(p, branch, len(f.only) > 0)
	if contrast != nil {
		contrast.Print(p, &summary)
	}
	return p.Flush()
}
