package worker

import (
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

// Tally is what became of one rule's question on one pull request. See [outcome.Rule].
type Tally struct {
	Asked    bool             `json:"asked,omitempty"`
	Observed bool             `json:"observed,omitempty"`
	Ticked   bool             `json:"ticked,omitempty"`
	Answered bool             `json:"answered,omitempty"`
	Changed  bool             `json:"changed,omitempty"`
	Locked   bool             `json:"locked,omitempty"`
	Wrong    []outcome.Remark `json:"wrong,omitempty"`
	// Head and Lines are the commit and the fingerprint when it was last raised. Lines is empty for a question about files.
	Head  string `json:"head,omitempty"`
	Lines string `json:"lines,omitempty"`
	// Places are those that the comment last asked about, and so those that a dismissal would cover.
	Places []string `json:"places,omitempty"`
}

// tally keeps the counts that stats reports. The stored state is already that of the new comment.
func (r *run) tally(p plan) {
	found := &p.page.Walkthrough
	raised := comment.Raised(found)
	if p.judged && p.silence == "" {
		r.tallyShown(raised)
	}
	if !p.judged || !r.result.Consistent {
		return
	}
	tallies := r.stored.Tallies
	for _, q := range found.Observed {
		if t := tallies[q.Rule]; !q.OnRequest {
			t.Observed = true
			tallies[q.Rule] = t
			r.result.Observed = append(r.result.Observed, q.Rule)
		}
	}
	for rule, t := range tallies {
		q, stands := raised[rule]
		if !stands && comment.Inconclusive(found, rule) {
			continue
		}
		lines := ""
		if stands && q.HasLine() {
			lines = q.Fingerprint
		}
		if defined := r.rules.Set.Find(rule); stands && defined != nil {
			t.Locked = defined.Locked
		}
		t.Changed = t.Changed || t.Lines != "" && t.Lines != lines && r.authorMayHaveChanged(rule, t)
		t.Head, t.Lines = r.pull.HeadSHA, lines
		tallies[rule] = t
	}
	r.stored.TalliedRules = r.rules.Set.Digest
}

// tallyShown counts what the comment shows. A question to rehearse waits for no answer, so it does not count as asked.
func (r *run) tallyShown(raised map[string]walkthrough.Question) {
	state := &r.stored.State
	for _, e := range state.Entries {
		t := r.stored.Tallies[e.Rule]
		q, stands := raised[e.Rule]
		if _, known := r.thread.state.Find(e.Rule); !known && stands && !q.OnRequest && !t.Asked {
			r.result.Asked = append(r.result.Asked, q)
		}
		_, answered := state.AnswerOf(e)
		_, dismissed := r.stored.Dismissals[e.Rule]
		t.Asked = t.Asked || stands && !q.OnRequest || dismissed || answered || e.Ticked
		// A change of the lines clears the mark, but not the fact.
		moved := t.Changed || t.Lines != "" && t.Lines != e.Fingerprint
		t.Ticked, t.Answered = e.Ticked || t.Ticked && moved, answered || t.Answered && moved
		t.Places = q.Places
		r.stored.Tallies[e.Rule] = t
	}
}

// authorMayHaveChanged is false if a question differs only by the rules or a dismissal.
func (r *run) authorMayHaveChanged(rule string, t Tally) bool {
	_, dismissed := r.stored.Dismissals[rule]
	// Without a comment there are no links by which to tell a rewritten rule from rewritten lines.
	byRules := r.rewritten[rule] || !t.Asked && r.stored.TalliedRules != r.rules.Set.Digest
	return t.Head != r.pull.HeadSHA && !dismissed && !byRules && r.inForce(rule)
}

// countWrong replaces a person's remark that a question is bad. nil takes it back.
func (r *run) countWrong(rule, by string, remark *outcome.Remark) {
	t := r.stored.Tallies[rule]
	t.Wrong = slices.DeleteFunc(slices.Clone(t.Wrong), func(earlier outcome.Remark) bool { return strings.EqualFold(earlier.By, by) })
	if remark != nil {
		t.Wrong = append(t.Wrong, *remark)
	}
	r.stored.Tallies[rule] = t
}

// Outcome says what has become of a pull request's questions so far.
func (m StoredState) Outcome(pull github.Pull) outcome.Pull {
	o := outcome.Pull{URL: pull.HTMLURL, Author: pull.Author, Merged: pull.Merged, Commented: m.Commented || m.Comment != 0, Off: m.isOff()}
	ids := slices.AppendSeq(slices.Collect(maps.Keys(m.Tallies)), maps.Keys(m.Dismissals))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		t := m.Tallies[id]
		rule := outcome.Rule{ID: id, Locked: t.Locked, Asked: t.Asked, Observed: t.Observed, Answered: t.Answered, Ticked: t.Ticked, Changed: t.Changed, Wrong: t.Wrong}
		d, dismissed := m.Dismissals[id]
		switch remark := (outcome.Remark{By: d.By, Reason: d.Reason}); {
		case dismissed && !d.Wrong:
			rule.Dismissed = &remark
		case dismissed && len(rule.Wrong) == 0: // it was read from the comment
			rule.Wrong = []outcome.Remark{remark}
		}
		if rule.Asked || rule.Observed || dismissed || len(rule.Wrong) > 0 {
			o.Rules = append(o.Rules, rule)
		}
		o.Commented = o.Commented || t.Asked
	}
	return o
}
