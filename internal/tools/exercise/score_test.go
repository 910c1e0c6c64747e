package exercise_test

import (
	"testing"

	"pr-walkthrough/internal/tools/compare"
	"pr-walkthrough/internal/tools/exercise"
	"pr-walkthrough/internal/tools/ticket"
)

func TestScore(t *testing.T) {
	analysis := &compare.Comparison{
		Candidates: []compare.Candidate{
			{Name: "B", Rank: 1}, {Name: "C", Rank: 1},
			{Name: "A", Rank: 3, Suspected: &compare.Suspicion{Reason: compare.Reason{Failure: "concurrency"}, Trigger: "Two deliveries arrive."}},
		},
		Gaps: []compare.Gap{
			{Gap: ticket.Gap{Question: "Which key makes two deliveries the same?", Failure: "duplicates"}},
			{Gap: ticket.Gap{Question: "Which one wins?", Failure: "concurrency"}},
		},
	}
	good := [4]string{
		"C, B, A: the last looks before it writes", "A races when deliveries overlap",
		"what makes a duplicate, which key, and whether they overlap or race", "The event id is the key of a duplicate. Test: send both concurrently, one wins.",
	}
	for answers, want := range map[[4]string][4]int{
		good: {15, 25, 20, 40},
		{"c a b", "", "", "Duplicates share a key."}:                   {8, 0, 0, 15},
		{"A B C", "it is messy", "more detail", "write a better test"}: {0, 0, 0, 0},
	} {
		var got [4]int
		for i, mark := range exercise.Score(answers, analysis) {
			got[i] = mark.Points
		}
		if got != want {
			t.Errorf("%q: got %v, want %v", answers, got, want)
		}
	}
}
