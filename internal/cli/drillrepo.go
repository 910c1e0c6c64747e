package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"pr-walkthrough/internal/git"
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
	for _, f := range t.in.change.Files {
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

// sitting is the path of the worksheet that holds a drill's answers so far.
type sitting string

// findSitting keeps one for each branch and slice, in git's own directory, where it is never committed by accident.
func findSitting(ctx context.Context, repo *git.Repository, head, slice string) (sitting, error) {
	dir, err := repo.Output(ctx, nil, "rev-parse", "--absolute-git-dir")
	if err != nil {
		return "", err
	}
	if head == "" || head == "HEAD" {
		branch, _ := repo.Output(ctx, nil, "symbolic-ref", "--quiet", "--short", "HEAD") // a detached HEAD has none
		head = cmp.Or(strings.TrimSpace(branch), "HEAD")
	}
	name := url.QueryEscape(strings.TrimSpace(head + " " + slice))
	return sitting(filepath.Join(strings.TrimSpace(dir), "pr-walkthrough", "drill-"+name[max(len(name)-200, 0):]+".md")), nil
}

// write renames, so that a crash leaves the earlier answers whole.
func (s sitting) write(worksheet string) error {
	path := string(s)
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = os.WriteFile(path+".new", []byte(worksheet), 0o600)
	}
	if err == nil {
		err = os.Rename(path+".new", path)
	}
	if err != nil {
		return fmt.Errorf("saving the answers: %w", err)
	}
	return nil
}
