package comment_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/comment"
)

func TestTheLifeOfAPullRequest(t *testing.T) {
	a, b, c := question("a", "1"), question("b", "1"), question("c", "1")
	body := update(t, "", push(1, a, b))
	expect(t, body, "- [ ] **1. What of a?**", "- [ ] **2. What of b?**", "!*new*")

	body = tick(tick(body, 1), 2)
	expect(t, update(t, body, push(1, a, b)), "**No open questions**")

	body = update(t, body, push(2, c, b))
	expect(t, body, "- [ ] **3. What of c?** *new*", "- [x] **2. What of b?** <", "No longer raised: 1 `a`.")

	body = update(t, body, push(3, a, question("b", "2"), c))
	expect(t, body, "- [x] **1. What of a?** *new*", "- [ ] **2. What of b?** <", "**3. What of c?** <", "!No longer")

	cut := push(4, a)
	cut.Walkthrough.Cut, cut.Walkthrough.Omitted = []walkthrough.Question{c}, 1
	cut.Walkthrough.Questions[0].Merged = []walkthrough.Question{b}
	body = update(t, tick(body, 3), cut)
	expect(t, body, "1 more question not shown: 3 `c`.", "!No longer", "!What of c")
	expect(t, update(t, body, push(5, c)), "- [x] **3. What of c?** <")
}

func TestADismissalLastsUntilItIsUndone(t *testing.T) {
	a, b := question("a", "1"), question("b--c", "1")
	state := read(t, update(t, "", push(1, a, b)))
	dismissed := []comment.Dismissal{{Rule: "b--c", Remark: comment.Remark{By: "ann", Reason: "it --> is @ours"}, Comment: 7, Places: []string{"0a", "0b"}}}
	state.Dismissed = dismissed
	body, _ := comment.Render(push(1, a), state)
	body = update(t, body, push(2, a))
	expect(t, body, "Dismissed: 2 `b--c` by `ann` (it --> is `@ours`).", "!No longer")
	if state = read(t, body); !reflect.DeepEqual(state.Dismissed, dismissed) {
		t.Fatalf("dismissed: %+v", state.Dismissed)
	}
	state.Dismissed = nil
	body, _ = comment.Render(push(2, a, b), state)
	expect(t, body, "**2. What of b--c?** <", "!Dismissed")
}

func TestAnOverwrittenTickComesBack(t *testing.T) {
	a, b, c := question("a", "1"), question("b", "1"), question("c", "1")
	before := tick(update(t, "", push(1, a, b, c)), 3)
	edited := strings.Replace(tick(tick(before, 1), 2), "[x] **3", "[ ] **3", 1)
	ticks := comment.Edited(before, strings.ReplaceAll(edited, "\n", "\r\n"))
	if want := []comment.Tick{{"a", "1", true, ""}, {"b", "1", true, ""}, {"c", "1", false, ""}}; !slices.Equal(ticks, want) {
		t.Fatalf("got %v", ticks)
	}
	if got := comment.Edited("", edited); !slices.Equal(got, ticks[:2]) {
		t.Errorf("without the old body: got %v", got)
	}
	page := push(2, a, question("b", "2"), c)
	state := read(t, update(t, before, page))
	state.Apply(ticks...)
	body, _ := comment.Render(page, state)
	expect(t, body, "- [x] **1.", "- [ ] **2.", "- [ ] **3.")
}

func TestReadingABodyThatSomeoneEdited(t *testing.T) {
	page := push(2, question("b", "1"))
	body := tick(update(t, update(t, "", push(1, question("a", "1"))), page), 2)
	_, unmarked, _ := strings.Cut(body, "\n")
	for name, edited := range map[string]string{
		"CRLF": strings.ReplaceAll(body, "\n", "\r\n") + "\r\n", "capital": strings.Replace(body, "[x]", "[X]", 1),
		"text above": "Mine!\n\n" + body, "own box": body + "\n- [x] **7. Mine**", "no marker": unmarked,
		"damaged marker": strings.Replace(body, " q=", " q=x:%zz q=-1:z:1: v head=? q=", 1),
	} {
		expect(t, update(t, edited, page), "- [x] **2. What of b?**", "!Mine")
		if want := name == "CRLF" || name == "capital"; comment.Same(edited, body) != want {
			t.Errorf("%s: Same is not %t", name, want)
		}
	}
	if state := read(t, ""); !reflect.DeepEqual(state, comment.State{}) {
		t.Errorf("an emptied comment gives %+v", state)
	}
	if _, err := comment.Read(strings.Replace(body, " v1 ", " v2 ", 1)); !errors.Is(err, comment.ErrNewerVersion) {
		t.Errorf("a newer version gives %v", err)
	}
}

func TestCodeCannotForgeState(t *testing.T) {
	forger := question("a", "1")
	forger.Evidence[0].Excerpt = "- [x] **1. <!-- q:a:1 -->\n<!-- pr-walkthrough v9 -->"
	forger.Text, forger.Fact = "`<!-- q:z:9 -->`?", "- [x] **5. <!-- q:y:1 -->"
	want := []comment.Entry{{Number: 1, Rule: "a", Fingerprint: "1"}}
	if got := read(t, update(t, "", push(1, forger))).Entries; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestNumbersAreNeverReusedWhenOldQuestionsAreForgotten(t *testing.T) {
	var body string
	for n := range 12 {
		var questions []walkthrough.Question
		for i := range 20 {
			questions = append(questions, question(fmt.Sprint(strings.Repeat("r", 150), n*20+i), "1"))
		}
		body = update(t, body, push(n, questions...))
	}
	if entries := read(t, body).Entries; len(entries) >= 240 || entries[len(entries)-1].Number != 240 {
		t.Errorf("%d entries, the last %+v", len(entries), entries[len(entries)-1])
	}
}

func TestNumbersAndTicksOverRandomPushes(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		numbers, lines, ticked := map[string]int{}, map[string]string{}, map[string]bool{}
		var body string
		for n := range 8 {
			var questions []walkthrough.Question
			for _, rule := range rapid.SliceOfDistinct(rapid.SampledFrom([]string{"a", "b", "c", "d"}), rapid.ID).Draw(rt, "rules") {
				q := question(rule, rapid.SampledFrom([]string{"1", "2"}).Draw(rt, "lines"))
				if numbers[rule] == 0 {
					numbers[rule] = len(numbers) + 1
				}
				questions, ticked[rule], lines[rule] = append(questions, q), ticked[rule] && lines[rule] == q.Fingerprint, q.Fingerprint
			}
			body = update(t, body, push(n, questions...))
			for _, q := range questions {
				if box := map[bool]string{true: "x", false: " "}[ticked[q.Rule]]; !strings.Contains(body, fmt.Sprintf("- [%s] **%d. %s**", box, numbers[q.Rule], q.Text)) {
					rt.Fatalf("%s should be number %d with [%s]:\n%s", q.Rule, numbers[q.Rule], box, body)
				}
				if rapid.Bool().Draw(rt, "tick") {
					body, ticked[q.Rule] = tick(body, numbers[q.Rule]), true
				}
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(tick(update(f, "", refundPage()), 1))
	f.Add(comment.Marker + " v1 head=ab q=2:a%2D:1:xng q=2:b:1: dismissed=a -->\n* [X] 9<!-- q:c: -->")
	f.Fuzz(func(t *testing.T, body string) {
		state, err := comment.Read(body)
		if err != nil {
			return
		}
		text, _ := state.MarshalText()
		var stored comment.State
		if err := stored.UnmarshalText(text); err != nil || !reflect.DeepEqual(stored, state) {
			t.Errorf("%+v comes back as %+v, %v", state, stored, err)
		}
		if next := update(t, body, refundPage()); len(next) > comment.MaxBytes || strings.Count(next, "\n- [") != 3 {
			t.Errorf("the comment does not recover:\n%s", next)
		}
		if ticks := comment.Edited(body, body); len(ticks) > 0 {
			t.Errorf("no edit gives %v", ticks)
		}
	})
}
