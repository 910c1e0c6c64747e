package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/plaintext"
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
	// several is set if the arguments name more than one folder.
	several bool
	// warned holds the warnings so far: all clones share the owner's rules, and so their mistakes.
	warned []string
}

func rulesReplayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay [BRANCH] [CLONE...]",
		Short: "Show what the rules would have asked of past changes",
		Long: `Runs the rules over the last changes that were merged or squashed into BRANCH, by default the remote's default branch.
It shows how often each rule fired, samples, and the rules that never fired or fired too often.
Several clones are added up, each under its own rules. Among them, a folder with no history is left out.`,
		Example: `  pr-walkthrough rules replay --last 500
  pr-walkthrough rules replay --rule ledger --samples 10
  pr-walkthrough rules replay --rules new.yaml --against old.yaml
  pr-walkthrough rules replay --owner-rules ~/src/.github ~/src/*/`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: f.completeRevision,
		RunE:              f.run,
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

func (f *replayFlags) run(cmd *cobra.Command, args []string) error {
	branches := slices.DeleteFunc(slices.Clone(args), namesFolder)
	clones := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return !namesFolder(arg) })
	f.several = len(clones) > 1
	switch {
	case len(branches) > 1:
		return badUsage(fmt.Errorf("%s is no clone, and replay takes one branch", branches[1]))
	case len(clones) > 0 && f.dir != "", f.several && f.repository != "":
		return badUsage(errors.New("-C and --repository are for one repository: leave them out, or the clones"))
	case f.last < 1 || f.last > replay.MaxChanges:
		return badUsage(fmt.Errorf("--last is from 1 to %d", replay.MaxChanges))
	case f.samples < 0:
		return badUsage(errors.New("--samples is 0 or more"))
	case len(clones) == 1 && !isClone(clones[0]):
		return fmt.Errorf("%s is not the top of a repository", clones[0])
	case len(clones) == 0:
		clones = []string{f.dir}
	}
	all, outcomes, title, replayed := &rules.Set{}, make([][]replay.Outcome, 2), "", 0
	for _, f.dir = range clones {
		if f.several && !isClone(f.dir) {
			warn(cmd, f.dir+" is left out: it is not the top of a repository")
			continue
		}
		job, branch, err := f.history(cmd, strings.Join(branches, ""))
		switch {
		case f.several && errors.Is(err, errNoHistory):
			warn(cmd, f.dir+" is left out: "+err.Error())
			continue
		case f.several && err != nil:
			return fmt.Errorf("%s: %w", f.dir, err)
		case err != nil:
			return err
		}
		title, replayed = branch, replayed+1
		if f.several {
			name := job.Repo.Name(cmd.Context())
			for i := range job.Commits {
				job.Commits[i].Repository = name
			}
		}
		sets, err := f.sets(cmd)
		if err != nil {
			return err
		}
		found, err := runReplay(cmd, job, sets)
		if err != nil {
			return err
		}
		for i := range found {
			outcomes[i] = append(outcomes[i], found[i]...)
		}
		for _, r := range sets[0].Rules {
			if !slices.ContainsFunc(all.Rules, func(other *rules.Rule) bool { return other.ID == r.ID }) {
				all.Rules = append(all.Rules, r)
			}
		}
		all.Off = append(all.Off, sets[0].Off...)
	}
	if replayed == 0 {
		return errors.New("none of the folders has a history to replay")
	}
	for _, id := range f.only {
		if _, err := findRule(all, id); err != nil {
			return err
		}
	}
	if f.several {
		title = plaintext.Count(replayed, "clone")
	}
	return f.show(cmd, title, all, outcomes)
}

// namesFolder reports whether an argument is a clone, or a path that can be no branch's name.
func namesFolder(arg string) bool {
	return isClone(arg) || filepath.IsAbs(arg) || strings.HasPrefix(arg, ".") || strings.HasSuffix(arg, "/")
}

// isClone reports whether an argument is the top of a repository, bare or not.
func isClone(arg string) bool {
	_, inner := os.Stat(filepath.Join(arg, ".git"))
	_, head := os.Stat(filepath.Join(arg, "HEAD"))
	return arg != "" && (inner == nil || head == nil)
}

var errNoHistory = errors.New("nothing to replay")

func runReplay(cmd *cobra.Command, job *replay.Replay, sets []*rules.Set) ([][]replay.Outcome, error) {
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
	return job.Run(cmd.Context(), sets...)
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
	if unknown, isUnknown := errors.AsType[*git.UnknownRevisionError](err); isUnknown && unknown.Name == "HEAD" {
		return nil, "", fmt.Errorf("%w: there is no commit yet", errNoHistory)
	} else if err != nil {
		return nil, "", err
	}
	commits, err := replay.History(ctx, repo, tip[0].ID, f.last)
	if err == nil && len(commits) == 0 {
		err = fmt.Errorf("%w: %s has no change after its first commit; if this is a shallow clone, deepen it with git fetch --deepen=%d",
			errNoHistory, branch, f.last)
	}
	for i := range commits {
		commits[i].Pull.Base = git.BranchOf(branch)
	}
	objects := repo.Objects()
	atEnd(cmd, objects.Close)
	return &replay.Replay{Repo: repo, Commits: commits, Attributes: local.Files(ctx, repo, objects)}, branch, err
}

// sets loads the rules in hand, and those of --against. For one repository, it puts the rules of --rule in force.
func (f *replayFlags) sets(cmd *cobra.Command) ([]*rules.Set, error) {
	files := []string{f.rules}
	if f.against != "" {
		files = append(files, f.against)
	}
	var sets []*rules.Set
	for _, file := range files {
		f.rules = file
		s, err := f.loadRules(cmd.Context())
		f.rules = files[0]
		if err != nil {
			return nil, err
		}
		f.warnOnce(cmd, &s, file == "")
		sets = append(sets, s.set)
	}
	for i, id := range f.only {
		f.only[i] = strings.ToLower(id)
		if r := sets[0].Find(id); !f.several && r != nil && !slices.Contains(sets[0].Rules, r) && f.against == "" {
			sets[0] = sets[0].With(r)
		}
	}
	return sets, nil
}

// warnOnce shows the problems that are new. Among several clones, a file that lies in one is named by its whole path.
func (f *replayFlags) warnOnce(cmd *cobra.Command, s *ruleSet, ownIsInClone bool) {
	for i, problem := range s.problems {
		isOwn := slices.ContainsFunc(s.loaded.From.Own.Sources, func(file rules.Source) bool { return file.Name == problem.File })
		if f.several && ownIsInClone && isOwn {
			s.problems[i].File = filepath.Join(f.dir, problem.File)
		}
	}
	warnings := slices.DeleteFunc(describeProblems(s.problems), func(line string) bool { return slices.Contains(f.warned, line) })
	warn(cmd, warnings...)
	f.warned = append(f.warned, warnings...)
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
