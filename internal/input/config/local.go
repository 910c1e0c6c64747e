package config

import (
	"cmp"
	"context"
	"errors"

	"pr-walkthrough/internal/input/git"
)

// ForRange reads the base's rules, as the App does, so that a change can't switch off its own questions.
// But whoever has edited the rules and not committed them is trying them out, and gets the working copy's. With tuning these always apply.
func ForRange(ctx context.Context, repo *git.Repository, objects *git.Objects, span git.Range, tuning bool) (files Layers, err error) {
	if repo.WorkTree != "" {
		files.Own, err = FromWorkingCopy(repo.WorkTree)
		if err != nil {
			return files, err
		}
	}
	if len(files.Own.Sources) > 0 {
		committed, err := headFiles(ctx, repo, objects)
		if err != nil || tuning || !files.Own.Same(committed) {
			return files, err
		}
	}
	files.Own, err = FromTree(ctx, objects.Tree(span.Base.ID), span.Base.Name)
	files.OfBase = true
	return files, err
}

// ForDir reads the working copy, or the HEAD of a bare repository. Outside a repository it looks in the directory itself.
func ForDir(ctx context.Context, dir string) (files Layers, err error) {
	switch repo, failure := git.OpenIfRepository(ctx, dir); {
	case failure != nil:
		err = failure
	case repo == nil:
		files.Own, err = FromWorkingCopy(cmp.Or(dir, "."))
	case repo.WorkTree == "":
		objects := repo.Objects()
		defer objects.Close()
		files.Own, err = headFiles(ctx, repo, objects)
	default:
		files.Own, err = FromWorkingCopy(repo.WorkTree)
	}
	return files, err
}

func headFiles(ctx context.Context, repo *git.Repository, objects *git.Objects) (Files, error) {
	head, err := repo.Resolve(ctx, "HEAD")
	if errors.As(err, new(*git.UnknownRevisionError)) {
		return Files{}, nil
	} else if err != nil {
		return Files{}, err
	}
	return FromTree(ctx, objects.Tree(head[0].ID), "HEAD")
}
