package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/tools/compare"
)

type compareFlags struct {
	inputFlags
	exerciseFlags
	format format
	base   string
}

func compareCommand() *cobra.Command {
	var f compareFlags
	cmd := &cobra.Command{
		Use:   "compare CANDIDATE...",
		Short: "Rank rival solutions to one ticket by what each leaves open",
		Long: `Ranks two or more solutions to one ticket, names the failure most likely hidden in each, shows where they decided
differently, and drafts the lines that the ticket lacks. A candidate is a diff file, a revision,
a worktree's directory or a pull request's address.`,
		Example: `  pr-walkthrough compare --ticket ticket.md one.diff two.diff three.diff
  pr-walkthrough compare --ticket ticket.md --base main agent/1 agent/2
  pr-walkthrough compare --exercise payments`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.exercise {
				return f.runExercise(cmd, args)
			}
			if f.export != "" || cmd.Flags().Changed("seed") || f.log != "" {
				return badUsage(errors.New("--export, --seed and --log go with --exercise"))
			}
			c, err := f.loadContest(cmd, args)
			if err != nil {
				return err
			}
			result, err := c.compare(cmd.Context(), args)
			if err != nil {
				return err
			}
			return showResult(cmd, f.format, result, result.Show)
		},
	}
	f.layerFlags.register(cmd)
	f.exerciseFlags.register(cmd)
	f.format.register(cmd)
	cmd.Flags().StringVar(&f.ticket, "ticket", "", "read the ticket from `FILE`, or from an issue's address")
	cmd.Flags().StringVar(&f.base, "base", "", "read each revision from where it left `REV` (default: the remote's default branch)")
	_ = cmd.RegisterFlagCompletionFunc("base", f.completeRevision) // the flag exists
	return cmd
}

// contest is the candidates, and the one ticket and rule set that judge them all.
type contest struct {
	ruleSet
	ticket  string
	sources []*source
}

func (f *compareFlags) loadContest(cmd *cobra.Command, names []string) (*contest, error) {
	if len(names) < 2 || len(names) > compare.MaxCandidates {
		return nil, badUsage(fmt.Errorf("compare takes 2 to %d candidates, each a diff file, a revision, a worktree or a pull request, and got %d", compare.MaxCandidates, len(names)))
	}
	if i := slices.Index(names, "-"); i >= 0 && (f.ticket == "-" || slices.Contains(names[i+1:], "-")) {
		return nil, badUsage(errors.New("only one of the ticket and the candidates can read standard input"))
	}
	c := &contest{}
	var files *config.Layers
	for _, name := range names {
		s, err := f.candidate(cmd, name)
		if err == nil {
			err = s.needChange()
		}
		if err != nil {
			return nil, err
		}
		c.sources = append(c.sources, s)
		if s.Repository != nil || s.pullURL != "" {
			files = &s.files
		}
	}
	onDisk, err := config.ForDir(cmd.Context(), f.dir)
	if err != nil {
		return nil, err
	}
	// The base's rules, if there is a base.
	judging := *cmp.Or(files, &onDisk)
	if c.ruleSet, err = f.stack(cmd.Context(), judging); err != nil {
		return nil, err
	}
	warn(cmd, describeProblems(c.problems)...)
	if f.ticket != "" {
		c.ticket, err = readTicket(cmd, f.ticket)
	}
	return c, err
}

// candidate takes a name for a file or a worktree if there is one. A branch of the same name can be spelled refs/heads/NAME.
func (f *compareFlags) candidate(cmd *cobra.Command, name string) (*source, error) {
	if isAddress(name) {
		return pullSource(cmd, name)
	}
	if info, err := os.Stat(name); name == "-" || err == nil && !info.IsDir() {
		return diffSource(cmd, name, f.dir)
	}
	if _, err := os.Stat(filepath.Join(name, ".git")); err == nil {
		return f.worktreeSource(cmd, name)
	}
	repo, err := git.Open(cmd.Context(), f.dir)
	if err == nil {
		_, err = repo.Resolve(cmd.Context(), name)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is no diff file, worktree or revision: %w", name, err)
	}
	return gitSource(cmd, repo, local.Request{Base: f.base, Head: name}, false)
}

// worktreeSource reads the commits of a worktree's branch, and its files on disk.
func (f *compareFlags) worktreeSource(cmd *cobra.Command, dir string) (*source, error) {
	repo, err := git.Open(cmd.Context(), dir)
	if err != nil {
		return nil, err
	}
	base := f.base
	if base == "" {
		if base, err = repo.DefaultBase(cmd.Context()); err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
	}
	s, err := gitSource(cmd, repo, local.Request{Base: base, End: local.Worktree}, false)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	s.Title = dir
	return s, nil
}

// compare runs the engine on each candidate, under the name that is given for it.
func (c *contest) compare(ctx context.Context, names []string) (compare.Comparison, error) {
	rivals := make([]compare.Rival, len(c.sources))
	for i, s := range c.sources {
		s.Rules = c.set
		var err error
		if rivals[i], err = compare.Examine(ctx, names[i], s.Input); err != nil {
			return compare.Comparison{}, fmt.Errorf("reading %s: %w", s.Title, err)
		}
	}
	return compare.Compare(rivals, c.ticket, c.set), nil
}
