package git

import (
	"context"
	"fmt"
	"io"
	"strings"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/change"
)

// maxMessages is how many of a range's commits, the newest, give its title and description.
const maxMessages = "250"

// Change reads what changes from a range's fork to end, which is its head or a Snapshot's tree.
// The commits' messages give the title and description.
func (r *Repository) Change(ctx context.Context, span Range, end string) (change.Change, error) {
	var messages []string
	var group errgroup.Group
	group.Go(func() (err error) {
		messages, err = r.messages(ctx, span)
		return err
	})
	var c change.Change
	group.Go(func() (err error) {
		c, err = r.Diff(ctx, span.Fork, end)
		return err
	})
	if err := group.Wait(); err != nil {
		return change.Change{}, err
	}
	c.Describe(messages)
	return c, nil
}

// DiffOptions returns the options that make git diff-tree print what change.ParseGitDiff reads, whatever is configured.
func DiffOptions() []string {
	return []string{
		"-r", "--patch", "--unified=3", "--full-index", "--find-renames", "-l1000", "--diff-algorithm=myers",
		"--indent-heuristic", "--no-color", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none", "--submodule=short",
	}
}

// Diff reads the difference between two commits or trees, given by their ids.
func (r *Repository) Diff(ctx context.Context, from, to string) (change.Change, error) {
	if !isID(from) || !isID(to) {
		return change.Change{}, fmt.Errorf("comparing %q with %q: both must be object ids", from, to)
	}
	var c change.Change
	err := r.Stream(ctx, nil, func(out io.Reader) (err error) {
		c, err = change.ParseGitDiff(out)
		return err
	}, append(append([]string{"diff-tree"}, DiffOptions()...), from, to, "--")...)
	return c, err
}

func (r *Repository) messages(ctx context.Context, span Range) ([]string, error) {
	if span.Head.ID == span.Base.ID {
		return nil, nil
	}
	out, err := r.Output(ctx, nil, "rev-list", "--reverse", "--no-merges", "--max-count="+maxMessages, "--encoding=UTF-8",
		"--format=%B%x00", span.Head.ID, "^"+span.Base.ID, "--")
	var messages []string
	for entry := range strings.SplitSeq(out, "\x00\n") {
		if _, message, ok := strings.Cut(entry, "\n"); ok { // the first line names the commit
			messages = append(messages, strings.TrimSpace(message))
		}
	}
	return messages, err
}
