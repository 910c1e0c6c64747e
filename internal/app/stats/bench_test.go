package stats

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

// organisation makes up half a year of pull requests, whose first weeks were only observed.
func organisation(pulls, repositories, rules int) *history {
	h, random := &history{}, rand.New(rand.NewPCG(1, 2))
	for range pulls {
		day, author := random.IntN(26*7), fmt.Sprint("person", random.IntN(400))
		var raised []outcome.Rule
		for id := int(random.ExpFloat64() * float64(rules)); id < rules && len(raised) < 5; id += 1 + random.IntN(rules) {
			rule := outcome.Rule{ID: fmt.Sprint("rule-number-", id), Locked: id == 2, Asked: day >= 21, Observed: day < 21}
			switch luck := random.IntN(100); {
			case !rule.Asked, id == 3:
			case luck < 5, id == 1 && luck < 70:
				rule.Wrong = wrongBy(author, fmt.Sprint("reason ", random.IntN(50)))
			case luck < 30:
				rule.Changed = true
			case luck < 65:
				rule.Answered, rule.Ticked = luck < 55, luck > 45
			case luck < 72:
				rule.Dismissed = &outcome.Remark{By: author, Reason: "accepted"}
			}
			raised = append(raised, rule)
		}
		pull := h.add(fmt.Sprint("acme/service-", random.IntN(repositories)), author, monday.AddDate(0, 0, day), raised...)
		pull.Merged, pull.Off = random.IntN(10) > 1, pull.Commented && random.IntN(100) == 0
	}
	return h
}

// store writes rows as wide as a server's, in one transaction.
func store(b *testing.B, path string, h *history) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	q, err := queue.Open(b.Context(), path)
	must(err)
	must(q.Close())
	db, err := sql.Open("sqlite", path)
	must(err)
	defer db.Close()
	tx, err := db.Begin()
	must(err)
	for _, pull := range h.pulls {
		text, err := json.Marshal(pull.Pull)
		must(err)
		_, err = tx.Exec(`INSERT INTO pulls (repository_id, number, repository, installation, delivery, touched_at, first_seen_at, hint, hint_at, notes, memory, outcome)
			VALUES ($1, $2, $3, 1, '', $4, $4, '', 0, '', $5, $6)`,
			pull.RepositoryID, pull.Number, pull.Repository, pull.FirstSeen.UnixMilli(), strings.Repeat("m", 200+300*len(pull.Rules)), string(text))
		must(err)
	}
	must(tx.Commit())
}

// BenchmarkStats is the whole command, on 100,000 pull requests of 200 repositories in SQLite.
func BenchmarkStats(b *testing.B) {
	path := filepath.Join(b.TempDir(), "stats.db")
	store(b, path, organisation(100_000, 200, 60))
	for name, write := range map[string]func(*Report) error{
		"html": func(r *Report) error { return r.WriteHTML(io.Discard) },
		"json": func(r *Report) error { return report.JSON(io.Discard, r) },
		"text": func(r *Report) error {
			d := document.New(io.Discard, false)
			r.Show(d)
			return d.Flush()
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				q, err := queue.OpenExisting(b.Context(), path)
				if err != nil {
					b.Fatal(err)
				}
				selection, err := Read(b.Context(), q, Filter{})
				if err := errors.Join(err, write(selection.Report()), q.Close()); err != nil || len(selection.pulls) != 100_000 {
					b.Fatal(len(selection.pulls), err)
				}
			}
		})
	}
}
