package drill

import (
	"context"
	"errors"
	"os/exec"
	"slices"
	"strings"

	"pr-walkthrough/internal/input/local"
)

// AtHead looks names up where a change ends.
func AtHead(ctx context.Context, source *local.Source) Repository { return atHead{ctx, source} }

type atHead struct {
	ctx    context.Context
	source *local.Source
}

// Paths includes those that the change removes, of which its author may well speak.
func (h atHead) Paths() ([]string, error) {
	out, err := h.source.Repository.Output(h.ctx, nil, "ls-tree", "-r", "-z", "--name-only", "--full-tree", h.source.Range.Head.ID)
	paths := strings.Split(out, "\x00")
	for _, f := range h.source.Change.Files {
		paths = append(paths, f.Path, f.OldPath)
	}
	return paths, err
}

// Holds passes over prose and production code, where any words may stand. Rust keeps its tests beside the code.
func (h atHead) Holds(text string) (bool, error) {
	out, err := h.source.Repository.Output(h.ctx, strings.NewReader(text+"\n"),
		"grep", "--files-with-matches", "-z", "--fixed-strings", "--word-regexp", "-I", "-f", "-", h.source.Range.Head.ID, "--", ":!*.md", ":!*.txt")
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return false, nil
	}
	return slices.ContainsFunc(strings.Split(out, "\x00"), func(found string) bool {
		_, path, _ := strings.Cut(found, ":")
		return shapes().testPath.MatchString(path) || strings.HasSuffix(path, ".rs")
	}), err
}
