-- The same statements run on SQLite and PostgreSQL. Times are milliseconds since 1970.

-- +goose Up
CREATE TABLE deliveries (
    guid        TEXT PRIMARY KEY,
    received_at BIGINT NOT NULL
);

-- One row is a pull request, its job and its lease.
CREATE TABLE pulls (
    repository_id BIGINT NOT NULL,
    number        BIGINT NOT NULL,
    repository    TEXT   NOT NULL,
    installation  BIGINT NOT NULL,
    delivery      TEXT   NOT NULL,            -- the last one, for the log
    touched_at    BIGINT NOT NULL,
    hint          TEXT   NOT NULL,            -- a digest of the state that the newest event showed
    hint_at       BIGINT NOT NULL,
    hint_seen     BOOLEAN NOT NULL DEFAULT FALSE, -- a worker has read that state
    notes         TEXT   NOT NULL,            -- parsed commands and ticks that wait for a worker, one a line
    memory        TEXT   NOT NULL DEFAULT '', -- the worker's own
    due           BIGINT,                     -- NULL while there is nothing to do
    waiting_since BIGINT,                     -- the oldest delivery that has not been served
    unseen_since  BIGINT,                     -- the oldest delivery that no worker has claimed
    lease         BIGINT NOT NULL DEFAULT 0,
    lease_until   BIGINT NOT NULL DEFAULT 0,
    unsure_at     BIGINT NOT NULL DEFAULT 0,  -- the last write to GitHub whose outcome is unknown
    attempts      BIGINT NOT NULL DEFAULT 0,
    refusals      BIGINT NOT NULL DEFAULT 0,
    looks         BIGINT NOT NULL DEFAULT 0,
    crashes       BIGINT NOT NULL DEFAULT 0,
    failure       TEXT   NOT NULL DEFAULT '',
    failed_at     BIGINT,
    PRIMARY KEY (repository_id, number)
);
CREATE INDEX pulls_due ON pulls (due, installation) WHERE due IS NOT NULL;
CREATE INDEX pulls_leased ON pulls (installation) WHERE lease <> 0;
CREATE INDEX pulls_failed ON pulls (failed_at) WHERE failed_at IS NOT NULL;

CREATE TABLE installations (
    id           BIGINT PRIMARY KEY,
    paused_until BIGINT NOT NULL DEFAULT 0,
    next_write   BIGINT NOT NULL DEFAULT 0,
    hour_ends    BIGINT NOT NULL DEFAULT 0,
    creates      BIGINT NOT NULL DEFAULT 0   -- in that hour
);
CREATE INDEX installations_paused ON installations (paused_until) WHERE paused_until > 0;

CREATE TABLE marks (
    name    TEXT PRIMARY KEY,
    at      BIGINT NOT NULL,
    padding TEXT   NOT NULL DEFAULT ''
);
