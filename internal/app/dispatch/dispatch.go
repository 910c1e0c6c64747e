// Package dispatch runs the queue's jobs: it claims them, hands each to the worker, and decides when to try again.
// It also catches up on the deliveries that GitHub could not make.
package dispatch

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"pr-walkthrough/internal/app/metrics"
	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/worker"
	"pr-walkthrough/internal/input/github"
)

const (
	// share is the most jobs that one installation runs at a time. More would only wait for their turn to write.
	share = 4
	// poll is how soon work is found that another process has made due, or has died holding.
	poll = time.Second
	// cooldown gathers the wake-ups of a busy moment into one claim.
	cooldown = 20 * time.Millisecond
	// Grace is how long running jobs get to end at a shutdown. It is enough for a write that is on its way.
	Grace = github.RequestTimeout
)

// Dispatcher runs jobs on one replica.
type Dispatcher struct {
	queue   *queue.Queue
	app     *github.App
	worker  *worker.Worker
	workers int
	log     *slog.Logger
	metrics *metrics.Metrics

	author  *author
	wake    chan struct{}
	running atomic.Int64
}

// New returns a Dispatcher that runs up to workers jobs at a time.
func New(q *queue.Queue, app *github.App, w *worker.Worker, workers int, log *slog.Logger, m *metrics.Metrics) *Dispatcher {
	return &Dispatcher{
		queue: q, app: app, worker: w, workers: workers, log: log, metrics: m,
		author: &author{app: app}, wake: make(chan struct{}, 1),
	}
}

// Wake says that there may be new work. It never blocks.
func (d *Dispatcher) Wake() {
	select {
	case d.wake <- struct{}{}:
	default:
	}
}

// Run works until ctx ends. Jobs that outlast Grace after that are interrupted, and left due for the next replica.
func (d *Dispatcher) Run(ctx context.Context) {
	working, interrupt := context.WithCancel(context.WithoutCancel(ctx))
	defer interrupt()
	var jobs sync.WaitGroup
	healthy := true
	for ctx.Err() == nil {
		next, err := d.claim(working, &jobs)
		if err == nil && d.queue.Failing() {
			err = d.queue.Ready(working)
		}
		if err != nil && healthy {
			d.log.ErrorContext(ctx, "the database is failing; jobs wait until it recovers", "error", err)
		} else if err == nil && !healthy {
			d.log.InfoContext(ctx, "the database has recovered")
		}
		healthy = err == nil
		d.idle(ctx, next)
	}
	timer := time.AfterFunc(Grace, interrupt)
	defer timer.Stop()
	jobs.Wait()
}

func (d *Dispatcher) claim(ctx context.Context, jobs *sync.WaitGroup) (next time.Time, err error) {
	free := d.workers - int(d.running.Load())
	if free == 0 {
		return time.Time{}, nil
	}
	claimed, next, err := d.queue.Claim(ctx, free, min(share, max(d.workers/2, 1)))
	for _, job := range claimed {
		d.running.Add(1)
		jobs.Go(func() {
			d.serve(ctx, job)
			d.running.Add(-1)
			d.Wake()
		})
	}
	return next, err
}

func (d *Dispatcher) idle(ctx context.Context, next time.Time) {
	wait := poll
	if !next.IsZero() {
		wait = min(wait, time.Until(next))
	}
	if sleep(ctx, cooldown) != nil {
		return
	}
	timer := time.NewTimer(wait - cooldown)
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-d.wake:
	case <-ctx.Done():
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
