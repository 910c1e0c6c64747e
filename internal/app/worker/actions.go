package worker

import (
	"context"
	"slices"
	"strings"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

// MaxCommandComments is the most comments with commands or answers that one Sync takes in. Each can cost three requests.
const MaxCommandComments = 3

// reaction tells whoever gave a command that it was read, even if the comment has no need to change.
type reaction struct {
	comment    int64
	understood bool
}

func (r *run) hasRefresh() bool {
	return slices.ContainsFunc(r.UserActions, func(a event.UserAction) bool { return a.Verb == comment.Refresh || a.Verb == comment.All })
}

// isMereTalk reports whether nothing but replies has ever called for a look at this pull request.
func (r *run) isMereTalk() bool {
	return !r.HadPullEvent && !r.stored.ThreadRead && !r.thread.exists() &&
		!slices.ContainsFunc(r.UserActions, func(a event.UserAction) bool { return !a.Reply })
}

func (r *run) takeUserActions(ctx context.Context) error {
	if r.stored.State.Head != r.pull.HeadSHA {
		r.stored.Notes, r.stored.Help = nil, false
	}
	if err := r.searchThread(ctx); err != nil {
		return err
	}
	taken := map[int64]bool{}
	for _, action := range r.UserActions {
		if action.Verb != "" || action.Reply {
			taken[action.Comment] = true
		}
		if len(taken) > MaxCommandComments {
			break
		}
		if err := r.take(ctx, action); err != nil {
			return err
		}
		r.result.UserActionsUsed++
	}
	r.stored.adopt(r.thread.state.Dismissed)
	r.thread.state.Dismissed = r.stored.dismissed()
	return nil
}

func (r *run) take(ctx context.Context, action event.UserAction) error {
	switch {
	case action.Rerun:
		r.stored.Rerun = true
	case action.Reply:
		return r.readReply(ctx, action.Comment)
	case action.Verb != "":
		return r.takeCommand(ctx, action)
	default:
		r.tick(action)
	}
	return nil
}

// tick notes who ticked, and brings back a box that one of our updates overwrote.
// GitHub has checked that the person may edit the comment.
func (r *run) tick(action event.UserAction) {
	_, asked := r.thread.state.Find(action.Rule)
	if !asked || action.Comment != r.thread.own.ID && action.Comment != r.stored.Comment || action.At < r.stored.TickedAt[action.Rule] {
		return
	}
	r.stored.TickedAt[action.Rule] = action.At
	r.thread.state.Apply(comment.Tick{Rule: action.Rule, Fingerprint: action.Fingerprint, Ticked: action.Ticked, By: action.Actor})
}

// readReply reads a comment as it is now, so that the order of its edits' events is of no account.
func (r *run) readReply(ctx context.Context, id int64) error {
	if len(r.thread.state.Entries) == 0 {
		return nil
	}
	c, err := r.Client.Comment(ctx, r.pull.Repo, id)
	switch {
	case github.CauseOf(err) == github.NotFound:
		r.thread.replies = append(r.thread.replies, comment.Reply{Comment: id})
		return nil
	case err != nil:
		return err
	}
	return r.takeReply(ctx, c)
}

func (r *run) takeReply(ctx context.Context, c github.Comment) error {
	heard, err := r.isHeard(ctx, c.Author.Login)
	if heard {
		r.thread.replies = append(r.thread.replies, comment.Reply{Comment: c.ID, By: c.Author.Login, Body: c.Body})
	}
	return err
}

// isHeard reports whether someone is the author or has write access. What anyone else says has no effect.
func (r *run) isHeard(ctx context.Context, login string) (bool, error) {
	if login != "" && strings.EqualFold(login, r.pull.Author) {
		return true, nil
	}
	return r.mayWrite(ctx, login)
}

func (r *run) mayWrite(ctx context.Context, login string) (bool, error) {
	key := strings.ToLower(login)
	if may, known := r.writers[key]; known || login == "" || strings.EqualFold(login, r.Author) {
		return may, nil
	}
	may, err := r.Client.MayWrite(ctx, r.pull.Repo, login)
	r.writers[key] = may
	return may, err
}

// react lets a failure pass: the command has had its effect, and GitHub may ask a permission for this that the App lacks.
func (r *run) react(ctx context.Context) {
	for _, to := range r.reactions {
		content := "+1"
		if !to.understood {
			content = "confused"
		}
		_ = r.write(ctx, React, func(ctx context.Context) error { return r.Client.React(ctx, r.pull.Repo, to.comment, content) })
	}
}
