package queue

import (
	"context"
	"database/sql"
	"encoding/json"
	"maps"
	"slices"

	"pr-walkthrough/internal/app/outcome"
)

// firstState is the part of version 1 of a worker's stored state that an outcome is made from.
type firstState struct {
	Comment    int64
	Off, On    struct{ Comment, Index int64 }
	Dismissals map[string]struct{ Reason string }
	Tallies    map[string]struct{ Asked, Observed, Ticked, Changed bool }
}

func (s firstState) outcome() outcome.Pull {
	pull := outcome.Pull{
		Commented: s.Comment != 0,
		Off:       s.Off.Comment > s.On.Comment || s.Off.Comment == s.On.Comment && s.Off.Index > s.On.Index,
	}
	ids := slices.AppendSeq(slices.Collect(maps.Keys(s.Tallies)), maps.Keys(s.Dismissals))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		tally := s.Tallies[id]
		rule := outcome.Rule{ID: id, Asked: tally.Asked, Observed: tally.Observed, Ticked: tally.Ticked, Changed: tally.Changed}
		if dismissal, dismissed := s.Dismissals[id]; dismissed {
			rule.Dismissed = &outcome.Remark{Reason: dismissal.Reason}
		}
		pull.Commented = pull.Commented || tally.Asked
		pull.Rules = append(pull.Rules, rule)
	}
	return pull
}

// fillOutcomes is migration 3. It gives an outcome to each pull request that was stored before there were any.
func fillOutcomes(ctx context.Context, tx *sql.Tx) error {
	type row struct {
		Key
		state string
	}
	var last Key
	for {
		var batch []row
		err := each(ctx, tx, func(rows *sql.Rows) error {
			var r row
			err := rows.Scan(&r.RepositoryID, &r.Number, &r.state)
			batch = append(batch, r)
			return err
		}, `SELECT repository_id, number, memory FROM pulls WHERE (repository_id, number) > ($1, $2) ORDER BY repository_id, number LIMIT 1000`,
			last.RepositoryID, last.Number)
		if err != nil || len(batch) == 0 {
			return err
		}
		for _, r := range batch {
			// One row that can't be read must not keep the server from starting. Its next job reports it.
			var state firstState
			var pull *outcome.Pull
			if json.Unmarshal([]byte(r.state), &state) == nil {
				pull = new(state.outcome())
			}
			_, err := tx.ExecContext(ctx, `UPDATE pulls SET outcome = $3, first_seen_at = touched_at WHERE repository_id = $1 AND number = $2`,
				r.RepositoryID, r.Number, encodeOutcome(pull))
			if err != nil {
				return err
			}
		}
		last = batch[len(batch)-1].Key
	}
}
