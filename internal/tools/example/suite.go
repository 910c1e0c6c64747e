package example

import (
	"context"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/rules"
)

// Suite holds the trials of archives, by the id of their rule.
type Suite map[string][]Trial

// RuleOf gives the id of the rule that an archive or a rules file is named after.
func RuleOf(file rules.Source) string {
	return strings.ToLower(strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path)))
}

// NewSuite reads archives. Each must be named after a rule of the set, or after a file of its facts.
func NewSuite(set *rules.Set, archives []rules.Source) (Suite, []rules.Problem) {
	suite := Suite{}
	var problems []rules.Problem
	for _, archive := range archives {
		id := RuleOf(archive)
		trials, found := ParseArchive(archive)
		suite[id], problems = append(suite[id], trials...), append(problems, found...)
		if set.Find(id) == nil && !slices.ContainsFunc(set.Facts, func(e *rules.Extractor) bool { return RuleOf(rules.Source{Path: e.Origin.File}) == id }) {
			message := fmt.Sprintf("a file of samples is named after its rule or its file of facts, and there is no valid one called %q", id)
			problems = append(problems, rules.Problem{File: archive.Name, Line: 1, Column: 1, Message: message})
		}
	}
	return suite, problems
}

// Report is how one rule did.
type Report struct {
	Rule    *rules.Rule
	Results []Result
	// Untested lists the exclusions that no trial needs, if these were looked for.
	Untested []rules.Exclusion
}

// Failures lists the results that did not pass.
func (r *Report) Failures() []Result {
	return slices.DeleteFunc(slices.Clone(r.Results), func(result Result) bool { return result.Passed() })
}

// Test runs some rules of a set on their trials. With exclusions, it also tries each rule that passes without each of these.
func (s Suite) Test(ctx context.Context, set *rules.Set, list []*rules.Rule, exclusions bool) ([]Report, error) {
	reports := make([]Report, len(list))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, rule := range list {
		group.Go(func() (err error) {
			report, trials := &reports[i], slices.Concat(Written(rule), s[rule.ID])
			report.Rule = rule
			if set.Find(rule.ID) == nil {
				report.Results, err = runFacts(ctx, set, trials)
				return err
			}
			report.Results, err = Run(ctx, set, rule, trials)
			if err == nil && exclusions && len(report.Failures()) == 0 {
				report.Untested, err = untested(ctx, set, rule, trials)
			}
			return err
		})
	}
	return reports, group.Wait()
}

// untested lists the exclusions of a rule that can be deleted with every trial still passing.
func untested(ctx context.Context, set *rules.Set, rule *rules.Rule, trials []Trial) ([]rules.Exclusion, error) {
	// Near misses come first, since it is nearly always one of them that fails.
	slices.SortStableFunc(trials, func(a, b Trial) int { return rank(a) - rank(b) })
	var list []rules.Exclusion
	for _, exclusion := range set.Exclusions(rule) {
		wider := exclusion.Without()
		if wider == nil {
			continue
		}
		alone := set.Only(wider)
		needed := slices.ContainsFunc(trials, func(t Trial) bool {
			result, err := t.run(ctx, alone)
			return err != nil || !result.Passed()
		})
		if !needed {
			list = append(list, exclusion)
		}
	}
	return list, ctx.Err()
}

func rank(t Trial) int {
	if t.NearMiss {
		return 0
	}
	return 1
}
