package ticket_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/tools/ticket"
)

// block returns a page of the manual, and its first code block in a language.
func block(t *testing.T, name, language string) (page, code string) {
	t.Helper()
	data, err := os.ReadFile("../../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data), regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(string(data))[1]
}

func TestTheManualShowsRealOutputAndEveryGap(t *testing.T) {
	page, sample := block(t, "gaps.md", "text")
	var out strings.Builder
	d := document.New(&out, false)
	ticket.Show(d, ticket.Pressing("# Orders\n\nHandle retries.", builtIn()))
	if err := d.Flush(); err != nil || !strings.HasPrefix(out.String(), sample) {
		t.Errorf("got %v\n%s", err, &out)
	}
	for _, gap := range builtIn() {
		if !strings.Contains(page, "`"+strings.TrimPrefix(gap.ID, "gap-")+"`") {
			t.Errorf("%s is not listed", gap.ID)
		}
	}
}

func TestTheManualsGapAndControlWork(t *testing.T) {
	_, gap := block(t, "gaps.md", "yaml")
	_, control := block(t, "compare.md", "yaml")
	layer, problems := rules.Parse("rules.yaml", []byte(gap+control))
	set, more := rules.Combine(layer)
	if len(problems)+len(more) > 0 {
		t.Fatal(slices.Concat(problems, more))
	}
	if len(ticket.Open("Record disputes.", set.Gaps)) != 1 || len(ticket.Open("Record disputes. Email finance.", set.Gaps)) != 0 {
		t.Error("the gap is not raised, or not settled")
	}
	c, err := change.ParseDiff(strings.NewReader("--- /dev/null\n+++ b/pay.js\n@@ -0,0 +1,2 @@\n+log(dispute)\n+ledger.postOnce(key)\n"))
	if err != nil {
		t.Fatal(err)
	}
	found, err := walkthrough.Survey(t.Context(), walkthrough.Input{Change: c, Rules: set})
	if err != nil || len(found.Choices) != 1 || found.Choices[0].Risk != 70 || len(found.Controls) != 1 {
		t.Errorf("got %+v, %v", found, err)
	}
}
