// Package replay runs rules over the changes that were merged into a branch, to show how often each would have asked.
package replay

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/git"
)

// MaxChanges is the most changes in one replay.
const MaxChanges = 10_000

// Commit is one merged change: a commit on the branch's own line, against its first parent.
// That is the whole pull request for a merge or a squash.
type Commit struct {
	ID, Parent  string
	Description string
	// Repository is set where several are replayed.
	Repository string
	// Pull holds what the commit tells of its pull request.
	Pull rules.PullFacts
}

// History lists the last changes up to the commit with the id tip, newest first.
func History(ctx context.Context, repo *git.Repository, tip string, last int) ([]Commit, error) {
	out, err := repo.Output(ctx, nil, "rev-list", "--first-parent", "--min-parents=1", "--max-count="+strconv.Itoa(last),
		"--encoding=UTF-8", "--format=%P%n%an%n%B%x00", tip, "--")
	if err != nil {
		return nil, fmt.Errorf("listing the history: %w", err)
	}
	var commits []Commit
	for entry := range strings.SplitSeq(out, "\x00\n") {
		if fields := strings.SplitN(entry, "\n", 4); len(fields) == 4 {
			c := Commit{ID: strings.TrimPrefix(fields[0], "commit "), Pull: rules.PullFacts{Author: fields[2]}}
			c.Parent, _, _ = strings.Cut(fields[1], " ")
			c.describe(fields[3])
			commits = append(commits, c)
		}
	}
	return commits, nil
}

// describe reads a message. GitHub's for a merge names the head branch, and holds the title in its body.
func (c *Commit) describe(message string) {
	title, body, _ := strings.Cut(strings.TrimSpace(message), "\n")
	body = strings.TrimSpace(body)
	if rest, merge := strings.CutPrefix(title, "Merge pull request "); merge {
		number, from, _ := strings.Cut(rest, " from ")
		_, c.Pull.Head, _ = strings.Cut(from, "/")
		// The commit's author is whoever merged. The dependency bots show in the names of their branches.
		c.Pull.Author = ""
		if bot, _, _ := strings.Cut(c.Pull.Head, "/"); bot == "dependabot" || bot == "renovate" {
			c.Pull.Author = bot + "[bot]"
		}
		if body != "" {
			title, body, _ = strings.Cut(body, "\n")
			title += " (" + number + ")"
		}
	}
	c.Pull.Title, c.Description = title, strings.TrimSpace(body)
}
