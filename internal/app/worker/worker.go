// Package worker brings one pull request's comment up to date.
//
// [Worker.Sync] reads the pull request as it is now, works out the comment that should be there, and makes it so.
// That one habit absorbs copies, reordering and lost events. It needs no queue and no database: a caller that has one
// passes the last Result's StoredState back in, and a caller that has none relies on the state in the comment.
package worker

import (
	"context"
	"errors"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/pull"
	"pr-walkthrough/internal/output/comment"
)

// ErrInconsistent means that GitHub's answers did not fit together, as when the head moves between two of them.
var ErrInconsistent = errors.New("the files that GitHub lists do not match the pull request's head yet")

// Worker is safe for concurrent use, but two Syncs of one pull request must not overlap.
type Worker struct {
	Reader *pull.Reader
	// Mode applies where no rules file sets one. Empty means comment.
	Mode rules.Mode
	// NoCommands keeps the comment from offering /walkthrough.
	NoCommands bool
	// AlwaysRenderCheck fills Result.Check also where no check run can be written.
	AlwaysRenderCheck bool
}

// Task is one pull request to bring up to date.
type Task struct {
	Client *github.Client
	Repo   github.Repo
	Number int
	// Author is the login under which Client writes. SharedAuthor says that others write under it too.
	Author       string
	SharedAuthor bool
	UserActions  []event.UserAction
	StoredState  StoredState
	// HadPullEvent is false if only comments have told of this pull request. Mere talk on an old one starts nothing.
	HadPullEvent bool
	// RetryIfInconsistent returns ErrInconsistent where a Sync would otherwise write from reads that do not fit together.
	RetryIfInconsistent bool
	// WriteMayHaveLanded says that an earlier write may have landed unseen.
	WriteMayHaveLanded bool
	// IfChanged stops at once if the pull request shows what it did at the last consistent Sync.
	IfChanged bool
	// Gate runs each write to GitHub, when it sees fit. It may be nil.
	Gate func(ctx context.Context, write Write, send func(context.Context) error) error
}

// Write is a kind of write to GitHub.
type Write int

// The kinds of write.
const (
	Create Write = iota
	Update
	Delete
	React
	Check
)

// Action is what a Sync did. Its values are those of a metric's label.
type Action string

// The actions.
const (
	Created   Action = "created"
	Updated   Action = "updated"
	Removed   Action = "removed"
	Unchanged Action = "unchanged"
	// Silent means that the pull request is due no comment. Result.Why says why.
	Silent Action = "silent"
)

// Result is what a Sync found and did. After an error, it holds what was known by then.
type Result struct {
	Action Action
	Why    string
	// Body is the comment that is due, even if writing it failed.
	Body string
	// Check is what goes with it in a check run.
	Check comment.Check
	Pull  github.Pull
	// StateHash is the digest of the pull request as it was read.
	StateHash string
	// Consistent is false if the comment was made from reads that do not fit together.
	Consistent bool
	// StoredState is for the next Task. It has taken in the Task's first UserActionsUsed actions.
	StoredState     StoredState
	UserActionsUsed int
	// Asked holds the questions that this pull request got for the first time.
	Asked []walkthrough.Question
	// Observed names the rules that were raised, and that their mode kept silent.
	Observed     []string
	InvalidRules bool
}

// run is one Sync under way.
type run struct {
	*Worker
	Task
	pull  github.Pull
	rules config.Rules
	// stored is a copy, which replaces the Task's only once the comment is right. So a retry sees every action again.
	stored    StoredState
	thread    thread
	reactions []reaction
	// writers holds what GitHub has said of people's write access, by login in lower case.
	writers map[string]bool
	// rewritten holds the rules whose question has changed with the rules, on lines that have not.
	rewritten map[string]bool
	// checkDue says that result.Check is to stand on the head.
	checkDue bool
	result   Result
}

// Sync brings the comment up to date. It may be repeated at any time, also after a failure.
func (w *Worker) Sync(ctx context.Context, task Task) (Result, error) {
	r := &run{Worker: w, Task: task, stored: task.StoredState.clone(), result: Result{Consistent: true}}
	r.writers, r.rewritten = map[string]bool{}, map[string]bool{}
	if err := r.sync(ctx); err != nil {
		r.result.StoredState, r.result.UserActionsUsed, r.result.Asked = task.StoredState, 0, nil
		r.result.StoredState.StateHash = ""
		if r.result.Action == Created {
			r.result.StoredState.Comment = r.stored.Comment // the list may not show it yet
		}
		return r.result, err
	}
	// A check run that fails is tried again, and takes nothing back of what was done for the comment.
	err := r.putCheck(ctx)
	// Only a consistent read lets the next job skip an unchanged pull request.
	r.stored.StateHash = ""
	if r.result.Consistent && err == nil {
		r.stored.StateHash = r.result.StateHash
	}
	r.result.StoredState = r.stored
	return r.result, err
}

func (r *run) sync(ctx context.Context) (err error) {
	if r.pull, err = r.Client.Pull(ctx, r.Repo, r.Number); err != nil {
		return err
	}
	p := r.pull
	r.result.Pull = p
	r.result.StateHash = event.PullState{Head: p.HeadSHA, Base: p.Base, Title: p.Title, Body: p.Body, Open: p.Open, Draft: p.Draft, Labels: p.Labels}.Hash()
	switch {
	case !p.Open:
		r.result.Action, r.result.Why, r.result.UserActionsUsed = Silent, "it is closed", len(r.UserActions)
		return nil
	case r.IfChanged && r.result.StateHash == r.stored.StateHash:
		r.result.Action = Unchanged
		return nil
	}
	if r.rules, err = r.Reader.Rules(ctx, r.Client, p, r.Mode, r.hasRefresh()); err != nil {
		return err
	}
	r.result.InvalidRules = r.rules.Invalid()
	if err := r.readThread(ctx); err != nil {
		return err
	}
	if r.isMereTalk() {
		r.result.Action, r.result.Why, r.result.UserActionsUsed = Silent, "a reply starts no comment", len(r.UserActions)
		r.result.StateHash = "" // so the pull request still counts as not seen
		return nil
	}
	if err := r.takeUserActions(ctx); err != nil {
		return err
	}
	plan, err := r.decide(ctx)
	if err != nil {
		return err
	}
	if err := r.carryOut(ctx, plan); err != nil {
		return err
	}
	r.react(ctx)
	return nil
}
