package queue

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// Backlog is the state of the queue.
type Backlog struct {
	// Waiting counts pull requests with a delivery that has not been served, and Oldest is how long the first has waited.
	Waiting int
	Oldest  time.Duration
	Failed  int
}

// Backlog measures the queue.
func (q *Queue) Backlog(ctx context.Context) (Backlog, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var b Backlog
	var since int64
	now := q.now()
	if err := each(ctx, q.db, into(&b.Waiting, &since, &b.Failed), `
		SELECT count(waiting_since), coalesce(min(waiting_since), $1), (SELECT count(*) FROM pulls WHERE failed_at IS NOT NULL)
		FROM pulls WHERE due IS NOT NULL`, now); err != nil {
		return b, fmt.Errorf("measuring the queue: %w", err)
	}
	b.Oldest = time.Duration(max(now-since, 0)) * time.Millisecond
	return b, nil
}

// Unfinished is a job that has failed, or has a delivery still to serve.
type Unfinished struct {
	Key
	Repository string
	Delivery   string
	Failed     bool
	// At is when it failed, or since when it has waited.
	At time.Time
	// Cause is the last error. It may be empty for a job that has not failed.
	Cause string
}

// Unfinished lists those jobs, oldest first.
func (q *Queue) Unfinished(ctx context.Context) ([]Unfinished, error) {
	var jobs []Unfinished
	err := each(ctx, q.db, func(rows *sql.Rows) error {
		var job Unfinished
		var at int64
		err := rows.Scan(&job.RepositoryID, &job.Number, &job.Repository, &job.Delivery, &job.Failed, &at, &job.Cause)
		job.At = q.local(at)
		jobs = append(jobs, job)
		return err
	}, `SELECT repository_id, number, repository, delivery, failed_at IS NOT NULL, coalesce(failed_at, waiting_since) AS at, failure
		FROM pulls WHERE failed_at IS NOT NULL OR waiting_since IS NOT NULL ORDER BY at, repository_id, number`)
	if err != nil {
		return nil, fmt.Errorf("listing jobs: %w", err)
	}
	return jobs, nil
}

const revive = `
UPDATE pulls SET due = $1, waiting_since = $1, touched_at = $1, attempts = 0, refusals = 0, looks = 0, failure = '', failed_at = NULL
WHERE failed_at IS NOT NULL`

// Retry makes a failed job due. It reports false if the job is not a failed one.
func (q *Queue) Retry(ctx context.Context, key Key) (bool, error) {
	var revived int64
	err := q.write(ctx, "retrying a job", func(ctx context.Context, tx statements) (err error) {
		revived, err = exec(ctx, tx, revive+` AND repository_id = $2 AND number = $3`, q.now(), key.RepositoryID, key.Number)
		return err
	})
	return revived > 0 && err == nil, err
}
