// Package action does the worker's job once, for the event of a GitHub Actions workflow.
//
// It has no database, so all that it knows of earlier runs is the state in the comment. That carries numbers, ticks
// and answers. No reply starts it, so it takes no commands, and its comment offers none.
package action

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/app/worker"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/pull"
)

// DefaultAuthor is who a workflow's own token writes as.
const DefaultAuthor = "github-actions[bot]"

const (
	// maxEventBytes is the largest event that GitHub sends.
	maxEventBytes = 25 << 20
	tries         = 4
	// longestWait is how long a rate limit may keep a runner, which is paid by the minute.
	longestWait = 2 * time.Minute
)

// Job is one run of the action.
type Job struct {
	EventName, EventPath string
	Token, Author        string
	APIURL, SummaryPath  string
	// CAFile names PEM certificates to trust beside the system's.
	CAFile string
	// Runner takes the workflow commands that annotate the open questions.
	Runner io.Writer
	// Pause comes before the second try, and doubles from then on.
	Pause time.Duration
}

// Run returns one line that says what became of the comment. Unlike the App, it lets a new label start a comment:
// that run may have taken the place of a push's, as GitHub keeps only one waiting.
func (j Job) Run(ctx context.Context) (string, error) {
	e, err := j.event()
	switch {
	case err != nil:
		return "", err
	case e.Kind == event.Ignored, e.Kind == event.Merged:
		return "Nothing to do for this " + j.EventName + " event.", nil
	case j.Token == "":
		return "", errors.New("GITHUB_TOKEN is not set: give the step `env: {GITHUB_TOKEN: ${{ github.token }}}`")
	}
	client, err := github.NewClient(github.Options{APIURL: j.APIURL, CAFile: j.CAFile}, j.Token)
	if err != nil {
		return "", err
	}
	result, err := j.sync(ctx, e.EventStateHash, worker.Task{
		Client: client, Repo: github.Repo{Owner: e.Owner, Name: e.Name, ID: e.RepositoryID}, Number: e.Number,
		Author: cmp.Or(j.Author, DefaultAuthor), SharedAuthor: true, HadPullEvent: true,
	})
	if annotateErr := annotate(j.Runner, result.Check.Annotations); annotateErr != nil {
		return "", annotateErr
	}
	switch cause := github.CauseOf(err); {
	case result.Body != "" && (cause == github.Forbidden || cause == github.Locked || cause == github.Archived):
		return fmt.Sprintf("The comment can't be written (%s), so the walkthrough is in the job summary.", cause), j.summarise(result.Body)
	case cause == github.Forbidden:
		return "", fmt.Errorf("%w; give the workflow the permissions `contents: read` and `pull-requests: write`", err)
	case err != nil:
		return "", err
	case result.Action == worker.Silent:
		return "No comment: " + result.Why + ".", nil
	}
	return "Comment " + string(result.Action) + ".", nil
}

func (j Job) event() (event.Event, error) {
	if j.EventName == "" || j.EventPath == "" {
		return event.Event{}, errors.New("GITHUB_EVENT_NAME or GITHUB_EVENT_PATH is not set: this command is for GitHub Actions; elsewhere, give pr-walkthrough a pull request's address")
	}
	if !strings.HasPrefix(j.EventName, "pull_request") {
		return event.Event{}, nil
	}
	file, err := os.Open(j.EventPath)
	if err != nil {
		return event.Event{}, fmt.Errorf("reading the event: %w", err)
	}
	defer file.Close()
	payload, err := io.ReadAll(io.LimitReader(file, maxEventBytes+1))
	switch {
	case err != nil:
		return event.Event{}, fmt.Errorf("reading the event: %w", err)
	case len(payload) > maxEventBytes:
		return event.Event{}, fmt.Errorf("%s is over %d MiB, so it is no event of GitHub's", j.EventPath, maxEventBytes>>20)
	}
	return event.Parse(j.EventName, payload)
}

// sync tries again after a fault that may pass, and while the reads may be trailing the event.
func (j Job) sync(ctx context.Context, eventHash string, task worker.Task) (worker.Result, error) {
	w := worker.Worker{Reader: pull.New(""), NoCommands: true, AlwaysRenderCheck: true}
	did := worker.Unchanged
	for try, pause := 1, j.Pause; ; try, pause = try+1, 2*pause {
		task.RetryIfInconsistent = try < tries
		result, err := w.Sync(ctx, task)
		if err == nil && (result.Action == worker.Unchanged || did == worker.Created) {
			result.Action = did
		}
		wait, again := pause, errors.Is(err, worker.ErrInconsistent) || err == nil && result.StateHash != eventHash
		if failure, ok := errors.AsType[*github.Error](err); ok {
			wait = max(wait, failure.Wait)
			again = failure.Cause == github.Transient || failure.Cause == github.NotFound || failure.Cause == github.RateLimited && wait <= longestWait
			task.WriteMayHaveLanded = task.WriteMayHaveLanded || failure.MayHaveLanded && result.Body != ""
		} else if err == nil {
			// A create after one that was in doubt may be the second: the next look removes a duplicate.
			again = again || task.WriteMayHaveLanded && result.Action == worker.Created
			did = result.Action
		}
		if !again || try == tries {
			return result, err
		}
		task.StoredState = result.StoredState
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return result, ctx.Err()
		}
	}
}

func (j Job) summarise(body string) error {
	file, err := os.OpenFile(j.SummaryPath, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err == nil {
		_, err = file.WriteString(body + "\n")
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("writing the job summary to GITHUB_STEP_SUMMARY: %w", err)
	}
	return nil
}
