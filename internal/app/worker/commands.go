package worker

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/output/comment"
)

// takeCommand follows a command that an event has brought, and sees that its giver learns what came of it.
func (r *run) takeCommand(ctx context.Context, action event.UserAction) error {
	heard, refusals, err := r.follow(ctx, action)
	if !heard || err != nil {
		return err
	}
	m := &r.stored
	if len(r.reactions) == 0 || action.Verb == comment.Off && len(refusals) == 0 {
		m.Notes, m.Help = nil, false
	}
	at := slices.IndexFunc(r.reactions, func(to reaction) bool { return to.comment == action.Comment })
	if at < 0 {
		at, r.reactions = len(r.reactions), append(r.reactions, reaction{action.Comment, true})
	}
	m.Help = m.Help || action.Verb == comment.Help || action.Verb == comment.Unknown
	for _, refusal := range refusals {
		r.reactions[at].understood = false
		if !slices.Contains(m.Notes, refusal) {
			m.Notes = append(slices.Clip(m.Notes), refusal)
		}
	}
	return nil
}

// follow gives a command its effect, and says why it could not. heard is false for a stranger's.
func (r *run) follow(ctx context.Context, action event.UserAction) (heard bool, refusals []string, err error) {
	heard, err = r.isHeard(ctx, action.Actor)
	if !heard || err != nil {
		return false, nil, err
	}
	m, at := &r.stored, Position{action.Comment, action.Index}
	switch action.Verb {
	case comment.All:
		m.All.advance(at)
		m.Asked.advance(at)
	case comment.Refresh:
		m.Asked.advance(at)
	case comment.Help:
	case comment.Off, comment.On, comment.Dismiss, comment.Wrong, comment.Undo:
		isWriter, err := r.mayWrite(ctx, action.Actor)
		if err != nil {
			return false, nil, err
		}
		return true, r.hideOrShow(action, isWriter), nil
	default:
		return true, []string{"That is no command, or it names no question."}, nil
	}
	return true, nil, nil
}

// hideOrShow follows the commands that depend on write access.
func (r *run) hideOrShow(action event.UserAction, isWriter bool) (refusals []string) {
	m, at := &r.stored, Position{action.Comment, action.Index}
	switch {
	case !isWriter && action.Verb != comment.Wrong && action.Verb != comment.Undo:
		return []string{fmt.Sprintf("`/walkthrough %s` needs write access. The author can answer a question, or call it `wrong`.", action.Verb)}
	case action.Verb == comment.Off:
		m.Off.advance(at)
		return nil
	case action.Verb == comment.On:
		m.On.advance(at)
		maps.DeleteFunc(m.Dismissals, func(_ string, d Dismissal) bool { return at.after(d.At) })
		return nil
	}
	names, reason := comment.Command{Name: action.Rule, Rest: action.Reason}.Targets(func(name string) bool {
		_, found := r.ruleNamed(name)
		return found
	})
	for _, name := range names {
		var refusal string
		switch rule, found := r.ruleNamed(name); {
		case !found:
			refusal = r.noSuchQuestion(name)
		case action.Verb == comment.Undo:
			refusal = r.undo(rule, action, isWriter)
		case !m.undoneSince(rule, at):
			refusal = r.dismiss(rule, Dismissal{At: at, By: action.Actor, Reason: reason, Wrong: action.Verb == comment.Wrong}, isWriter)
		}
		if refusal != "" {
			refusals = append(refusals, refusal)
		}
	}
	return refusals
}

// ruleNamed returns the id that a person means by a question's number, or by an id in any letter case.
func (r *run) ruleNamed(name string) (id string, found bool) {
	if entry, shown := r.thread.state.Find(name); shown {
		return entry.Rule, true
	}
	id = strings.ToLower(name)
	_, dismissed := r.stored.Dismissals[id]
	return id, dismissed || slices.Contains(r.ruleIDs(), id)
}

// ruleIDs lists all that can raise a question, whether it is switched on or not.
func (r *run) ruleIDs() []string {
	ids := r.rules.Set.IDs()
	for _, gap := range r.rules.Set.Gaps {
		ids = append(ids, gap.ID)
	}
	return ids
}

func (r *run) noSuchQuestion(name string) string {
	const longest = 64
	refusal := fmt.Sprintf("There is no question or rule `%s`.", plaintext.Clip(strings.ReplaceAll(name, "`", ""), longest))
	if closest := rules.Closest(strings.ToLower(name), r.ruleIDs()); closest != "" {
		refusal += " Did you mean `" + closest + "`?"
	}
	return refusal
}

// dismiss hides a question, or only notes that it was called wrong by an author who may not hide it.
func (r *run) dismiss(rule string, d Dismissal, isWriter bool) (refusal string) {
	m := &r.stored
	if d.Wrong {
		r.countWrong(rule, d.By, &outcome.Remark{By: d.By, Reason: d.Reason})
	}
	earlier, again := m.Dismissals[rule]
	switch {
	case !isWriter:
		r.thread.state.Object(rule, comment.Remark{By: d.By, Reason: d.Reason})
	case !again && len(m.Dismissals) >= comment.MaxDismissed:
		return fmt.Sprintf("At most %d rules can be dismissed on one pull request. `/walkthrough off` silences all.", comment.MaxDismissed)
	case d.At.after(earlier.At):
		// The lines are those that the person saw. A push may have brought others since, which nobody has been asked about.
		tally := m.Tallies[rule]
		d.Places = slices.Concat(earlier.Places, tally.Places)
		d.Placed = again && earlier.Placed || !again && len(tally.Places) > 0
		tally.Places = nil
		m.Dismissals[rule], m.Tallies[rule] = d, tally
	}
	return ""
}

// undo takes back a dismissal, and the person's own word that the question is wrong.
func (r *run) undo(rule string, action event.UserAction, isWriter bool) (refusal string) {
	m, at := &r.stored, Position{action.Comment, action.Index}
	r.countWrong(rule, action.Actor, nil)
	if e, _ := r.thread.state.Find(rule); strings.EqualFold(e.Objection.By, action.Actor) {
		r.thread.state.Object(rule, comment.Remark{})
	}
	d, dismissed := m.Dismissals[rule]
	switch {
	case !isWriter && dismissed:
		return "Undoing a dismissal needs write access."
	case isWriter && at.after(m.Undone[rule]) && at.after(d.At):
		m.Undone[rule] = at
		delete(m.Dismissals, rule)
	}
	return ""
}
