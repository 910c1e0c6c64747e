package queue

import (
	"context"
	"fmt"
	"time"
)

// GitHub's documented limits on an installation's writes. A second between writes also keeps under 80 a minute.
const (
	betweenWrites  = time.Second
	createsPerHour = 500
)

// longestTurn is the longest that a worker waits for its turn to write. Past that, its job goes back in the queue.
const longestTurn = 5 * time.Second

// NotYetError is the error for a write that must wait longer than a worker should.
type NotYetError struct{ Wait time.Duration }

func (e NotYetError) Error() string {
	return fmt.Sprintf("the installation's next turn to write is in %v", e.Wait.Round(time.Second))
}

// pace is an installation's row.
type pace struct{ pausedUntil, nextWrite, hourEnds, creates int64 }

// take returns the time of the next turn, and the row after it is used.
func (p pace) take(now int64, creates bool) (turn int64, after pace) {
	turn = max(now, p.pausedUntil, p.nextWrite)
	if creates {
		if p.creates >= createsPerHour {
			turn = max(turn, p.hourEnds)
		}
		if turn >= p.hourEnds {
			p.hourEnds, p.creates = turn+time.Hour.Milliseconds(), 0
		}
		p.creates++
	}
	p.nextWrite = turn + betweenWrites.Milliseconds()
	return turn, p
}

// BeginWrite returns the time at which the job may make one write to GitHub. creates says that it adds content.
//
// A lease can't stop a request that is on its way. So BeginWrite extends the lease to run from that time, and notes
// the write as unsure until Finish says otherwise: whoever takes the job over after a crash then knows to look for it.
func (q *Queue) BeginWrite(ctx context.Context, job *Job, creates bool) (time.Time, error) {
	var turn, wait int64
	err := q.holding(ctx, "taking a turn to write", func(ctx context.Context, tx statements) (int64, error) {
		// The pull request's row is locked first, as in Finish.
		held, err := exec(ctx, tx, `UPDATE pulls SET lease = lease`+leased, job.RepositoryID, job.Number, job.lease)
		if held == 0 {
			return 0, err
		}
		var p pace
		if err := each(ctx, tx, into(&p.pausedUntil, &p.nextWrite, &p.hourEnds, &p.creates), `
			INSERT INTO installations (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET creates = installations.creates
			RETURNING paused_until, next_write, hour_ends, creates`, job.Installation); err != nil {
			return 0, err
		}
		now := q.now()
		turn, p = p.take(now, creates)
		wait = turn - now
		if wait > longestTurn.Milliseconds() {
			return held, nil
		}
		if _, err := tx.ExecContext(ctx, `UPDATE installations SET next_write = $2, hour_ends = $3, creates = $4 WHERE id = $1`,
			job.Installation, p.nextWrite, p.hourEnds, p.creates); err != nil {
			return 0, err
		}
		return exec(ctx, tx, `UPDATE pulls SET unsure_at = $4, lease_until = $5`+leased,
			job.RepositoryID, job.Number, job.lease, turn, turn+Lease.Milliseconds())
	})
	if err == nil && wait > longestTurn.Milliseconds() {
		err = NotYetError{time.Duration(wait) * time.Millisecond}
	}
	return q.local(turn), err
}
