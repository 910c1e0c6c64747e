package prwalkthrough_test

import (
	"strings"
	"testing"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/tools/example"
)

func builtIn(t testing.TB) *rules.Set {
	t.Helper()
	layer, problems := rules.ParseBuiltIn(prwalkthrough.Rules())
	set, more := rules.Combine(layer)
	if problems = append(problems, more...); len(problems) > 0 {
		t.Fatal(problems)
	}
	return set
}

// TestCatalogue runs each built-in rule alone on its examples and near misses, and again without each of its conditions.
// With -v it shows the questions.
func TestCatalogue(t *testing.T) {
	set := builtIn(t)
	archives, err := rules.ReadSamples(prwalkthrough.Rules(), "")
	if err != nil {
		t.Fatal(err)
	}
	suite, problems := example.NewSuite(set, archives)
	for _, problem := range problems {
		t.Error(problem)
	}
	for _, rule := range set.Rules {
		t.Run(rule.ID, func(t *testing.T) {
			t.Parallel()
			reports, err := suite.Test(t.Context(), set, []*rules.Rule{rule}, true)
			if err != nil {
				t.Fatal(err)
			}
			seen := map[bool]bool{}
			for _, result := range reports[0].Results {
				seen[result.NearMiss] = true
				if !result.Passed() {
					t.Errorf("%s:%d: %s; `pr-walkthrough rules test --builtin . %s` says why", result.File, result.Line, result.Failure, rule.ID)
				} else if !result.NearMiss {
					checkWording(t, *result.Question)
				}
			}
			if untested := reports[0].Untested; len(untested) > 0 {
				t.Errorf("%d conditions can go with every sample still passing; `pr-walkthrough rules test --builtin . --conditions %s` names them", len(untested), rule.ID)
			}
			if !seen[true] || !seen[false] {
				t.Error("a rule needs an example and a near miss")
			}
		})
	}
}

func checkWording(t *testing.T, q walkthrough.Question) {
	t.Helper()
	t.Log(q.Text, "|", q.Fact)
	if !strings.HasSuffix(q.Text, "?") || q.Fact == "" || q.Answer == "" || q.FollowUp == "" {
		t.Errorf("want a question, a fact, an answer and a follow-up; got %+v", q)
	}
	for _, text := range []string{q.Text, q.Fact, q.Answer, q.FollowUp, q.Trigger} {
		for i, prose := range strings.Split("."+text, "`") {
			if i%2 == 0 && (prose == "" || strings.Contains(prose, "  ") || strings.Contains(prose, " ?") || strings.Contains(prose, "${") ||
				i == 0 && strings.HasPrefix(prose, ". ")) {
				t.Errorf("an empty capture leaves a hole in %q", text)
			}
		}
	}
}
