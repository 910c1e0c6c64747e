package githubtest

import (
	"fmt"
	"slices"
	"time"
)

// Comment is a comment on a pull request.
type Comment struct {
	ID               int64
	Author           string
	Body             string
	Hidden           bool
	Edits            int // through the API
	Reactions        []string
	Created, Updated time.Time

	unlisted int // lists that will still leave it out
}

// Comments returns copies of the comments, oldest first: all, or those of some authors.
func (p *Pull) Comments(authors ...string) []Comment {
	defer p.hub.lock()()
	var found []Comment
	for _, c := range p.comments {
		if len(authors) == 0 || slices.Contains(authors, c.Author) {
			found = append(found, *c)
		}
	}
	return found
}

// AppComments returns the App's own comments.
func (p *Pull) AppComments() []Comment { return p.Comments(p.hub.App().Login()) }

// Say adds a comment by a person, or by any bot: the App's login plants one of its own.
func (p *Pull) Say(author, body string) (id int64, created *Delivery) {
	defer p.hub.lock()()
	c := p.addComment(author, body)
	return c.ID, p.commentEvent("created", author, c, nil)
}

// EditComment replaces a comment's body as a person does, to tick a box for one.
func (p *Pull) EditComment(id int64, editor, body string) *Delivery {
	defer p.hub.lock()()
	return p.rewrite(p.mustComment(id), editor, body)
}

// DeleteComment deletes a comment as a person does.
func (p *Pull) DeleteComment(id int64, sender string) *Delivery {
	defer p.hub.lock()()
	return p.remove(p.mustComment(id), sender)
}

// HideComment minimises a comment. GitHub sends no event for that.
func (p *Pull) HideComment(id int64) {
	defer p.hub.lock()()
	p.mustComment(id).Hidden = true
}

// LagList keeps the next comment that the API creates out of so many lists.
func (p *Pull) LagList(lists int) {
	defer p.hub.lock()()
	p.lagging = lists
}

// EndLag ends what Trail and LagList began, so that a test can bound them in time.
func (p *Pull) EndLag() {
	defer p.hub.lock()()
	p.trailing, p.trailed, p.lagging = 0, false, 0
	for _, c := range p.comments {
		c.unlisted = 0
	}
}

func (p *Pull) mustComment(id int64) *Comment {
	c := p.comment(id)
	if c == nil {
		panic(fmt.Sprintf("githubtest: pull request %d has no comment %d", p.Number, id))
	}
	return c
}

func (p *Pull) comment(id int64) *Comment {
	if i := slices.IndexFunc(p.comments, func(c *Comment) bool { return c.ID == id }); i >= 0 {
		return p.comments[i]
	}
	return nil
}

func (p *Pull) addComment(author, body string) *Comment {
	now := p.hub.now().Truncate(time.Second)
	c := &Comment{ID: p.hub.nextID(), Author: author, Body: body, Created: now, Updated: now}
	p.comments, p.hub.comments[c.ID] = append(p.comments, c), p
	return c
}

func (p *Pull) rewrite(c *Comment, editor, body string) *Delivery {
	changes := &wireChanges{Body: &wireFrom{c.Body}}
	c.Body, c.Updated = body, p.hub.now().Truncate(time.Second)
	return p.commentEvent("edited", editor, c, changes)
}

func (p *Pull) remove(c *Comment, sender string) *Delivery {
	p.comments = slices.DeleteFunc(p.comments, func(other *Comment) bool { return other == c })
	delete(p.hub.comments, c.ID)
	return p.commentEvent("deleted", sender, c, nil)
}

func (p *Pull) commentEvent(action, sender string, c *Comment, changes *wireChanges) *Delivery {
	p.updated = p.hub.now().Truncate(time.Second)
	return p.Repo.event("issue_comment", sender, payload{Action: action, Issue: p.wireIssue(), Comment: p.wireComment(c), Changes: changes})
}
