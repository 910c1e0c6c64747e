package dispatch

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"time"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/worker"
	"pr-walkthrough/internal/input/github"
)

// errDefect is a fault of ours that this pull request brings out.
var errDefect = errors.New("pr-walkthrough has a defect")

// serve runs one job, and hands it back to the queue.
func (d *Dispatcher) serve(ctx context.Context, job *queue.Job) {
	log := d.log.With("delivery", job.Delivery, "repository", job.Repository, "pull", job.Number, "installation", job.Installation)
	held, lose := context.WithCancelCause(ctx)
	renewed := make(chan struct{})
	go func() {
		defer close(renewed)
		d.renew(held, job, lose)
	}()
	gate := &gate{queue: d.queue, job: job, unknownWriteAt: job.UnknownWriteAt}
	result, err := d.sync(held, job, gate)
	if err != nil && held.Err() != nil {
		err = context.Cause(held)
	}
	if github.CauseOf(err) == github.Forbidden {
		d.app.Installation(job.Installation).RenewToken(held) // the owner may have granted the permission since
	}
	lose(nil)
	<-renewed

	outcome, verdict := schedule(job, result, err, gate.unknownWriteAt)
	if finishErr := d.queue.Finish(context.WithoutCancel(ctx), job, outcome); finishErr != nil {
		log.WarnContext(ctx, "the job will run again, as its outcome was not stored", "error", finishErr)
		return
	}
	d.report(ctx, log, job, result, err, outcome, verdict)
}

// renew keeps the lease until ctx ends. A database that fails for a while stops nothing here: the gate guards the writes.
func (d *Dispatcher) renew(ctx context.Context, job *queue.Job, lose context.CancelCauseFunc) {
	for sleep(ctx, queue.Lease/4) == nil {
		if err := d.queue.Renew(ctx, job); errors.Is(err, queue.ErrLeaseLost) {
			lose(err)
		}
	}
}

func (d *Dispatcher) sync(ctx context.Context, job *queue.Job, gate *gate) (result worker.Result, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			d.log.DebugContext(ctx, "a job panicked", "delivery", job.Delivery, "stack", string(debug.Stack()))
			err = fmt.Errorf("%w: %v", errDefect, problem)
		}
	}()
	if job.Crashes >= mostCrashes {
		return result, errCrashes
	}
	owner, name, _ := strings.Cut(job.Repository, "/")
	task := worker.Task{
		Client: d.app.Installation(job.Installation), Repo: github.Repo{Owner: owner, Name: name, ID: job.RepositoryID}, Number: job.Number,
		RetryIfInconsistent: job.Attempts < consistencyAttempts && job.Rechecks == 0, WriteMayHaveLanded: !job.UnknownWriteAt.IsZero(), Gate: gate.pass,
	}
	task.IfChanged = job.Since.IsZero() && !task.WriteMayHaveLanded && len(job.UserActions) == 0
	task.HadPullEvent = job.EventStateHash != ""
	task.StoredState, err = worker.DecodeStoredState(job.StoredState)
	if err != nil {
		return result, err
	}
	for _, line := range job.UserActions {
		action, err := event.DecodeUserAction(line)
		if err != nil {
			return result, err
		}
		task.UserActions = append(task.UserActions, action)
	}
	task.Author, err = d.author.get(ctx)
	if err != nil {
		return result, err
	}
	return d.worker.Sync(ctx, task)
}

func (d *Dispatcher) report(ctx context.Context, log *slog.Logger, job *queue.Job, result worker.Result, err error, outcome queue.RunEnd, v verdict) {
	if err != nil {
		d.metrics.Job(string(v))
	}
	switch v {
	case served:
		d.metrics.Served(result, job.Since)
		level := slog.LevelInfo
		if job.Since.IsZero() && (result.Action == worker.Unchanged || result.Action == worker.Silent) {
			level = slog.LevelDebug
		}
		facts := []slog.Attr{slog.String("action", string(result.Action)), slog.String("head", result.Pull.HeadSHA)}
		if result.Why != "" {
			facts = append(facts, slog.String("why", result.Why))
		}
		if len(result.Observed) > 0 {
			facts = append(facts, slog.String("observed", strings.Join(result.Observed, " ")))
		}
		if result.InvalidRules {
			facts = append(facts, slog.Bool("invalid_rules", true))
		}
		log.LogAttrs(ctx, level, "job done", facts...)
	case failed:
		log.ErrorContext(ctx, "job failed, and waits for a new event or a retry", "error", err)
	case retried, limited:
		log.WarnContext(ctx, "job put off", "wait", outcome.Again.Round(time.Millisecond).String(), "error", err)
	case refused, deferred:
		log.DebugContext(ctx, "job put off", "wait", outcome.Again.Round(time.Millisecond).String(), "error", err)
	}
}
