package pull

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"

	"pr-walkthrough/internal/input/github"
)

// ErrNoRoom means that other large pull requests hold the memory that this one needs. Trying again soon will help.
var ErrNoRoom = errors.New("it waits for other large pull requests to be read")

// A pull request's size is in changed lines, each of which takes some hundred bytes while the engine runs.
const (
	// linesPerFile stands for the unchanged rest of a file that is read whole.
	linesPerFile = 100
	largestSmall = 10_000
	smallRoom    = 80_000
	largeRoom    = 200_000
)

// room bounds the memory of all the pull requests that are being read. Large ones have a queue of their own,
// so that small ones pass them.
type room struct{ small, large *semaphore.Weighted }

func newRoom() room {
	return room{semaphore.NewWeighted(smallRoom), semaphore.NewWeighted(largeRoom)}
}

// enter waits for room for a pull request. A large one soon gives up, as it holds one of its installation's few workers.
func (r room) enter(ctx context.Context, pull github.Pull) (leave func(), err error) {
	size := int64(pull.ChangedLines + linesPerFile*pull.ChangedFiles)
	if pull.ChangedFiles == 0 { // GitHub says so of some that are too large to count
		size = largeRoom
	}
	if size <= largestSmall {
		return func() { r.small.Release(size) }, r.small.Acquire(ctx, size)
	}
	// Two run at most, and one that is larger than the room runs alone.
	size = min(max(size, largeRoom/2), largeRoom)
	patience, cancel := context.WithTimeoutCause(ctx, time.Second, ErrNoRoom)
	defer cancel()
	if r.large.Acquire(patience, size) != nil {
		return nil, context.Cause(patience)
	}
	return func() { r.large.Release(size) }, nil
}
