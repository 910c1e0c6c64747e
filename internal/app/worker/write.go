package worker

import (
	"context"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

func (r *run) carryOut(ctx context.Context, p plan) error {
	r.stored.Comment, r.stored.Commented = r.thread.own.ID, r.stored.Commented || r.thread.exists()
	duplicates, state := r.thread.duplicates, r.thread.state
	switch {
	case p.remove && r.thread.exists():
		r.result.Action, r.result.Why, r.stored.Comment = Removed, p.silence, 0
		r.renderCheck(ctx, p, comment.State{})
		duplicates = append(duplicates, r.thread.own)
	case p.silence != "":
		r.result.Action, r.result.Why = Silent, p.silence
		r.renderCheck(ctx, p, comment.State{})
	default:
		r.result.Body, state = comment.Render(p.page, state)
		r.renderCheck(ctx, p, state)
		if err := r.put(ctx, r.result.Body); err != nil {
			return err
		}
		r.stored.Commented = true
	}
	r.stored.State = state
	r.tally(p)
	for _, duplicate := range duplicates {
		if err := r.write(ctx, Delete, func(ctx context.Context) error { return r.Client.DeleteComment(ctx, r.pull.Repo, duplicate.ID) }); err != nil {
			return err
		}
	}
	return nil
}

// put makes body the text of our one comment.
func (r *run) put(ctx context.Context, body string) error {
	if own := r.thread.own; r.thread.exists() {
		// If we last wrote about another head, a comment that is right already may be a stale read of an older one.
		wroteOther := r.stored.State.Head != "" && r.stored.State.Head != r.pull.HeadSHA && !r.WriteMayHaveLanded
		if comment.Same(own.Body, body) && !wroteOther {
			r.result.Action = Unchanged
			return nil
		}
		err := r.write(ctx, Update, func(ctx context.Context) error { return r.Client.UpdateComment(ctx, r.pull.Repo, own.ID, body) })
		if err == nil {
			r.result.Action = Updated
		}
		// After a 404, someone has just deleted it. If there is a duplicate, the next try takes that instead.
		if github.CauseOf(err) != github.NotFound || len(r.thread.duplicates) > 0 {
			return err
		}
	}
	return r.write(ctx, Create, func(ctx context.Context) error {
		id, err := r.Client.CreateComment(ctx, r.pull.Repo, r.Number, body)
		if err == nil {
			r.result.Action, r.stored.Comment = Created, id
		}
		return err
	})
}

func (r *run) write(ctx context.Context, write Write, send func(context.Context) error) error {
	if r.Gate == nil {
		return send(ctx)
	}
	return r.Gate(ctx, write, send)
}
