package server

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"pr-walkthrough/internal/app/queue"
)

// readiness is the handler of /readyz. Anyone can call that, so one write to the database answers for a moment.
type readiness struct {
	queue *queue.Queue
	turn  *semaphore.Weighted // guards the fields below

	checked time.Time
	err     error
}

func newReadiness(q *queue.Queue) *readiness {
	return &readiness{queue: q, turn: semaphore.NewWeighted(1)}
}

func (rd *readiness) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if rd.check(r.Context()) != nil {
		http.Error(w, "the database takes no writes; the log says why", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n"))
}

func (rd *readiness) check(ctx context.Context) error {
	const moment = 250 * time.Millisecond
	if err := rd.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer rd.turn.Release(1)
	if time.Since(rd.checked) > moment || rd.err == nil && rd.queue.Failing() {
		rd.err = rd.queue.Ready(context.WithoutCancel(ctx))
		rd.checked = time.Now()
	}
	return rd.err
}
