package drill_test

import (
	"os"
	"testing"

	"pr-walkthrough/internal/tools/drill"
)

func TestWorksheetOfTheFirstReleaseOpensWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/first-release.md")
	if err != nil {
		t.Fatal(err)
	}
	answers, err := drill.ParseAnswers(string(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, field := range []drill.Field{drill.Change, drill.Rejected, drill.Risk, drill.Control, drill.Test, drill.Watch, drill.FollowUp} {
		if want := "My answer on " + string(field) + ".\n\nIt has a second paragraph."; answers[field] != want {
			t.Errorf("%s is %q", field, answers[field])
		}
	}
}
