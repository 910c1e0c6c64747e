package worker

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/output/comment"
)

// MaxCommandComments is the most comments with commands that one Sync takes in. Each can cost two requests.
const MaxCommandComments = 3

// reaction tells whoever gave a command that it was read, even if the comment has no need to change.
type reaction struct {
	comment    int64
	understood bool
}

func (r *run) hasRefresh() bool {
	return slices.ContainsFunc(r.UserActions, func(n event.UserAction) bool { return n.Verb == comment.Refresh })
}

func (r *run) takeUserActions(ctx context.Context) error {
	if r.stored.State.Head != r.pull.HeadSHA {
		r.stored.Replies = nil
	}
	allowed := map[int64]bool{} // by comment
	for _, action := range r.UserActions {
		if action.Verb == "" {
			r.tick(action)
			r.result.UserActionsUsed++
			continue
		}
		may, checked := allowed[action.Comment]
		if !checked {
			if len(allowed) == MaxCommandComments {
				break
			}
			var err error
			if may, err = r.mayCommand(ctx, action.Actor); err != nil {
				return err
			}
			if allowed[action.Comment] = may; may {
				if len(r.reactions) == 0 {
					r.stored.Replies = nil
				}
				r.reactions = append(r.reactions, reaction{action.Comment, true})
			}
		}
		if may {
			r.command(action)
		}
		r.result.UserActionsUsed++
	}
	r.thread.state.Dismissed = r.stored.dismissed()
	return nil
}

// tick brings back a box that one of our updates overwrote. GitHub has checked that the person may edit the comment.
func (r *run) tick(action event.UserAction) {
	_, asked := r.thread.state.Find(action.Rule)
	if !asked || action.Comment != r.thread.own.ID && action.Comment != r.stored.Comment || action.At < r.stored.TickedAt[action.Rule] {
		return
	}
	r.stored.TickedAt[action.Rule] = action.At
	r.thread.state.Apply(comment.Tick{Rule: action.Rule, Fingerprint: action.Fingerprint, Ticked: action.Ticked})
}

func (r *run) mayCommand(ctx context.Context, actor string) (bool, error) {
	switch {
	case actor == "" || strings.EqualFold(actor, r.Author):
		return false, nil
	case strings.EqualFold(actor, r.pull.Author):
		return true, nil
	}
	return r.Client.MayWrite(ctx, r.pull.Repo, actor)
}

func (r *run) command(action event.UserAction) {
	m, at := &r.stored, Position{action.Comment, action.Index}
	reply := ""
	switch action.Verb {
	case comment.Refresh:
		m.Asked.advance(at)
	case comment.Off:
		m.Off.advance(at)
	case comment.On:
		m.On.advance(at)
		m.Asked.advance(at)
		maps.DeleteFunc(m.Dismissals, func(_ string, d Dismissal) bool { return at.after(d.At) })
	case comment.Dismiss:
		reply = r.dismiss(action, at)
	default:
		reply = comment.Usage
	}
	if reply != "" {
		m.Asked.advance(at) // the reply needs a comment to stand in
		if !slices.Contains(m.Replies, reply) {
			m.Replies = append(m.Replies, reply)
		}
		r.reactions[len(r.reactions)-1].understood = false
	}
}

// dismiss returns the reply to a command that can't be followed.
func (r *run) dismiss(action event.UserAction, at Position) (reply string) {
	ids := r.rules.Set.IDs()
	for _, gap := range r.rules.Set.Gaps {
		ids = append(ids, gap.ID)
	}
	id := strings.ToLower(action.Rule)
	if entry, shown := r.thread.state.Find(action.Rule); shown {
		id = entry.Rule
	} else if !slices.Contains(ids, id) {
		reply = fmt.Sprintf("There is no question or rule `%s` to dismiss.", plaintext.Clip(strings.ReplaceAll(action.Rule, "`", ""), 64))
		if closest := rules.Closest(id, ids); closest != "" {
			reply += " Did you mean `" + closest + "`?"
		}
		return reply
	}
	earlier, again := r.stored.Dismissals[id]
	switch {
	case !again && len(r.stored.Dismissals) >= comment.MaxDismissed:
		return fmt.Sprintf("At most %d rules can be dismissed on one pull request. `/walkthrough off` silences all.", comment.MaxDismissed)
	case at.after(r.stored.On) && at.after(earlier.At):
		r.stored.Dismissals[id] = Dismissal{at, action.Reason}
	}
	return ""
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
