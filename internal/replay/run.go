package replay

import (
	"bytes"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/change"
	"pr-walkthrough/internal/git"
	"pr-walkthrough/internal/rules"
	"pr-walkthrough/internal/walkthrough"
)

// Replay says what to run.
type Replay struct {
	Repo       *git.Repository
	Commits    []Commit
	Attributes walkthrough.Attributes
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
	// Shown are the questions within the budget. Unshown were cut, merged into others or observed.
	Shown, Unshown []walkthrough.Question
}

// A batch shares one git process for the files that its changes want whole.
const (
	batchChanges = 25
	batchBytes   = 2 << 20
)

// job is one commit on its way through a batch.
type job struct {
	index int
	diff
	// drafts holds one for each set, or nil where the set skips the commit.
	drafts []*walkthrough.Draft
	// blobs maps each path that a draft wants to the id of its content.
	blobs map[string]string
}

// Run gives, for each set of rules, the outcome of each commit.
func (r *Replay) Run(ctx context.Context, sets ...*rules.Set) ([][]Outcome, error) {
	outcomes := make([][]Outcome, len(sets))
	for i := range outcomes {
		outcomes[i] = make([]Outcome, len(r.Commits))
	}
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var (
		pending    []job
		size, done int
		progress   sync.Mutex
	)
	err := readDiffs(groupCtx, r.Repo, r.Commits, func(index int, d diff) {
		pending, size = append(pending, job{index: index, diff: d}), size+len(d.text)
		if len(pending) < batchChanges && size < batchBytes && index < len(r.Commits)-1 {
			return
		}
		batch := pending
		pending, size = nil, 0
		group.Go(func() error {
			err := r.runBatch(groupCtx, batch, sets, outcomes)
			progress.Lock()
			defer progress.Unlock()
			if done += len(batch); r.Progress != nil {
				r.Progress(done)
			}
			return err
		})
	})
	if failed := group.Wait(); failed != nil {
		return nil, failed
	}
	return outcomes, err
}

func (r *Replay) runBatch(ctx context.Context, batch []job, sets []*rules.Set, outcomes [][]Outcome) error {
	var ids []string
	for i := range batch {
		r.prepare(&batch[i], sets)
		for _, id := range batch[i].blobs {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	blobs, err := r.Repo.Blobs(ctx, walkthrough.MaxWholeBytes, slices.Compact(ids)...)
	if err != nil {
		return fmt.Errorf("reading the changed files: %w", err)
	}
	for _, j := range batch {
		for s, draft := range j.drafts {
			outcome := &outcomes[s][j.index]
			*outcome = Outcome{Commit: &r.Commits[j.index], Err: j.err, Skipped: j.err == nil && draft == nil}
			if draft == nil {
				continue
			}
			whole := map[string]string{}
			for _, path := range draft.Wants() {
				if blob, found := blobs[j.blobs[path]]; found && blob.Size <= walkthrough.MaxWholeBytes {
					whole[path] = blob.Text
				}
			}
			outcome.record(draft.Finish(whole))
		}
	}
	return nil
}

func (r *Replay) prepare(j *job, sets []*rules.Set) {
	j.drafts, j.blobs = make([]*walkthrough.Draft, len(sets)), map[string]string{}
	var c change.Change
	if j.err == nil {
		c, j.err = change.ParseGitDiff(bytes.NewReader(j.text))
	}
	if j.text = nil; j.err != nil {
		return
	}
	commit := &r.Commits[j.index]
	c.Title, c.Description = commit.Pull.Title, commit.Description
	var wanted []string
	for i, set := range sets {
		if set.Skips(commit.Pull) == "" {
			// The set's own mode is left out: a team that only observes wants to see what commenting would bring.
			j.drafts[i] = walkthrough.Prepare(walkthrough.Input{Change: c, Rules: set, Attributes: r.Attributes})
			wanted = append(wanted, j.drafts[i].Wants()...)
		}
	}
	for _, f := range c.Files {
		if slices.Contains(wanted, f.Path) {
			j.blobs[f.Path] = f.Blob
		}
	}
}

func (o *Outcome) record(w walkthrough.Walkthrough) {
	o.Comments, o.Shown = w.Starts, w.Questions
	o.Unshown = slices.Concat(w.Cut, w.Observed)
	for _, q := range slices.Concat(o.Shown, o.Unshown) {
		o.Unshown = append(o.Unshown, q.Merged...)
	}
}
