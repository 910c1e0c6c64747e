// Package pull reads from GitHub all that a walkthrough is made from, and runs the engine on it. It never writes.
//
// The worker calls [Reader.Rules], decides, and then calls [Reader.Walk]. The command brings rules of its own to [Reader.Read].
package pull

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/repocache"
)

// DefaultOwnerRepository holds an owner's rules, unless a setting names another.
const DefaultOwnerRepository = ".github"

// Reader remembers where rules files are and what they parse to. It is safe for concurrent use.
type Reader struct {
	// Cache, unless nil, gives Walk the whole repository. Set it before the first use.
	Cache *repocache.Cache

	ownerRepository string
	loader          func() *config.Loader
	places          *otter.Cache[placeKey, *place]
	// trees and blobs hold the folders and the files of rules.
	trees *otter.Cache[objectKey, []github.Entry]
	blobs *otter.Cache[objectKey, []byte]
	room  room
	cpus  *semaphore.Weighted
}

// New returns a Reader that takes an owner's rules from the repository of that name, or from .github if it is empty.
func New(ownerRepository string) *Reader {
	const places, treeEntries, blobBytes = 20_000, 50_000, 16 << 20
	return &Reader{
		ownerRepository: cmp.Or(ownerRepository, DefaultOwnerRepository),
		loader:          sync.OnceValue(config.NewLoader),
		places:          otter.Must(&otter.Options[placeKey, *place]{MaximumSize: places}),
		trees: otter.Must(&otter.Options[objectKey, []github.Entry]{
			MaximumWeight: treeEntries, Weigher: func(_ objectKey, entries []github.Entry) uint32 { return uint32(1 + len(entries)) },
		}),
		blobs: otter.Must(&otter.Options[objectKey, []byte]{
			MaximumWeight: blobBytes, Weigher: func(_ objectKey, content []byte) uint32 { return uint32(100 + len(content)) },
		}),
		room: newRoom(),
		cpus: semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0))),
	}
}

// Loader returns the one that stacks the rules of all pull requests.
func (r *Reader) Loader() *config.Loader { return r.loader() }

// Options are what the engine needs to know of a pull request's history. See [walkthrough.Input].
type Options struct {
	Dismissed     map[string]walkthrough.Dismissal
	Mode          rules.Mode
	Requested     bool
	SkipOnRequest bool
}

// Result is a walkthrough, and all else that a comment says of it.
type Result struct {
	Walkthrough walkthrough.Walkthrough
	// Mistakes are those in the rules that concern this change.
	Mistakes []rules.Problem
	// RulesEdit is set if the pull request edits the rules file.
	RulesEdit *rules.Proposal
	// Consistent is false if what GitHub gave may not all belong to the pull request's head. Reading again can help.
	Consistent bool
}

// Walk reads a pull request's change, and what else the engine wants, and runs the engine.
func (r *Reader) Walk(ctx context.Context, client *github.Client, pull github.Pull, inForce config.Rules, options Options) (Result, error) {
	leave, err := r.room.enter(ctx, pull)
	if err != nil {
		return Result{}, err
	}
	defer leave()
	content, err := r.Read(ctx, client, pull, len(inForce.Set.Gaps) > 0)
	if err != nil {
		return Result{}, err
	}
	if r.Cache != nil {
		closeHead := content.useCache(r.Cache, client, pull)
		defer closeHead()
	}
	input := content.Input
	input.Rules, input.Dismissed, input.Mode, input.Requested = inForce.Set, options.Dismissed, options.Mode, options.Requested
	input.SkipOnRequest = options.SkipOnRequest
	var result Result
	result.Mistakes, input.Unjudged = rules.Concerning(inForce.Problems, input.Change.Paths())
	if result.RulesEdit, err = r.rulesEdit(ctx, client, pull, input.Change, inForce); err != nil {
		return Result{}, err
	}

	// The engine runs when a processor is free: more runs at once would only keep the receiver waiting for one.
	// A run that is long, or waits for GitHub, gives its place up, so that it holds up nobody.
	const long = 100 * time.Millisecond
	if err := r.cpus.Acquire(ctx, 1); err != nil {
		return Result{}, err
	}
	release := sync.OnceFunc(func() { r.cpus.Release(1) })
	defer release()
	defer time.AfterFunc(long, release).Stop()
	content.head.beforeRequest = release
	result.Walkthrough, err = walkthrough.Run(ctx, input)
	result.Consistent = content.Consistent()
	return result, err
}
