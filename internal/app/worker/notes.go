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
	return slices.ContainsFunc(r.Notes, func(n event.Note) bool { return n.Verb == comment.Refresh })
}

func (r *run) takeNotes(ctx context.Context) error {
	if r.memory.State.Head != r.pull.HeadSHA {
		r.memory.Replies = nil
	}
	allowed := map[int64]bool{} // by comment
	for _, note := range r.Notes {
		if note.Verb == "" {
			r.tick(note)
			r.result.NotesUsed++
			continue
		}
		may, checked := allowed[note.Comment]
		if !checked {
			if len(allowed) == MaxCommandComments {
				break
			}
			var err error
			if may, err = r.mayCommand(ctx, note.Actor); err != nil {
				return err
			}
			if allowed[note.Comment] = may; may {
				if len(r.reactions) == 0 {
					r.memory.Replies = nil
				}
				r.reactions = append(r.reactions, reaction{note.Comment, true})
			}
		}
		if may {
			r.command(note)
		}
		r.result.NotesUsed++
	}
	r.thread.state.Dismissed = r.memory.dismissed()
	return nil
}

// tick brings back a box that one of our updates overwrote. GitHub has checked that the person may edit the comment.
func (r *run) tick(note event.Note) {
	_, asked := r.thread.state.Find(note.Rule)
	if !asked || note.Comment != r.thread.own.ID && note.Comment != r.memory.Comment || note.At < r.memory.TickedAt[note.Rule] {
		return
	}
	r.memory.TickedAt[note.Rule] = note.At
	r.thread.state.Apply(comment.Tick{Rule: note.Rule, Fingerprint: note.Fingerprint, Ticked: note.Ticked})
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

func (r *run) command(note event.Note) {
	m, at := &r.memory, Position{note.Comment, note.Index}
	reply := ""
	switch note.Verb {
	case comment.Refresh:
		m.Asked.advance(at)
	case comment.Off:
		m.Off.advance(at)
	case comment.On:
		m.On.advance(at)
		m.Asked.advance(at)
		maps.DeleteFunc(m.Dismissals, func(_ string, d Dismissal) bool { return at.after(d.At) })
	case comment.Dismiss:
		reply = r.dismiss(note, at)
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
func (r *run) dismiss(note event.Note, at Position) (reply string) {
	ids := r.rules.Set.IDs()
	for _, gap := range r.rules.Set.Gaps {
		ids = append(ids, gap.ID)
	}
	id := strings.ToLower(note.Rule)
	if entry, shown := r.thread.state.Find(note.Rule); shown {
		id = entry.Rule
	} else if !slices.Contains(ids, id) {
		reply = fmt.Sprintf("There is no question or rule `%s` to dismiss.", plaintext.Clip(strings.ReplaceAll(note.Rule, "`", ""), 64))
		if closest := rules.Closest(id, ids); closest != "" {
			reply += " Did you mean `" + closest + "`?"
		}
		return reply
	}
	earlier, again := r.memory.Dismissals[id]
	switch {
	case !again && len(r.memory.Dismissals) >= comment.MaxDismissed:
		return fmt.Sprintf("At most %d rules can be dismissed on one pull request. `/walkthrough off` silences all.", comment.MaxDismissed)
	case at.after(r.memory.On) && at.after(earlier.At):
		r.memory.Dismissals[id] = Dismissal{at, note.Reason}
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
