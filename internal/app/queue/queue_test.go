package queue

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pr-walkthrough/internal/app/outcome"
)

func TestOneOfOverlappingCopiesWins(t *testing.T) {
	onBoth(t, func(s *suite) {
		replicas := []*suite{s, newSuite(s.T, s.address)}
		d := delivery(1, 1)
		d.UserActions = []string{"once"}
		var won atomic.Int32
		var copies sync.WaitGroup
		for i := range 40 {
			copies.Go(func() {
				fresh, err := replicas[i%2].Record(s.Context(), d)
				if err != nil {
					s.Error(err)
				} else if fresh {
					won.Add(1)
				}
			})
		}
		copies.Wait()
		s.pass(time.Second)
		if actions := s.claim(1)[0].UserActions; won.Load() != 1 || len(actions) != 1 {
			s.Fatalf("%d copies won, and left the notes %q", won.Load(), actions)
		}
	})
}

func TestDeliveryDuringARunLeavesTheJobDue(t *testing.T) {
	onBoth(t, func(s *suite) {
		first, second := delivery(1, 1), delivery(1, 1)
		first.UserActions, second.UserActions = []string{"café '; --", "not used"}, []string{"later"}
		s.record(first)
		job := s.claim(1)[0]
		s.record(second)
		s.claim(0)
		s.finish(job, RunEnd{StoredState: "m", UserActionsUsed: 1, Failure: "refused", Tries: Tries{Refusals: 3}})
		job = s.claim(1)[0]
		if job.StoredState != "m" || !slices.Equal(job.UserActions, []string{"not used", "later"}) || job.Tries != (Tries{}) || job.Delivery != second.GUID || job.Since.IsZero() {
			s.Fatalf("%+v", job)
		}
		s.finish(job, RunEnd{Served: true, UserActionsUsed: 2})
		s.pass(time.Hour)
		s.claim(0)
	})
}

func TestBurstPutsTheJobOffForAWhile(t *testing.T) {
	onBoth(t, func(s *suite) {
		d := delivery(1, 1)
		d.Delay = time.Minute
		s.record(d)
		jobs, next, err := s.Claim(s.Context(), 10, 4)
		if wait := time.Until(next); err != nil || len(jobs) > 0 || wait < time.Second || wait > time.Minute+time.Second {
			s.Fatal(jobs, wait, err)
		}
		d.GUID += "2"
		s.record(d)
		s.pass(longestGathering)
		s.claim(1)
	})
}

func TestLeasePassesOnAndFencesItsHolder(t *testing.T) {
	onBoth(t, func(s *suite) {
		s.record(delivery(1, 1))
		first := s.claim(1)[0]
		_, err := s.BeginWrite(s.Context(), first, true)
		s.must(err)
		s.pass(Lease)
		s.must(s.Renew(s.Context(), first))
		s.pass(Lease / 4)
		s.claim(0)
		s.pass(Lease)
		second := s.claim(1)[0]
		if second.UnknownWriteAt.IsZero() || second.Crashes != 1 {
			s.Fatalf("the new holder does not know of the crash and the write: %+v", second)
		}
		_, writeErr := s.BeginWrite(s.Context(), first, true)
		for _, err := range []error{writeErr, s.Renew(s.Context(), first), s.Finish(s.Context(), first, RunEnd{})} {
			if !errors.Is(err, ErrLeaseLost) {
				s.Errorf("the old holder got %v", err)
			}
		}
		s.finish(second, RunEnd{})
	})
}

func TestReplicasNeverHoldOneJobTogether(t *testing.T) {
	onBoth(t, func(s *suite) {
		const installations, each = 3, 12
		for i := range installations * each {
			s.record(delivery(int64(1+i%installations), i))
		}
		var mu sync.Mutex
		held, done := map[int64]int{}, map[Key]int{}
		note := func(job *Job, by int) (finished int) {
			mu.Lock()
			defer mu.Unlock()
			if held[job.Installation] += by; held[job.Installation] > 2 {
				s.Errorf("installation %d holds more than its share", job.Installation)
			}
			if by < 0 {
				done[job.Key]++
			}
			return len(done)
		}
		var replicas sync.WaitGroup
		for range 3 {
			replica := newSuite(s.T, s.address)
			replicas.Go(func() {
				for note(&Job{}, 0) < installations*each && !s.Failed() {
					jobs, _, err := replica.Claim(s.Context(), 5, 2)
					for _, job := range jobs {
						note(job, +1)
					}
					time.Sleep(time.Millisecond)
					for _, job := range jobs {
						note(job, -1)
						err = errors.Join(err, replica.Finish(s.Context(), job, RunEnd{Served: true}))
					}
					if err != nil {
						s.Error(err)
					}
				}
			})
		}
		replicas.Wait()
		for key, runs := range done {
			if runs != 1 {
				s.Errorf("%v ran %d times", key, runs)
			}
		}
	})
}

func TestBusyAndPausedInstallationsArePassedOver(t *testing.T) {
	onBoth(t, func(s *suite) {
		for number := range 8 {
			s.record(delivery(1, number))
		}
		s.record(delivery(2, 1))
		busy, next, err := s.Claim(s.Context(), 6, 4)
		if err != nil || len(busy) != 4 || next.After(time.Now().Add(time.Second)) || next.IsZero() {
			s.Fatal(busy, next, err)
		}
		if quiet := s.claim(1)[0]; quiet.Installation != 2 {
			s.Fatalf("%+v", quiet)
		}
		s.finish(busy[0], RunEnd{Again: time.Hour, Pause: time.Hour})
		s.finish(busy[1], RunEnd{Pause: time.Second})
		if _, err := s.BeginWrite(s.Context(), busy[2], false); !errors.As(err, new(NotYetError)) {
			s.Fatalf("a write during the pause got %v", err)
		}
		s.pass(Lease / 4)
		s.claim(0)
		s.pass(time.Hour)
		s.claim(5)
	})
}

func TestHints(t *testing.T) {
	onBoth(t, func(s *suite) {
		type hint struct {
			text   string
			second int64
		}
		for i, step := range []struct {
			hints      []hint
			want, seen string
		}{
			{hints: []hint{{"b", 20}, {"a", 10}, {"", 0}}, want: "b"},
			{hints: []hint{{"b", 20}}, want: "b", seen: "b"},
			{hints: []hint{{"c", 20}}, want: "c"},
			{hints: []hint{{"d", 20}}, want: Ambiguous},
			{hints: []hint{{"e", 30}}, want: "e", seen: "f"},
			{hints: []hint{{"", 0}}, want: "f"},
		} {
			for _, h := range step.hints {
				d := delivery(1, 1)
				d.EventStateHash, d.EventAt = h.text, time.Unix(h.second, 0)
				if h.text == "a" {
					d.Installation, d.Repository = 99, "acme/former"
				}
				s.record(d)
			}
			job := s.claim(1)[0]
			if job.EventStateHash != step.want || job.Installation != 1 || job.Repository != "acme/shop" {
				s.Fatalf("step %d: %+v, want the hint %s", i, job, step.want)
			}
			s.finish(job, RunEnd{Served: true, StateHash: step.seen})
		}
	})
}

func TestIfKnown(t *testing.T) {
	onBoth(t, func(s *suite) {
		s.record(delivery(1, 1))
		s.finish(s.claim(1)[0], RunEnd{Served: true})
		known, unknown := delivery(1, 1), delivery(1, 2)
		known.IfKnown, unknown.IfKnown = true, true
		s.record(known, unknown)
		if job := s.claim(1)[0]; job.Number != 1 {
			s.Fatalf("%+v", job)
		}
	})
}

func TestFailedJobsAreListedAndRunAgain(t *testing.T) {
	onBoth(t, func(s *suite) {
		s.record(delivery(1, 1), delivery(2, 2), delivery(3, 3))
		for _, job := range s.claim(3) {
			s.finish(job, RunEnd{Failure: "gone\x00\xff"})
		}
		s.record(delivery(4, 4))
		s.pass(time.Minute)
		jobs, err := s.Unfinished(s.Context())
		s.must(err)
		backlog, err := s.Backlog(s.Context())
		s.must(err)
		if len(jobs) != 4 || !jobs[0].Failed || jobs[0].Cause != "gone" || jobs[3].Failed || backlog.Failed != 3 || backlog.Waiting != 1 || backlog.Oldest < time.Minute {
			s.Fatalf("%+v %+v", jobs, backlog)
		}
		s.claim(1)
		for _, want := range []bool{true, false} {
			if revived, err := s.Retry(s.Context(), delivery(1, 1).Key); revived != want || err != nil {
				s.Fatal(revived, err)
			}
		}
		s.record(Delivery{GUID: "unsuspended", Installation: 2})
		s.claim(2)
	})
}

func TestPruning(t *testing.T) {
	onBoth(t, func(s *suite) {
		served := delivery(1, 1)
		s.record(served)
		s.finish(s.claim(1)[0], RunEnd{Served: true, Outcome: &outcome.Pull{}})
		s.record(delivery(1, 2))
		for _, step := range []struct {
			after            time.Duration
			delivery, memory bool
		}{{8 * 24 * time.Hour, true, true}, {KeepDeliveries, false, true}, {KeepPulls, false, false}} {
			s.pass(step.after)
			s.must(s.Prune(s.Context()))
			has, err := s.Has(s.Context(), served.GUID)
			s.must(err)
			pulls, err := s.SeenPulls(s.Context(), time.Time{})
			s.must(err)
			remembered := len(pulls) == 1
			if has != step.delivery || remembered != step.memory {
				s.Fatalf("after %v more: delivery %t, memory %t", step.after, has, remembered)
			}
		}
		s.claim(1) // work is never pruned
	})
}

func TestTurnsToWrite(t *testing.T) {
	onBoth(t, func(s *suite) {
		s.record(delivery(1, 1), delivery(1, 2))
		jobs := s.claim(2)
		var turns [2]time.Time
		for i, job := range jobs {
			var err error
			turns[i], err = s.BeginWrite(s.Context(), job, true)
			s.must(err)
		}
		if gap := turns[1].Sub(turns[0]); gap < betweenWrites {
			s.Fatalf("%v between two writes", gap)
		}
		_, err := s.db.Exec(`UPDATE installations SET creates = 500`)
		s.must(err)
		_, err = s.BeginWrite(s.Context(), jobs[0], true)
		if notYet, ok := errors.AsType[NotYetError](err); !ok || notYet.Wait < 50*time.Minute {
			s.Fatalf("a create past the hour's limit got %v", err)
		}
		_, err = s.BeginWrite(s.Context(), jobs[0], false)
		s.must(err)
	})
}

func TestCaughtUp(t *testing.T) {
	onBoth(t, func(s *suite) {
		for _, want := range []time.Time{{}, time.Unix(1_800_000_000, 0)} {
			if !want.IsZero() {
				s.must(s.SetCaughtUp(s.Context(), want))
			}
			if got, err := s.CaughtUp(s.Context()); err != nil || !got.Equal(want) {
				s.Fatal(got, err)
			}
		}
	})
}
