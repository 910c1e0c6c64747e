package pull

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/repocache"
)

// useCache makes the content's trees read from the repository cache, and through the API only if that fails.
// Nothing is fetched until a tree is read.
func (c *Content) useCache(cache *repocache.Cache, client *github.Client, pull github.Pull) (closeHead func()) {
	f := &fetch{cache: cache, beforeWaiting: c.head.announceRequest, source: repocache.Source{
		Key:  repocache.Key{Installation: client.Installation(), Repository: pull.Repo.ID},
		Name: pull.Repo.String(), URL: pull.CloneURL, Commit: pull.HeadSHA, Token: client.GitToken,
	}}
	input := &c.Input
	input.Head = fetchedTree{f, c.head}
	input.Base = repo.Before(input.Head, input.Change)
	// Through the API, the folders' attributes would cost a request each.
	if slices.ContainsFunc(input.Change.Files, isCodeInAFolder) {
		input.Attributes = withFolders{input.Attributes, repo.Before(fetchedTree{f, repo.Map{}}, input.Change)}
	}
	return f.close
}

// isCodeInAFolder reports whether a folder's .gitattributes could matter enough to a file to be worth a fetch.
func isCodeInAFolder(f change.File) bool {
	kind := source.KindOf(f.Path, source.Marks{})
	return strings.Contains(f.Path, "/") && (kind.IsProduction() || kind == source.Test || kind == source.Config)
}

// fetch is one pull request's one try to get its head.
type fetch struct {
	cache         *repocache.Cache
	source        repocache.Source
	beforeWaiting func()

	mu      sync.Mutex
	head    *repocache.Head
	failure error
}

// use runs read on the head. After one failure it fails at once.
func (f *fetch) use(ctx context.Context, read func(repo.Tree) error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.head == nil && f.failure == nil {
		f.beforeWaiting()
		f.head, f.failure = f.cache.Head(ctx, f.source)
	}
	if f.failure != nil {
		return f.failure
	}
	err := read(f.head)
	if err != nil && ctx.Err() == nil && !errors.Is(err, repo.ErrCannotList) {
		f.failure = err
		f.head.Discard()
	}
	return err
}

func (f *fetch) close() {
	if f.head != nil {
		f.head.Close()
	}
}

// fetchedTree is the head as git has it, or else as the fallback has it.
type fetchedTree struct {
	fetch    *fetch
	fallback repo.Tree
}

func (t fetchedTree) List(ctx context.Context) (entries []repo.Entry, err error) {
	err = t.fetch.use(ctx, func(head repo.Tree) (err error) {
		entries, err = head.List(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil && !errors.Is(err, repo.ErrCannotList) {
		return nil, fmt.Errorf("%w: it could not be fetched", repo.ErrCannotList)
	}
	return entries, err
}

func (t fetchedTree) Read(ctx context.Context, paths []string) (files map[string]repo.File, err error) {
	if len(paths) == 0 {
		return map[string]repo.File{}, nil
	}
	err = t.fetch.use(ctx, func(head repo.Tree) (err error) {
		files, err = head.Read(ctx, paths)
		return err
	})
	if err != nil && ctx.Err() == nil {
		return t.fallback.Read(ctx, paths)
	}
	return files, err
}

// withFolders adds the folders' .gitattributes, as they were before the change, to the base branch's top one.
type withFolders struct {
	repo.Tree
	folders repo.Tree
}

func (t withFolders) Read(ctx context.Context, paths []string) (map[string]repo.File, error) {
	files, err := t.folders.Read(ctx, slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !strings.Contains(path, "/") }))
	if err != nil {
		return nil, err
	}
	top, err := t.Tree.Read(ctx, paths)
	maps.Copy(files, top)
	return files, err
}
