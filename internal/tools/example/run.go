package example

import (
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

// Result is what a rule made of one of its examples or near misses.
type Result struct {
	Example  rules.Example
	NearMiss bool
	// Question is nil if the rule did not fire.
	Question *walkthrough.Question
	// Sample is the change that it fired on, or else the first that was tried.
	Sample Sample
	// Explanation is set for a failure.
	Explanation walkthrough.Explanation
}

// Passed reports whether the rule fired on an example, or kept quiet on a near miss.
func (r *Result) Passed() bool { return (r.Question == nil) == r.NearMiss }

// Run tries a rule alone on its examples and near misses, whatever mode it has and wherever it is switched off.
func Run(rule *rules.Rule) []Result {
	alone := *rule
	alone.Mode, alone.Enabled, alone.OffUnder = rules.ModeComment, nil, nil
	set := &rules.Set{MaxQuestions: 1, Threshold: rules.ThresholdAny, Rules: []*rules.Rule{&alone}}
	prepare := func(s Sample) *walkthrough.Draft {
		return walkthrough.Prepare(walkthrough.Input{Change: s.Change, Rules: set})
	}
	var results []Result
	for i, e := range slices.Concat(rule.Examples, rule.NearMisses) {
		result := Result{Example: e, NearMiss: i >= len(rule.Examples)}
		samples := Samples(rule, e)
		result.Sample = samples[0]
		for _, sample := range samples {
			if questions := prepare(sample).Finish(sample.Whole).Questions; len(questions) > 0 {
				result.Question, result.Sample = &questions[0], sample
				break
			}
		}
		if !result.Passed() {
			result.Explanation = prepare(result.Sample).Explain(&alone, result.Sample.Whole)
		}
		results = append(results, result)
	}
	return results
}
