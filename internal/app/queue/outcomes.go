package queue

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"pr-walkthrough/internal/app/outcome"
)

// SeenPull is a pull request that a worker has looked at.
type SeenPull struct {
	Key
	// Repository is the name that it had at LastSeen.
	Repository          string
	FirstSeen, LastSeen time.Time
	outcome.Pull
}

// encodeOutcome gives empty text for nil.
func encodeOutcome(pull *outcome.Pull) string {
	if pull == nil {
		return ""
	}
	text, _ := json.Marshal(pull) // plain fields can't fail
	return string(text)
}

// SeenPulls returns, in no order, the pull requests that have had a delivery since the given time.
func (q *Queue) SeenPulls(ctx context.Context, since time.Time) ([]*SeenPull, error) {
	var pulls []*SeenPull
	err := each(ctx, q.db, func(rows *sql.Rows) error {
		pull := new(SeenPull)
		var first, last int64
		var text sql.RawBytes
		if err := rows.Scan(&pull.RepositoryID, &pull.Number, &pull.Repository, &first, &last, &text); err != nil {
			return err
		}
		if err := json.Unmarshal(text, &pull.Pull); err != nil {
			return fmt.Errorf("%s#%d: %w", pull.Repository, pull.Number, err)
		}
		pull.FirstSeen, pull.LastSeen = q.local(first), q.local(last)
		pulls = append(pulls, pull)
		return nil
	}, `SELECT repository_id, number, repository, coalesce(nullif(first_seen_at, 0), touched_at), touched_at, outcome
		FROM pulls WHERE outcome <> '' AND touched_at >= $1`, q.stored(since))
	if err != nil {
		return nil, fmt.Errorf("reading the pull requests: %w", err)
	}
	return pulls, nil
}
