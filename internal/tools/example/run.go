package example

import (
	"context"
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
func Run(ctx context.Context, rule *rules.Rule) ([]Result, error) {
	alone := *rule
	alone.Mode, alone.Enabled, alone.OffUnder = rules.ModeComment, nil, nil
	set := &rules.Set{MaxQuestions: 1, Threshold: rules.ThresholdAny, Rules: []*rules.Rule{&alone}}
	var results []Result
	for i, e := range slices.Concat(rule.Examples, rule.NearMisses) {
		result := Result{Example: e, NearMiss: i >= len(rule.Examples)}
		samples := Samples(rule, e)
		result.Sample = samples[0]
		for _, sample := range samples {
			w, err := walkthrough.Run(ctx, sample.Input(set))
			if err != nil {
				return nil, err
			}
			if len(w.Questions) > 0 {
				result.Question, result.Sample = &w.Questions[0], sample
				break
			}
		}
		if !result.Passed() {
			var err error
			if result.Explanation, err = walkthrough.Explain(ctx, result.Sample.Input(set), &alone); err != nil {
				return nil, err
			}
		}
		results = append(results, result)
	}
	return results, nil
}
