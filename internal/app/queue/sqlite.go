package queue

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

const sqliteOptions = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate"

// largestBatch is the most writes that share one commit.
const largestBatch = 256

// sqlite has one goroutine that writes. It puts all the writes that wait into one transaction, so that a burst of
// deliveries pays for few syncs to disk.
type sqlite struct {
	writer     *preparedConn
	writes     chan pendingWrite
	stop, done chan struct{}
	watch      *damageWatch
}

type pendingWrite struct {
	work   func(context.Context, statements) error
	result chan error
}

func openSQLite(ctx context.Context, path string, create bool) (*Queue, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := ensureFile(path, create); err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: sqliteOptions}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(4)
	// SQLite has no lock to migrate under. A process that loses the race fails, and then finds the work done.
	for pause := 20 * time.Millisecond; ; pause *= 2 {
		err = migrate(ctx, db, goose.DialectSQLite3)
		if err == nil || pause > time.Second/2 {
			break
		}
		time.Sleep(pause)
	}
	var conn *sql.Conn
	if err == nil {
		conn, err = db.Conn(ctx)
	}
	if err == nil {
		// After one read, the connection keeps the log in place for as long as it is open.
		_, err = conn.ExecContext(ctx, `SELECT 1 FROM marks LIMIT 1`)
	}
	if err != nil {
		_ = db.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s := &sqlite{
		writer: &preparedConn{conn, map[string]*sql.Stmt{}},
		writes: make(chan pendingWrite), stop: make(chan struct{}), done: make(chan struct{}),
		watch: newDamageWatch(path, address.String()),
	}
	go s.run(context.WithoutCancel(ctx))
	return &Queue{db: db, engine: s}, nil
}

// ensureFile creates the file for its owner alone. It never opens one that exists: closing any handle of a file
// drops the locks that SQLite holds on it in this process.
func ensureFile(path string, create bool) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !create {
		return fmt.Errorf("%s does not exist; give the server's database with --database-url or WALKTHROUGH_DATABASE_URL", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// transact waits for the outcome of a write once that is taken up, whatever ctx says: work has results to hand back.
func (s *sqlite) transact(ctx context.Context, work func(context.Context, statements) error) error {
	write := pendingWrite{work, make(chan error, 1)}
	select {
	case s.writes <- write:
		return <-write.result
	case <-s.stop:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *sqlite) run(ctx context.Context) {
	defer close(s.done)
	defer s.writer.close()
	var batch []pendingWrite
	for {
		select {
		case first := <-s.writes:
			batch = s.gather(append(batch[:0], first))
			err := s.commit(ctx, batch)
			for _, write := range batch {
				write.result <- err
			}
		case <-s.stop:
			return
		}
	}
}

func (s *sqlite) gather(batch []pendingWrite) []pendingWrite {
	for len(batch) < largestBatch {
		select {
		case write := <-s.writes:
			batch = append(batch, write)
		default:
			return batch
		}
	}
	return batch
}

func (s *sqlite) commit(ctx context.Context, batch []pendingWrite) error {
	if err := s.watch.damage(); err != nil {
		return err
	}
	_, err := s.writer.ExecContext(ctx, `BEGIN IMMEDIATE`)
	for i := 0; err == nil && i < len(batch); i++ {
		err = batch[i].work(ctx, s.writer)
	}
	if err == nil {
		_, err = s.writer.ExecContext(ctx, `COMMIT`)
	}
	if err != nil {
		_, _ = s.writer.ExecContext(ctx, `ROLLBACK`) // on a full disk SQLite has rolled back already
		return s.watch.classify(err)
	}
	return s.watch.checkInPlace()
}

func (s *sqlite) checkFile(ctx context.Context, whole bool) error {
	return s.watch.checkContent(ctx, whole)
}

func (*sqlite) serialiseClaims(context.Context, statements) error { return nil }

func (*sqlite) clock(context.Context) (int64, error) { return time.Now().UnixMilli(), nil }

func (s *sqlite) close() {
	close(s.stop)
	<-s.done
}
