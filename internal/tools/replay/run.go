package replay

import (
	"bytes"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/git"
)

// Replay says what to run.
type Replay struct {
	Repo    *git.Repository
	Commits []Commit
	// Attributes holds the .gitattributes files that count. If it is nil, each commit goes by its parent's.
	Attributes repo.Tree
	// Progress, if set, is told how many commits are done, by one goroutine at a time.
	Progress func(done int)
}

// Outcome is what one set of rules made of one commit.
type Outcome struct {
	Commit *Commit
	// Err says why the commit could not be read.
	Err error
	// Skipped is set if the App would have left the pull request alone.
	Skipped bool
	// Comments is set if the questions pass the threshold for starting a comment.
	Comments bool
	// Fired holds the question of each rule that fired, also if it was cut, merged into another or observed.
	Fired map[string]Sample
	// Shown lists the rules whose questions the comment would have held.
	Shown []string
}

// maxWorkers bounds the memory of a replay. More would only wait for the one process that prints the diffs.
const maxWorkers = 8

// job is the diff of the commit at index.
type job struct {
	index int
	diff
}

// Run gives, for each set of rules, the outcome of each commit.
func (r *Replay) Run(ctx context.Context, sets ...*rules.Set) ([][]Outcome, error) {
	outcomes := make([][]Outcome, len(sets))
	for i := range outcomes {
		outcomes[i] = make([]Outcome, len(r.Commits))
	}
	var (
		progress sync.Mutex
		done     int
	)
	jobs := make(chan job, maxWorkers)
	objects := r.Repo.Objects()
	defer objects.Close()
	group, ctx := errgroup.WithContext(ctx)
	work := func() error {
		for j := range jobs {
			c, unread := j.parse(&r.Commits[j.index])
			for i, set := range sets {
				outcome := &outcomes[i][j.index]
				*outcome = Outcome{Commit: &r.Commits[j.index], Err: unread}
				if err := r.judge(ctx, outcome, c, set, objects); err != nil {
					return err
				}
			}
			progress.Lock()
			if done++; r.Progress != nil {
				r.Progress(done)
			}
			progress.Unlock()
		}
		return nil
	}
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		group.Go(work)
	}
	group.Go(func() error {
		defer close(jobs)
		return readDiffs(ctx, r.Repo, r.Commits, func(index int, d diff) {
			select {
			case jobs <- job{index, d}:
			case <-ctx.Done():
			}
		})
	})
	if err := group.Wait(); err != nil {
		return nil, fmt.Errorf("replaying the history: %w", err)
	}
	return outcomes, nil
}

func (d *diff) parse(commit *Commit) (change.Change, error) {
	if d.err != nil {
		return change.Change{}, d.err
	}
	c, err := change.ParseGitDiff(bytes.NewReader(d.text))
	c.Title, c.Description = commit.Pull.Title, commit.Description
	c.Author, c.BaseBranch = commit.Pull.Author, commit.Pull.Base
	return c, err
}

// judge completes an outcome. The set's own mode is left out: a team that only observes wants to see what commenting would bring.
func (r *Replay) judge(ctx context.Context, o *Outcome, c change.Change, set *rules.Set, objects *git.Objects) error {
	set, skipped := set.Judging(o.Commit.Pull)
	o.Skipped = skipped != ""
	if o.Skipped || o.Err != nil {
		return nil
	}
	w, err := walkthrough.Run(ctx, walkthrough.Input{
		Change: c, Rules: set, Base: objects.Tree(o.Commit.Parent), Head: objects.Tree(o.Commit.ID), Attributes: r.Attributes,
	})
	if err != nil {
		return err
	}
	o.record(w)
	return nil
}

// record keeps copies of the little that is reported: a question points into its change, which must not stay in memory.
func (o *Outcome) record(w walkthrough.Walkthrough) {
	o.Comments, o.Fired = w.Starts, map[string]Sample{}
	for _, q := range w.Asked() {
		if w.Starts {
			o.Shown = append(o.Shown, q.Rule)
		}
	}
	for _, first := range slices.Concat(w.Questions, w.Cut, w.Observed) {
		for _, q := range append([]walkthrough.Question{first}, first.Merged...) {
			e := q.Evidence[0]
			e.Path, e.Excerpt, e.Unmasked = strings.Clone(e.Path), strings.Clone(e.Excerpt), ""
			o.Fired[q.Rule] = Sample{o.Commit.Repository, o.Commit.ID, o.Commit.Pull.Title, q.Rule, strings.Clone(q.Text), e}
		}
	}
}
