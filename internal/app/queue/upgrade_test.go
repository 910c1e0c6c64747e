package queue

import (
	"database/sql"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/app/worker"
)

// restoreVersion1 puts at address what commit 33ca444 stored of six pull requests: one was ticked, one dismissed,
// one switched off, one changed, one failed, and one has a command waiting.
func restoreVersion1(address string) error {
	if !strings.HasPrefix(address, "postgres") {
		file, err := os.ReadFile("testdata/version1.sqlite")
		if err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(address), 0o700); err != nil {
			return err
		}
		return os.WriteFile(address, file, 0o600)
	}
	dump, err := os.ReadFile("testdata/version1.sql")
	if err != nil {
		return err
	}
	db, err := sql.Open("pgx", address)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.Exec(string(dump))
	return err
}

func TestADatabaseOfVersion1OpensWhole(t *testing.T) {
	onBothAddresses(t, func(t *testing.T, address string) {
		if err := restoreVersion1(address); err != nil {
			t.Fatal(err)
		}
		s := newSuite(t, address)
		s.pass(time.Until(time.UnixMilli(1798696700000))) // a moment after it was written

		want := map[int]outcome.Rule{
			1: {Ticked: true}, 2: {Dismissed: &outcome.Remark{Reason: "the ledger checks it, naïvely"}}, 3: {}, 4: {Changed: true}, 5: {}, 6: {},
		}
		pulls, err := s.SeenPulls(t.Context(), time.Time{})
		if err != nil || len(pulls) != len(want) {
			t.Fatalf("%d pull requests, %v", len(pulls), err)
		}
		for _, pull := range pulls {
			rule := want[pull.Number]
			rule.ID, rule.Asked = "ledger", true
			if !reflect.DeepEqual(pull.Pull, outcome.Pull{Commented: true, Off: pull.Number == 3, Rules: []outcome.Rule{rule}}) || pull.Repository != "acme/shop" {
				t.Errorf("%+v", pull)
			}
		}
		s.must(each(t.Context(), s.db, func(rows *sql.Rows) error {
			var state string
			s.must(rows.Scan(&state))
			_, err := worker.DecodeStoredState(state)
			return err
		}, `SELECT memory FROM pulls`))

		if has, err := s.Has(t.Context(), "000003f0-0000-11f1-8000-0000000003f0"); !has || err != nil {
			t.Errorf("a delivery is forgotten: %v", err)
		}
		unfinished, err := s.Unfinished(t.Context())
		failed := func(job Unfinished) bool { return job.Number == 5 && job.Failed && strings.Contains(job.Cause, "404") }
		if err != nil || len(unfinished) != 2 || !slices.ContainsFunc(unfinished, failed) {
			t.Errorf("unfinished: %+v, %v", unfinished, err)
		}
		waiting := s.claim(1)[0]
		action, err := event.DecodeUserAction(waiting.UserActions[0])
		if err != nil || waiting.Number != 6 || action.Reason != "still waiting" || !strings.Contains(waiting.StoredState, `"comment":1035`) {
			t.Errorf("waiting: %+v, %+v, %v", waiting, action, err)
		}
	})
}
