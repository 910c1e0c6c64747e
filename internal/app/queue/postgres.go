package queue

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// The keys of advisory locks, which all programs on a database share.
const (
	migrationLock = 0x7072_776b_0001
	claimLock     = 0x7072_776b_0002
)

// connections is how many one replica opens at most.
const connections = 10

// postgres gives each write its own transaction: the server groups commits by itself.
type postgres struct{ db *sql.DB }

func openPostgres(ctx context.Context, address string) (*Queue, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// The parser's words can quote the password.
		return nil, errors.New("its URL is invalid; write postgres://USER:PASSWORD@HOST:5432/NAME, with special characters percent-encoded, and check the files that it names")
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, timeout)
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		// A replica that loses power in a transaction would otherwise hold its locks until TCP gives up.
		_, err := conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '10s'`)
		return err
	}))
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if err := migrateAlone(ctx, db); err != nil {
		_ = db.Close()
		return nil, err
	}
	return &Queue{db: db, engine: postgres{db}}, nil
}

// migrateAlone lets replicas that start together take turns, the creation of goose's own table included.
func migrateAlone(ctx context.Context, db *sql.DB) error {
	lock, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Rollback() }()
	if _, err := lock.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = '10min'`); err != nil {
		return err
	}
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, migrationLock); err != nil {
		return err
	}
	return migrate(ctx, db, goose.DialectPostgres)
}

func (p postgres) transact(ctx context.Context, work func(context.Context, statements) error) error {
	tx, err := p.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return err
	}
	if err := work(ctx, tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

func (postgres) serialiseClaims(ctx context.Context, tx statements) error {
	_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, claimLock)
	return err
}

func (p postgres) clock(ctx context.Context) (now int64, err error) {
	err = p.db.QueryRowContext(ctx, `SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint`).Scan(&now)
	return now, err
}

func (postgres) checkFile(context.Context, bool) error { return nil }

func (postgres) close() {}
