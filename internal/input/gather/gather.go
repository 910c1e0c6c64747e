// Package gather reads from GitHub all that a walkthrough is made from, and runs the engine on it. It never writes.
//
// The worker calls [Reader.Rules], decides, and then calls [Reader.Walk]. The command brings rules of its own to [Reader.Material].
package gather

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

// DefaultOwnerRepository holds an owner's rules, unless a setting names another.
const DefaultOwnerRepository = ".github"

// A change of many files can take tens of megabytes, so few are held at a time.
const (
	manyFiles   = 100
	largeAtOnce = 8
)

// Reader remembers where rules files are and what they parse to. It is safe for concurrent use.
type Reader struct {
	ownerRepository string
	builtIn         *rules.Layer
	places          *otter.Cache[placeKey, *place]
	layers          *otter.Cache[digest, *layer]
	stacks          *otter.Cache[[2]digest, *stack]
	large, cpus     *semaphore.Weighted
}

// New returns a Reader that takes an owner's rules from the repository of that name, or from .github if it is empty.
func New(ownerRepository string) *Reader {
	const places, parsedBytes = 20_000, 32 << 20
	builtIn, _ := rules.ParseBuiltIn(prwalkthrough.Rules()) // a test keeps them free of problems
	return &Reader{
		ownerRepository: cmp.Or(ownerRepository, DefaultOwnerRepository),
		builtIn:         builtIn,
		places:          otter.Must(&otter.Options[placeKey, *place]{MaximumSize: places}),
		layers:          otter.Must(&otter.Options[digest, *layer]{MaximumWeight: parsedBytes, Weigher: func(_ digest, l *layer) uint32 { return l.weight }}),
		stacks:          otter.Must(&otter.Options[[2]digest, *stack]{MaximumWeight: parsedBytes, Weigher: func(_ [2]digest, s *stack) uint32 { return s.weight }}),
		large:           semaphore.NewWeighted(largeAtOnce),
		cpus:            semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0))),
	}
}

// Options are what the engine needs to know of a pull request's history. See [walkthrough.Input].
type Options struct {
	Dismissed []string
	Mode      rules.Mode
	Requested bool
}

// Result is a walkthrough, and all else that a comment says of it.
type Result struct {
	Page comment.Page
	// Settled is false if what GitHub gave may not all belong to the pull request's head. Reading again can help.
	Settled bool
}

// Walk reads a pull request's change, and what else the engine wants, and runs the engine.
func (r *Reader) Walk(ctx context.Context, client *github.Client, pull github.Pull, inForce Rules, options Options) (Result, error) {
	if pull.ChangedFiles > manyFiles {
		if err := r.large.Acquire(ctx, 1); err != nil {
			return Result{}, err
		}
		defer r.large.Release(1)
	}
	result := Result{Page: inForce.Page(pull)}
	input := walkthrough.Input{Rules: inForce.Set, Dismissed: options.Dismissed, Mode: options.Mode, Requested: options.Requested}
	var err error
	if input.Change, result.Settled, err = client.Change(ctx, pull); err != nil {
		return Result{}, err
	}
	if input.Attributes, err = r.attributes(ctx, client, pull); err != nil {
		return Result{}, err
	}
	if len(inForce.Set.Gaps) > 0 {
		if input.Ticket, err = ticket(ctx, client, pull); err != nil {
			return Result{}, err
		}
	}
	if result.Page.RulesEdit, err = r.rulesEdit(ctx, client, pull, input.Change, inForce); err != nil {
		return Result{}, err
	}
	result.Page.Unread = input.Change.Unread()
	var draft *walkthrough.Draft
	var wants []string
	err = r.compute(ctx, func() {
		draft = walkthrough.Prepare(input)
		if wants = draft.Wants(); len(wants) == 0 { // a draft is too large to queue for a processor again
			result.Page.Walkthrough = draft.Finish(nil)
		}
	})
	if err != nil || len(wants) == 0 {
		return result, err
	}
	whole, allThere, err := readWhole(ctx, client, pull, input.Change, wants)
	if err != nil {
		return Result{}, err
	}
	result.Settled = result.Settled && allThere
	err = r.compute(ctx, func() { result.Page.Walkthrough = draft.Finish(whole) })
	return result, err
}

// compute runs the engine when a processor is free: more runs at once would only keep the receiver waiting for one.
// A long run gives its place up, so that it holds up nobody.
func (r *Reader) compute(ctx context.Context, work func()) error {
	const long = 100 * time.Millisecond
	if err := r.cpus.Acquire(ctx, 1); err != nil {
		return err
	}
	release := sync.OnceFunc(func() { r.cpus.Release(1) })
	defer release()
	defer time.AfterFunc(long, release).Stop()
	work()
	return nil
}

// readWhole leaves out what is too large. allThere is false if GitHub lacks a file that it has just listed.
func readWhole(ctx context.Context, client *github.Client, pull github.Pull, c change.Change, paths []string) (whole map[string]string, allThere bool, err error) {
	whole, allThere = map[string]string{}, true
	for _, path := range paths[:min(len(paths), walkthrough.MaxWhole)] {
		var content []byte
		if i := slices.IndexFunc(c.Files, func(f change.File) bool { return f.Path == path }); i >= 0 && c.Files[i].Blob != "" {
			content, err = client.Blob(ctx, pull.Repo, c.Files[i].Blob)
		} else {
			content, err = client.File(ctx, pull.Repo, pull.HeadSHA, path)
		}
		switch cause := github.CauseOf(err); {
		case err == nil:
			whole[path] = string(content)
		case cause == github.NotFound:
			allThere = false
		case cause != github.TooLarge && cause != github.NoFile:
			return nil, false, err
		}
	}
	return whole, allThere, nil
}
