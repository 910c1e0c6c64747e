package queue

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"
)

// How long rows are kept. GitHub redelivers for 3 days, and Enterprise Server for 7.
const (
	KeepDeliveries = 10 * 24 * time.Hour
	KeepPulls      = 365 * 24 * time.Hour
)

// Prune removes old deliveries, and pull requests that have been idle for long.
func (q *Queue) Prune(ctx context.Context) error {
	const atOnce = 10_000 // so that deliveries are not held up behind one long transaction
	for removed := int64(atOnce); removed >= atOnce; {
		if err := q.write(ctx, "pruning", func(ctx context.Context, tx statements) error {
			now := q.now()
			deliveries, err := exec(ctx, tx, `DELETE FROM deliveries WHERE guid IN (SELECT guid FROM deliveries WHERE received_at < $1 LIMIT $2)`,
				now-KeepDeliveries.Milliseconds(), atOnce)
			removed = deliveries
			if err != nil || removed == atOnce {
				return err
			}
			if _, err := tx.ExecContext(ctx, `DELETE FROM removals WHERE at < $1`, now-KeepDeliveries.Milliseconds()); err != nil {
				return err
			}
			_, err = tx.ExecContext(ctx, `DELETE FROM pulls WHERE due IS NULL AND touched_at < $1`, now-KeepPulls.Milliseconds())
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

const setMark = `
INSERT INTO marks (name, at, padding) VALUES ($1, $2, $3)
ON CONFLICT (name) DO UPDATE SET at = excluded.at, padding = excluded.padding`

// CheckFile reads all of a SQLite file. If that is damaged, every write fails from then on.
func (q *Queue) CheckFile(ctx context.Context) error { return q.checkFile(ctx, true) }

// Ready fails unless the database takes a write, and would still have it after a restart.
func (q *Queue) Ready(ctx context.Context) error {
	if err := q.checkFile(ctx, false); err != nil {
		q.failing.Store(true)
		return err
	}
	// A full disk can still take a write to a page that it holds. After a failure, ask for room for a few deliveries.
	padding := ""
	if q.failing.Load() {
		var noise strings.Builder
		for noise.Len() < 128<<10 {
			noise.WriteString(rand.Text())
		}
		padding = noise.String()
	}
	err := q.write(ctx, "writing to the database", func(ctx context.Context, tx statements) error {
		if _, err := tx.ExecContext(ctx, `SELECT (SELECT 1 FROM pulls LIMIT 1), (SELECT 1 FROM deliveries LIMIT 1)`); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, setMark, "ready", q.now(), padding)
		return err
	})
	if err == nil && padding != "" {
		q.failing.Store(false)
	}
	return err
}

// CaughtUp returns the time, by GitHub's clock, up to which missed deliveries have been looked for. It may be zero.
func (q *Queue) CaughtUp(ctx context.Context) (time.Time, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var at int64
	if err := each(ctx, q.db, into(&at), `SELECT at FROM marks WHERE name = 'caught up'`); err != nil {
		return time.Time{}, fmt.Errorf("reading how far deliveries are caught up: %w", err)
	}
	if at == 0 {
		return time.Time{}, nil
	}
	return time.UnixMilli(at), nil
}

// SetCaughtUp stores what CaughtUp returns.
func (q *Queue) SetCaughtUp(ctx context.Context, at time.Time) error {
	return q.write(ctx, "noting how far deliveries are caught up", func(ctx context.Context, tx statements) error {
		_, err := tx.ExecContext(ctx, setMark, "caught up", at.UnixMilli(), "")
		return err
	})
}
