package drill

import (
	"context"
	"errors"
	"os/exec"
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

// Holds passes over prose, or a committed worksheet would vouch for its own names.
func (h atHead) Holds(text string) (bool, error) {
	_, err := h.source.Repository.Output(h.ctx, strings.NewReader(text+"\n"),
		"grep", "--quiet", "--fixed-strings", "--word-regexp", "-I", "-f", "-", h.source.Range.Head.ID, "--", ":!*.md", ":!*.txt")
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return false, nil
	}
	return err == nil, err
}
