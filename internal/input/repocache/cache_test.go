package repocache

import (
	"context"
	"encoding/base64"
	"errors"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/testkit/githubtest"
)

// world is a cache that fetches from a fake GitHub, with real git at both ends.
type world struct {
	*testing.T
	*Cache
	hub *githubtest.Hub
	app *github.App
}

func newWorld(t *testing.T, bytes int64) *world {
	t.Parallel()
	w := &world{T: t, hub: githubtest.Start(t, githubtest.Options{})}
	key, err := github.ParseKey(w.hub.App().PrivateKey)
	w.must(err)
	w.app, err = github.NewApp(github.Options{APIURL: w.hub.APIURL()}, w.hub.App().ID, key)
	w.must(err)
	w.open(Options{Directory: filepath.Join(t.TempDir(), "a cache"), Bytes: bytes})
	return w
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) open(options Options) {
	var err error
	w.Cache, err = Open(w.Context(), options)
	w.must(err)
}

// noise can't be compressed.
func noise(seed byte, size int) string {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(data)
	return string(data)
}

func (w *world) repo(owner, name string, size int) *githubtest.Repo {
	return w.hub.Install(owner).Repo(name, githubtest.Files{"noise": noise(name[0], size)})
}

// commit adds a commit whose file src/a.txt holds text.
func (w *world) commit(r *githubtest.Repo, text string) Source {
	installation := w.hub.Install(r.Owner).ID
	return Source{
		Key: Key{installation, r.ID}, URL: r.CloneURL(), Commit: r.Commit("main", githubtest.Files{"src/a.txt": text}),
		Token: w.app.Installation(installation).GitToken,
	}
}

func (w *world) read(source Source) (string, error) {
	head, err := w.Head(w.Context(), source)
	if err != nil {
		return "", err
	}
	defer head.Close()
	files, err := head.Read(w.Context(), []string{"src/a.txt"})
	return string(files["src/a.txt"].Content), err
}

func (w *world) wantText(source Source, want string) {
	w.Helper()
	if got, err := w.read(source); got != want || err != nil {
		w.Errorf("read %q, want %q: %v", got, want, err)
	}
}

// wantOnDisk wants the clones of these sources, and nothing else.
func (w *world) wantOnDisk(sources ...Source) {
	w.Helper()
	entries, _ := os.ReadDir(w.options.Directory)
	if len(entries) != len(sources) {
		w.Fatalf("the cache holds %v, want %d clones", entries, len(sources))
	}
	for _, source := range sources {
		if w.clones[source.Key] == nil {
			w.Errorf("the cache lacks %v", source.Key)
		}
	}
	if onDisk := (&clone{path: w.options.Directory}).measure(); len(sources) == 0 && w.Bytes() != 0 || w.Bytes() > onDisk {
		w.Errorf("the cache counts %d bytes, and the disk %d", w.Bytes(), onDisk)
	}
}

func TestAHeadIsFetchedOnceAndTheNextBringsOnlyWhatDiffers(t *testing.T) {
	w := newWorld(t, 0)
	shop := w.repo("acme", "shop", 100_000)
	first := w.commit(shop, "one")
	w.wantText(first, "one")
	w.hub.ClearRequests()
	w.wantText(first, "one")
	if again := w.hub.Requests(); len(again) > 0 {
		t.Errorf("it was fetched again: %v", again)
	}
	var jobs sync.WaitGroup
	for _, text := range []string{"two", "three", "four"} {
		source := w.commit(shop, text)
		jobs.Go(func() { w.wantText(source, text) })
	}
	jobs.Wait()
	w.open(w.options)
	w.wantText(w.commit(shop, "five"), "five")
	w.wantText(first, "one")
	if size := w.Bytes(); size < 100_000 || size > 150_000 {
		t.Errorf("five heads take %d bytes", size)
	}
}

func TestTheCacheIsPrivateAndHoldsNoToken(t *testing.T) {
	w := newWorld(t, 0)
	source := w.commit(w.repo("acme", "shop", 10), "one")
	w.wantText(source, "one")
	token, err := source.Token(t.Context(), source.URL)
	w.must(err)
	for _, path := range []string{w.options.Directory, w.clones[source.Key].path} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o700 {
			t.Errorf("%s: %v, %v", path, info, err)
		}
	}
	w.must(filepath.WalkDir(w.options.Directory, func(path string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(path)
		if strings.Contains(string(content), token) || strings.Contains(string(content), base64.StdEncoding.EncodeToString([]byte("x-access-token:"+token))) {
			t.Errorf("%s holds the token", path)
		}
		return err
	}))
}

func TestAFailedFetchLeavesNothingAndIsTriedAgain(t *testing.T) {
	w := newWorld(t, 0)
	source := w.commit(w.repo("acme", "shop", 10), "one")
	moved := githubtest.Fault{Status: http.StatusMovedPermanently, Header: http.Header{"Location": {source.URL + "/info/refs?service=git-upload-pack"}}}
	for _, fault := range []githubtest.Fault{{Status: http.StatusServiceUnavailable}, {Drop: true}, moved} {
		w.hub.ClearRequests()
		w.hub.Inject(githubtest.Git, 1, fault)
		if _, err := w.read(source); err == nil || len(w.hub.Requests(githubtest.Git)) != 1 {
			t.Errorf("after %+v: %v, %v", fault, err, w.hub.Requests())
		}
		w.wantOnDisk()
	}
	w.wantText(source, "one")
}

func TestOnlyGitHubsOwnAddressAndACommitsIDReachGit(t *testing.T) {
	w := newWorld(t, 0)
	other := githubtest.Start(t, githubtest.Options{})
	good := w.commit(w.repo("acme", "shop", 10), "one")
	foreign, local, option := good, good, good
	foreign.URL, local.URL, option.Commit = other.WebURL()+"/acme/shop.git", "file://"+t.TempDir(), "--all"
	for _, source := range []Source{foreign, local, option} {
		if _, err := w.read(source); err == nil {
			t.Errorf("%s at %s was read", source.Commit, source.URL)
		}
	}
	if asked := append(other.Requests(), w.hub.Requests(githubtest.Git)...); len(asked) > 0 {
		t.Errorf("git asked for %v", asked)
	}
}

func TestAFetchPastALimitEndsAndIsNotRepeated(t *testing.T) {
	w := newWorld(t, 100_000)
	large, slow := w.commit(w.repo("acme", "large", 30_000), "one"), w.commit(w.repo("acme", "slow", 10), "one")
	refused := func(source Source, want error) {
		t.Helper()
		_, first := w.read(source)
		w.hub.ClearRequests()
		_, second := w.read(source)
		if !errors.Is(first, want) || !errors.Is(second, want) || len(w.hub.Requests(githubtest.Git)) > 0 {
			t.Errorf("got %v and %v, want %v", first, second, want)
		}
		w.wantOnDisk()
	}
	refused(large, ErrTooLarge)
	w.fetchTime = 300 * time.Millisecond
	w.hub.Inject(githubtest.Git, 1, githubtest.Fault{Delay: time.Hour})
	refused(slow, ErrTooSlow)
}

func TestTheLeastRecentlyUsedGoesFirstUnlessItIsBeingRead(t *testing.T) {
	w := newWorld(t, 1_000_000)
	var sources []Source
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		sources = append(sources, w.commit(w.repo("acme", name, 205_000), name))
	}
	open, err := w.Head(t.Context(), sources[0])
	w.must(err)
	defer open.Close()
	for _, i := range []int{1, 2, 3, 1, 4} {
		w.wantText(sources[i], string(rune('a'+i)))
	}
	w.wantOnDisk(sources[0], sources[1], sources[3], sources[4])
}

func TestSearchesOfLargeHeadsTakeTurns(t *testing.T) {
	w := newWorld(t, 0)
	large := w.commit(w.repo("acme", "large", 1), strings.Repeat("x", largeHead))
	list := func(source Source, patience time.Duration) (*Head, error) {
		head, err := w.Head(t.Context(), source)
		w.must(err)
		_, err = head.Tree.List(t.Context()) // so that patience is not spent on git
		w.must(err)
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		_, err = head.List(ctx)
		return head, err
	}
	var open []*Head
	for _, source := range []Source{large, large, w.commit(w.repo("acme", "small", 1), "x")} {
		head, err := list(source, time.Minute)
		w.must(err)
		open = append(open, head)
	}
	third, err := list(large, time.Millisecond)
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a third search began: %v", err)
	}
	open[0].Close()
	_, err = third.List(t.Context())
	w.must(err)
	for _, head := range append(open[1:], third) {
		head.Close()
	}
}

func TestLostAndIdleRepositoriesGoAndOtherFilesStay(t *testing.T) {
	w := newWorld(t, 0)
	kept, idle, removed := w.commit(w.repo("acme", "a", 1), "x"), w.commit(w.repo("acme", "b", 1), "x"), w.commit(w.repo("acme", "c", 1), "x")
	uninstalled := w.commit(w.repo("gone", "d", 1), "x")
	for _, source := range []Source{kept, idle, removed, uninstalled} {
		w.wantText(source, "x")
	}
	then := time.Now().Add(-KeepIdle - time.Hour)
	others := filepath.Join(w.options.Directory, "1-2-3.git.backup")
	w.must(errors.Join(os.Mkdir(others, 0o700), os.Chtimes(others, then, then), os.Chtimes(w.clones[idle.Key].path, then, then)))

	w.open(w.options)
	w.Sweep([]Key{removed.Key, {Installation: uninstalled.Installation}})
	w.must(os.Remove(others))
	w.wantOnDisk(kept)
}

func TestLosingTheDirectoryLosesNothing(t *testing.T) {
	w := newWorld(t, 0)
	source := w.commit(w.repo("acme", "shop", 10), "one")
	w.wantText(source, "one")
	w.must(os.RemoveAll(w.options.Directory))
	w.wantText(source, "one")
	w.must(Try(t.Context(), w.options, Source{URL: source.URL, Commit: "HEAD", Token: source.Token}))
	w.wantOnDisk(source)
}
