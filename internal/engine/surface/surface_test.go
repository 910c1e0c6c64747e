package surface_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

// The built-in extractors have their samples in rules/facts. These tests are about what a team's own get.
const team = `
facts:
  - {id: events, kind: event, text: 'publish\(', name: "${ARGS.1.string}", values: {version: "${ARGS.@version}"}}
  - {id: variables, kind: setting, text: 'getenv\(', name: "${ARGS.1.string}", values: {default: "${ARGS.2.bare}"}}
rules:
  - {id: event-version, change: {kind: event, name: '^(?P<AREA>\w+)\.', differs: version}, ask: "Who in ${AREA} reads version ${OLD_VERSION}?"}
  - {id: setting-gone, change: {kind: setting, is: removed}, ask: "Who sets ${NAME}?"}
`

func edited(path string, lines ...string) change.File {
	f := change.File{Path: path, Status: change.Modified, Hunks: []change.Hunk{{OldStart: 1, NewStart: 1}}}
	for _, line := range lines {
		f.Hunks[0].Lines = append(f.Hunks[0].Lines, change.Line{Op: change.Op(line[0]), Text: line[1:]})
		f.Additions += strings.Count(line[:1], "+")
		f.Deletions += strings.Count(line[:1], "-")
	}
	return f
}

func walk(t *testing.T, head repo.Tree, files ...change.File) walkthrough.Walkthrough {
	t.Helper()
	layer, problems := rules.Parse("team", []byte(team))
	set, more := rules.Combine(layer)
	if len(problems)+len(more) > 0 {
		t.Fatal(problems, more)
	}
	w, err := walkthrough.Run(t.Context(), walkthrough.Input{Change: change.Change{Files: files}, Rules: set, Head: head})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestATeamsOwnKindOnABareDiff(t *testing.T) {
	f := edited("shop.py", " pay()", `-publish("order.paid", version=1)`, `+publish("order.paid", version=2)`)
	f.Hunks[0].OldStart, f.Hunks[0].NewStart = 40, 50
	w := walk(t, nil, f)
	want := walkthrough.Change{Kind: "event", Change: "changed", Name: "order.paid", Detail: "version `1` → `2`", Path: "shop.py", Side: walkthrough.New, Line: 51}
	if !slices.Equal(w.Changes, []walkthrough.Change{want}) {
		t.Errorf("%+v", w.Changes)
	}
	if len(w.Questions) != 1 || w.Questions[0].Text != "Who in `order` reads version `1`?" || w.Questions[0].Evidence[0].Line != 51 {
		t.Errorf("%+v", w.Questions)
	}
}

// unlisted is a repository of which single files can be read, as through GitHub's API.
type unlisted struct{ repo.Map }

func (unlisted) List(context.Context) ([]repo.Entry, error) { return nil, repo.ErrCannotList }

func TestASettingIsUncheckedWithoutTheRepository(t *testing.T) {
	f := edited("mail.py", " import os", `-host = getenv("MAIL_HOST")`)
	w := walk(t, unlisted{repo.Map{"mail.py": "import os\n"}}, f)
	if len(w.Changes) != 1 || !strings.Contains(w.Changes[0].Detail, "changed files alone") || len(w.Questions) > 0 ||
		!slices.Equal(w.Unchecked, []string{"setting-gone"}) {
		t.Errorf("%+v", w)
	}
	if w = walk(t, repo.Map{"mail.py": "import os\n"}, f); len(w.Questions) != 1 || w.Changes[0].Detail != "" {
		t.Errorf("with the repository: %+v", w)
	}
}

func TestASecretDefaultIsNotShown(t *testing.T) {
	w := walk(t, nil, edited("mail.py", `+key = getenv("MAIL_PASSWORD", "walnuts-7")`))
	if len(w.Changes) != 1 || strings.Contains(fmt.Sprint(w), "walnuts") {
		t.Errorf("%+v", w)
	}
}

func TestAFilePastTheLimitsIsNamed(t *testing.T) {
	for reason, line := range map[string]string{"more than 5000": `+publish("e%d")`, "too deep": `+publish("e%d",`} {
		var lines []string
		for i := range 5001 {
			lines = append(lines, fmt.Sprintf(line, i))
		}
		if w := walk(t, nil, edited("shop.py", lines...)); len(w.Unread) != 1 || !strings.Contains(w.Unread[0].Reason, reason) {
			t.Errorf("want %q, got %+v", reason, w.Unread)
		}
	}
}

func TestMistakesInFactsAreReported(t *testing.T) {
	for file, want := range map[string]string{
		`facts: [{id: a, text: x, name: x}]`:                              "needs a kind",
		`facts: [{id: a, kind: event, name: x}]`:                          "either find or text",
		`facts: [{id: a, kind: event, text: x}]`:                          "either a name",
		`facts: [{id: a, kind: table, text: x, name: x}]`:                 "needs a step",
		`facts: [{id: a, kind: event, text: x, name: "${NAEM}"}]`:         "no pattern captures it",
		`facts: [{id: a, kind: event, text: x, name: "${ARGS.frist}"}]`:   "is no step",
		`rules: [{id: a, ask: "Why?", change: {kind: job}, added: x}]`:    "change cannot stand with",
		`rules: [{id: a, ask: "Why?", change: {kind: job, is: deleted}}]`: "is cannot be",
	} {
		if _, problems := rules.Parse("team", []byte(file)); len(problems) == 0 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%s: want %q, got %v", file, want, problems)
		}
	}
}
