package comment_test

import (
	"fmt"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/comment"
)

const pullURL = "https://github.example/acme/shop/pull/58"

func head(n int) string { return strings.Repeat(fmt.Sprintf("%xf2a9c1d", n%16), 5) }

// question is a plain line question, raised by the lines that fingerprint stands for.
func question(rule, fingerprint string) walkthrough.Question {
	return walkthrough.Question{
		Rule: rule, Fingerprint: fingerprint, Text: "What of " + rule + "?", FileCount: 1,
		Evidence: []walkthrough.Evidence{{Path: "pay.go", Side: walkthrough.New, Line: 3, EndLine: 3, Excerpt: "charge()"}},
	}
}

func push(n int, questions ...walkthrough.Question) comment.Page {
	return comment.Page{Head: head(n), PullURL: pullURL, Walkthrough: walkthrough.Walkthrough{Questions: questions}}
}

// update does what the App does with the comment's last body, and checks that doing it again would write nothing.
func update(tb testing.TB, body string, page comment.Page) string {
	tb.Helper()
	next, _ := comment.Render(page, read(tb, body))
	if again, _ := comment.Render(page, read(tb, next)); again != next {
		tb.Fatalf("the same page gives another body:\n%s\nthen:\n%s", next, again)
	}
	return next
}

func read(tb testing.TB, body string) comment.State {
	tb.Helper()
	state, err := comment.Read(body)
	if err != nil {
		tb.Fatal(err)
	}
	return state
}

func tick(body string, number int) string {
	return strings.Replace(body, fmt.Sprintf("- [ ] **%d.", number), fmt.Sprintf("- [x] **%d.", number), 1)
}

// expect checks that a body holds each text, and none of those that start with "!".
func expect(tb testing.TB, body string, texts ...string) {
	tb.Helper()
	for _, text := range texts {
		if unwanted, negated := strings.CutPrefix(text, "!"); strings.Contains(body, unwanted) == negated {
			tb.Errorf("expected %q of:\n%s", text, body)
		}
	}
}

// refundPage is an ordinary pull request.
func refundPage() comment.Page {
	const handler, test = "app/webhooks/refunds.py", "tests/test_refunds.py"
	lines := func(path string, from, to int, excerpt string) []walkthrough.Evidence {
		return []walkthrough.Evidence{{Path: path, Side: walkthrough.New, Line: from, EndLine: to, Excerpt: excerpt, Language: "python"}}
	}
	return comment.Page{Head: head(3), PullURL: pullURL, Layers: []string{"built-in"}, Walkthrough: walkthrough.Walkthrough{
		Files: []walkthrough.File{{Path: handler}, {Path: test}},
		Topic: "duplicate deliveries to `on_refund`",
		Questions: []walkthrough.Question{{
			Rule: "check-then-act", Fingerprint: "0a1b2c3d", FileCount: 1,
			Text: "What stops two overlapping deliveries from both finding `refund.status` open?",
			Fact: "`on_refund` reads the status on line 14 and sets it on line 21.", Answer: "A conditional update, or a lock on the row.",
			Evidence: lines(handler, 14, 21, "    if refund.status == \"settled\":\n...\n    refund.status = \"settled\""),
		}, {
			Rule: "retried-effect", Fingerprint: "1b2c3d4e", FileCount: 1,
			Text: "If the first attempt times out after it has paid, how often does `pay_out` pay?",
			Fact: "`pay_out` runs under `retry`, with no key.", Answer: "An idempotency key made from the refund's id.",
			Evidence: lines(handler, 18, 18, "    retry(lambda: pay_out(refund), attempts=3)"),
		}, {
			Rule: "sequential-duplicate-test", Fingerprint: "2c3d4e5f", FileCount: 1,
			Text: "Which test fails when both deliveries arrive together?", Fact: "`test_twice` posts one after the other.",
			Evidence: lines(test, 30, 31, "post(event)\npost(event)"),
		}},
		Reading: []string{test, handler},
		Closing: []string{"What did you leave unchanged on purpose?", "What signal after rollout would show that this failed?"},
	}}
}

// crowdedPage uses everything that a comment can say.
func crowdedPage() comment.Page {
	page := refundPage()
	w := &page.Walkthrough
	w.Files = append(w.Files, walkthrough.File{Path: "app/limits.py", OldPath: "app/config.py"})
	w.Questions[0].Merged = []walkthrough.Question{question("lost-update", "99")}
	w.Questions[2] = walkthrough.Question{
		Rule: "removed-limit", Fingerprint: "3d4e5f60", FileCount: 2, Text: "What bounds a refund now?",
		Evidence: []walkthrough.Evidence{{Path: "app/config.py", Side: walkthrough.Old, Line: 7, EndLine: 8}, {Line: 2, Excerpt: "refund any amount"}},
	}
	w.Questions = append(w.Questions, walkthrough.Question{
		Rule: "area-data", Fingerprint: "4e5f6071", FileCount: 4, Text: "Can the old code run on the new schema?",
		Evidence: []walkthrough.Evidence{{Path: "services/settlement/src/main/resources/db/migrations/0042_refunds.sql"}},
	})
	w.Questions[3].OnRequest, page.Requested, page.Help = true, true, true
	w.Questions[1].Related = []walkthrough.Evidence{{Path: "db/0007 keys.sql", Line: 4, EndLine: 6}}
	w.Cut, w.Omitted, w.Unchecked = []walkthrough.Question{question("cut-one", "1"), question("cut-two", "2")}, 2, []string{"left-behind"}
	w.Changes = []walkthrough.Change{
		{Kind: "endpoint", Change: "added", Name: "POST /refunds", Detail: "behind `require_staff`", Path: "app/limits.py", Side: walkthrough.New, Line: 9},
		{Kind: "column", Change: "removed", Name: "orders.note", Path: "app/config.py", Side: walkthrough.Old, Line: 2},
		{Kind: "column", Change: "removed", Name: "orders.tag", Path: "app/config.py", Side: walkthrough.Old, Line: 3},
	}
	w.Focus = &walkthrough.Focus{
		Group: walkthrough.Group{Name: "app/webhooks", Paths: []string{"a", "b"}}, Invariant: "A refund is paid once.",
		Test: "tests/test_refunds.py", Next: []walkthrough.Group{{Name: "web", Paths: []string{"c"}}},
	}
	const file = ".github/pr-walkthrough/rules.yaml"
	page.Layers = append(page.Layers, file)
	w.Unread = []walkthrough.Unread{{Reason: "1,202 files were not listed"}, {Path: "app/rates.py", Reason: "it is too large"}}
	page.Problems = []rules.Problem{
		{File: file, Line: 7, Column: 5, Message: `unknown key "pats": did you mean "paths"?`},
		{File: file, Line: 9, Column: 1, Message: "only a warning", Warning: true},
	}
	page.RulesEdit = &rules.Proposal{
		Path: file, Difference: rules.Difference{Added: []string{"ledger"}, Changed: []string{"area-ui"}, Off: []string{"a", "b"}, Settings: []string{"ignore"}},
		Problems: []rules.Problem{{File: file, Line: 12, Column: 9, Message: "quote *.sql"}},
	}
	page.Notes = []string{"There is no question or rule `9`."}
	return page
}
