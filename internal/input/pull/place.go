package pull

import (
	"context"
	"path"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/github"
)

// lookup is the search for one optional file.
type lookup struct {
	repo github.Repo
	// ref is empty for the default branch.
	ref, dir string
	// names are the file's names, the one that wins first.
	names []string
	// likely says that the first name is worth trying before anything is known.
	likely bool
	// trustAbsence is how long the file is taken to be still missing.
	trustAbsence time.Duration
}

func rulesLookup(repo github.Repo, ref string) lookup {
	l := lookup{repo: repo, ref: ref, dir: rules.Dir}
	for _, name := range rules.FilePaths() {
		l.names = append(l.names, path.Base(name))
	}
	return l
}

func (r *Reader) ownerLookup(owner string) lookup {
	return rulesLookup(github.Repo{Owner: owner, Name: r.ownerRepository}, "")
}

func attributesLookup(repo github.Repo, ref string) lookup {
	return lookup{repo: repo, ref: ref, names: []string{".gitattributes"}}
}

// file is what a lookup found. Its path is empty if that was nothing.
type file struct {
	path     string
	content  []byte
	tooLarge bool
}

// placeKey holds the client, so that one installation learns nothing from another's reads.
type placeKey struct {
	client   *github.Client
	repo     github.Repo
	ref, dir string
}

// place is what the last lookup saw. It only chooses the cheapest way to ask GitHub: a file or a directory that has
// not changed costs nothing of the quota, but each 404 does.
type place struct {
	// first lets one lookup fill the cache, so that those which start with it get their answers for free.
	first *semaphore.Weighted
	last  atomic.Pointer[sighting]
}

type sighting struct {
	name string // empty if there was no file
	at   time.Time
}

func (r *Reader) find(ctx context.Context, client *github.Client, l lookup) (file, error) {
	p, _ := r.places.SetIfAbsent(placeKey{client, l.repo, l.ref, l.dir}, &place{first: semaphore.NewWeighted(1)})
	if p.last.Load() == nil {
		if err := p.first.Acquire(ctx, 1); err != nil {
			return file{}, err
		}
		defer p.first.Release(1)
	}
	if last := p.last.Load(); last != nil {
		if last.name == "" && time.Since(last.at) < l.trustAbsence {
			return file{}, nil
		}
		l.likely = last.name == l.names[0]
	}
	found, err := l.run(ctx, client)
	if err == nil {
		_, name := path.Split(found.path)
		p.last.Store(&sighting{name, time.Now()})
	}
	return found, err
}

func (l lookup) run(ctx context.Context, client *github.Client) (file, error) {
	if l.likely {
		if found, err := l.read(ctx, client, l.names[0]); github.CauseOf(err) != github.NotFound {
			return found, err
		}
	}
	listed, err := client.Dir(ctx, l.repo, l.ref, l.dir)
	if err != nil {
		return file{}, err
	}
	for _, name := range l.names {
		if slices.Contains(listed, name) {
			return l.read(ctx, client, name) // a 404 now is a failed read
		}
	}
	return file{}, nil
}

func (l lookup) read(ctx context.Context, client *github.Client, name string) (file, error) {
	found := file{path: path.Join(l.dir, name)}
	var err error
	found.content, err = client.File(ctx, l.repo, l.ref, found.path)
	switch github.CauseOf(err) {
	case github.TooLarge:
		found.tooLarge = true
		return found, nil
	case github.NoFile:
		return file{}, nil
	default:
		return found, err
	}
}
