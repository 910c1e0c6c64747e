package dispatch

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/app/metrics"
	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/webhook"
	"pr-walkthrough/internal/input/github"
)

const (
	// window is how long Enterprise Server keeps deliveries. github.com keeps them for 3 days.
	window = 7 * 24 * time.Hour
	// overlap makes each scan reach back into the last, because attempts can be listed minutes late.
	overlap = 15 * time.Minute
	// mostPages, of 100 attempts each, bounds one scan.
	mostPages = 5000
)

// CatchUp finds the deliveries that GitHub could not make, which it never repeats by itself.
// Every replica runs one. The queue drops what several of them find.
type CatchUp struct {
	App      *github.App
	Intake   *webhook.Intake
	Interval time.Duration
	Log      *slog.Logger
	Metrics  *metrics.Metrics
}

// Run scans at once, and then at intervals until ctx ends.
func (c *CatchUp) Run(ctx context.Context) {
	// The second scan comes early, for the attempts that failed just before the start and were not listed yet.
	interval, failures, saidAbsent := min(c.Interval, time.Minute), 0, false
	for {
		err := c.scan(ctx)
		wait := interval
		switch {
		case ctx.Err() != nil:
			return
		case err == nil:
			interval, failures = c.Interval, 0
			c.Metrics.CaughtUp()
		case github.CauseOf(err) == github.NotFound:
			if !saidAbsent {
				c.Log.WarnContext(ctx, "this GitHub lists no deliveries, so a pull request whose event is missed waits for its next one", "error", err)
			}
			wait, saidAbsent = c.Interval, true
		default:
			failures++
			wait = min(backoff(failures+1), c.Interval)
			c.Log.WarnContext(ctx, "could not look for missed deliveries", "wait", wait.Round(time.Second).String(), "error", err)
		}
		if sleep(ctx, wait) != nil {
			return
		}
	}
}

func (c *CatchUp) scan(ctx context.Context) error {
	q := c.Intake.Queue
	mark, err := q.CaughtUp(ctx)
	if err != nil {
		return err
	}
	missed, newest, err := c.missed(ctx, mark)
	// What was found counts even if a later page failed, and one delivery that can't be read holds up no other.
	for _, attempt := range slices.Backward(missed) {
		if recoverErr := c.recover(ctx, q, attempt); recoverErr != nil {
			err = recoverErr
			if ctx.Err() != nil || github.CauseOf(err) == github.RateLimited {
				break
			}
		}
	}
	if err != nil || !newest.After(mark) {
		return err
	}
	return q.SetCaughtUp(ctx, newest)
}

// missed lists, newest first, one attempt for each delivery of use to us that was never acknowledged.
func (c *CatchUp) missed(ctx context.Context, mark time.Time) (missed []github.Attempt, newest time.Time, err error) {
	// Nothing older than the window may be taken in: the queue would have forgotten that it had it.
	oldest := time.Now().Add(-window)
	isOld := func(a github.Attempt) bool { return a.At.Before(oldest) || a.At.Before(mark.Add(-overlap)) }
	settled := map[string]bool{}
	cursor := ""
	for range mostPages {
		var page []github.Attempt
		page, cursor, err = c.App.Deliveries(ctx, cursor)
		if err != nil {
			return missed, newest, err
		}
		for _, a := range page {
			if a.At.After(newest) {
				newest = a.At
			}
			if settled[a.GUID] || a.At.Before(oldest) || event.KindOf(a.Event, a.Action) == event.Ignored {
				continue
			}
			if !a.Acknowledged() {
				missed = append(missed, a)
			}
			if a.Redelivery { // its earlier attempts are still to come
				settled[a.GUID] = true
			}
		}
		if cursor == "" || len(page) == 0 || isOld(page[len(page)-1]) {
			return missed, newest, nil
		}
	}
	c.Log.WarnContext(ctx, "too many deliveries to look through; the oldest are passed over", "looked_at", mostPages*100)
	return missed, newest, nil
}

// recover takes the payload from the API. That works even while the webhook's address or secret is wrong.
func (c *CatchUp) recover(ctx context.Context, q *queue.Queue, attempt github.Attempt) error {
	if stored, err := q.Has(ctx, attempt.GUID); stored || err != nil {
		return err
	}
	payload, err := c.App.Payload(ctx, attempt.ID)
	switch {
	case err == nil && payload != nil:
		return c.Intake.Recover(ctx, attempt.GUID, attempt.Event, payload)
	case err == nil:
		err = c.App.Redeliver(ctx, attempt.ID)
	}
	if cause := github.CauseOf(err); cause == github.NotFound || cause == github.Invalid || cause == github.TooLarge {
		c.Log.WarnContext(ctx, "a missed delivery can't be had any more", "delivery", attempt.GUID, "error", err)
		return nil
	}
	return err
}
