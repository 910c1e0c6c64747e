package pull

import (
	"context"
	"sync"
	"sync/atomic"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/input/github"
)

// maxFileRequests is the most files that are read through the API for one pull request. Each takes from the hourly quota.
const maxFileRequests = 100

// apiTree is a pull request's head, read file by file through GitHub's API. It leaves out what is past maxFileRequests.
type apiTree struct {
	client *github.Client
	pull   github.Pull
	// changed holds the files that the head must have, by path.
	changed map[string]*change.File
	// beforeRequest may be nil.
	beforeRequest func()
	// lackedFile is set once GitHub lacks a file that it has just listed.
	lackedFile atomic.Bool

	mu sync.Mutex
	// asked holds each answer so far. It is nil for a path that names no file.
	asked map[string]*repo.File
}

func newAPITree(client *github.Client, pull github.Pull, c change.Change) *apiTree {
	t := &apiTree{client: client, pull: pull, changed: map[string]*change.File{}, asked: map[string]*repo.File{}}
	for i, f := range c.Files {
		if f.Status != change.Removed {
			t.changed[f.Path] = &c.Files[i]
		}
	}
	return t
}

func (*apiTree) List(context.Context) ([]repo.Entry, error) { return nil, repo.ErrCannotList }

func (t *apiTree) Read(ctx context.Context, paths []string) (map[string]repo.File, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	files := make(map[string]repo.File, len(paths))
	for _, path := range paths {
		if _, known := t.asked[path]; !known && len(t.asked) < maxFileRequests {
			file, err := t.request(ctx, path)
			if err != nil {
				return nil, err
			}
			t.asked[path] = file
		}
		if file := t.asked[path]; file != nil {
			files[path] = *file
		}
	}
	return files, nil
}

func (t *apiTree) announceRequest() {
	if t.beforeRequest != nil {
		t.beforeRequest()
	}
}

func (t *apiTree) request(ctx context.Context, path string) (*repo.File, error) {
	t.announceRequest()
	var content []byte
	var err error
	listed := t.changed[path]
	if listed != nil && listed.Blob != "" {
		content, err = t.client.Blob(ctx, t.pull.Repo, listed.Blob)
	} else {
		content, err = t.client.File(ctx, t.pull.Repo, t.pull.HeadSHA, path)
	}
	switch github.CauseOf(err) {
	case github.TooLarge:
		return &repo.File{TooLarge: true}, nil
	case github.NotFound:
		if listed != nil {
			t.lackedFile.Store(true)
		}
		return nil, nil
	case github.NoFile:
		return nil, nil
	default:
		return &repo.File{Content: content}, err
	}
}
