package worker

import (
	"context"
	"slices"
	"strings"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

// onePage is the length of a conversation that takes one request to list.
const onePage = 99

// thread is our part of the conversation.
type thread struct {
	// own is our comment. Its ID is 0 if there is none.
	own        github.Comment
	duplicates []github.Comment
	// state is what the comment should be rendered from.
	state comment.State
	// others are the comments of people that may hold commands or answers, oldest first. They are kept only while
	// the conversation has never been read.
	others []github.Comment
	// replies are to be read for answers.
	replies []comment.Reply
}

func (t *thread) exists() bool { return t.own.ID != 0 }

// readThread finds our comments. Of a long conversation it reads only the one that it knows,
// unless a write is in doubt or someone asks for a refresh.
func (r *run) readThread(ctx context.Context) error {
	known := r.stored.Comment
	isKnown := func(c github.Comment) bool { return c.ID == known }

	var ours []github.Comment
	var err error
	listFirst := known == 0 || !r.stored.ThreadRead || r.WriteMayHaveLanded || r.hasRefresh() || r.pull.Comments <= onePage
	if listFirst {
		if ours, err = r.listComments(ctx); err != nil {
			return err
		}
	}
	if known != 0 && !slices.ContainsFunc(ours, isKnown) {
		// A list can lag behind a create, so only a 404 shows that the comment was deleted.
		switch c, err := r.Client.Comment(ctx, r.pull.Repo, known); {
		case err == nil && r.isOurs(c):
			ours = append(ours, c)
		case err != nil && github.CauseOf(err) != github.NotFound:
			return err
		case !listFirst:
			if ours, err = r.listComments(ctx); err != nil {
				return err
			}
		}
	}
	if len(ours) > 0 {
		kept := max(slices.IndexFunc(ours, isKnown), 0)
		r.thread.own = ours[kept]
		r.thread.duplicates = slices.Delete(ours, kept, kept+1)
	}
	return r.readState()
}

// listComments returns ours.
func (r *run) listComments(ctx context.Context) ([]github.Comment, error) {
	kept, err := r.Client.Comments(ctx, r.pull.Repo, r.Number, func(c github.Comment) bool {
		return r.isOurs(c) || !r.stored.ThreadRead && len(comment.Commands(c.Body))+len(comment.Statements(c.Body)) > 0
	})
	r.thread.others = slices.DeleteFunc(slices.Clone(kept), r.isOurs)
	return slices.DeleteFunc(kept, func(c github.Comment) bool { return !r.isOurs(c) }), err
}

// isOurs goes by the author first: anyone can copy the marker, and people with write access can remove it.
func (r *run) isOurs(c github.Comment) bool {
	switch {
	case !strings.EqualFold(c.Author.Login, r.Author) || c.Author.Type != "Bot" && strings.HasSuffix(r.Author, "[bot]"):
		return false
	case r.SharedAuthor:
		return strings.HasPrefix(strings.TrimSpace(c.Body), comment.Marker)
	}
	return c.ID == r.stored.Comment || strings.Contains(c.Body, comment.Marker) || strings.TrimSpace(c.Body) == ""
}

// readState takes the comment's own state, which is ahead of ours after a crash, unless that has lost something.
func (r *run) readState() error {
	state, err := comment.Read(r.thread.own.Body)
	if err != nil {
		return err
	}
	state.Restore(r.stored.State)
	r.thread.state = state
	return nil
}
