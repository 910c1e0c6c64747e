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

Generated from [rules.yaml](../rules.yaml) and its folder by ` + "`go test . -update`" + `. The rules are grouped by the failure at stake, heaviest first.
Words in capitals are filled in from the change. A rule with several forms shows its first wording;
` + "`pr-walkthrough rules explain ID`" + ` shows all of it. Each rule's examples and near misses stand beside it in [rules/](../rules).
`

// TestCataloguePage keeps docs/catalogue.md true to rules.yaml.
func TestCataloguePage(t *testing.T) {
	set := builtIn(t)
	group := func(r *rules.Rule) string {
		if !r.Cases()[0].HasLine() && strings.HasPrefix(r.ID, "area-") {
			return "Areas"
		}
		return strings.ToUpper(r.Failure[:1]) + strings.ReplaceAll(r.Failure[1:], "-", " ")
	}
	weight := func(r *rules.Rule) int { return cmp.Or(r.Weight, r.Cases()[0].Weight, rules.DefaultWeight) }
	all := slices.Concat(set.Rules, set.Off)
	slices.SortStableFunc(all, func(a, b *rules.Rule) int { return cmp.Or(cmp.Compare(group(a), group(b)), weight(b)-weight(a)) })

	var page strings.Builder
	page.WriteString(catalogueHead)
	for i, r := range all {
		if i == 0 || group(r) != group(all[i-1]) {
			fmt.Fprintf(&page, "\n## %s\n\n| Rule | Weight | Asks |\n|---|---|---|\n", group(r))
		}
		ask := rules.Substitute(r.Cases()[0].Ask, func(ref rules.Reference) string { return strings.ToUpper(ref.Name) })
		note := ""
		if slices.Contains(set.Off, r) {
			note = " (off; see `enable`)"
		}
		fmt.Fprintf(&page, "| `%s`%s | %d | %s |\n", r.ID, note, weight(r), strings.ReplaceAll(ask, "|", `\|`))
	}
	checkGolden(t, "docs/catalogue.md", page.String())
}
