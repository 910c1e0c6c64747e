package cli

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/input/local"
)

// inputFlags say which change to read, and by which rules.
type inputFlags struct {
	layerFlags
	head, diff, ticket string
	staged, worktree   bool
	// allowEmpty is set if a change with no files is no error.
	allowEmpty bool
}

// register adds -C, --rules, --owner-rules, --diff and the flags of registerHead.
func (f *inputFlags) register(cmd *cobra.Command) {
	f.layerFlags.register(cmd)
	f.registerHead(cmd)
	cmd.Flags().StringVar(&f.diff, "diff", "", "read a unified diff from `FILE`, or from standard input with -")
}

// registerHead adds the flags that say where a change ends.
func (f *inputFlags) registerHead(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.head, "head", "", "read the change up to `REV` (default HEAD)")
	_ = cmd.RegisterFlagCompletionFunc("head", f.completeRevision) // the flag exists
	cmd.Flags().BoolVar(&f.staged, "staged", false, "read the change up to the index, from HEAD or from BASE")
	cmd.Flags().BoolVar(&f.worktree, "worktree", false, "read the change up to the files on disk, untracked ones too, from HEAD or from BASE")
}

func (f *inputFlags) end() local.End {
	switch {
	case f.staged:
		return local.Staged
	case f.worktree:
		return local.Worktree
	}
	return local.Committed
}

func (f *inputFlags) registerTicket(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.ticket, "ticket", "", "also hold the change against the ticket in `FILE`, or at an issue's address")
}

// input is a change with the rules that judge it.
type input struct {
	*source
	ruleSet
	// mistakes are those of the problems that concern the change.
	mistakes []rules.Problem
	// rulesEdit is set if the change edits the rules file, and is judged by the one before.
	rulesEdit *rules.Proposal
}

// load reads the change that base and the flags name, and its rules. base may be empty.
func (f *inputFlags) load(cmd *cobra.Command, base string) (*input, error) {
	switch {
	case f.staged && f.worktree:
		return nil, badUsage(errors.New("--staged and --worktree are two ends for one change: give one or the other"))
	case f.end() != local.Committed && (f.head != "" || f.diff != "" || isAddress(base) || strings.Contains(base, "..")):
		return nil, badUsage(errors.New("--staged and --worktree go with a BASE alone, and not with --head, --diff, a range or a pull request"))
	case f.diff != "" && (base != "" || f.head != ""):
		return nil, badUsage(errors.New("--diff takes the place of BASE and --head: give one or the other"))
	case isAddress(base) && f.head != "":
		return nil, badUsage(errors.New("a pull request has its own head: leave --head out"))
	case f.diff == "-" && f.ticket == "-":
		return nil, badUsage(errors.New("--diff and --ticket can't both read standard input"))
	case cmd.Flags().Changed("diff") && f.diff == "":
		return nil, badUsage(errors.New("--diff needs a file's name, or - for standard input"))
	}
	if err := f.startLoader(); err != nil {
		return nil, err
	}
	in := &input{}
	var err error
	in.source, err = f.source(cmd, base)
	if err == nil && !f.allowEmpty {
		err = in.needChange()
	}
	if err != nil {
		return nil, err
	}
	if f.ticket != "" {
		if in.Ticket, err = readTicket(cmd, f.ticket); err != nil {
			return nil, err
		}
	}
	if in.ruleSet, err = f.stack(cmd.Context(), in.files); err != nil {
		return nil, err
	}
	in.Rules = in.set
	in.mistakes, in.Unjudged = rules.Concerning(in.problems, in.Change.Paths())
	if in.files.OfBase && f.rules == "" {
		in.rulesEdit, err = f.loader.Proposal(cmd.Context(), in.loaded.From, in.Change, in.Head)
	}
	return in, err
}

// source picks where the change comes from.
func (f *inputFlags) source(cmd *cobra.Command, base string) (*source, error) {
	ctx := cmd.Context()
	if isAddress(base) {
		return pullSource(cmd, base)
	}
	if f.diff != "" {
		s, err := diffSource(cmd, f.diff, f.dir)
		if err == nil {
			s.files, err = config.ForDir(ctx, f.dir)
		}
		return s, err
	}
	head := f.head
	if from, to, isRange := strings.Cut(strings.Replace(base, "...", "..", 1), ".."); isRange && head == "" {
		base, head = from, to
	}
	repo, err := git.Open(ctx, f.dir)
	if errors.Is(err, git.ErrNotRepository) {
		if cmd.Flags().Lookup("diff") == nil {
			return nil, fmt.Errorf("%w: run this inside one, or name one with -C DIR", err)
		}
		return nil, fmt.Errorf("%w: run this inside one, name one with -C DIR, or pass a diff with --diff FILE", err)
	} else if err != nil {
		return nil, err
	}
	s, err := gitSource(cmd, repo, local.Request{Base: base, Head: head, End: f.end()}, f.tuning)
	if err == nil && head == "" && f.end() == local.Committed && repo.HasUncommitted(ctx, path.Dir(rules.FilePaths()[0])) {
		warn(cmd, "work that is not committed is left out: --worktree reads it too")
	}
	return s, err
}

// warnings says what is amiss with the rules.
func (in *input) warnings() []string {
	warnings := describeProblems(in.problems)
	if edit := in.rulesEdit; edit != nil {
		warnings = append(warnings, fmt.Sprintf("this change edits %s and is judged, as in the App, by the base's rules; "+
			"to try the new ones, pass the file with --rules", edit.Path))
		warnings = append(warnings, describeProblems(edit.Problems)...)
	}
	return warnings
}

// completeRevision offers the repository's branches and tags to the shell.
func (f *inputFlags) completeRevision(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	var names string
	if repo, err := git.Open(cmd.Context(), f.dir); err == nil {
		names, _ = repo.Output(cmd.Context(), nil, "for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes", "refs/tags")
	}
	return strings.Fields(names), cobra.ShellCompDirectiveNoFileComp
}
