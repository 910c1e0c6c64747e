// Package queue keeps deliveries, and one leased job for each pull request, in SQLite or PostgreSQL.
//
// The receiver calls [Queue.Record]. A worker calls [Queue.Claim], then [Queue.Renew] while it works,
// [Queue.BeginWrite] before each write to GitHub, and [Queue.Finish]. A delivery that comes meanwhile leaves the job due.
package queue

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"
)

// timeout limits each operation, so that a delivery is refused before GitHub stops waiting for the answer.
const timeout = 8 * time.Second

// Queue is safe for concurrent use, also by several processes.
type Queue struct {
	db *sql.DB
	engine
	// skew is how far the database's clock is ahead of ours, in milliseconds. Replicas agree on the database's.
	skew atomic.Int64
	// failing is set by a write that fails. An empty claim succeeds on a full disk, so only a write that takes room clears it.
	failing atomic.Bool
}

// engine is what differs between the databases.
type engine interface {
	// transact runs work in a transaction, and returns once that is on disk.
	transact(ctx context.Context, work func(context.Context, statements) error) error
	// serialiseClaims makes the transaction the only one that claims.
	serialiseClaims(ctx context.Context, tx statements) error
	clock(ctx context.Context) (int64, error)
	// checkFile looks for damage that a write would not meet. whole allows it to take long.
	checkFile(ctx context.Context, whole bool) error
	close()
}

// statements is a transaction.
type statements interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Open opens the database at address, a file's path or a postgres:// URL, and brings its schema up to date.
func Open(ctx context.Context, address string) (*Queue, error) { return open(ctx, address, true) }

// OpenExisting is Open, but creates no SQLite file.
func OpenExisting(ctx context.Context, address string) (*Queue, error) {
	return open(ctx, address, false)
}

func open(ctx context.Context, address string, create bool) (*Queue, error) {
	var (
		q   *Queue
		err error
	)
	switch scheme, rest, isURL := strings.Cut(address, "://"); {
	case isURL && (strings.EqualFold(scheme, "postgres") || strings.EqualFold(scheme, "postgresql")):
		q, err = openPostgres(ctx, "postgres://"+rest)
	case isURL || address == "" || strings.Contains(address, "host="):
		err = errors.New("its address must be a file's path, for SQLite, or a postgres:// URL")
	default:
		q, err = openSQLite(ctx, address, create)
	}
	if err == nil {
		err = q.SyncClock(ctx)
		if err != nil {
			_ = q.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	return q, nil
}

// Close waits for writes that are under way.
func (q *Queue) Close() error {
	q.close()
	return q.db.Close()
}

// SyncClock measures the database's clock against ours. Call it now and then, as either may be set.
func (q *Queue) SyncClock(ctx context.Context) error {
	const precision = 500 // a slower answer says too little about when the clock was read
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	before := time.Now().UnixMilli()
	theirs, err := q.clock(ctx)
	if err != nil {
		return fmt.Errorf("reading the database's clock: %w", err)
	}
	after, skew := time.Now().UnixMilli(), q.skew.Load()
	if after-before < precision || theirs < before+skew || theirs > after+skew {
		q.skew.Store(theirs - (before+after)/2)
	}
	return nil
}

func (q *Queue) now() int64 { return q.stored(time.Now()) }

// stored and local convert between our clock and the database's. The zero time is stored as 0.
func (q *Queue) stored(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli() + q.skew.Load()
}

func (q *Queue) local(stored int64) time.Time {
	if stored == 0 {
		return time.Time{}
	}
	return time.UnixMilli(stored - q.skew.Load())
}

// write runs work in a transaction. It may share that with other writes, so work fails only if the database does.
func (q *Queue) write(ctx context.Context, doing string, work func(context.Context, statements) error) error {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := q.transact(limited, work)
	if err != nil {
		if ctx.Err() == nil {
			q.failing.Store(true)
		}
		return fmt.Errorf("%s: %w", doing, err)
	}
	return nil
}

// Failing reports whether a write has failed, and neither a delivery nor Ready has succeeded since.
func (q *Queue) Failing() bool { return q.failing.Load() }

// exec returns the number of rows that a statement changed.
func exec(ctx context.Context, tx statements, query string, args ...any) (int64, error) {
	result, err := tx.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// each calls use on every row of a query.
func each(ctx context.Context, from statements, use func(*sql.Rows) error, query string, args ...any) error {
	rows, err := from.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := use(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// into scans a row into targets.
func into(targets ...any) func(*sql.Rows) error {
	return func(rows *sql.Rows) error { return rows.Scan(targets...) }
}
