// Package repocache fetches pull requests' heads with git, into bare repositories on disk that only its user can read.
//
// Nothing is ever checked out or run, and no token is stored. Losing the cache loses nothing.
package repocache

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"pr-walkthrough/internal/input/git"
)

// DefaultBytes is the default of Options.Bytes.
const DefaultBytes = 4 << 30

// The limits.
const (
	// KeepIdle is how long a repository stays after its last use.
	KeepIdle = 7 * 24 * time.Hour
	// One fetch may take this part of the cache.
	shareOfOne = 4
	// mostFetches run at a time, and mostReaders heads are open at a time: each has a git process.
	mostFetches, mostReaders = 4, 8
	// A search through a head of over largeHead bytes holds tens of megabytes in memory, so only mostSearches run at a time.
	largeHead, mostSearches = 4 << 20, 2
	// mostHeads are added to one repository, each in a pack of its own. It then starts afresh, as it does once it has grown to
	// half of the cache. That takes the place of git gc.
	mostHeads = 100
	// A fetch waits for its turn for turnTime, and then has fetchTime.
	turnTime, fetchTime = 20 * time.Second, time.Minute
	// A repository that was too slow or too large is not tried again at once.
	afterTooSlow, afterTooLarge = 10 * time.Minute, 24 * time.Hour
)

// The reasons why a head is not fetched, beside git's own.
var (
	ErrTooLarge = errors.New("the repository is too large for the cache")
	ErrTooSlow  = errors.New("the fetch took too long")
	ErrBusy     = errors.New("other fetches take the cache's room or time")
)

// Options are the settings of a Cache.
type Options struct {
	Directory string
	// Bytes bounds all repositories together.
	Bytes int64
	// CAFile names PEM certificates to trust.
	CAFile string
	// Observe is told of each head that had to be fetched, and of the error if it could not be. It may be nil.
	Observe func(Source, error)
}

// Key names a repository, as one installation sees it.
type Key struct{ Installation, Repository int64 }

// Source is a commit, and the way to it.
type Source struct {
	Key
	// Name is for the log.
	Name        string
	URL, Commit string
	// Token gives an installation's token for the URL, or refuses the URL.
	Token func(ctx context.Context, url string) (string, error)
}

// Cache is safe for concurrent use. It takes itself for the only user of its directory.
type Cache struct {
	options                    Options
	fetches, readers, searches *semaphore.Weighted
	fetchTime                  time.Duration

	mu     sync.Mutex
	clones map[Key]*clone
	// shunned holds the repositories that are not tried again yet.
	shunned map[Key]refusal
	// bytes counts all clones, also those that were dropped and are still in use.
	bytes int64
}

type refusal struct {
	why   error
	until time.Time
}

// Open checks git, creates the directory, and takes up the repositories that an earlier process left there.
func Open(ctx context.Context, options Options) (*Cache, error) {
	if _, err := GitVersion(ctx); err != nil {
		return nil, err
	}
	c, err := newCache(options)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(c.options.Directory, 0o700); err != nil {
		return nil, err
	}
	return c, c.takeUp()
}

func newCache(options Options) (c *Cache, err error) {
	options.Bytes = cmp.Or(options.Bytes, DefaultBytes)
	if options.Observe == nil {
		options.Observe = func(Source, error) {}
	}
	options.Directory, err = filepath.Abs(options.Directory)
	if err == nil && options.CAFile != "" {
		options.CAFile, err = filepath.Abs(options.CAFile)
	}
	return &Cache{
		options: options, fetches: semaphore.NewWeighted(mostFetches), readers: semaphore.NewWeighted(mostReaders),
		searches: semaphore.NewWeighted(mostSearches), fetchTime: fetchTime,
		clones: map[Key]*clone{}, shunned: map[Key]refusal{},
	}, err
}

// Head fetches the commit unless the cache holds it. Its errors hold no token.
func (c *Cache) Head(ctx context.Context, source Source) (*Head, error) {
	held, err := c.hold(source.Key)
	if err != nil {
		c.options.Observe(source, err)
		return nil, err
	}
	repository, err := c.provide(ctx, held, source)
	if err == nil {
		err = c.readers.Acquire(ctx, 1)
	}
	if err != nil {
		c.release(held)
		return nil, err
	}
	objects := repository.Objects()
	return &Head{Tree: objects.Tree(source.Commit), cache: c, clone: held, objects: objects}, nil
}

// provide fetches the commit into the clone, unless that has it.
func (c *Cache) provide(ctx context.Context, held *clone, source Source) (*git.Repository, error) {
	waiting, cancel := context.WithTimeout(ctx, turnTime)
	defer cancel()
	if held.turn.Acquire(waiting, 1) != nil {
		c.options.Observe(source, ErrBusy)
		return nil, ErrBusy
	}
	defer held.turn.Release(1)
	if held.heads[source.Commit] {
		return held.repository, nil
	}
	err := ErrBusy
	if c.fetches.Acquire(waiting, 1) == nil {
		err = c.add(ctx, held, source)
		c.fetches.Release(1)
	}
	c.options.Observe(source, err)
	return held.repository, err
}

// add fetches a head. The caller has the clone's turn.
func (c *Cache) add(ctx context.Context, held *clone, source Source) error {
	err := c.fetch(ctx, held, source)
	if err == nil && held.repository == nil {
		held.repository, err = git.Open(ctx, held.path)
	}
	if err == nil {
		held.heads[source.Commit] = true
	}
	switch {
	case errors.Is(err, ErrTooLarge):
		c.shun(held.key, err, afterTooLarge)
	case errors.Is(err, ErrTooSlow):
		c.shun(held.key, err, afterTooSlow)
	}
	// What a failed fetch leaves behind, and what may have caused it, goes with the clone.
	if err != nil || held.packs() >= mostHeads || held.measure() > c.options.Bytes/2 {
		c.drop(held)
	}
	return err
}

// Try fetches the commit, or HEAD, as a Cache would, and deletes it again. It may run beside a Cache in the same directory.
func Try(ctx context.Context, options Options, source Source) error {
	c, err := newCache(options)
	if err != nil {
		return err
	}
	held, err := c.hold(Key{})
	if err != nil {
		return fmt.Errorf("writing to the cache: %w", err)
	}
	defer c.release(held)
	defer c.drop(held)
	return c.fetch(ctx, held, source)
}
