package rules_test

import (
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/rules"
)

type mistake struct{ text, place, says string }

func mistakes() []mistake {
	rule := func(lines ...string) string {
		return "rules:\n  - id: mine\n    " + strings.Join(lines, "\n    ") + "\n"
	}
	return []mistake{
		{"max_question: 3", "1:1", `unknown key "max_question"; did you mean "max_questions"?`},
		{"maxQuestions: 3", "1:1", `did you mean "max_questions"?`},
		{"zebra: 3", "1:1", "(choices: version, for,"},
		{"max_questions: many", "1:16", `from 1 to 1000, not "many"`},
		{"max_questions: 0", "1:16", `not "0"`},
		{"inherit: maybe", "1:10", "true or false"},
		{"threshold: nromal", "1:12", `did you mean "normal"? (choices: changes, lines, normal, any)`},
		{"threshold: [any]", "1:12", "not a list"},
		{"mode:\nmode: request", "2:1", "given twice, first on line 1"},
		{"- id: x", "1:1", "not a list"},
		{"just words", "1:1", `not "just words"`},
		{"version: 1\n---\nmode: observe", "3:1", "second YAML document"},
		{"v\x00e\x00", "1:1", "save it as UTF-8"},
		{"disable: [retri]", "1:11", `unknown rule "retri" in disable; did you mean "retry"?`},
		{"disable: retry, timeout", "1:10", "write several as a list"},
		{"disable: [{rule: retry, path: docs}]", "1:25", `did you mean "paths"?`},
		{"disable: [{rule: retry, paths: ['[']}]", "1:33", "bad glob"},
		{"disable: [{paths: docs}]", "1:11", "has no rule"},
		{"disable: [{rule: gap, paths: docs}]", "1:18", "only for rules"},
		{"enable: [nothing]", "1:10", "rules list"},
		{"overrides: [retry]", "1:12", "RULE-ID"},
		{"overrides: {retry: {weight: 101}}", "1:29", "from 1 to 100"},
		{"overrides: {retry: {added: x}}", "1:21", `unknown key "added" in overrides`},
		{"overrides: {retry: {ask: 'Is ${what} safe?'}}", "1:13", "${what|words"},
		{"ignore: [“docs”]", "1:10", "curly quotes"},
		{"version: 1\n```", "2:1", "Markdown fence"},
		{"skip: {label: wip}", "1:8", `did you mean "labels"?`},
		{"ignore: [*.sql]", "1:10", "leading *"},
		{"ignore:\n  - **/*.sql", "2:5", "leading *"},
		{"ignore:\n  - '[a'", "2:5", `bad glob "[a"`},
		{`ignore: ['docs\api']`, "1:10", "with / between folders"},
		{"ignore: [a, b\nmode:", "1:9", "not closed"},
		{"ignore:\n\t- docs", "2:1", "no tab"},
		{"closing:\n  - Is #12 done?", "2:5", "cuts closing short"},
		{"closing:\n  - Rollout: what fails?", "2:5", "in quotes"},
		{rule("paths: a"), "2:5", "has no ask"},
		{rule("ask: ''", "paths: a"), "2:5", "has no ask"},
		{rule("ask: Why?"), "2:5", "no condition"},
		{rule("ask: Why?", "paths: []", "added:"), "2:5", "no condition"},
		{"rules:\n  - ask: Why?\n    paths: a", "2:5", "has no id"},
		{"rules: [mine]", "1:9", "takes keys and values"},
		{rule("question: Why?", "paths: a"), "3:5", `did you mean "ask"?`},
		{rule("ask: Why?", "paths: a", "addded: x"), "5:5", `did you mean "added"?`},
		{rule("ask: Why?", "paths: a") + "paths: b\n", "5:1", "indent it"},
		{rule("ask: Does #12 hold?", "paths: a"), "3:10", `takes "#12 hold?" for a comment`},
		{rule("ask: Is it safe? See #12", "paths: a"), "3:10", "for a comment"},
		{rule("ask: Money: which balance?", "paths: a"), "3:15", "put the text in quotes"},
		{rule("ask: Why?", "paths:", "  - a", "  - !b/**"), "6:9", `as "!b/**"`},
		{rule("ask: Why?", "paths: [a, !b]"), "4:16", "leading !"},
		{rule("ask: Why?", "paths: [a, !*.md]"), "4:16", "leading !"},
		{rule("ask: Why?", "languages: [ts]"), "4:17", `did you mean "typescript"?`},
		{rule("ask: Why?", "added: 'a(?=b)'"), "4:12", "no look-ahead"},
		{rule("ask: Why?", "added: '(?<!a)b'"), "4:12", "no look-behind"},
		{rule("ask: Why?", `added: '(a)\1'`), "4:12", "no back-references"},
		{rule("ask: Why?", "added: [ok, 'Debit(']"), "4:17", `write \(`},
		{rule("ask: Why?", `added: "Debit\("`), "4:18", "single quotes"},
		{rule("ask: Why?", `added: "\bDebit"`), "4:12", "backspace"},
		{rule("ask: Why?", "added: [A-Z]+"), "4:17", "single quotes"},
		{rule("ask: Why?", "added: ''"), "4:12", "is empty"},
		{rule("ask: Why?", "added: ${CAL}"), "4:12", `did you mean "CALL"?`},
		{rule("ask: Why ${naem}?", "added: (?P<name>x)"), "3:10", `did you mean "name"?`},
		{rule("ask: Why ${x|it}?", "added: x"), "3:10", "no pattern captures"},
		{rule("ask: Why ${x}?", "added: x", "unless: (?P<x>y)"), "3:10", "no pattern captures"},
		{rule("ask: Why?", "added: x", "with: ['${y}', '(?P<y>y)']"), "5:12", "no earlier pattern"},
		{rule("ask: Why?", "added: x", "with: {match: y, of: z}"), "5:26", "no earlier condition"},
		{rule("ask: Why?", "added: x", "with: {where: file}"), "2:5", "needs match"},
		{rule("ask: Why?", "added: x", "changed: {to: y}"), "5:14", "cannot stand with"},
		{rule("any: [{ask: 'Why?', added: x}, {added: y}]"), "2:5", "every alternative"},
		{rule("ask: Why?", "paths: a", "examples: {code: a, diff: +b}"), "5:15", "not both"},
		{"gaps: [{id: g, ask: x}]", "1:8", "has no phrase"},
		{"gaps: [{id: g, ask: '${b}', phrase: (?P<a>x)}]", "1:21", "no pattern captures"},
		{"controls: [{id: c, failure: f, shows: gaurded, added: x}]", "1:39", `did you mean "guarded"?`},
	}
}

// Each file holds one mistake, so it gives one problem and changes nothing.
func TestMistakes(t *testing.T) {
	for _, m := range mistakes() {
		set, problems := stack(t, m.text)
		if len(problems) != 1 || !strings.HasPrefix(problems[0], "1:"+m.place+": ") || !strings.Contains(problems[0], m.says) {
			t.Errorf("%s\nwant one problem at %s that says %s, got\n%s", m.text, m.place, m.says, strings.Join(problems, "\n"))
		}
		if d := rules.Compare(clean(t), set); !d.Empty() {
			t.Errorf("%s\nchanges %+v", m.text, d)
		}
	}
}

func TestDoubledID(t *testing.T) {
	set, problems := stack(t, "rules:\n- {id: a, ask: First, paths: a}\n- {id: A, ask: Second, paths: b}")
	if len(problems) != 1 || problems[0] != `1:3:8: id "a" is used twice, first on line 2` || set.Find("a").Ask != "First" {
		t.Errorf("got %q and %+v", problems, set.Find("a"))
	}
}

func TestUnquotedExceptionStillExcepts(t *testing.T) {
	set, problems := stack(t, "ignore:\n  - '**'\n  - !src/**\n")
	if len(problems) != 1 || set.Ignore.Match("src/a.go") || !set.Ignore.Match("b.go") {
		t.Errorf("got %q and ignore %q", problems, set.Ignore)
	}
}

func TestWarningsKeepTheRule(t *testing.T) {
	for _, key := range []string{"paths: '!docs'", "added: color #fff", "paths: a\n  examples: {diff: x}"} {
		set, problems := stack(t, "rules:\n- id: a\n  ask: Why?\n  "+key)
		if len(problems) != 1 || !strings.Contains(problems[0], "warning: ") || set.Find("a") == nil {
			t.Errorf("%s: got %q", key, problems)
		}
	}
}
