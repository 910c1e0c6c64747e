package worker

import (
	"slices"

	"pr-walkthrough/internal/engine/walkthrough"
)

// Tally is what became of one rule's question on one pull request.
type Tally struct {
	// Asked means that a comment showed it. Observed means that it was raised while its mode kept it silent.
	Asked    bool `json:"asked,omitempty"`
	Observed bool `json:"observed,omitempty"`
	Ticked   bool `json:"ticked,omitempty"`
	// Changed means that a later push changed the lines that raised it, or settled it.
	Changed bool `json:"changed,omitempty"`
	// Head and Lines are the commit and the fingerprint when it was last raised. Lines is empty for a question about files.
	Head  string `json:"head,omitempty"`
	Lines string `json:"lines,omitempty"`
}

// tally keeps the counts that stats reports.
func (r *run) tally(p plan) {
	tallies := r.stored.Tallies
	for _, e := range r.thread.state.Entries {
		t := tallies[e.Rule]
		t.Asked = true
		t.Ticked = e.Ticked || t.Ticked && t.Changed // a change clears the box, but not the fact
		tallies[e.Rule] = t
	}
	if !p.judged || !r.result.Consistent {
		return
	}
	found := &p.page.Walkthrough
	for _, q := range found.Observed {
		t := tallies[q.Rule]
		t.Observed = true
		tallies[q.Rule] = t
		r.result.Observed = append(r.result.Observed, q.Rule)
	}
	for _, q := range found.Questions {
		if t := tallies[q.Rule]; p.silence == "" && !t.Asked {
			t.Asked = true
			tallies[q.Rule] = t
			r.result.Asked = append(r.result.Asked, q)
		}
	}
	raised := map[string]walkthrough.Question{}
	for _, q := range slices.Concat(found.Questions, found.Cut, found.Observed) {
		for _, one := range append([]walkthrough.Question{q}, q.Merged...) {
			raised[one.Rule] = one
		}
	}
	for rule, t := range tallies {
		lines := ""
		if q, stands := raised[rule]; stands && q.HasLine() {
			lines = q.Fingerprint
		}
		// Without a push, only the rules or a dismissal can have made the difference.
		_, dismissed := r.stored.Dismissals[rule]
		t.Changed = t.Changed || t.Lines != "" && t.Lines != lines && t.Head != r.pull.HeadSHA && !dismissed && !r.switchedOff(rule)
		t.Head, t.Lines = r.pull.HeadSHA, lines
		tallies[rule] = t
	}
}

func (r *run) switchedOff(id string) bool {
	return slices.Contains(r.rules.Set.Off, r.rules.Set.Find(id))
}
