-- +goose Up
ALTER TABLE pulls ADD COLUMN first_seen_at BIGINT NOT NULL DEFAULT 0;
-- An outcome.Pull in JSON, so that stats need not read the worker's much larger state.
ALTER TABLE pulls ADD COLUMN outcome TEXT NOT NULL DEFAULT '';

-- Repositories that the App has lost. Each replica reads these, and empties its own cache of them.
CREATE TABLE removals (
    installation  BIGINT NOT NULL,
    repository_id BIGINT NOT NULL, -- 0 for all of the installation's
    at            BIGINT NOT NULL
);
CREATE INDEX removals_at ON removals (at);
