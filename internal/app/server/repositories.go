package server

import (
	"context"
	"errors"
	"fmt"
	"time"

	"pr-walkthrough/internal/input/repocache"
)

// CacheOptions are those of the repository cache.
func (c Config) CacheOptions() repocache.Options {
	return repocache.Options{Directory: c.RepositoryCache, Bytes: c.RepositoryCacheBytes, CAFile: c.CAFile}
}

// OpenCache opens the repository cache. It returns nil if that is off. observe may be nil.
func (c Config) OpenCache(ctx context.Context, observe func(repocache.Source, error)) (*repocache.Cache, error) {
	if c.RepositoryCache == "" {
		return nil, nil
	}
	options := c.CacheOptions()
	options.Observe = observe
	cache, err := repocache.Open(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("opening the repository cache: %w; mend that, or set WALKTHROUGH_REPOSITORY_CACHE to another directory or to off", err)
	}
	return cache, nil
}

func (s *Server) observeFetch(source repocache.Source, err error) {
	if errors.Is(err, context.Canceled) {
		return
	}
	s.metrics.Fetch(err)
	if err != nil {
		s.log.Warn("not fetched, so the rules that look beyond the change are skipped", "repository", source.Name, "error", err)
	}
}

// sweeper returns the chore that empties this replica's cache of what is idle, or of what any replica was told is lost.
func (s *Server) sweeper() func(context.Context) error {
	// A job that was under way at a removal can still fetch after it.
	const overlap = 2 * time.Minute
	var since time.Time
	return func(ctx context.Context) error {
		started := time.Now()
		removals, err := s.queue.Removals(ctx, since)
		if err == nil {
			since = started.Add(-overlap)
		}
		lost := make([]repocache.Key, len(removals))
		for i, removal := range removals {
			lost[i] = repocache.Key{Installation: removal.Installation, Repository: removal.RepositoryID}
		}
		s.repositories.Sweep(lost)
		s.metrics.CacheSize(s.repositories.Bytes())
		return err
	}
}
