package rules_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/rules"
)

// layerOf parses a layer from paths and texts, by turns.
func layerOf(name string, files ...string) (*rules.Layer, []rules.Problem) {
	var sources []rules.Source
	for file := range slices.Chunk(files, 2) {
		sources = append(sources, rules.Source{Name: file[0], Path: file[0], Data: []byte(file[1])})
	}
	return rules.ParseLayer(name, sources)
}

func TestFindIsDecoded(t *testing.T) {
	layer, problems := rules.Parse("rules.yaml", []byte(`
define: {KEY: 'idempotency_?key'}
rules:
  - id: a
    ask: Why did ${METHOD} go from ${OLD_N} to ${N} in ${file_name}?
    when: changed
    differs: N
    direction: up
    habit: 3
    utils:
      javascript, typescript:
        keyed: {has: {regex: '^${KEY}$', stopBy: end}}
        unused: {kind: identifier}
    find:
      javascript, TypeScript:
        pattern: gateway.$METHOD($N)
        inside: {kind: [function_declaration, arrow_function], stopby: {kind: class_body}}
        follows: {pattern: {context: 'a = 1', selector: number}, stopBy: neighbor}
        not: {any: [{matches: keyed}, {counterpart: {}}]}
    with:
      - elsewhere: {in: base, paths: "*.yml", text: '(?P<file_name>\w+): ${METHOD~}'}
`))
	set, more := rules.Combine(layer)
	if len(problems)+len(more) > 0 {
		t.Fatal(problems, more)
	}
	c := set.Find("a").Cases()[0]
	find := c.Find["typescript"]
	got := fmt.Sprintln(c.When, c.Differs, c.Direction, c.Habit, len(c.Find), find.Pattern.Context, find.Inside.Kind, find.Inside.StopBy.Rule.Kind,
		find.Follows.StopBy, find.Follows.Pattern.Selector, find.Not.Any[1].Counterpart != nil, len(c.Utils["javascript"]),
		c.Utils["javascript"]["keyed"].Has.Regex, c.With[0].Elsewhere.In, c.With[0].Elsewhere.Text)
	const want = "changed [N] up 3 2 gateway.$METHOD($N) [function_declaration arrow_function] [class_body] <nil> number true 1 " +
		`^(?:idempotency_?key)$ base (?P<file_name>\w+): ${METHOD~}` + "\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestMistakesInFind(t *testing.T) {
	for keys, want := range map[string]string{
		`find: {pyton: {kind: call}}`:                                        `did you mean "python"`,
		`find: {python: {knd: call}}`:                                        `did you mean "kind"`,
		`find: {python: {kind: call}, "go, python": {kind: call}}`:           "python is given twice",
		`find: {python: {has: {kind: call, stopBy: never}}}`:                 "stopBy is neighbor, end or",
		`find: {python: {matches: nothing}}`:                                 `no valid util "nothing" for python`,
		`find: {python: {kind: call, regex: '(?=a)'}}`:                       "no look-ahead",
		`find: {python: {pattern: f($A), regex: '${B~}'}}`:                   "${B} is no definition",
		`find: {python: {kind: call}}, added: a`:                             "find cannot stand with added",
		`find: {python: {pattern: f($A)}}, when: changed`:                    "needs differs",
		`find: {python: {pattern: f($A)}}, when: changed, differs: B`:        `differs names "B"`,
		`find: {python: {pattern: f($A)}}, fact: '${OLD_A}'`:                 "uses ${OLD_A}",
		`find: {python: {kind: call, not: {pattern: f($A)}}}, fact: '${A}'`:  "uses ${A}",
		`find: {python: {pattern: f($A)}, go: {pattern: f()}}, fact: '${A}'`: "not every alternative or language",
		`find: {python: {has: {kind: call_expression}}}`:                     `has no kind "call_expression"`,
		`added: a, unless: {elsewhere: {find: {go: {pattern: 'f(('}}}}`:      "go: ",
		`added: a, habit: 3`:                                                 "go with find",
		`added: a, unless: {elsewhere: {in: code, text: a}}`:                 "under elsewhere",
		`added: a, unless: {elsewhere: {in: base}}`:                          "elsewhere needs text",
		`added: a, unless: {elsewhere: {text: a}, where: file}`:              "stands alone",
	} {
		layer, problems := rules.Parse("rules.yaml", []byte("rules: {id: a, ask: Why, "+keys+"}"))
		set, more := rules.Combine(layer)
		problems = append(problems, more...)
		if len(problems) != 1 || !strings.Contains(problems[0].Message, want) || len(set.Rules) > 0 {
			t.Errorf("%s: got %v, want %q", keys, problems, want)
		}
	}
}

func TestOnlySharedFilesLendTheirNames(t *testing.T) {
	user := func(id, util, definition string) string {
		return "rules: {id: " + id + ", ask: Why, find: {go: {matches: " + util + ", regex: '${" + definition + "}'}}}"
	}
	owner, problems := layerOf("owner",
		"rules/a.yaml", user("a", "outer", "OPEN"),
		"rules/b.yaml", "define: {CLOSED: b}\nutils: {go: {private: {kind: block}}}\n"+user("b", "private", "CLOSED"),
		"rules/shared/go.yaml", "define: {OPEN: a}\nutils: {go: {outer: {has: {matches: inner}, kind: block}, inner: {kind: block}}}")
	own, _ := layerOf("own", "rules.yaml", user("c", "outer", "OPEN"), "rules/d.yaml", user("d", "private", "OPEN"), "rules/e.yaml", user("e", "outer", "CLOSED"))
	set, more := rules.Combine(owner, own)
	if len(problems) > 0 || len(more) != 2 || more[0].File != "rules/d.yaml" || more[1].File != "rules/e.yaml" || !slices.Equal(set.IDs(), []string{"a", "b", "c"}) {
		t.Fatal(set.IDs(), problems, more)
	}
	c := set.Find("c").Cases()[0]
	if used := slices.Sorted(maps.Keys(c.Utils["go"])); !slices.Equal(used, []string{"inner", "outer"}) || c.Find["go"].Regex != "(?:a)" {
		t.Errorf("c uses %v and %s", used, c.Find["go"].Regex)
	}
}
