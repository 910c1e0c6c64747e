package queue

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// Removal is a repository that the App has lost. With no RepositoryID it is all those of the installation.
type Removal struct{ Installation, RepositoryID int64 }

// RemovalsOf takes no repositories for all of them.
func RemovalsOf(installation int64, repositories []int64) []Removal {
	if len(repositories) == 0 {
		return []Removal{{Installation: installation}}
	}
	removals := make([]Removal, len(repositories))
	for i, id := range repositories {
		removals[i] = Removal{installation, id}
	}
	return removals
}

func recordRemovals(ctx context.Context, tx statements, removals []Removal, now int64) error {
	for _, r := range removals {
		_, err := tx.ExecContext(ctx, `INSERT INTO removals (installation, repository_id, at) VALUES ($1, $2, $3)`, r.Installation, r.RepositoryID, now)
		if err != nil {
			return err
		}
	}
	return nil
}

// Removals returns those that any replica has recorded since the given time. They are kept as long as deliveries are.
func (q *Queue) Removals(ctx context.Context, since time.Time) ([]Removal, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var removals []Removal
	err := each(ctx, q.db, func(rows *sql.Rows) error {
		var r Removal
		err := rows.Scan(&r.Installation, &r.RepositoryID)
		removals = append(removals, r)
		return err
	}, `SELECT installation, repository_id FROM removals WHERE at >= $1`, q.stored(since))
	if err != nil {
		return nil, fmt.Errorf("reading which repositories were removed: %w", err)
	}
	return removals, nil
}
