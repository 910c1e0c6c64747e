package match

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
)

// verdict is the outcome of a candidate's conditions.
type verdict struct {
	holds bool
	// unsure is set when lines outside the hunks could change the outcome.
	unsure bool
	// pending is set when the outcome waits for a condition on other files.
	pending bool
	// unchecked is set when it does not hold because the rest of the repository is not at hand.
	unchecked bool
	bindings  bindings
}

// trial is one test of the conditions around a candidate.
type trial struct {
	// ctx is nil for a local trial, which reads nothing.
	ctx       context.Context
	subject   *Subject
	candidate *candidate
	work      *meter
	// local keeps the trial to the candidate's own file, so that it can run beside others.
	local bool
	// note, if not nil, is told of each condition. Those of unless are numbered on from those of with.
	note func(step int, found []finding, held bool)
	// retries counts the lines that were tried after a condition's first.
	retries int
	// changedFilesOnly takes the rest of the repository to be in favour of the candidate.
	changedFilesOnly bool
	// unchecked is set once a look-up has had no answer, and refuted once an unless has made that needless.
	unchecked, refuted bool
}

func (t *trial) run() verdict {
	// A look-up may read the whole repository, so all that the changed files can decide goes first.
	looksFar := func(c rules.Condition) bool { return c.Elsewhere.ReadsRepository() }
	if plan := t.candidate.plan; t.note == nil && !t.local && (slices.ContainsFunc(plan.with, looksFar) || slices.ContainsFunc(plan.Unless, looksFar)) {
		first := *t
		first.changedFilesOnly = true
		if outcome := first.with(0, t.candidate.bindings); !outcome.holds {
			return outcome
		}
	}
	outcome := t.with(0, t.candidate.bindings)
	if t.unchecked && (outcome.holds || !t.refuted) {
		return verdict{unchecked: true}
	}
	return outcome
}

func (t *trial) look(condition *rules.Condition, b bindings, tries int) ([]finding, bool) {
	if condition.Elsewhere != nil {
		return t.lookElsewhere(condition, b), true
	}
	return t.subject.look(t.candidate, condition, b, tries, t.work)
}

func (t *trial) waitsFor(condition *rules.Condition) bool {
	return t.local && (condition.Elsewhere != nil || spansFiles(t.candidate.where(condition)))
}

// with tests the conditions from the i-th on. Where later ones depend on the line found, a few lines are tried.
func (t *trial) with(i int, b bindings) verdict {
	if i == len(t.candidate.plan.with) {
		return t.unless(b)
	}
	condition := &t.candidate.plan.with[i]
	if t.changedFilesOnly && condition.Elsewhere.ReadsRepository() {
		return t.with(i+1, b)
	}
	if t.waitsFor(condition) {
		return verdict{pending: true}
	}
	tries := 1
	if condition.As != "" || condition.Match != nil && hasCapture(condition.Match) {
		tries = maxTries
	}
	found, seen := t.look(condition, b, tries)
	held := len(found) >= cmp.Or(condition.Count, 1)
	if t.note != nil {
		t.note(i, found, held)
	}
	unsure := !seen && !held
	for j := 0; held && j < min(len(found), tries) && (j == 0 || t.retries < maxTries*maxTries); j++ {
		t.retries += min(j, 1)
		next := slices.Concat(b, found[j].captures)
		if condition.As != "" && found[j].place.side != nil {
			next = append(next, binding{name: condition.As, line: found[j].place})
		}
		outcome := t.with(i+1, next)
		if outcome.holds || outcome.pending {
			return outcome
		}
		unsure = unsure || outcome.unsure
	}
	return verdict{unsure: unsure}
}

func (t *trial) unless(b bindings) verdict {
	outcome := verdict{holds: true, bindings: b}
	for i := range t.candidate.plan.Unless {
		condition := &t.candidate.plan.Unless[i]
		if file := t.candidate.file; condition.For != nil && (file == nil || !condition.For.Match(file.Path)) {
			continue
		}
		if t.waitsFor(condition) {
			outcome.holds, outcome.pending = false, true
			continue
		}
		found, seen := t.look(condition, b, 1)
		absent := len(found) < cmp.Or(condition.Count, 1)
		if t.note != nil {
			t.note(len(t.candidate.plan.with)+i, found, absent)
		}
		if !absent {
			t.refuted = true
			return verdict{}
		}
		outcome.unsure = outcome.unsure || !seen
	}
	return outcome
}

func hasCapture(p *rules.Pattern) bool {
	return strings.Contains(p.String(), "(?P<") || strings.Contains(p.String(), "(?<")
}
