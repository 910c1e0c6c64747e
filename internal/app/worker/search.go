package worker

import (
	"context"
	"slices"
	"strings"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

// maxPeople is the most people whose access a search of the conversation asks for. The latest to speak come first.
const maxPeople = 30

// searchThread finds, once, what events would have brought if the database had been there all along: the commands whose
// effect the comment can't carry, and the answers that it does not know yet.
func (r *run) searchThread(ctx context.Context) error {
	if r.stored.ThreadRead {
		return nil
	}
	r.stored.ThreadRead = true
	for _, c := range slices.Backward(r.thread.others) {
		_, known := r.writers[strings.ToLower(c.Author.Login)]
		if !known && len(r.writers) >= maxPeople && !strings.EqualFold(c.Author.Login, r.pull.Author) {
			continue
		}
		if err := r.searchComment(ctx, c); err != nil {
			return err
		}
	}
	slices.Reverse(r.thread.replies)
	// Any reply that held an answer, and is not among these, was deleted or no longer holds one.
	for _, a := range r.thread.state.Answers {
		if a.Comment != comment.Description && !slices.ContainsFunc(r.thread.others, func(c github.Comment) bool { return c.ID == a.Comment }) {
			r.thread.replies = append(r.thread.replies, comment.Reply{Comment: a.Comment})
		}
	}
	return nil
}

func (r *run) searchComment(ctx context.Context, c github.Comment) error {
	for _, action := range event.Commands(c.ID, c.Author.Login, c.Body) {
		if !r.NoCommands && slices.Contains([]comment.Verb{comment.Refresh, comment.All, comment.Off, comment.On}, action.Verb) {
			if _, _, err := r.follow(ctx, action); err != nil {
				return err
			}
		}
	}
	state := &r.thread.state
	// What was said before our comment can't be about its numbers.
	isNew := r.thread.exists() && c.ID > r.thread.own.ID && state.HasUnread(comment.Reply{Comment: c.ID, Body: c.Body})
	if isNew || slices.ContainsFunc(state.Answers, func(a comment.Answer) bool { return a.Comment == c.ID }) {
		return r.takeReply(ctx, c)
	}
	return nil
}
