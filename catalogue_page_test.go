package prwalkthrough_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/rules"
)

const catalogueHead = `# The built-in rules

Generated from [rules.yaml](../rules.yaml), [rules/](../rules) and [the grades](grades) by ` + "`go test . -update`" + `.
Words in capitals are filled in from the change. A rule with several forms shows its first wording, and its samples stand beside its file.

The counts are of model-labelled questions on repositories that the rules' writers did not read; [Quality](quality.md) has the method. "Faults" says
how many of five faults, written by a model that had not seen the rule, it found. To hear a rule of the second table on every pull request, give it
` + "`mode: comment`" + ` under [` + "`overrides`" + `](tuning.md).
`

// TestCataloguePage keeps docs/catalogue.md true to the rules and their grades.
func TestCataloguePage(t *testing.T) {
	records := readRecords(t)
	all := slices.SortedFunc(slices.Values(builtIn(t).Rules), func(a, b *rules.Rule) int {
		return cmp.Or(cmp.Compare(a.Failure, b.Failure), cmp.Compare(a.ID, b.ID))
	})
	var page strings.Builder
	page.WriteString(catalogueHead)
	for _, heading := range []string{"Asked on every pull request", "Asked on request"} {
		fmt.Fprintf(&page, "\n## %s\n\n| Rule | Asks | Judged | Apt | Wrong | Faults |\n|---|---|--:|--:|--:|--:|\n", heading)
		for _, r := range all {
			if speaksUnasked(r) == (heading == "Asked on request") {
				continue
			}
			ask := rules.Substitute(r.Cases()[0].Ask, func(ref rules.Reference) string { return strings.ToUpper(ref.Name) })
			fmt.Fprintf(&page, "| `%s` | %s | %s |\n", r.ID, strings.ReplaceAll(ask, "|", `\|`), records[r.ID].cells())
		}
	}
	checkGolden(t, "docs/catalogue.md", page.String())
}

func (r record) cells() string {
	faults := ""
	if r.faults > 0 {
		faults = fmt.Sprint(r.found)
	}
	if r.judged == 0 {
		return "0 | | | " + faults
	}
	return fmt.Sprintf("%d | %d | %d | %s", r.judged, r.apt, r.wrong, faults)
}
