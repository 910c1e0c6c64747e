package queue

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"pr-walkthrough/internal/app/outcome"
)

// ErrLeaseLost means that another worker has taken the job over.
var ErrLeaseLost = errors.New("the job's lease has passed to another worker")

const leased = ` WHERE repository_id = $1 AND number = $2 AND lease = $3`

// holding runs work, which returns how many rows it found under the job's lease.
func (q *Queue) holding(ctx context.Context, doing string, work func(context.Context, statements) (int64, error)) error {
	var held int64
	err := q.write(ctx, doing, func(ctx context.Context, tx statements) (err error) {
		held, err = work(ctx, tx)
		return err
	})
	if err == nil && held == 0 {
		return ErrLeaseLost
	}
	return err
}

// Renew starts the job's lease afresh.
func (q *Queue) Renew(ctx context.Context, job *Job) error {
	return q.holding(ctx, "renewing a lease", func(ctx context.Context, tx statements) (int64, error) {
		until := q.now() + Lease.Milliseconds()
		return exec(ctx, tx, `UPDATE pulls SET lease_until = CASE WHEN lease_until > $4 THEN lease_until ELSE $4 END`+leased,
			job.RepositoryID, job.Number, job.lease, until)
	})
}

// RunEnd is how a run of a job ended.
type RunEnd struct {
	// Repository is the present name. It may be empty.
	Repository  string
	StoredState string
	// Outcome, unless nil, replaces the pull request's.
	Outcome *outcome.Pull
	// UserActionsUsed counts the job's first user actions that StoredState has taken in.
	UserActionsUsed int
	UnknownWriteAt  time.Time
	// StateHash, unless empty, is the digest of a state that is taken to be the newest. It becomes the job's EventStateHash.
	StateHash string
	Tries
	// Served says that the deliveries so far have had their effect.
	Served bool
	// Again is how long until the next run. With 0 there is none, short of a new delivery.
	Again time.Duration
	// Pause holds back all the jobs of the installation.
	Pause time.Duration
	// Failure, on a job that is not to run again, lists it as failed.
	Failure string
}

// A delivery that came during the run has set unseen_since, and the schedule that it made stands.
const finishJob = `
UPDATE pulls SET lease = 0, lease_until = 0, crashes = 0, memory = $4, notes = substr(notes, $5), unsure_at = $6,
    outcome    = CASE WHEN $16 <> '' THEN $16 ELSE outcome END,
    waiting_since = CASE WHEN $7 THEN unseen_since ELSE waiting_since END,
    repository = CASE WHEN unseen_since IS NULL AND $8 <> '' THEN $8 ELSE repository END,
    hint       = CASE WHEN unseen_since IS NULL AND $15 <> '' THEN $15 ELSE hint END,
    hint_seen  = hint_seen OR $15 <> '' AND (unseen_since IS NULL OR hint = $15),
    due        = CASE WHEN unseen_since IS NULL THEN $9 ELSE due END,
    attempts   = CASE WHEN unseen_since IS NULL THEN $10 ELSE attempts END,
    refusals   = CASE WHEN unseen_since IS NULL THEN $11 ELSE refusals END,
    looks      = CASE WHEN unseen_since IS NULL THEN $12 ELSE looks END,
    failure    = CASE WHEN unseen_since IS NULL THEN $13 ELSE failure END,
    failed_at  = CASE WHEN unseen_since IS NULL THEN $14 ELSE failed_at END` + leased

const pauseInstallation = `
INSERT INTO installations (id, paused_until) VALUES ($1, $2)
ON CONFLICT (id) DO UPDATE SET paused_until = excluded.paused_until WHERE installations.paused_until < excluded.paused_until`

// Finish stores how a run ended, and ends its lease.
func (q *Queue) Finish(ctx context.Context, job *Job, o RunEnd) error {
	firstUnused := 1 // in characters, as substr counts
	for _, action := range job.UserActions[:o.UserActionsUsed] {
		firstUnused += utf8.RuneCountInString(action) + 1
	}
	return q.holding(ctx, "finishing a job", func(ctx context.Context, tx statements) (int64, error) {
		now := q.now()
		due := sql.NullInt64{Int64: now + o.Again.Milliseconds() + 1, Valid: o.Again > 0}
		failedAt := sql.NullInt64{Int64: now, Valid: !due.Valid && o.Failure != ""}
		held, err := exec(ctx, tx, finishJob, job.RepositoryID, job.Number, job.lease, o.StoredState, firstUnused, q.stored(o.UnknownWriteAt),
			o.Served || failedAt.Valid, storable(o.Repository), due, o.Attempts, o.Refusals, o.Rechecks, storable(o.Failure), failedAt, o.StateHash,
			encodeOutcome(o.Outcome))
		if err == nil && o.Pause > 0 {
			_, err = tx.ExecContext(ctx, pauseInstallation, job.Installation, now+o.Pause.Milliseconds()+1)
		}
		return held, err
	})
}

// storable drops what PostgreSQL refuses in text.
func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "")
}
