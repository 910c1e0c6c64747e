package cli

import (
	"context"
	"errors"
	"os/exec"
	"strings"
)

// commitTree lets a drill look up names at the head of a change.
type commitTree struct {
	ctx context.Context
	in  *input
}

// Paths includes those that the change removes, of which its author may well speak.
func (t commitTree) Paths() ([]string, error) {
	out, err := t.in.repo.Output(t.ctx, nil, "ls-tree", "-r", "-z", "--name-only", "--full-tree", t.in.head)
	paths := strings.Split(out, "\x00")
	for _, f := range t.in.Change.Files {
		paths = append(paths, f.Path, f.OldPath)
	}
	return paths, err
}

// Holds passes over prose, or a committed worksheet would vouch for its own names.
func (t commitTree) Holds(text string) (bool, error) {
	_, err := t.in.repo.Output(t.ctx, strings.NewReader(text+"\n"),
		"grep", "--quiet", "--fixed-strings", "--word-regexp", "-I", "-f", "-", t.in.head, "--", ":!*.md", ":!*.txt")
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return false, nil
	}
	return err == nil, err
}
