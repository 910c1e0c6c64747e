package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/input/local"
)

// source is a change, and the rules files that were found for it.
type source struct {
	*local.Source
	// pullURL is the pull request's web address. It may be empty.
	pullURL string
	files   config.Layers
	// inconsistent is set if a pull request changed while it was read.
	inconsistent bool
	// ifEmpty says what to do about a change with no files. It may be empty.
	ifEmpty string
}

// needChange fails for a change with no files.
func (s *source) needChange() error {
	switch {
	case len(s.Change.Files) > 0:
		return nil
	case s.ifEmpty == "":
		return errors.New("no changes in " + s.Title)
	}
	return errors.New("no changes in " + s.Title + ": " + s.ifEmpty)
}

// gitSource reads a change from a repository. With tuning, the working copy's rules apply even where they are committed.
func gitSource(cmd *cobra.Command, repo *git.Repository, request local.Request, tuning bool) (*source, error) {
	read, err := local.Read(cmd.Context(), repo, request)
	if err != nil {
		return nil, err
	}
	atEnd(cmd, read.Close)
	s := &source{Source: read}
	if request.End == local.Committed {
		s.ifEmpty = "commit your work, name another base, or read what is not committed with --worktree"
	}
	s.Change.BaseBranch = git.BranchOf(read.Range.Base.Name)
	s.files, err = config.ForRange(cmd.Context(), read.Repository, read.Objects, read.Range, tuning)
	return s, err
}

// diffSource reads a diff from a file, or from standard input if name is "-".
func diffSource(cmd *cobra.Command, name, dir string) (*source, error) {
	file, title, err := openInput(cmd, name)
	if err != nil {
		return nil, fmt.Errorf("reading the diff: %w", err)
	}
	defer func() { _ = file.Close() }()
	read, err := local.ReadDiff(cmd.Context(), file, title, dir)
	if err != nil {
		return nil, err
	}
	atEnd(cmd, read.Close)
	s := &source{Source: read, ifEmpty: "it is empty, or its patches undo each other; --worktree reads staged work and new files too"}
	if read.Change.Unlisted > 0 {
		s.ifEmpty = "it only names files that one side lacks; diff -ruN shows their lines"
	}
	return s, nil
}
