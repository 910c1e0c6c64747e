package walkthrough

import (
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

// Explain traces a rule, in force or not, on the change. whole is as for Finish.
func (d *Draft) Explain(rule *rules.Rule, whole map[string]string) Explanation {
	query := ruleQuery(rule, rule.Cases())
	e := Explanation{Outcome: "It does not fire on this change.", Cases: d.subject.Explain(query, whole)}
	for _, trace := range e.Cases {
		for i := range trace.Places {
			trace.Places[i].Code = excerptLine(trace.Places[i].Code)
		}
	}
	result := d.subject.Search([]match.Query{query}).Results(whole)[0]
	if len(result.Hits) > 0 {
		q := ruleQuestion(rule, result)
		e.Question, e.Outcome = &q, d.fate(rule, whole)
	} else if !slices.Contains(d.input.Rules.Rules, rule) {
		e.Outcome = "It is switched off, and would not fire on this change."
	}
	return e
}

// fate says what became of the question of a rule that fires.
func (d *Draft) fate(rule *rules.Rule, whole map[string]string) string {
	switch {
	case !slices.Contains(d.rules, rule):
		return "It would fire, but is switched off."
	case !d.speaks(rule.Mode):
		return "It fires, but its mode keeps it silent."
	}
	w := d.Finish(whole)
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
