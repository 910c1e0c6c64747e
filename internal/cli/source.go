package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/git"
)

// source is a change, and what its repository can add to it.
type source struct {
	change change.Change
	// title says what was compared, such as origin/main...HEAD.
	title string
	// head is the newest commit's id, and pullURL the pull request's web address. Each may be empty.
	head, pullURL string
	files         repositoryFiles
	// whole reads the new content of some of the change's files. It is nil for a bare diff.
	whole func(ctx context.Context, paths []string) (map[string]string, error)
	// linked is a pull request's description with the issues that it closes. It stands in for --ticket.
	linked string
	// repo is nil unless the change was read from a local repository.
	repo *git.Repository
}

// errNoChanges is wrapped for a range or a diff that changes nothing.
var errNoChanges = errors.New("no changes")

// gitSource reads base...head. With tuning, the working copy's rules apply even where they are committed.
func gitSource(ctx context.Context, repo *git.Repository, base, head string, tuning bool) (*source, error) {
	span, err := repo.Range(ctx, base, head)
	if err != nil {
		return nil, err
	}
	s := &source{title: span.Base.Name + "..." + span.Head.Name, head: span.Head.ID, repo: repo}
	var group errgroup.Group
	group.Go(func() (err error) {
		s.change, err = repo.Change(ctx, span)
		return err
	})
	group.Go(func() (err error) {
		s.files, err = rangeFiles(ctx, repo, span, tuning)
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, fmt.Errorf("reading %s: %w", s.title, err)
	}
	if len(s.change.Files) == 0 {
		return nil, fmt.Errorf("%w in %s: commit your work or name another base; "+
			"for work that is not committed, run git diff HEAD | pr-walkthrough --diff -", errNoChanges, s.title)
	}
	s.whole = func(ctx context.Context, paths []string) (map[string]string, error) {
		return repo.Whole(ctx, s.change, paths, walkthrough.MaxWholeBytes)
	}
	return s, nil
}

// diffSource reads a diff from a file, or from standard input if name is "-".
func diffSource(cmd *cobra.Command, name string) (*source, error) {
	file, title, err := openInput(cmd, name)
	if err != nil {
		return nil, fmt.Errorf("reading the diff: %w", err)
	}
	defer func() { _ = file.Close() }()
	c, err := change.ParseDiff(file)
	switch {
	case errors.Is(err, change.ErrEmpty):
		return nil, fmt.Errorf("%w in %s: it is empty (git diff HEAD shows staged work too, and git add -N makes it show new files)", errNoChanges, title)
	case errors.Is(err, change.ErrNotDiff):
		return nil, fmt.Errorf("%s: %w; make one with git diff, git format-patch or diff -u", title, err)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", title, err)
	case len(c.Files) == 0 && c.Unlisted > 0:
		return nil, fmt.Errorf("%w in %s: it only names files that one side lacks; diff -ruN shows their lines", errNoChanges, title)
	case len(c.Files) == 0:
		return nil, fmt.Errorf("%w in %s: its patches undo each other", errNoChanges, title)
	}
	return &source{change: c, title: title}, nil
}
