package queue

import (
	"crypto/rand"
	"path/filepath"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/postgrestest"
)

// suite is a queue on one of the databases, with a clock that the test can move.
type suite struct {
	*testing.T
	*Queue
	address string
}

func onBothAddresses(t *testing.T, test func(t *testing.T, address string)) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "a folder?#", "queue.db")) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, postgrestest.Database(t)) })
}

func onBoth(t *testing.T, test func(*suite)) {
	onBothAddresses(t, func(t *testing.T, address string) { test(newSuite(t, address)) })
}

func newSuite(t *testing.T, address string) *suite {
	q, err := Open(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = q.Close() })
	return &suite{t, q, address}
}

func (s *suite) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *suite) pass(d time.Duration) { s.skew.Add(d.Milliseconds()) }

func delivery(installation int64, number int) Delivery {
	return Delivery{GUID: rand.Text(), Key: Key{installation << 40, number}, Repository: "acme/shop", Installation: installation}
}

func (s *suite) record(deliveries ...Delivery) {
	s.Helper()
	for _, d := range deliveries {
		if fresh, err := s.Record(s.Context(), d); err != nil || !fresh {
			s.Fatalf("Record = %t, %v", fresh, err)
		}
	}
}

// claim wants so many jobs to be had.
func (s *suite) claim(want int) []*Job {
	s.Helper()
	jobs, _, err := s.Claim(s.Context(), 100, 4)
	if err != nil || len(jobs) != want {
		s.Fatalf("claimed %d jobs, want %d: %v", len(jobs), want, err)
	}
	return jobs
}

func (s *suite) finish(job *Job, o RunEnd) {
	s.Helper()
	s.must(s.Finish(s.Context(), job, o))
}
