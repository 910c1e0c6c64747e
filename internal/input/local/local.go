// Package local reads a change on this machine: commits, work that is not committed, or a saved diff.
package local

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/git"
)

// End is where a change ends.
type End int

// The ends.
const (
	Committed End = iota
	// Staged is the index.
	Staged
	// Worktree is the files on disk, untracked ones included.
	Worktree
)

// Request names a change in a repository.
type Request struct {
	// Base is the branch that the change is meant for. If it is empty, commits are compared with the remote's default branch,
	// and uncommitted work with HEAD.
	Base string
	// Head is the last commit. Empty means HEAD, which it must be for uncommitted work.
	Head string
	End  End
}

// Source is a change, and what its repository can add to it. Close it when the engine is done.
type Source struct {
	// Input lacks only the rules and the ticket.
	walkthrough.Input
	// Title says what was compared, such as origin/main...HEAD.
	Title string
	// Repository, Objects and Range are not set for a diff. For uncommitted work, the id of Range.Head is a tree's.
	Repository *git.Repository
	Objects    *git.Objects
	Range      git.Range
	// Commit is the newest commit's id. It is empty for a diff and for uncommitted work.
	Commit string

	closers []func()
}

// Close ends the git processes and removes the temporary files.
func (s *Source) Close() {
	for _, end := range s.closers {
		end()
	}
}

// Read reads a change from a repository. One with no files is no error.
func Read(ctx context.Context, repository *git.Repository, request Request) (*Source, error) {
	s := &Source{Repository: repository}
	read := s.readUncommitted
	if request.End == Committed {
		read = s.readCommits
	}
	if err := read(ctx, request); err != nil {
		s.Close()
		return nil, err
	}
	s.Objects = s.Repository.Objects()
	s.closers = append(s.closers, s.Objects.Close)
	s.Base, s.Head, s.Attributes = s.Objects.Tree(s.Range.Fork), s.Objects.Tree(s.Range.Head.ID), s.Objects.Tree(s.Range.Base.ID)
	return s, nil
}

func (s *Source) readCommits(ctx context.Context, request Request) (err error) {
	s.Range, err = s.Repository.Range(ctx, request.Base, request.Head)
	if err != nil {
		return err
	}
	s.Title, s.Commit = s.Range.Base.Name+"..."+s.Range.Head.Name, s.Range.Head.ID
	return s.readChange(ctx, s.Commit)
}

func (s *Source) readUncommitted(ctx context.Context, request Request) error {
	snapshot, err := s.Repository.Snapshot(ctx, request.End == Worktree)
	if err != nil {
		return err
	}
	s.Repository, s.closers = snapshot.Repository, append(s.closers, snapshot.Close)
	s.Title = map[End]string{Staged: "the staged work", Worktree: "the work on disk"}[request.End]
	base := "HEAD"
	if request.Base != "" {
		base, s.Title = request.Base, request.Base+"...HEAD and "+s.Title
	}
	s.Range, err = s.Repository.Range(ctx, base, "HEAD")
	if unknown, isUnknown := errors.AsType[*git.UnknownRevisionError](err); isUnknown && unknown.Name == "HEAD" {
		nothing := git.Revision{Name: "HEAD", ID: snapshot.EmptyTree} // there is no commit yet
		s.Range, err = git.Range{Base: nothing, Head: nothing, Fork: nothing.ID}, nil
	}
	if err != nil {
		return err
	}
	if err := s.readChange(ctx, snapshot.Tree); err != nil {
		return err
	}
	s.Range.Head.ID = snapshot.Tree
	for _, path := range snapshot.TooLarge {
		s.Change.Files = append(s.Change.Files, change.File{Path: path, Status: change.Added, NoPatch: true})
	}
	return nil
}

func (s *Source) readChange(ctx context.Context, end string) (err error) {
	s.Change, err = s.Repository.Change(ctx, s.Range, end)
	if err != nil {
		return fmt.Errorf("reading %s: %w", s.Title, err)
	}
	return nil
}

// ReadDiff reads a saved diff. The repository that holds dir, if any, completes its files. An empty diff is no error.
func ReadDiff(ctx context.Context, diff io.Reader, title, dir string) (*Source, error) {
	c, err := change.ParseDiff(diff)
	switch {
	case errors.Is(err, change.ErrNotDiff):
		return nil, fmt.Errorf("%s: %w; make one with git diff, git format-patch or diff -u", title, err)
	case err != nil && !errors.Is(err, change.ErrEmpty):
		return nil, fmt.Errorf("%s: %w", title, err)
	}
	found, err := git.OpenIfRepository(ctx, dir)
	if err != nil {
		return nil, err
	}
	s := &Source{Input: walkthrough.Input{Change: c, Attributes: git.Folder(dir)}, Title: title}
	if found != nil {
		objects := found.Objects()
		s.closers = append(s.closers, objects.Close)
		s.Head, s.Attributes = objects.DiffHead(c), Files(ctx, found, objects)
		s.Base = repo.Before(s.Head, c)
	}
	return s, nil
}

// Files is the working copy, or the HEAD of a bare repository.
func Files(ctx context.Context, repository *git.Repository, objects *git.Objects) repo.Tree {
	if repository.WorkTree != "" {
		return git.Folder(repository.WorkTree)
	}
	head, err := repository.Resolve(ctx, "HEAD")
	if err != nil {
		return repo.Map{} // it has no commit yet
	}
	return objects.Tree(head[0].ID)
}

// Paths lists the files of the repository that holds dir, new ones too. Outside one, the repository is nil.
func Paths(ctx context.Context, dir string) (*git.Repository, []string, error) {
	repository, err := git.OpenIfRepository(ctx, dir)
	if repository == nil {
		return nil, nil, err
	}
	args := []string{"ls-files", "-z", "--cached", "--others", "--exclude-per-directory=.gitignore"}
	if repository.WorkTree == "" {
		args = []string{"ls-tree", "-z", "-r", "--name-only", "HEAD"}
	}
	out, err := repository.Output(ctx, nil, args...)
	if err != nil {
		return nil, nil, fmt.Errorf("listing the repository's files: %w", err)
	}
	return repository, strings.FieldsFunc(out, func(r rune) bool { return r == 0 }), nil
}
