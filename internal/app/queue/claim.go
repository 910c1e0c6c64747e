package queue

import (
	"context"
	"database/sql"
	"math/rand/v2"
	"strings"
	"time"
)

// Lease is how long a job stays with a worker that has stopped renewing it.
const Lease = 20 * time.Second

// Job is a pull request that one worker holds.
type Job struct {
	Key
	Repository   string
	Installation int64
	// Delivery is the GUID of the last delivery.
	Delivery       string
	EventStateHash string
	UserActions    []string
	StoredState    string
	// Since is when the oldest delivery came that has not been served. It is zero for a job that only looks again.
	Since time.Time
	// UnknownWriteAt is the time of the last write to GitHub whose outcome is not known. It is zero if there was none.
	UnknownWriteAt time.Time
	Tries
	// Crashes counts the workers in a row that lost this job's lease.
	Crashes int

	lease int64
}

// Tries counts the runs of a job since its last delivery, by why they were not the last.
type Tries struct {
	// Attempts failed in a way that passes. Refusals failed in a way that may not. Rechecks succeeded on doubtful reads.
	Attempts, Refusals, Rechecks int
}

// The sub-queries pass over installations that GitHub has told to wait, and those that have their share of workers.
const selectDue = `
SELECT repository_id, number, installation FROM pulls
WHERE due <= $1 AND lease_until <= $1
  AND installation NOT IN (SELECT id FROM installations WHERE paused_until > 0 AND paused_until > $1)
  AND installation NOT IN (SELECT installation FROM pulls WHERE lease <> 0 AND lease_until > $1 GROUP BY installation HAVING count(*) >= $2)
ORDER BY due LIMIT $3`

const takeLease = `
UPDATE pulls SET crashes = CASE WHEN lease <> 0 THEN crashes + 1 ELSE 0 END, lease = $4, lease_until = $5, unseen_since = NULL
WHERE repository_id = $1 AND number = $2 AND due <= $3 AND lease_until <= $3
  AND (SELECT count(*) FROM pulls AS held WHERE held.installation = pulls.installation AND held.lease <> 0 AND held.lease_until > $3) < $6
RETURNING repository, installation, delivery, hint, notes, memory, coalesce(waiting_since, 0), unsure_at, attempts, refusals, looks, crashes`

// Claim leases up to most due jobs, oldest first. No installation gets to hold more than share, over all replicas.
//
// next is when a claim may find more even if nothing is recorded or finished until then. It is zero if it can't tell.
func (q *Queue) Claim(ctx context.Context, most, share int) (jobs []*Job, next time.Time, err error) {
	err = q.write(ctx, "claiming jobs", func(ctx context.Context, tx statements) error {
		if err := q.serialiseClaims(ctx, tx); err != nil {
			return err
		}
		now := q.now()
		due, seen, err := dueKeys(ctx, tx, now, most, share)
		if err != nil {
			return err
		}
		for _, key := range due {
			job, err := q.take(ctx, tx, key, now, share)
			if err != nil {
				return err
			}
			if job != nil {
				jobs = append(jobs, job)
			}
		}
		soonest := now
		if seen < most {
			err = each(ctx, tx, into(&soonest), `SELECT coalesce(min(due), 0) FROM pulls WHERE due > $1`, now)
		}
		next = q.local(soonest)
		return err
	})
	if err != nil {
		return nil, time.Time{}, err
	}
	return jobs, next, nil
}

// dueKeys looks at up to most jobs, and keeps no more than share for each installation.
func dueKeys(ctx context.Context, tx statements, now int64, most, share int) (keys []Key, seen int, err error) {
	kept := map[int64]int{}
	err = each(ctx, tx, func(rows *sql.Rows) error {
		var key Key
		var installation int64
		if err := rows.Scan(&key.RepositoryID, &key.Number, &installation); err != nil {
			return err
		}
		if seen++; kept[installation] < share {
			kept[installation]++
			keys = append(keys, key)
		}
		return nil
	}, selectDue, now, share, most)
	return keys, seen, err
}

func (q *Queue) take(ctx context.Context, tx statements, key Key, now int64, share int) (taken *Job, err error) {
	job := &Job{Key: key, lease: rand.Int64() | 1}
	err = each(ctx, tx, func(rows *sql.Rows) error {
		var actions string
		var since, unknownWrite int64
		err := rows.Scan(&job.Repository, &job.Installation, &job.Delivery, &job.EventStateHash, &actions, &job.StoredState, &since, &unknownWrite,
			&job.Attempts, &job.Refusals, &job.Rechecks, &job.Crashes)
		for line := range strings.Lines(actions) {
			job.UserActions = append(job.UserActions, strings.TrimSuffix(line, "\n"))
		}
		job.Since, job.UnknownWriteAt, taken = q.local(since), q.local(unknownWrite), job
		return err
	}, takeLease, key.RepositoryID, key.Number, now, job.lease, now+Lease.Milliseconds(), share)
	return taken, err
}
