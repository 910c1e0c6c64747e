package cli

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"pr-walkthrough/internal/input/git"
)

// openIfRepository is for a command that also works without one: outside a repository, or without git, it returns nil.
func openIfRepository(ctx context.Context, dir string) (*git.Repository, error) {
	repo, err := git.Open(ctx, dir)
	switch {
	case errors.Is(err, git.ErrNotRepository), errors.Is(err, exec.ErrNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return repo, nil
}

// repositoryPaths lists the files of the repository that holds dir, new ones too. Outside one, the repository is nil.
func repositoryPaths(ctx context.Context, dir string) (*git.Repository, []string, error) {
	repo, err := openIfRepository(ctx, dir)
	if repo == nil {
		return nil, nil, err
	}
	args := []string{"ls-files", "-z", "--cached", "--others", "--exclude-per-directory=.gitignore"}
	if repo.WorkTree == "" {
		args = []string{"ls-tree", "-z", "-r", "--name-only", "HEAD"}
	}
	out, err := repo.Output(ctx, nil, args...)
	if err != nil {
		return nil, nil, fmt.Errorf("listing the repository's files: %w", err)
	}
	return repo, strings.FieldsFunc(out, func(r rune) bool { return r == 0 }), nil
}
