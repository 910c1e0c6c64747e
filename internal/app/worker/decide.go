package worker

import (
	"cmp"
	"context"
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/pull"
	"pr-walkthrough/internal/output/comment"
)

// plan is what should become of the comment.
type plan struct {
	page comment.Page
	mode rules.Mode
	// judged says that the rules ran.
	judged bool
	// silence, unless empty, is why no comment is to be written.
	silence string
	remove  bool
}

func (r *run) decide(ctx context.Context) (plan, error) {
	p := plan{page: r.newPage(), mode: cmp.Or(r.rules.Set.Mode, r.Mode, rules.ModeComment)}
	exists, awaited := r.thread.exists(), r.stored.awaited()
	if r.stored.isOff() {
		p.page.Skipped = "someone switched it off with `/walkthrough off`; `/walkthrough on` undoes that"
		if !awaited {
			p.silence, p.remove = "it is switched off", true
		}
		return p, nil
	}

	// A draft waits for its first comment. One that has a comment must not keep that about an old head.
	r.rules.Set, p.page.Skipped = r.rules.Set.Judging(rules.PullFacts{
		Draft: r.pull.Draft && !exists && !awaited, Author: r.pull.Author, Labels: r.pull.Labels,
		Title: r.pull.Title, Base: r.pull.Base, Head: r.pull.Head,
	})
	p.mode = cmp.Or(r.rules.Set.Mode, r.Mode, rules.ModeComment)
	if p.page.Skipped != "" {
		if !awaited && (!exists || r.mute(p.mode)) {
			p.silence = "skipped because " + p.page.Skipped
		}
		return p, nil
	}

	if err := r.judge(ctx, &p); err != nil {
		return p, err
	}
	found := &p.page.Walkthrough
	p.page.Observing = p.mode == rules.ModeObserve && len(found.Asked()) == 0 && (!p.page.Requested || len(found.Questions) == 0)
	switch {
	case awaited, exists && !r.mute(p.mode), found.Starts:
		return p, r.followRewrite(ctx, found)
	case p.mode != rules.ModeComment:
		p.silence = "its mode is " + string(p.mode)
	case p.page.RulesEdit != nil:
	case len(found.Questions) > 0:
		p.silence = "its questions are below the threshold"
	default:
		p.silence = "it raises no question"
	}
	return p, nil
}

func (r *run) newPage() comment.Page {
	set, m := r.rules.Set, &r.stored
	return comment.Page{
		Head: r.pull.HeadSHA, PullURL: r.pull.HTMLURL, Layers: set.Layers, Problems: r.rules.Problems, RulesDigest: set.Digest, InForce: r.inForce,
		Requested: m.requested(), All: m.All.after(m.Off), Notes: m.Notes, Help: m.Help, NoCommands: r.NoCommands,
		AlwaysClosing: set.Threshold == rules.ThresholdNormal || set.Threshold == rules.ThresholdAny,
		Replies:       append([]comment.Reply{{Comment: comment.Description, By: r.pull.Author, Body: r.pull.Body}}, r.thread.replies...),
	}
}

// judge runs the rules.
func (r *run) judge(ctx context.Context, p *plan) error {
	dismissed := map[string]walkthrough.Dismissal{}
	for rule, d := range r.stored.Dismissals {
		dismissed[rule] = walkthrough.Dismissal{Places: d.Places, All: !d.Placed, Loose: r.rulesChanged()}
	}
	// Where all rules wait to be asked, a comment shows that they were.
	requested := p.page.Requested || r.thread.exists() && p.mode == rules.ModeRequest && !r.rules.Set.Says(rules.ModeComment)
	gathered, err := r.Reader.Walk(ctx, r.Client, r.pull, r.rules, pull.Options{
		Dismissed: dismissed, Mode: p.mode, Requested: requested, SkipOnRequest: !requested && !r.followsRuleOnRequest(),
	})
	if err != nil {
		return err
	}
	r.result.Consistent = gathered.Consistent
	if !gathered.Consistent && r.RetryIfInconsistent {
		return ErrInconsistent
	}
	p.page.Walkthrough, p.page.RulesEdit, p.judged = gathered.Walkthrough, gathered.RulesEdit, true
	p.page.Problems = gathered.Mistakes
	r.placeDismissals(&gathered.Walkthrough)
	return nil
}

// followsRuleOnRequest reports whether such a rule has had a question here, whose tick or dismissal must be kept up.
func (r *run) followsRuleOnRequest() bool {
	return slices.ContainsFunc(r.rules.Set.Rules, func(rule *rules.Rule) bool {
		if rule.Mode != rules.ModeRequest {
			return false
		}
		_, stored := r.stored.State.Find(rule.ID)
		_, shown := r.thread.state.Find(rule.ID)
		_, dismissed := r.stored.Dismissals[rule.ID]
		return stored || shown || dismissed
	})
}

// placeDismissals stores the lines that a dismissal has just covered, where it did not name them before.
func (r *run) placeDismissals(found *walkthrough.Walkthrough) {
	for rule, d := range r.stored.Dismissals {
		covered := found.Covered[rule]
		if len(covered) == 0 && (!r.result.Consistent || slices.Contains(found.Unchecked, rule)) {
			continue
		}
		if !d.Placed || len(covered) > 0 && r.rulesChanged() {
			d.Places, d.Placed = covered, true
			r.stored.Dismissals[rule] = d
		}
	}
	r.thread.state.Dismissed = r.stored.dismissed()
}

// mute reports whether nothing at all may be written unasked, not even an update.
func (r *run) mute(mode rules.Mode) bool {
	return mode == rules.ModeObserve && !r.rules.Set.Says(rules.ModeComment)
}

func (r *run) inForce(id string) bool {
	set := r.rules.Set
	return slices.ContainsFunc(set.Rules, func(rule *rules.Rule) bool { return rule.ID == id }) ||
		slices.ContainsFunc(set.Gaps, func(gap *rules.Gap) bool { return gap.ID == id })
}
