package doctor

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/repocache"
)

// cache reports whether a fetch into the repository cache can be tried.
func (e *examination) cache(ctx context.Context) bool {
	c, directory := e.check("cache"), e.config.RepositoryCache
	if directory == "" {
		c.warn("it is off, so the rules that look beyond the change are skipped",
			"Set WALKTHROUGH_REPOSITORY_CACHE to a directory. The server then keeps repositories' source there.")
		return false
	}
	version, err := repocache.GitVersion(ctx)
	if err != nil {
		e.check("git").fail(err.Error(), "Install git 2.31 or later, or set WALKTHROUGH_REPOSITORY_CACHE to off.")
		return false
	}
	e.check("git").ok("version " + version)
	// Creating the directory here could leave it with the wrong owner.
	trial, err := os.MkdirTemp(directory, "doctor")
	switch {
	case errors.Is(err, fs.ErrNotExist):
		c.warn(directory+" does not exist yet", "The server creates it. If the server has run, give doctor the same WALKTHROUGH_REPOSITORY_CACHE.")
	case err != nil:
		c.fail(err.Error(), "Name a directory that this user may write to in WALKTHROUGH_REPOSITORY_CACHE.")
	default:
		_ = os.Remove(trial)
		c.ok(directory + " takes writes")
	}
	return err == nil
}

// fetch tries one small repository.
func (a app) fetch(ctx context.Context, served []github.Installation) {
	c := a.check("fetch")
	for _, in := range served[:min(len(served), mostOwners)] {
		client := a.Installation(in.ID)
		remote, found, err := client.SmallRemote(ctx)
		if err != nil {
			c.unanswered(err)
			return
		}
		if !found {
			continue
		}
		err = repocache.Try(ctx, a.config.CacheOptions(), repocache.Source{URL: remote.CloneURL, Commit: "HEAD", Token: client.GitToken})
		switch {
		case err == nil, errors.Is(err, repocache.ErrEmpty):
			c.ok("git reaches " + remote.FullName)
		case errors.Is(err, repocache.ErrTooLarge):
			c.warn(remote.FullName+": "+err.Error(), "Raise WALKTHROUGH_REPOSITORY_CACHE_MB. One repository may take a quarter of it.")
		default:
			c.warn(remote.FullName+": "+err.Error(), "Let this machine reach "+remote.CloneURL+", with HTTPS_PROXY or WALKTHROUGH_CA_FILE on a company network. "+
				"Until then, the rules that look beyond the change are skipped.")
		}
		return
	}
	c.report(Skipped, "no installation has a repository", "")
}
