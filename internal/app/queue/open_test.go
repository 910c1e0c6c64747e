package queue

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestReplicasThatStartTogetherAllMigrate(t *testing.T) {
	onBothAddresses(t, func(t *testing.T, address string) {
		var replicas sync.WaitGroup
		for range 5 {
			replicas.Go(func() {
				q, err := Open(t.Context(), address)
				if err == nil {
					err = q.Ready(t.Context())
					_ = q.Close()
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		replicas.Wait()
	})
}

func TestNewerSchemaIsRefused(t *testing.T) {
	onBoth(t, func(s *suite) {
		_, err := s.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
		s.must(err)
		if _, err := Open(s.Context(), s.address); err == nil || !strings.Contains(err.Error(), "version 999") {
			s.Fatal(err)
		}
	})
}

func TestClockFollowsTheDatabase(t *testing.T) {
	onBoth(t, func(s *suite) {
		s.pass(time.Hour)
		s.must(s.SyncClock(s.Context()))
		if skew := time.Duration(s.skew.Load()) * time.Millisecond; skew.Abs() > time.Minute {
			s.Fatalf("still %v off", skew)
		}
	})
}

func TestBadAddresses(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	prose := filepath.Join(dir, "notes.txt")
	if err := os.WriteFile(prose, []byte(strings.Repeat("These are notes.\n", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	for address, want := range map[string]string{
		"mysql://user:hunter2@127.0.0.1/db":    "postgres://",
		"host=127.0.0.1 password=hunter2":      "postgres://",
		"postgres://user:hunter2@127.0.0.1:x/": "URL is invalid",
		prose:                                  "not a database",
		filepath.Join(dir, "absent.db"):        "does not exist",
	} {
		if _, err := OpenExisting(t.Context(), address); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	s := newSuite(t, filepath.Join(t.TempDir(), "queue.db"))
	limit := func(pages string) {
		s.must(s.write(s.Context(), "limiting", func(ctx context.Context, tx statements) error {
			_, err := tx.ExecContext(ctx, `PRAGMA max_page_count = `+pages)
			return err
		}))
	}
	limit("1") // SQLite raises that to the present size
	var refused Delivery
	for number := 0; refused.GUID == ""; number++ {
		d := delivery(1, number)
		if fresh, err := s.Record(s.Context(), d); err != nil && !fresh {
			refused = d
		}
	}
	if has, err := s.Has(s.Context(), refused.GUID); has || err != nil {
		t.Fatalf("a refused delivery left its GUID behind: %t, %v", has, err)
	}
	if s.Ready(s.Context()) == nil || !s.Failing() {
		t.Fatal("a full database is ready")
	}
	limit("100000")
	s.must(s.Ready(s.Context()))
	if s.Failing() {
		t.Fatal("it has not recovered")
	}
	s.record(refused)
}

func BenchmarkRecord(b *testing.B) {
	q, err := Open(b.Context(), filepath.Join(b.TempDir(), "queue.db"))
	if err != nil {
		b.Fatal(err)
	}
	defer q.Close()
	b.SetParallelism(32)
	b.RunParallel(func(pb *testing.PB) {
		for number := 0; pb.Next(); number++ {
			if _, err := q.Record(b.Context(), delivery(1, number)); err != nil {
				b.Error(err)
			}
		}
	})
}
