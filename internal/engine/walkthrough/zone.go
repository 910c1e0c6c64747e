package walkthrough

import (
	"cmp"
	"context"
	"slices"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
)

// at returns the mode that a path has of its own, if any, and its threshold. Where the input has no mode, no file's counts.
func (r *run) at(path string) (rules.Mode, rules.Threshold) {
	mode, threshold := r.input.Rules.At(path)
	if r.input.Mode == "" {
		mode = ""
	}
	return mode, cmp.Or(threshold, r.input.Rules.Threshold)
}

// settle gives a question the mode and the threshold of the path that it is about.
func (r *run) settle(q *Question, path string) {
	mode, threshold := r.at(path)
	q.mode, q.threshold = cmp.Or(q.mode, mode), threshold
	q.OnRequest = q.waitsForRequest()
}

// loudness is greater for a question that is heard sooner.
func (r *run) loudness(q *Question) int {
	switch {
	case !r.speaks(q.mode):
		return 0
	case q.OnRequest:
		return 1
	case !q.startsComment():
		return 2
	}
	return 3
}

// ask makes a rule's question. Where its hits lie in folders with different settings, it keeps those that are heard soonest.
func (r *run) ask(rule *rules.Rule, result match.Result) Question {
	if len(r.input.Rules.Zones)+len(rule.Local) > 0 {
		result = r.loudest(rule, result)
	}
	path := pathOf(result.Hits[0])
	rule, _ = rule.At(path)
	q := ruleQuestion(rule, result)
	r.settle(&q, path)
	return q
}

func (r *run) loudest(rule *rules.Rule, result match.Result) match.Result {
	at := func(path string) int {
		local, _ := rule.At(path)
		q := Question{BuiltIn: rule.Origin.BuiltIn, minor: local.Minor, mode: local.Mode, Evidence: []Evidence{{Line: result.Hits[0].Line}}}
		r.settle(&q, path)
		return r.loudness(&q)
	}
	var hits []match.Hit
	most := 0
	for _, hit := range result.Hits {
		loudness := at(pathOf(hit))
		if loudness > most {
			most, hits = loudness, nil
		}
		_, overrides := rule.At(pathOf(hit))
		for _, o := range overrides {
			hit.Case, hit.Weight = new(o.Reword(*hit.Case)), cmp.Or(o.Weight, hit.Weight)
		}
		if loudness == most {
			hits = append(hits, hit)
		}
	}
	result.Hits = hits
	result.Files = slices.DeleteFunc(slices.Clone(result.Files), func(f *match.File) bool { return at(f.Path) != most })
	return result
}

func pathOf(hit match.Hit) string {
	if hit.File == nil {
		return ""
	}
	return hit.File.Path
}

// unprompted reports whether something that is no question may start a comment from a path, and under which threshold.
func (r *run) unprompted(path string) (bool, rules.Threshold) {
	mode, threshold := r.at(path)
	return mode != rules.ModeRequest && r.speaks(mode), threshold
}

// withLocked takes the questions of locked rules from a run of their own, which none of the repository's settings reach.
func (r *run) withLocked(ctx context.Context, w *Walkthrough, questions []Question) ([]Question, error) {
	input := r.input
	input.Rules, input.Ticket = input.Rules.Locked, ""
	if input.Mode != "" {
		input.Mode = input.Rules.Mode
	}
	locked, err := newRun(ctx, input)
	if err != nil {
		return nil, err
	}
	results, err := locked.subject.Search(ctx, locked.queries)
	if err != nil {
		return nil, err
	}
	w.Unchecked = append(w.Unchecked, locked.unchecked(results)...)
	listed := map[string]bool{}
	for _, u := range w.Unread {
		listed[u.Path] = true
	}
	w.Unread = append(w.Unread, slices.DeleteFunc(locked.unread(), func(u Unread) bool { return listed[u.Path] })...)
	for _, q := range locked.questions(results, w.Covered) {
		if locked.speaks(q.mode) {
			q.mode = cmp.Or(q.mode, rules.ModeComment)
		} else {
			q.mode = rules.ModeObserve
		}
		questions = append(questions, q)
	}
	return questions, nil
}
