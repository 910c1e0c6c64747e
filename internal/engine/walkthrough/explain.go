package walkthrough

import (
	"context"
	"slices"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
)

// Explanation says why a rule did or did not ask its question. Text in it comes from the change as it is.
type Explanation struct {
	// Outcome is a sentence on what became of the rule.
	Outcome string `json:"outcome"`
	// Question is set if the rule fired, even if the question was not shown.
	Question *Question `json:"question,omitempty"`
	// Cases has a trace for each alternative of the rule.
	Cases []match.Trace `json:"cases"`
}

// Explain traces a rule, in force or not, on a change.
func Explain(ctx context.Context, input Input, rule *rules.Rule) (Explanation, error) {
	r, err := newRun(ctx, input)
	if err != nil {
		return Explanation{}, err
	}
	w, err := r.walkthrough(ctx)
	if err != nil {
		return Explanation{}, err
	}
	query := ruleQuery(rule, rule.Cases())
	results, err := r.subject.Search(ctx, []match.Query{query})
	if err != nil {
		return Explanation{}, err
	}
	traces, err := r.subject.Explain(ctx, query)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{Outcome: "It does not fire on this change.", Cases: traces}
	for _, trace := range e.Cases {
		for i := range trace.Places {
			place := &trace.Places[i]
			place.Code = excerptLine(maskOfPath(place.Path), place.Code)
		}
	}
	result := results[0]
	switch {
	case len(result.Hits) > 0:
		q := r.ask(rule, result)
		e.Question, e.Outcome = &q, r.fate(rule, &w)
	case result.Unchecked:
		e.Outcome = "It could not be checked: it needs more of the repository than is at hand."
	case !slices.Contains(r.input.Rules.Rules, rule):
		e.Outcome = "It is switched off, and would not fire on this change."
	}
	return e, nil
}

// fate says what became of the question of a rule that fires.
func (r *run) fate(rule *rules.Rule, w *Walkthrough) string {
	switch {
	case !slices.Contains(r.input.Rules.Rules, rule):
		return "It would fire, but is switched off."
	case slices.ContainsFunc(w.Observed, func(q Question) bool { return q.Rule == rule.ID }):
		return "It fires, but its mode keeps it silent."
	}
	isIt := func(q Question) bool { return q.Rule == rule.ID }
	switch {
	case slices.ContainsFunc(w.Questions, isIt):
		return "It fires, and its question is asked."
	case slices.ContainsFunc(w.Cut, isIt):
		return "It fires, but better questions fill the budget (`max_questions`)."
	}
	for _, q := range slices.Concat(w.Questions, w.Cut) {
		if slices.ContainsFunc(q.Merged, isIt) {
			return "It fires, and is merged into the question of `" + q.Rule + "` on the same line."
		}
	}
	return "It fires, but a more specific question replaces it."
}
