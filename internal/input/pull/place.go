package pull

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"pr-walkthrough/internal/input/github"
)

// placeKey holds the client, so that one installation learns nothing from another's reads.
type placeKey struct {
	client *github.Client
	repo   github.Repo
	// ref is empty for the default branch.
	ref, path string
}

// place is what the last look for an optional file saw. It only chooses the cheapest way to ask GitHub: a file or
// a directory that has not changed costs nothing of the quota, but each 404 does.
type place struct {
	// first lets one look fill the caches, so that those which start with it get their answers for free.
	first *semaphore.Weighted
	last  atomic.Pointer[sighting]
}

type sighting struct {
	found bool
	at    time.Time
}

// visit calls look with what the last look saw, or with nil, and keeps what it returns.
func (r *Reader) visit(ctx context.Context, key placeKey, look func(last *sighting) (*sighting, error)) error {
	p, _ := r.places.SetIfAbsent(key, &place{first: semaphore.NewWeighted(1)})
	if p.last.Load() == nil {
		if err := p.first.Acquire(ctx, 1); err != nil {
			return err
		}
		defer p.first.Release(1)
	}
	seen, err := look(p.last.Load())
	if err == nil {
		p.last.Store(seen)
	}
	return err
}

// topFile reads an optional file at the top of a repository. One that is missing or too large is empty.
func (r *Reader) topFile(ctx context.Context, client *github.Client, repository github.Repo, ref, name string) (content []byte, err error) {
	err = r.visit(ctx, placeKey{client, repository, ref, name}, func(last *sighting) (*sighting, error) {
		var err error
		if last != nil && last.found {
			content, err = client.File(ctx, repository, ref, name)
		}
		if last == nil || !last.found || github.CauseOf(err) == github.NotFound {
			var listed []github.Entry
			listed, err = client.Dir(ctx, repository, ref, "")
			if !slices.ContainsFunc(listed, func(e github.Entry) bool { return e.Path == name }) {
				return &sighting{at: time.Now()}, err
			}
			content, err = client.File(ctx, repository, ref, name) // a 404 now is a failed read
		}
		if cause := github.CauseOf(err); cause == github.TooLarge || cause == github.NoFile {
			err = nil
		}
		return &sighting{true, time.Now()}, err
	})
	return content, err
}
