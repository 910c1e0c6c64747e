package example

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

// Trial is an example or a near miss, and what a rule must make of it.
type Trial struct {
	// File and Line say where it was written.
	File     string
	Line     int
	Note     string
	NearMiss bool
	// Samples holds the changes that it may stand for. The rule fires on the trial if it does on one of them.
	Samples []Sample

	// lines holds where each line of the sample stands in its archive. It is nil for an example in a rules file.
	lines  map[place]int
	marked map[place]bool
	// asks holds texts that the question must contain.
	asks []string
	// shows holds the changes that a sample of facts must give.
	shows []string
}

// place is a line of a sample.
type place struct {
	path string
	side walkthrough.Side
	line int
}

// Written lists the trials that stand in the rule itself, under examples and near_misses.
func Written(rule *rules.Rule) []Trial {
	var trials []Trial
	for i, e := range slices.Concat(rule.Examples, rule.NearMisses) {
		trials = append(trials, Trial{File: rule.Origin.File, Line: e.Line, NearMiss: i >= len(rule.Examples), Samples: Samples(rule, e)})
	}
	return trials
}

// Result is what a rule made of a trial.
type Result struct {
	Trial
	// Question is nil if the rule did not fire.
	Question *walkthrough.Question
	// Sample is the change that it fired on, or else the first that was tried.
	Sample Sample
	// Shown holds the changes that a sample of facts gave.
	Shown []string
	// Failure says what went wrong. It is empty if the trial passed.
	Failure string
	// Explanation is set where the rule fired and should not have, or the other way round.
	Explanation walkthrough.Explanation
}

// Passed reports whether the rule did what the trial expects.
func (r *Result) Passed() bool { return r.Failure == "" }

// Run tries a rule of a set alone on each trial, whatever mode it has and wherever it is switched off.
func Run(ctx context.Context, set *rules.Set, rule *rules.Rule, trials []Trial) ([]Result, error) {
	alone := set.Only(rule)
	results := make([]Result, len(trials))
	for i, trial := range trials {
		result, err := trial.run(ctx, alone)
		if err == nil && (result.Question == nil) != trial.NearMiss {
			result.Explanation, err = walkthrough.Explain(ctx, result.Sample.Input(alone), alone.Rules[0])
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", trial.File, trial.Line, err)
		}
		results[i] = result
	}
	return results, nil
}

func (t Trial) run(ctx context.Context, alone *rules.Set) (Result, error) {
	result := Result{Trial: t, Sample: t.Samples[0]}
	var unread []walkthrough.Unread
	for _, sample := range t.Samples {
		w, err := walkthrough.Run(ctx, sample.Input(alone))
		if err != nil {
			return result, err
		}
		unread = append(unread, w.Unread...)
		if len(w.Questions) > 0 {
			result.Question, result.Sample = &w.Questions[0], sample
			break
		}
	}
	switch q := result.Question; {
	case q == nil && len(unread) > 0:
		result.Failure = fmt.Sprintf("%s was not read: %s", unread[0].Path, unread[0].Reason)
	case q == nil && !t.NearMiss:
		result.Failure = "did not fire on this example, read as " + result.Sample.Change.Files[0].Path
	case q != nil && t.NearMiss:
		result.Failure = "fired on this near miss, at " + t.name(q.Evidence[0])
	case q != nil && t.lines != nil:
		result.Failure = cmp.Or(t.checkLines(q), t.checkText(q))
	}
	return result, nil
}

func (t Trial) placeOf(e walkthrough.Evidence) place {
	for _, f := range t.Samples[0].Change.Files {
		if f.Status == change.Renamed && f.OldPath == e.Path {
			e.Path = f.Path
		}
	}
	return place{e.Path, cmp.Or(e.Side, walkthrough.New), e.Line}
}

// name says where evidence stands, as a line of the archive if there is one.
func (t Trial) name(e walkthrough.Evidence) string {
	if line := t.lines[t.placeOf(e)]; line > 0 {
		return fmt.Sprint("line ", line)
	}
	return strings.TrimSuffix(fmt.Sprint(e.Path, ":", e.Line), ":0")
}

// checkLines wants each piece of evidence to start on a marked line, and each marked line to be in the evidence or related.
// A sample that changes one line needs no mark.
func (t Trial) checkLines(q *walkthrough.Question) string {
	changed := 0
	for _, f := range t.Samples[0].Change.Files {
		changed += f.Additions + f.Deletions
	}
	for _, e := range q.Evidence {
		if e.Line > 0 && changed > 1 && !t.marked[t.placeOf(e)] {
			return fmt.Sprintf("asked at %s, which is not marked with %s", t.name(e), lineMark)
		}
	}
	missed := maps.Clone(t.marked)
	for _, e := range slices.Concat(q.Evidence, q.Related) {
		for at := t.placeOf(e); at.line <= max(e.Line, e.EndLine); at.line++ {
			delete(missed, at)
		}
	}
	var lines []int
	for at := range missed {
		lines = append(lines, t.lines[at])
	}
	if len(lines) > 0 {
		return fmt.Sprintf("did not point to line %d, which is marked", slices.Min(lines))
	}
	return ""
}

func (t Trial) checkText(q *walkthrough.Question) string {
	for _, want := range t.asks {
		if !strings.Contains(q.Text+"\n"+q.Fact, want) {
			return fmt.Sprintf("asked %q, which lacks %q", q.Text, want)
		}
	}
	return ""
}
