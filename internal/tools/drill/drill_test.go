package drill_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/tools/drill"
)

// files is a repository in memory. The command's tests use a real one.
type files map[string]string

func (f files) Paths() ([]string, error) { return slices.Collect(maps.Keys(f)), nil }

func (f files) Holds(text string) (bool, error) {
	return strings.Contains(strings.Join(slices.Collect(maps.Values(f)), "\n"), text), nil
}

func check(t *testing.T, answers drill.Answers) drill.Check {
	t.Helper()
	c, err := drill.CheckForm(answers, files{
		"app/pay.py": "", "tests/test_pay.py": "def test_overlap():", "src/test/PayTest.java": "", "pay.spec.ts": `it("sends one email")`,
	})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func unsaid(c drill.Check) (fields []drill.Field) {
	for _, p := range c.Points {
		if !p.Said {
			fields = append(fields, p.Field)
		}
	}
	return fields
}

func good() drill.Answers {
	return drill.Answers{
		drill.Change:   "Before, app/pay.py looked first. Now it claims the event.\n\n```sh\n# test\nmake\n```",
		drill.Rejected: "A lock in the process, as we run three replicas.",
		drill.Risk:     "Two overlapping deliveries could both send the email.\nControl: none so far.",
		drill.Control:  "> the unique key on `event_id`",
		drill.Test:     "tests/test_pay.py::test_overlap",
		drill.Watch:    "Emails for each paid order, on the billing dashboard.",
		drill.FollowUp: "The second insert waits, then does nothing.",
	}
}

func plan() drill.Plan {
	evidence := func(path string) []walkthrough.Evidence {
		return []walkthrough.Evidence{{Path: path, Line: 3, Excerpt: "```\n### Risk: x\npay()"}}
	}
	return drill.NewPlan(&walkthrough.Walkthrough{
		Questions: []walkthrough.Question{
			{Rule: "cart", Text: "Cart?", FollowUp: "Ten times the carts?", Evidence: evidence("web/cart.ts")},
			{Rule: "pay", Text: "Is it safe?", FollowUp: "A retry halfway?", Evidence: evidence("app/pay.py")},
		},
		Focus: &walkthrough.Focus{Group: walkthrough.Group{Name: "app", Paths: []string{"app/pay.py"}}},
	}, []change.File{{Path: "app/pay.py"}, {Path: "web/cart.ts"}})
}

func TestALargeChangeIsNarrowedToItsSlice(t *testing.T) {
	p := plan()
	if sheet := drill.Worksheet(&p, nil); p.FollowUp() != "A retry halfway?" || strings.Contains(sheet, "cart") || !strings.Contains(sheet, "narrowed") {
		t.Errorf("got\n%s", sheet)
	}
}

func TestAWorksheetGivesBackExactlyItsAnswers(t *testing.T) {
	p := plan()
	for _, want := range []drill.Answers{{}, good()} {
		for _, end := range []string{"\n", "\r\n"} {
			got, err := drill.ParseAnswers(strings.ReplaceAll(drill.Worksheet(&p, want), "\n", end))
			if err != nil || !maps.Equal(got, want) {
				t.Errorf("got %q, %v", got, err)
			}
		}
	}
}

func TestGoodAnswersPassInEachForm(t *testing.T) {
	prose := "It claims the event now. I rejected a lock in the process. Two deliveries could both send the email. " +
		"The unique key prevents that. test_overlap shows it. We will watch the emails for each order.\nFollow-up: the second insert waits."
	for _, text := range []string{drill.Description(good(), "Why?"), prose} {
		answers, _ := drill.ParseAnswers(text)
		if c := check(t, answers); len(unsaid(c))+len(c.Claims)+len(c.Missing) > 0 {
			t.Errorf("%q: got %+v", answers, c)
		}
	}
}

func TestShrugsAndPraiseAreNoAnswers(t *testing.T) {
	c := check(t, drill.Answers{
		drill.Change: "Stuff", drill.Rejected: "n/a", drill.Risk: "Nothing can go wrong here.", drill.Control: "The code is very safe.",
		drill.Test: "It is well tested.", drill.Watch: "I don't know",
	})
	if got := unsaid(c); len(got) != len(c.Points) {
		t.Errorf("only %v are missing", got)
	}
}

func TestAnswersInOrdinaryWords(t *testing.T) {
	for _, c := range []struct {
		field  drill.Field
		answer string
		want   drill.Verdict
	}{
		{drill.Watch, "We monitored it", drill.Missing},
		{drill.Watch, "How many parcels get a second label each morning. It should be zero.", drill.Said},
		{drill.Test, `"handles everything properly"`, drill.Missing},
		{drill.Test, "test_labels_are_printed_once covers it", drill.Missing},
		{drill.Test, "It scans the same parcel from two threads and counts one label.", drill.Said},
		{drill.Control, "Comprehensive validation and sensible defaults keep the platform dependable.", drill.Missing},
		{drill.Risk, "If the printer jams after we book the courier, the parcel leaves with no label.", drill.Said},
		{drill.Rejected, "Polling", drill.Unsure},
	} {
		for _, p := range check(t, drill.Answers{c.field: c.answer}).Points {
			if p.Field == c.field && p.Verdict != c.want {
				t.Errorf("%q is %s, want %s", c.answer, p.Verdict, c.want)
			}
		}
	}
}

func TestProseThatCannotBeSortedFailsNothing(t *testing.T) {
	answers, _ := drill.ParseAnswers("The courier resends a scan when we answer slowly. Each scan is now stored under its barcode, and a copy bounces off. " +
		"We replay a scan from two threads and count one label. A rise in reprints would tell us.")
	if got := unsaid(check(t, answers)); len(got) > 0 {
		t.Errorf("%v are missing", got)
	}
}

func TestADrillStartsFromTheLargestEditAndShowsIt(t *testing.T) {
	c, err := change.ParseDiff(strings.NewReader("--- /dev/null\n+++ b/jobs/tick.py\n@@ -0,0 +1 @@\n+tick()\n" +
		"--- /dev/null\n+++ b/billing/plan.py\n@@ -0,0 +1,4 @@\n+import os\n+def bill(shop):\n+    password = \"hunter2-hunter2\"\n+    shop.charge()\n"))
	if err != nil {
		t.Fatal(err)
	}
	p := drill.NewPlan(&walkthrough.Walkthrough{
		Questions: []walkthrough.Question{{Text: "The job?", FollowUp: "Twice?", Evidence: []walkthrough.Evidence{{Path: "jobs/tick.py"}}}},
		Changes:   []walkthrough.Change{{Kind: "job", Name: "tick", Path: "jobs/tick.py", Line: 1}},
	}, c.Files)
	for _, round := range p.Rounds {
		if e := round.Evidence[0]; e.Path != "billing/plan.py" || e.Line != 2 || !strings.Contains(e.Excerpt, "shop.charge()") || strings.Contains(e.Excerpt, "hunter2") {
			t.Errorf("%s shows %+v", round.Title, e)
		}
	}
	if p.FollowUp() == "Twice?" {
		t.Error("the follow-up is about another file")
	}
}

func TestClaims(t *testing.T) {
	for text, want := range map[string]int{
		"It is safe, faster and well tested.":           3,
		"It is faster: 40 ms, down from 300.":           0,
		"It is faster. We have 3 replicas.":             1,
		"It is safe, as test_overlap shows.":            0,
		"It is safe, as test_imaginary shows.":          1,
		"The old code was not safe, so it fails fast.":  0,
		"1. It is safe.":                                1,
		"This is safe, e.g. under load and/or retries.": 1,
	} {
		if got := check(t, drill.Answers{drill.Control: text}).Claims; len(got) != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestMissingNames(t *testing.T) {
	for text, want := range map[string]string{
		"`./app/pay.py:12`, pay.py, PayTest and test_pay.":           "",
		`The test "sends one email".`:                                "",
		"Node.js calls res.json() at https://example.com/gone.html.": "",
		"lib/pay.py and tests/test_pay.py::test_gone":                "lib/pay.py test_gone",
		"TestRefund, or RefundTest (see refund_spec.rb).":            "refund_spec.rb TestRefund RefundTest",
		"`refunds twice` covers it":                                  "refunds twice",
	} {
		var got []string
		for _, n := range check(t, drill.Answers{drill.Test: text}).Missing {
			got = append(got, n.Text)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func FuzzParseAnswers(f *testing.F) {
	p := plan()
	f.Add(drill.Worksheet(&p, good()))
	f.Add("Risk: it could fail.\n# Test\n`a b c d`")
	f.Fuzz(func(t *testing.T, text string) {
		answers, err := drill.ParseAnswers("### What to watch: x?\nour own words\n" + text)
		if err != nil {
			return
		}
		_, _ = drill.CheckForm(answers, files{})
		if !strings.Contains(drill.Description(answers, ""), "our own words") {
			t.Errorf("an answer was lost: %q", answers)
		}
	})
}
