package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/git"
)

// source is a change, and what its repository can add to it.
type source struct {
	// Input lacks only the rules.
	walkthrough.Input
	// title says what was compared, such as origin/main...HEAD.
	title string
	// head is the newest commit's id, and pullURL the pull request's web address. Each may be empty.
	head, pullURL string
	files         repositoryFiles
	// inconsistent is set if a pull request changed while it was read.
	inconsistent bool
	// repo is nil unless the change was read from a local repository.
	repo *git.Repository
}

// errNoChanges is wrapped for a range or a diff that changes nothing.
var errNoChanges = errors.New("no changes")

// gitSource reads base...head. With tuning, the working copy's rules apply even where they are committed.
func gitSource(cmd *cobra.Command, repo *git.Repository, base, head string, tuning bool) (*source, error) {
	ctx := cmd.Context()
	span, err := repo.Range(ctx, base, head)
	if err != nil {
		return nil, err
	}
	s := &source{title: span.Base.Name + "..." + span.Head.Name, head: span.Head.ID, repo: repo}
	objects := objectsOf(cmd, repo)
	s.Base, s.Head, s.Attributes = objects.Tree(span.Fork), objects.Tree(span.Head.ID), objects.Tree(span.Base.ID)
	var group errgroup.Group
	group.Go(func() (err error) {
		s.Change, err = repo.Change(ctx, span)
		return err
	})
	group.Go(func() (err error) {
		s.files, err = rangeFiles(ctx, repo, objects, span, tuning)
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, fmt.Errorf("reading %s: %w", s.title, err)
	}
	if len(s.Change.Files) == 0 {
		return nil, fmt.Errorf("%w in %s: commit your work or name another base; "+
			"for work that is not committed, run git diff HEAD | pr-walkthrough --diff -", errNoChanges, s.title)
	}
	return s, nil
}

// objectsOf reads a repository's objects until the command ends.
func objectsOf(cmd *cobra.Command, repo *git.Repository) *git.Objects {
	objects := repo.Objects()
	context.AfterFunc(cmd.Context(), objects.Close)
	return objects
}

// localTree is the working copy, or the HEAD of a bare repository. Outside a repository, where found is nil, it is dir itself.
func localTree(cmd *cobra.Command, found *git.Repository, dir string) repo.Tree {
	switch {
	case found == nil:
		return git.Folder(dir)
	case found.WorkTree != "":
		return git.Folder(found.WorkTree)
	}
	head, err := found.Resolve(cmd.Context(), "HEAD")
	if err != nil {
		return repo.Map{} // it has no commit yet
	}
	return objectsOf(cmd, found).Tree(head[0].ID)
}

// diffSource reads a diff from a file, or from standard input if name is "-". The repository that holds dir, if any, completes its files.
func diffSource(cmd *cobra.Command, name, dir string) (*source, error) {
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
	found, err := openIfRepository(cmd.Context(), dir)
	if err != nil {
		return nil, err
	}
	s := &source{Input: walkthrough.Input{Change: c, Attributes: localTree(cmd, found, dir)}, title: title}
	if found != nil {
		s.Head = objectsOf(cmd, found).DiffHead(c)
		s.Base = repo.Before(s.Head, c)
	}
	return s, nil
}
