package comment_test

import (
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/comment"
)

func TestWhatCountsAsAnAnswer(t *testing.T) {
	first := update(t, "", refundPage())
	for reply, want := range map[string]string{
		"2: moved to the outbox":                          "2",
		"\ufeffThanks!\r\n\r\n1: a lock\r\n3:\r\nthe new": "13",
		"- **2:** a key\n- Q3: none":                      "23",
		"`Retried-Effect`: a key":                         "2",
		"> how often does `pay_out` pay?\n\n2. Once.":     "2",
		"2) retried-effect is covered by the key":         "2",
		"1. Rebased\n2. Renamed the test":                 "",
		"2:30 is when it runs":                            "",
		"2:":                                              "",
		"2: <!-- your answer -->":                         "",
		"> 2: moved to the outbox":                        "",
		"```\n2: stack frame\n```":                        "",
		"9: there is no such question":                    "",
	} {
		page := refundPage()
		page.Replies = []comment.Reply{{Comment: 70, By: "dana", Body: reply}}
		got := ""
		for line := range strings.Lines(update(t, first, page)) {
			if rest, ticked := strings.CutPrefix(line, "- [x] **"); ticked && strings.Contains(rest, "answered by `dana` in [a reply]("+pullURL+"#issuecomment-70)") {
				got += rest[:1]
			}
		}
		if got != want {
			t.Errorf("%q answers %q, want %q", reply, got, want)
		}
	}
}

func TestAnAnswerLapsesWithItsLinesUntilItIsWrittenAnew(t *testing.T) {
	described := func(n int, lines, description string) comment.Page {
		page := push(n, question("a-b", lines))
		page.Replies = []comment.Reply{{By: "dana", Body: description}}
		return page
	}
	body := update(t, "", described(1, "1", "1. Rebase\n\na-b: one writer"))
	expect(t, body, "No open questions", "answered by `dana` in [the description]", "**Answer:** one writer")
	body = update(t, body, described(2, "2", "1. Rebase\n\na-b: one writer"))
	expect(t, body, "1 open question", "!answered")
	body = update(t, body, described(2, "2", "a-b: still one writer"))
	expect(t, body, "**Answer:** still one writer")
	expect(t, update(t, strings.Replace(body, "[x]", "[ ]", 1), described(2, "2", "a-b: still one writer")), "1 open question", "!answered")
}

func TestANumberAnswersNoQuestionThatCameLater(t *testing.T) {
	first, later := push(1, question("a", "1")), push(2, question("a", "1"), question("b", "1"))
	first.Replies = []comment.Reply{{By: "dana", Body: "1: one writer\n2: a guess"}}
	later.Replies = first.Replies
	expect(t, update(t, update(t, "", first), later), "- [x] **1.", "- [ ] **2.")
}

func TestAnswerTo(t *testing.T) {
	const description = "Adds refunds.\n\n- `a-b`: one writer,\n  by a lock\n- c-d:\n"
	if got := comment.AnswerTo(description, "a-b"); got != "one writer, by a lock" {
		t.Errorf("got %q", got)
	}
	if got := comment.AnswerTo(description, "c-d"); got != "" {
		t.Errorf("an empty line answers with %q", got)
	}
}

func TestWhatWasNotSeenIsNotCalledSettled(t *testing.T) {
	first := update(t, "", push(1, question("a", "1")))
	unread, unchecked, deleted, waiting := push(2), push(2), push(2), push(2, question("a", "1"))
	unread.Walkthrough.Unread = []walkthrough.Unread{{Path: "pay.go", Reason: "it is too large"}}
	unchecked.Walkthrough.Unchecked = []string{"a"}
	deleted.InForce = func(string) bool { return false }
	waiting.Walkthrough.Questions[0].OnRequest = true
	expect(t, update(t, first, unread), "**Not read**", "pay.go", "not checked this time: 1 `a`", "!No longer", "!Clean")
	expect(t, update(t, first, unchecked), "not checked this time: 1 `a`", "not at hand: `a`", "!No longer", "!Clean")
	expect(t, update(t, first, deleted), "before the rules changed: 1 `a`", "!No longer")
	expect(t, update(t, first, waiting), "1 question to rehearse", "!What of a", "!No longer", "!Clean")
}

func TestAQuestionOnRequestShowsUnaskedOnlyBesideItsFact(t *testing.T) {
	onFact, onPath := question("a", "1"), question("b", "1")
	onFact.OnRequest, onPath.OnRequest, onPath.Evidence[0].Line = true, true, 0
	page := push(1, onFact, onPath)
	page.Walkthrough.Changes = []walkthrough.Change{{Kind: "job", Change: "added", Name: "Pay", Path: "pay.go", Side: walkthrough.New, Line: 3}}
	expect(t, update(t, "", page), "**No questions** · adds 1 job", "**For the description:**\n\n- What of a?", "!What of b", "![ ]", "!To rehearse")
	page.Requested = true
	expect(t, update(t, "", page), "**To rehearse**\n\n- [ ] **1. What of a?**", "**2. What of b?**", "!For the description")
}
