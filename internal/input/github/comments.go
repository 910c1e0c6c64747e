package github

import (
	"context"
	"fmt"

	gogithub "github.com/google/go-github/v62/github"
)

// MaxCommentPages covers the 2,500 comments that a thread takes.
const MaxCommentPages = 25

// Comment is a comment in a pull request's conversation.
type Comment struct {
	ID      int64   `json:"id"`
	Author  Account `json:"user"`
	Body    string  `json:"body"`
	HTMLURL string  `json:"html_url"`
}

// Comments lists the comments of a pull request that keep accepts, oldest first.
func (c *Client) Comments(ctx context.Context, repo Repo, number int, keep func(Comment) bool) ([]Comment, error) {
	var kept []Comment
	err := list(ctx, c, fmt.Sprintf("%s/issues/%d/comments", repo.path(), number), MaxCommentPages, func(page []Comment) bool {
		for _, comment := range page {
			// A comment can slip onto the next page between two requests, and must not pass for its own duplicate.
			if keep(comment) && (kept == nil || kept[len(kept)-1].ID != comment.ID) {
				kept = append(kept, comment)
			}
		}
		return true
	})
	return kept, failed("listing the comments", err)
}

// Comment reads one comment. A new one can be read so before it is listed.
func (c *Client) Comment(ctx context.Context, repo Repo, id int64) (Comment, error) {
	const doing = "reading the comment"
	comment, _, err := get[Comment](ctx, c, fmt.Sprintf("%s/issues/comments/%d", repo.path(), id))
	if err == nil && comment.ID != id {
		return comment, incomplete(doing, "id")
	}
	return comment, failed(doing, err)
}

// CreateComment returns the new comment's id. After an error that is MayHaveLanded, the comment may exist.
func (c *Client) CreateComment(ctx context.Context, repo Repo, number int, body string) (int64, error) {
	const doing = "creating the comment"
	created, _, err := c.api.Issues.CreateComment(ctx, repo.Owner, repo.Name, number, &gogithub.IssueComment{Body: &body})
	if err == nil && created.GetID() == 0 {
		return 0, incomplete(doing, "id")
	}
	return created.GetID(), failed(doing, err)
}

// UpdateComment replaces a comment's text, whatever it is by now. A hidden comment stays hidden.
func (c *Client) UpdateComment(ctx context.Context, repo Repo, id int64, body string) error {
	_, _, err := c.api.Issues.EditComment(ctx, repo.Owner, repo.Name, id, &gogithub.IssueComment{Body: &body})
	return failed("updating the comment", err)
}

// DeleteComment succeeds if the comment is gone already.
func (c *Client) DeleteComment(ctx context.Context, repo Repo, id int64) error {
	_, err := c.api.Issues.DeleteComment(ctx, repo.Owner, repo.Name, id)
	if CauseOf(err) == NotFound {
		return nil
	}
	return failed("deleting a comment", err)
}

// React adds a reaction, such as "+1", to a comment. Adding it twice is harmless.
func (c *Client) React(ctx context.Context, repo Repo, id int64, reaction string) error {
	_, _, err := c.api.Reactions.CreateIssueCommentReaction(ctx, repo.Owner, repo.Name, id, reaction)
	return failed("reacting to a command", err)
}
