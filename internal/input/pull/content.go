package pull

import (
	"context"

	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/github"
)

// Content is what a pull request gives the engine.
type Content struct {
	// Input lacks only the rules and what is known of the pull request's history.
	Input walkthrough.Input

	head               *apiTree
	listedConsistently bool
}

// Consistent is false if what GitHub has given so far may not all belong to the pull request's head. Reading again can help.
func (c *Content) Consistent() bool { return c.listedConsistently && !c.head.lackedFile.Load() }

// Read reads a pull request's change, whatever its state, and if asked its ticket. The trees read the rest on demand.
func (r *Reader) Read(ctx context.Context, client *github.Client, pull github.Pull, withTicket bool) (*Content, error) {
	changed, consistent, err := client.Change(ctx, pull)
	if err != nil {
		return nil, err
	}
	changed.Author, changed.Labels, changed.BaseBranch = pull.Author, pull.Labels, pull.Base
	c := &Content{head: newAPITree(client, pull, changed), listedConsistently: consistent}
	c.Input = walkthrough.Input{Change: changed, Head: c.head}
	c.Input.Base = repo.Before(c.Input.Head, changed)
	if c.Input.Attributes, err = r.attributes(ctx, client, pull); err != nil {
		return nil, err
	}
	if withTicket {
		c.Input.Ticket, err = ticket(ctx, client, pull)
	}
	return c, err
}

// attributes reads the top-level .gitattributes of the base branch, so that a change can't hide itself.
func (r *Reader) attributes(ctx context.Context, client *github.Client, pull github.Pull) (repo.Tree, error) {
	found, err := r.topFile(ctx, client, pull.Repo, pull.Base, ".gitattributes")
	if github.CauseOf(err) == github.NotFound && !pull.Open { // a merged pull request's base branch may be gone
		found, err = r.topFile(ctx, client, pull.Repo, "", ".gitattributes")
	}
	return repo.Map{".gitattributes": string(found)}, err
}
