package queue

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// longestGathering is how long a run of deliveries can keep putting its job off.
const longestGathering = 5 * time.Second

// Key names a pull request. A repository keeps its id when it is renamed.
type Key struct {
	RepositoryID int64
	Number       int
}

// Delivery is a webhook delivery and the work that it asks for.
//
// With no Key and nothing Removed, it asks to run the failed jobs of its Installation again. With neither, only its GUID is kept.
type Delivery struct {
	GUID string
	Key
	Repository   string
	Installation int64
	// EventStateHash is a digest of the state that the event showed, and EventAt is when that held. The newest is kept.
	EventStateHash string
	EventAt        time.Time
	// UserActions are lines of text for the job. They are kept in order until it has used them.
	UserActions []string
	// Delay is how long to wait for more deliveries, so that a burst costs one run.
	Delay time.Duration
	// IfKnown asks for work only if the pull request has had some before.
	IfKnown bool
	Removed []Removal
}

// Ambiguous is the hint of a job whose newest events differ and can't be ordered. It equals no digest.
const Ambiguous = "?"

// An event that comes late must not bring back an older name, installation or hint.
const upsertPull = `
INSERT INTO pulls (repository_id, number, repository, installation, delivery, hint, hint_at, notes, touched_at, waiting_since, unseen_since, first_seen_at, due)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9, $9, $9, $10)
ON CONFLICT (repository_id, number) DO UPDATE SET
    repository    = CASE WHEN excluded.hint = '' OR excluded.hint_at >= pulls.hint_at THEN excluded.repository ELSE pulls.repository END,
    installation  = CASE WHEN excluded.hint = '' OR excluded.hint_at >= pulls.hint_at THEN excluded.installation ELSE pulls.installation END,
    hint          = CASE WHEN excluded.hint = '' OR excluded.hint_at < pulls.hint_at THEN pulls.hint
                         WHEN excluded.hint_at > pulls.hint_at OR pulls.hint_seen OR pulls.hint IN ('', excluded.hint) THEN excluded.hint
                         ELSE '` + Ambiguous + `' END,
    hint_seen     = pulls.hint_seen AND (excluded.hint IN ('', pulls.hint) OR excluded.hint_at < pulls.hint_at),
    hint_at       = CASE WHEN excluded.hint_at > pulls.hint_at THEN excluded.hint_at ELSE pulls.hint_at END,
    due           = CASE WHEN pulls.unseen_since + $11 < excluded.due THEN pulls.unseen_since + $11 ELSE excluded.due END,
    waiting_since = coalesce(pulls.waiting_since, excluded.waiting_since),
    unseen_since  = coalesce(pulls.unseen_since, excluded.unseen_since),
    notes = pulls.notes || excluded.notes, delivery = excluded.delivery, touched_at = excluded.touched_at,
    attempts = 0, refusals = 0, looks = 0, crashes = 0, failure = '', failed_at = NULL`

// Record stores a delivery and its work in one transaction. It reports false, and changes nothing, for a GUID that
// it has stored before: the table's key decides that, however many copies overlap.
func (q *Queue) Record(ctx context.Context, d Delivery) (fresh bool, err error) {
	var actions strings.Builder
	for _, action := range d.UserActions {
		actions.WriteString(action + "\n")
	}
	var eventAt int64 // by GitHub's clock
	if !d.EventAt.IsZero() {
		eventAt = d.EventAt.UnixMilli()
	}
	err = q.write(ctx, "recording a delivery", func(ctx context.Context, tx statements) error {
		now := q.now()
		inserted, err := exec(ctx, tx, `INSERT INTO deliveries (guid, received_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, d.GUID, now)
		fresh = inserted == 1
		switch {
		case !fresh:
		case len(d.Removed) > 0:
			err = recordRemovals(ctx, tx, d.Removed, now)
		case d.Key != Key{}:
			if d.IfKnown {
				known := 0
				err = each(ctx, tx, into(&known), `SELECT 1 FROM pulls WHERE repository_id = $1 AND number = $2`, d.RepositoryID, d.Number)
				if known == 0 {
					return err
				}
			}
			_, err = tx.ExecContext(ctx, upsertPull, d.RepositoryID, d.Number, d.Repository, d.Installation, d.GUID,
				d.EventStateHash, eventAt, actions.String(), now, now+d.Delay.Milliseconds(), longestGathering.Milliseconds())
		case d.Installation != 0:
			_, err = tx.ExecContext(ctx, revive+` AND installation = $2`, now, d.Installation)
		}
		return err
	})
	fresh = fresh && err == nil
	if fresh {
		q.failing.Store(false)
	}
	return fresh, err
}

// Has reports whether a delivery is stored.
func (q *Queue) Has(ctx context.Context, guid string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var n int
	if err := each(ctx, q.db, into(&n), `SELECT 1 FROM deliveries WHERE guid = $1`, guid); err != nil {
		return false, fmt.Errorf("looking for a delivery: %w", err)
	}
	return n == 1, nil
}
