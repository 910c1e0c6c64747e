package queue

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync/atomic"

	sqlitedriver "modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// smallFile is the size up to which reading the whole database costs too little to matter.
const smallFile = 2 << 20

// damageWatch notices what SQLite does not. An open connection goes on writing to a file that was deleted, and reads
// pages from its own cache, so it would acknowledge deliveries that a restart loses.
type damageWatch struct {
	path, address string
	// opened holds the database and its log, as they were at the start.
	opened map[string]fs.FileInfo
	// found lasts until a restart, since a write that succeeds elsewhere in the file mends nothing.
	found atomic.Pointer[error]
}

func newDamageWatch(path, address string) *damageWatch {
	w := &damageWatch{path: path, address: address, opened: map[string]fs.FileInfo{}}
	for _, name := range []string{path, path + "-wal"} {
		if info, err := os.Stat(name); err == nil {
			w.opened[name] = info
		}
	}
	return w
}

// damage returns what has been found so far, or nil.
func (w *damageWatch) damage() error {
	if found := w.found.Load(); found != nil {
		return *found
	}
	return nil
}

func (w *damageWatch) record(err error) error {
	w.found.CompareAndSwap(nil, &err)
	return w.damage()
}

func (w *damageWatch) corrupt(cause error) error {
	return w.record(fmt.Errorf("%s is corrupt (%w); stop the server, restore a backup or delete the file, and start it again", w.path, cause))
}

// classify records an error that shows corruption, and returns any other as it is.
func (w *damageWatch) classify(err error) error {
	const primaryCode = 0xff
	known, ok := errors.AsType[*sqlitedriver.Error](err)
	if ok && (known.Code()&primaryCode == sqlitecodes.SQLITE_CORRUPT || known.Code()&primaryCode == sqlitecodes.SQLITE_NOTADB) {
		return w.corrupt(err)
	}
	return err
}

// checkInPlace fails if a file is no longer the one that is being written to.
func (w *damageWatch) checkInPlace() error {
	for name, opened := range w.opened {
		now, err := os.Stat(name)
		if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(opened, now) {
			return w.record(fmt.Errorf("%s was deleted or replaced while the server ran; restart the server", name))
		}
	}
	return nil
}

// checkContent reads the file as a restart would, through a new connection. Of a large file it reads only the
// schema, unless whole is set.
func (w *damageWatch) checkContent(ctx context.Context, whole bool) error {
	if err := errors.Join(w.damage(), w.checkInPlace()); err != nil {
		return w.damage()
	}
	db, err := sql.Open("sqlite", w.address+"&mode=rw")
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	query := `SELECT 'ok' FROM sqlite_schema LIMIT 1`
	if info, err := os.Stat(w.path); whole || err == nil && info.Size() <= smallFile {
		query = `PRAGMA quick_check(1)`
	}
	var verdict string
	if err := db.QueryRowContext(ctx, query).Scan(&verdict); err != nil {
		return w.classify(err)
	}
	if verdict != "ok" {
		return w.corrupt(errors.New(verdict))
	}
	return nil
}
