package repocache

import (
	"context"
	"sync"

	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/input/git"
)

// Head is the files of a fetched commit. They stay on disk until it is closed.
type Head struct {
	repo.Tree
	cache   *Cache
	clone   *clone
	objects *git.Objects

	mu        sync.Mutex
	searching bool
}

// List implements repo.Tree. A search follows a listing, so a large head waits here for its turn, and keeps that until it is closed.
func (h *Head) List(ctx context.Context) ([]repo.Entry, error) {
	entries, err := h.Tree.List(ctx)
	var size int64
	for _, entry := range entries {
		size += entry.Size
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if size > largeHead && !h.searching {
		err = h.cache.searches.Acquire(ctx, 1)
		h.searching = err == nil
	}
	return entries, err
}

// Close must be called once, after the last read.
func (h *Head) Close() {
	h.objects.Close()
	if h.searching {
		h.cache.searches.Release(1)
	}
	h.cache.readers.Release(1)
	h.cache.release(h.clone)
}

// Discard is for a head that could not be read. Its repository is fetched afresh the next time.
func (h *Head) Discard() { h.cache.drop(h.clone) }
