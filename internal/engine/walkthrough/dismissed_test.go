package walkthrough_test

import (
	"fmt"
	"slices"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/walkthrough"
)

func TestADismissalCoversItsPlacesAndNoOthers(t *testing.T) {
	const onDebit, onCommit = "rules: [{id: a, ask: 'Why?', added: debit}]", "rules: [{id: a, ask: 'Why?', added: commit}]"
	const onFiles = "rules: [{id: a, ask: 'Why?', paths: ['*.md']}]"
	asked := added("a.md", "debit 1", "commit")
	far := added("a.md", slices.Concat([]string{"debit 1"}, make([]string, 20), []string{"commit"})...)
	for name, c := range map[string]struct {
		before, now string
		files       []change.File
		want        string
	}{
		"moved and indented":  {onDebit, onDebit, []change.File{added("a.md", "", "  debit 1")}, ""},
		"a copy":              {onDebit, onDebit, []change.File{added("a.md", "debit 1", "debit 1")}, "a.md:2 "},
		"a changed line":      {onDebit, onDebit, []change.File{added("a.md", "debit 2")}, "a.md:1 "},
		"another file":        {onDebit, onDebit, []change.File{asked, added("b.md", "debit 1")}, "b.md:1 "},
		"a rule about files":  {onFiles, onFiles, []change.File{asked, added("b.md", "x")}, "b.md:0 "},
		"rewritten":           {onDebit, onCommit, []change.File{asked}, ""},
		"rewritten, and more": {onDebit, onCommit, []change.File{added("a.md", "debit 1", "commit", "commit")}, "a.md:3 "},
		"rewritten, far away": {onDebit, onCommit, []change.File{far}, "a.md:22 "},
	} {
		dismissal := walkthrough.Dismissal{Places: run(t, c.before, walkthrough.Input{}, asked).Questions[0].Places, Loose: c.before != c.now}
		got := ""
		for _, q := range run(t, c.now, walkthrough.Input{Dismissed: map[string]walkthrough.Dismissal{"a": dismissal}}, c.files...).Questions {
			for _, e := range q.Evidence {
				got += fmt.Sprintf("%s:%d ", e.Path, e.Line)
			}
		}
		if got != c.want {
			t.Errorf("%s: asks about %q, want %q", name, got, c.want)
		}
	}
}
