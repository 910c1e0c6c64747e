package comment_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/comment"
)

var rewrite = flag.Bool("update", false, "rewrite the golden files")

func TestGolden(t *testing.T) {
	first := update(t, "", refundPage())
	later := refundPage()
	later.Head = head(8)
	later.Walkthrough.Questions = append(later.Walkthrough.Questions[2:], crowdedPage().Walkthrough.Questions[3])
	later.Walkthrough.Topic = ""
	settled := comment.Page{Head: head(9), Layers: later.Layers, Walkthrough: walkthrough.Walkthrough{Files: later.Walkthrough.Files}}
	for name, body := range map[string]string{
		"first": first, "later": update(t, tick(first, 3), later), "settled": update(t, first, settled), "crowded": update(t, "", crowdedPage()),
	} {
		path := filepath.Join("testdata", name+".md")
		if *rewrite {
			if err := os.WriteFile(path, []byte(body+"\n"), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || !comment.Same(string(want), body) {
			t.Errorf("%s differs (%v); run with -update if this is meant:\n%s", path, err, body)
		}
	}
}

func TestSilenceSaysWhy(t *testing.T) {
	skipped, observing, watched := refundPage(), refundPage(), push(1)
	skipped.Skipped, observing.Observing = "its label is @wip", true
	watched.Walkthrough.Observed = []walkthrough.Question{question("a", "1")}
	first := update(t, "", refundPage())
	expect(t, update(t, first, skipped), "No questions at 3f2a9c1.", "skipped because its label is `@wip`.", "Rules: built-in.", "!overlapping", "!No longer", "!Clean")
	expect(t, update(t, first, observing), "observing", "!overlapping", "!No longer", "!Clean")
	expect(t, update(t, "", watched), "observing", "!What of", "!Clean")
	expect(t, update(t, update(t, tick(first, 2), skipped), refundPage()), "- [x] **2. If the first", "!*new*")
}

func TestWithoutAPullRequestThereAreNoLinks(t *testing.T) {
	page := crowdedPage()
	page.Head, page.PullURL, page.NoCommands, page.Help = "", "", true, false
	expect(t, update(t, "", page), "`app/webhooks/refunds.py:14-21`", "`services/settlement/src/main/", "!](", "!· at ", "!/walkthrough")
}

func TestABodyFitsWhateverItIsGiven(t *testing.T) {
	long := strings.Repeat("é<*@a `", 500)
	page := crowdedPage()
	page.PullURL += strings.Repeat("x", 900)
	page.Skipped, page.Walkthrough.Topic, page.Walkthrough.Questions = "", long, nil
	var state comment.State
	for i := range 150 {
		id := fmt.Sprint(i, strings.Repeat("-", 190))
		q := question(id, "0a1b2c3d")
		q.Text, q.Fact, q.Answer = long, long, long
		q.Evidence[0].Path, q.Evidence[0].Excerpt = long, long
		w := &page.Walkthrough
		w.Questions, w.Closing, w.Reading = append(w.Questions, q), append(w.Closing, long), append(w.Reading, long)
		page.Problems = append(page.Problems, rules.Problem{File: long, Line: 1, Message: long})
		page.Layers, page.Notes, w.Unchecked = append(page.Layers, long), append(page.Notes, long), append(w.Unchecked, long)
		w.Unread = append(w.Unread, walkthrough.Unread{Path: long, Reason: id + long})
		w.Changes = append(w.Changes, walkthrough.Change{Kind: id + long, Name: long, Detail: long, Path: long})
		page.RulesEdit.Added, page.RulesEdit.Problems = append(page.RulesEdit.Added, id), page.Problems
		state.Dismissed = append(state.Dismissed, comment.Dismissal{Rule: "x" + id, Remark: comment.Remark{By: long, Reason: long}})
	}
	body, _ := comment.Render(page, state)
	if len(body) > comment.MaxBytes || !utf8.ValidString(body) {
		t.Fatalf("%d bytes, valid UTF-8: %t", len(body), utf8.ValidString(body))
	}
	if summary := comment.RenderCheck(page, read(t, body)).Summary; len(summary) > comment.MaxBytes {
		t.Errorf("the check run's summary has %d bytes", len(summary))
	}
	shown := strings.Count(body, "\n- [ ] ")
	if shown == 0 || !strings.Contains(body, fmt.Sprintf("%d more questions not shown", 152-shown)) {
		t.Errorf("%d questions are shown, and the rest are not counted", shown)
	}
	if update(t, body, page) != body {
		t.Error("a body that was cut is not stable")
	}
}
