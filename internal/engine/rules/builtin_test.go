package rules_test

import (
	"testing"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
)

// ParseBuiltIn leaves out the slow checks because this test runs them.
func TestBuiltInRulesPassEveryCheck(t *testing.T) {
	sources, err := rules.ReadLayer(prwalkthrough.Rules(), "")
	if err != nil {
		t.Fatal(err)
	}
	checked, problems := rules.CheckBuiltIn(sources, nil)
	slow, more := rules.Combine(checked)
	for _, p := range append(problems, more...) {
		t.Error(p)
	}
	trusted, problems := rules.ParseBuiltIn(prwalkthrough.Rules())
	fast, more := rules.Combine(trusted)
	if problems = append(problems, more...); len(problems) > 0 {
		t.Errorf("ParseBuiltIn: %v", problems)
	}
	if d := rules.Compare(slow, fast); !d.Empty() {
		t.Errorf("ParseBuiltIn and Parse differ: %+v", d)
	}
}

func BenchmarkParseBuiltIn(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		layer, _ := rules.ParseBuiltIn(prwalkthrough.Rules())
		rules.Combine(layer)
	}
}
