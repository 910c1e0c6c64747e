package webhook

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"time"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/app/queue"
)

// Outcome is what became of a delivery. Its values are those of a metric's label.
type Outcome string

// The outcomes.
const (
	Accepted     Outcome = "accepted"
	Recovered    Outcome = "recovered"
	Duplicate    Outcome = "duplicate"
	Ignored      Outcome = "ignored"
	RefusedOwner Outcome = "refused_owner"
	BadSignature Outcome = "bad_signature"
	Malformed    Outcome = "malformed"
	TooLarge     Outcome = "too_large"
	NotStored    Outcome = "error"
)

// Outcomes lists every Outcome.
func Outcomes() []Outcome {
	return []Outcome{Accepted, Recovered, Duplicate, Ignored, RefusedOwner, BadSignature, Malformed, TooLarge, NotStored}
}

// How long a job waits for further deliveries. Opening a pull request with labels sends several at once.
const (
	afterPush  = time.Second
	afterOther = 300 * time.Millisecond
)

// Intake turns deliveries that are known to be GitHub's into work.
type Intake struct {
	Queue *queue.Queue
	// Owners lists the only owners whose events count, in any letter case. If it is empty, all do.
	Owners []string
	Log    *slog.Logger
	// Count is told what became of each delivery.
	Count func(Outcome)
	// Restored, unless nil, is told of an installation whose permissions may have grown. It must not wait.
	Restored func(installation int64)
}

// Recover takes in a delivery that GitHub could not make. It stores the GUID even if there is no work, so that the
// payload is fetched only once.
func (in *Intake) Recover(ctx context.Context, guid, name string, payload []byte) error {
	outcome, err := in.take(ctx, guid, name, payload, Recovered)
	in.Count(outcome)
	switch outcome {
	case NotStored, Recovered, Duplicate:
		return err
	case Malformed:
		in.Log.WarnContext(ctx, "passed over a missed delivery", "delivery", guid, "error", err)
	default:
	}
	_, err = in.Queue.Record(ctx, queue.Delivery{GUID: guid})
	return err
}

// take returns stored as the outcome of a new delivery that asks for work.
func (in *Intake) take(ctx context.Context, guid, name string, payload []byte, stored Outcome) (Outcome, error) {
	e, err := event.Parse(name, payload)
	switch {
	case err != nil:
		return Malformed, err
	case e.Kind == event.Ignored || e.Installation <= 0:
		return Ignored, nil
	case !isGUID(guid):
		return Malformed, errors.New("X-GitHub-Delivery is missing, or is no GUID")
	case e.Kind != event.Removed && len(in.Owners) > 0 && !slices.ContainsFunc(in.Owners, func(owner string) bool { return strings.EqualFold(owner, e.Owner) }):
		in.Log.InfoContext(ctx, "ignored a delivery from an owner that is not allowed", "delivery", guid, "owner", e.Owner)
		return RefusedOwner, nil
	}
	if e.Kind == event.Restored && in.Restored != nil {
		in.Restored(e.Installation)
	}
	delivery := deliveryOf(guid, e)
	fresh, err := in.Queue.Record(ctx, delivery)
	switch {
	case err != nil:
		return NotStored, err
	case !fresh:
		stored = Duplicate
	}
	in.Log.InfoContext(ctx, "delivery", "outcome", string(stored), "event", name, "delivery", guid, "repository", delivery.Repository, "pull", e.Number)
	return stored, nil
}

func deliveryOf(guid string, e event.Event) queue.Delivery {
	d := queue.Delivery{
		GUID: guid, Key: queue.Key{RepositoryID: e.RepositoryID, Number: e.Number}, Repository: e.Owner + "/" + e.Name,
		Installation: e.Installation, EventStateHash: e.EventStateHash, EventAt: e.At, Delay: afterOther,
		IfKnown: e.Kind == event.Labelled || e.Kind == event.Merged,
	}
	if e.Kind == event.Removed {
		d.Removed = queue.RemovalsOf(e.Installation, e.RemovedRepositories)
	}
	if e.Kind == event.Pushed {
		d.Delay = afterPush
	}
	for _, action := range e.UserActions {
		d.UserActions = append(d.UserActions, action.Encode())
	}
	return d
}

// isGUID is lenient about the form, which GitHub does not promise, and strict about what can be stored.
func isGUID(guid string) bool {
	const longest = 200
	return guid != "" && len(guid) <= longest && !strings.ContainsFunc(guid, func(r rune) bool { return r < ' ' || r > '~' })
}
