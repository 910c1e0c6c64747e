package dispatch

import (
	"context"
	"errors"
	"time"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/worker"
	"pr-walkthrough/internal/input/github"
)

// surfacing is how long a create in doubt gets to show in the list before another is made.
const surfacing = 10 * time.Second

// gate lets one job's writes through: in the installation's turn, under a lease that outlasts them.
type gate struct {
	queue *queue.Queue
	job   *queue.Job
	// unknownWriteAt is the time of the last write whose outcome is not known.
	unknownWriteAt time.Time
}

func (g *gate) pass(ctx context.Context, write worker.Write, send func(context.Context) error) error {
	if wait := surfacing - time.Since(g.unknownWriteAt); write == worker.Create && wait > 0 {
		return queue.NotYetError{Wait: wait}
	}
	turn, err := g.queue.BeginWrite(ctx, g.job, write == worker.Create || write == worker.React)
	if err != nil {
		return err
	}
	if err := sleep(ctx, time.Until(turn)); err != nil {
		return err
	}
	const margin = 2 * time.Second
	ctx, cancel := context.WithDeadline(ctx, turn.Add(queue.Lease-margin))
	defer cancel()
	err = send(ctx)
	if known, ok := errors.AsType[*github.Error](err); ok && known.MayHaveLanded && write != worker.React {
		g.unknownWriteAt = time.Now()
	}
	return err
}
