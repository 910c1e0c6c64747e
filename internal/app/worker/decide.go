package worker

import (
	"cmp"
	"context"
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/pull"
	"pr-walkthrough/internal/output/comment"
)

// plan is what should become of the comment.
type plan struct {
	page comment.Page
	// judged says that the rules ran.
	judged bool
	// silence, unless empty, is why nothing is to be written.
	silence string
	remove  bool
}

func (r *run) decide(ctx context.Context) (plan, error) {
	p := plan{page: comment.Page{Head: r.pull.HeadSHA, PullURL: r.pull.HTMLURL, Layers: r.rules.Set.Layers, Problems: r.rules.Problems}}
	exists, requested := r.thread.exists(), r.stored.requested()
	if r.stored.isOff() {
		p.page.Skipped = "someone switched it off with `/walkthrough off`; `/walkthrough on` undoes that"
		if !requested {
			p.silence, p.remove = "it is switched off", true
		}
		return p, nil
	}

	// A draft waits for its first comment. One that has a comment must not keep that about an old head.
	p.page.Skipped = r.rules.Set.Skips(rules.PullFacts{
		Draft: r.pull.Draft && !exists && !requested, Author: r.pull.Author, Labels: r.pull.Labels,
		Title: r.pull.Title, Base: r.pull.Base, Head: r.pull.Head,
	})
	mode := cmp.Or(r.rules.Set.Mode, r.Mode, rules.ModeComment)
	if p.page.Skipped != "" {
		if !requested && (!exists || r.mute(mode)) {
			p.silence = "skipped because " + p.page.Skipped
		}
		return p, nil
	}

	gathered, err := r.Reader.Walk(ctx, r.Client, r.pull, r.rules, pull.Options{
		Dismissed: r.thread.state.Dismissed, Mode: mode,
		// Where all rules wait to be asked, a comment shows that they were.
		Requested: requested || exists && mode == rules.ModeRequest && !r.someRuleSays(rules.ModeComment),
	})
	if err != nil {
		return p, err
	}
	r.result.Consistent = gathered.Consistent
	if !gathered.Consistent && r.RetryIfInconsistent {
		return p, ErrInconsistent
	}
	p.page.Walkthrough, p.page.Unread, p.page.RulesEdit, p.judged = gathered.Walkthrough, gathered.Unread, gathered.RulesEdit, true
	found := &p.page.Walkthrough
	p.page.Observing = mode == rules.ModeObserve && len(found.Questions) == 0
	switch {
	case requested, exists && !r.mute(mode), found.Starts && len(found.Questions) > 0:
	case mode != rules.ModeComment:
		p.silence = "its mode is " + string(mode)
	case p.page.RulesEdit != nil:
	case len(found.Questions) > 0:
		p.silence = "its questions are below the threshold"
	default:
		p.silence = "it raises no question"
	}
	return p, nil
}

// mute reports whether nothing at all may be written unasked, not even an update.
func (r *run) mute(mode rules.Mode) bool {
	return mode == rules.ModeObserve && !r.someRuleSays(rules.ModeComment)
}

func (r *run) someRuleSays(mode rules.Mode) bool {
	return slices.ContainsFunc(r.rules.Set.Rules, func(rule *rules.Rule) bool { return rule.Mode == mode })
}
