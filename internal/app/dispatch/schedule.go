package dispatch

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/worker"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/pull"
)

const (
	// mostAttempts of a failure that should pass take three days: see backoff.
	mostAttempts = 520
	// mostRefusals are spread over 14 seconds. A new pull request can be missing, and a new token refused, for some.
	mostRefusals = 3
	// consistencyAttempts give GitHub 7 seconds to make its answers agree.
	consistencyAttempts = 3
	// mostRechecks are spread over a minute, for reads that trail the webhook.
	mostRechecks = 6
	// mostCrashes keeps one pull request from taking the server down for ever.
	mostCrashes = 10
	// doubtLasts is how long a write of unknown outcome is looked for.
	doubtLasts = 2 * time.Minute
)

var errCrashes = errors.New("the server stopped each time that it worked on this pull request; it may need more memory")

// verdict sorts the ends of a run. Its values are those of a metric's label.
type verdict string

const (
	served   verdict = "served"
	retried  verdict = "retried"
	refused  verdict = "refused"
	limited  verdict = "rate_limited"
	deferred verdict = "deferred"
	failed   verdict = "failed"
)

// schedule decides what follows a run.
func schedule(job *queue.Job, result worker.Result, err error, unknownWriteAt time.Time) (queue.RunEnd, verdict) {
	o := queue.RunEnd{StoredState: job.StoredState, UnknownWriteAt: unknownWriteAt, Tries: job.Tries}
	if result.Pull.HeadSHA != "" { // the worker got as far as to have a stored state to give back
		o.Repository, o.StoredState, o.UserActionsUsed = result.Pull.Repo.String(), result.StoredState.Encode(), result.UserActionsUsed
	}
	if result.StateHash != "" {
		o.Outcome = new(result.StoredState.Outcome(result.Pull))
	}
	if err == nil {
		afterSuccess(&o, job, result)
		return o, served
	}
	v := afterFailure(&o, err)
	if v != deferred {
		o.Failure = err.Error()
	}
	return o, v
}

func afterSuccess(o *queue.RunEnd, job *queue.Job, result worker.Result) {
	soonest := func(wait time.Duration) {
		if o.Again == 0 || wait < o.Again {
			o.Again = wait
		}
	}
	o.Attempts, o.Refusals = 0, 0
	o.Served = result.UserActionsUsed == len(job.UserActions)
	if !o.Served {
		soonest(time.Millisecond)
	}
	// Either the read or the event may be the older one, so the rechecks must end.
	if doubtful := !result.Consistent || job.EventStateHash != "" && job.EventStateHash != result.StateHash; doubtful && o.Rechecks < mostRechecks {
		soonest(time.Second << o.Rechecks)
		o.Rechecks++
	} else {
		o.StateHash, o.Rechecks = result.StateHash, 0
	}
	if age := time.Since(o.UnknownWriteAt); age < doubtLasts {
		soonest(max(age, surfacing))
	} else {
		o.UnknownWriteAt = time.Time{}
	}
}

func afterFailure(o *queue.RunEnd, err error) verdict {
	if notYet, ok := errors.AsType[queue.NotYetError](err); ok {
		o.Again = notYet.Wait
		return deferred
	}
	if known, ok := errors.AsType[*github.Error](err); ok && known.Cause == github.RateLimited {
		o.Again, o.Pause = max(known.Wait, time.Second), known.Wait
		return limited
	}
	switch cause := github.CauseOf(err); {
	case errors.Is(err, pull.ErrNoRoom):
		o.Again = time.Second + rand.N(4*time.Second)
		return deferred
	case errors.Is(err, context.Canceled): // by a shutdown
		o.Again = time.Millisecond
		return deferred
	case cause == github.Uninstalled, cause == github.Suspended, cause == github.Archived, cause == github.Locked, errors.Is(err, errCrashes):
		return failed
	case cause == github.NotFound, cause == github.Forbidden, cause == github.Invalid, cause == github.TooLarge, cause == github.Misdirected,
		errors.Is(err, errDefect):
		if o.Refusals >= mostRefusals {
			return failed
		}
		o.Refusals++
		o.Again = time.Second << o.Refusals
		return refused
	case o.Attempts >= mostAttempts:
		return failed
	}
	o.Again = backoff(o.Attempts)
	o.Attempts++
	return retried
}

// backoff doubles from a second to a minute, stays there for an hour, and then waits ten minutes each time.
// It is a little uneven, so that the jobs of one outage don't all come back at once.
func backoff(attempts int) time.Duration {
	wait := min(time.Second<<min(attempts, 6), time.Minute)
	if attempts > 65 {
		wait = 10 * time.Minute
	}
	return wait - rand.N(wait/10)
}
