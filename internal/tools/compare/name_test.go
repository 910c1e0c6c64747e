package compare_test

import (
	"slices"
	"testing"

	"pr-walkthrough/internal/tools/compare"
	"pr-walkthrough/internal/tools/exercise"
)

func TestANameOfTheTicketCountsAgainstTheOnlyOneWithoutIt(t *testing.T) {
	solution := func(name, value string) exercise.Solution {
		return exercise.Solution{Name: name, Files: []exercise.File{{Path: "hold.py", Text: "def hold(plan):\n    return " + value + "\n"}}}
	}
	rivals := examine(t, builtIn(), solution("a", "14"), solution("b", "plan.grace_days"), solution("c", "plan.getGraceDays()"))
	for ticket, want := range map[string][]int{
		"A plan has its `GraceDays`.": {1, 1, 3},
		"Add `hold(grace_days)`.":     {1, 1, 1},
		"A plan has its `TrialDays`.": {1, 1, 1},
	} {
		var ranks []int
		c := compare.Compare(rivals, ticket, builtIn())
		for _, candidate := range c.Candidates {
			ranks = append(ranks, candidate.Rank)
		}
		if !slices.Equal(ranks, want) || want[2] == 3 && c.Candidates[2].Name != "a" {
			t.Errorf("%s: got %+v", ticket, c.Candidates)
		}
	}
}
