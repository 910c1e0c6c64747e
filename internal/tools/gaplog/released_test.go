package gaplog_test

import (
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/tools/gaplog"
)

func TestLogOfTheFirstReleaseOpensWhole(t *testing.T) {
	text, err := gaplog.Read("testdata/first-release.md")
	if err != nil {
		t.Fatal(err)
	}
	want := []gaplog.Entry{
		{Date: "2026-03-02", Ticket: "PAY-1", Decision: "Which key | which window", Guess: "the order's id", Cost: "3 refunds, größer", Fix: "use `event_id`"},
		{Date: "2026-03-09", Decision: "Who may export"},
		{Date: "2027-01-04", Decision: "A new one"},
	}
	longer, err := gaplog.Append(text, want[2])
	if err != nil || !strings.HasPrefix(longer, text) {
		t.Fatalf("%v: the log became\n%s", err, longer)
	}
	got, warnings, err := gaplog.Parse(longer)
	if err != nil || len(warnings) > 0 || !slices.Equal(got, want) {
		t.Errorf("%v, %q: %+v", err, warnings, got)
	}
}
