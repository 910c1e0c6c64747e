package rules_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pr-walkthrough/internal/engine/rules"
)

func TestLayers(t *testing.T) {
	const owner = "disable: timeout\nrules: {id: org, ask: Why, paths: a}"
	for _, test := range []struct{ repository, want string }{
		{"", "retry org"},
		{"inherit: false", "retry timeout"},
		{"disable: [org, retry]", ""},
		{"enable: [timeout, shy]", "retry timeout shy org"},
		{"rules: {id: timeout, ask: Ours, paths: a}", "retry timeout org"},
		{"disable: mine\nrules: {id: mine, ask: Ours, paths: a}", "retry org"},
	} {
		if got := inForce(clean(t, owner, test.repository)); got != test.want {
			t.Errorf("%q: in force are %q, want %q", test.repository, got, test.want)
		}
	}
	if got := clean(t, owner, "inherit: no").Layers; !slices.Equal(got, []string{"built-in", "2"}) {
		t.Errorf("layers that applied: %q", got)
	}
}

func TestSettings(t *testing.T) {
	set := clean(t, "max_questions: 2\nmode: observe\nignore: docs/", "mode: request\nignore: '!docs/api/'\ndisable: [gap, lock]")
	got := fmt.Sprintln(set.MaxQuestions, set.Mode, set.Threshold, set.Closing, set.Ignore, len(set.Gaps), len(set.Controls))
	if got != "2 request changes [What is left?] [docs/ !docs/api/] 0 0\n" {
		t.Errorf("got %s", got)
	}
	if set := clean(t, "closing: []"); len(set.Closing) > 0 {
		t.Errorf("closing: [] leaves %q", set.Closing)
	}
}

func TestReplacement(t *testing.T) {
	r := clean(t, "overrides: {retry: {weight: 9}}", "\nrules: {id: retry, ask: Ours, paths: a}").Find("retry")
	if r.Ask != "Ours" || r.Weight != 0 || r.Part != rules.Safety || r.Origin != (rules.Origin{Layer: "2", File: "2", Line: 2}) {
		t.Errorf("got %+v", r)
	}
	set, problems := stack(t, "disable: timeout", "rules:\n- {id: retry, ask: Ours, added: (}\n- {id: timeout, ask: Ours, added: (}")
	if len(problems) != 2 || inForce(set) != "retry" || !set.Find("retry").Origin.BuiltIn {
		t.Errorf("broken replacements must leave the earlier layers as they were: %q, in force %q", problems, inForce(set))
	}
}

func TestOverridesWinOverAlternativesAndLeaveTheLayerAlone(t *testing.T) {
	builtIn, _ := rules.CheckBuiltIn([]rules.Source{{Name: rules.BuiltInName, Data: []byte(base)}}, nil)
	team, _ := rules.Parse("team", []byte(`
overrides: {retry: {ask: 'Is ${what|it} safe in ${function}?', weight: 5, mode: observe}}
disable: [{rule: retry, paths: scripts/}, {rules: [retry, timeout], paths: [a, b]}]`))
	set, problems := rules.Combine(builtIn, team)
	r := set.Find("retry")
	for _, c := range r.Cases() {
		if c.Ask != "Is ${what|it} safe in ${function}?" || c.Weight != 5 || len(problems) > 0 {
			t.Errorf("case %+v, problems %v", c, problems)
		}
	}
	if r.Mode != rules.ModeObserve || !r.Origin.BuiltIn || fmt.Sprint(r.OffUnder) != "[scripts/ a b]" {
		t.Errorf("rule %+v", r)
	}
	if alone, _ := rules.Combine(builtIn); !rules.Compare(alone, clean(t)).Empty() {
		t.Error("Combine changed the built-in layer")
	}
}

func TestDefinitionsReachLaterLayers(t *testing.T) {
	set := clean(t, "define: {SEND: [mail, 'await ${CALL}']}",
		"rules: {id: a, ask: 'Why ${callee}?', added: '${SEND}$', with: '${callee}'}\ndefine: {SEND: '${SEND}|post'}")
	pattern, err := set.Find("a").Added.Regexp()
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]bool{"mail": true, "await pay(": true, "post": true, "mailbox": false} {
		if pattern.MatchString(line) != want {
			t.Errorf("%s on %q: want %v", pattern, line, want)
		}
	}
}

func TestAListAmongConditionsGivesAlternatives(t *testing.T) {
	r := clean(t, "x-both: &both [a, b]\nrules: {id: a, ask: Why, added: x, with: [*both, [c, d]]}").Find("a")
	if len(r.With) != 3 || r.With[2].Match.String() != "(?:c)|(?:d)" {
		t.Errorf("got %+v", r.With)
	}
}

func TestCompare(t *testing.T) {
	before := clean(t, "rules:\n- {id: a, ask: Why, added: x}\n- {id: b, ask: Why, added: x}\n- {id: c, ask: Why, added: x}")
	after := clean(t, `max_questions: 2
enable: shy
disable: [retry, {rule: timeout, paths: docs}]
rules: [{id: b, ask: Why, added: y}, {id: a, ask: Why, added: x, examples: x}, {id: d, ask: Why, added: x}]`)
	want := rules.Difference{
		Added: []string{"shy", "d"}, Changed: []string{"timeout", "b"}, Off: []string{"retry", "c"}, Settings: []string{"max_questions"},
	}
	if got := rules.Compare(before, after); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSkips(t *testing.T) {
	set := clean(t, `skip: {labels: [no-questions, "wip*"], titles: [WIP, "^chore(release)"], authors: ["@Ada", "*-ci"]}`,
		`skip: {base_branches: release/*, head_branches: "l10n_*", authors: "!build-ci"}`)
	for _, test := range []struct {
		pull rules.PullFacts
		want string
	}{
		{rules.PullFacts{Author: "copilot[bot]", Title: "Swipe to undo chore(release)", Base: "main", Labels: []string{"bug"}}, ""},
		{rules.PullFacts{Draft: true}, "it is a draft"},
		{rules.PullFacts{Author: "Dependabot[bot]"}, `its author matches "dependabot[bot]"`},
		{rules.PullFacts{Author: "dependabotb"}, ""},
		{rules.PullFacts{Author: "ada"}, `its author matches "@Ada"`},
		{rules.PullFacts{Author: "docs-ci[bot]"}, `its author matches "*-ci"`},
		{rules.PullFacts{Author: "build-ci"}, ""},
		{rules.PullFacts{Labels: []string{"bug", "WIP: later"}}, `a label matches "wip*"`},
		{rules.PullFacts{Title: "[wip] Pay"}, `its title matches "WIP"`},
		{rules.PullFacts{Title: "chore(release): 1.2"}, `its title matches "^chore(release)"`},
		{rules.PullFacts{Base: "release/1/2"}, `its base branch matches "release/*"`},
		{rules.PullFacts{Head: "l10n_main"}, `its head branch matches "l10n_*"`},
	} {
		if got := set.Skips(test.pull); got != test.want {
			t.Errorf("%+v: got %q, want %q", test.pull, got, test.want)
		}
	}
	if got := clean(t, "skip: {drafts: false}").Skips(rules.PullFacts{Draft: true}); got != "" {
		t.Errorf("with drafts: false, got %q", got)
	}
}
