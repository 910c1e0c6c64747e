package example_test

import (
	"fmt"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/tools/example"
)

// test runs the rule "pay" of a file on an archive, and says what failed and which conditions no sample needs.
func test(t *testing.T, file, archive string) string {
	t.Helper()
	layer, problems := rules.ParseLayer("own", []rules.Source{{Name: "pay.yaml", Path: "rules/pay.yaml", Data: []byte(file)}})
	set, more := rules.Combine(layer)
	if len(problems)+len(more) > 0 {
		t.Fatal(problems, more)
	}
	suite, problems := example.NewSuite(set, []rules.Source{{Name: "pay.txtar", Path: "rules/pay.txtar", Data: []byte(archive)}})
	if len(problems) > 0 {
		return problems[0].String()
	}
	reports, err := suite.Test(t.Context(), set, set.Rules, true)
	if err != nil {
		t.Fatal(err)
	}
	var said []string
	for _, f := range reports[0].Failures() {
		said = append(said, fmt.Sprint(f.Line, ": ", f.Failure))
	}
	for _, e := range reports[0].Untested {
		said = append(said, fmt.Sprint(e.Key, " on line ", e.Line))
	}
	return strings.Join(said, "; ")
}

func TestASampleHoldsARuleToItsLines(t *testing.T) {
	const file = `rules: {id: pay, ask: 'Who pays ${X}?', added: 'pay\((?P<X>\w+)'}`
	for archive, want := range map[string]string{
		"-- fires a.py --\nx = 1\npay(a)  <<<\n-- asks pays `a` --":            "",
		"\uFEFF-- Fires a.py diff: why --\r\n x = 1\r\n+pay(a)\r\n\r\n":        "",
		"-- quiet b.py from a.py --\n pay(a)\n+x = 1":                          "",
		"-- fires a.py --\nx = 1\n-- also b.py --\npay(a) <<<":                 "",
		"-- quiet a.py --\nx = 1\n-- untouched b.py --\npay(a)":                "",
		"-- fires a.py --\nx = 1 <<<\npay(a)":                                  "1: asked at line 3, which is not marked with <<<",
		"-- fires a.py --\npay(a) <<<\nx = 1\n-- untouched b.py --\ny = 2 <<<": "1: did not point to line 5, which is marked",
		"-- fires a.py --\npay(a)\n-- asks `b` --":                             "1: asked \"Who pays `a`?\", which lacks \"`b`\"",
		"-- quiet a.py --\nx = 1\n~~~ the second\npay(a)\n~~~\ny = 2":          "3: fired on this near miss, at line 4",
		"-- fires a.py diff --\npay(a)":                                        "pay.txtar:2:1: a line of a diff starts",
		"-- fire a.py --":                                                      "pay.txtar:1:1: a heading starts with",
		"pay(a)":                                                               "pay.txtar:1:1: the file has no sample",
	} {
		if got := test(t, file, archive); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", archive, got, want)
		}
	}
}

func TestEachConditionNeedsASample(t *testing.T) {
	const file = `rules:
  - id: pay
    ask: Who pays?
    find:
      python:
        matches: payment
        not:
          any:
            - {pattern: pay(0)}
            - {pattern: pay(None)}
    with: [{match: money, where: title}]
    unless:
      - elsewhere: {text: FREE}
utils:
  python:
    payment: {pattern: pay($_), not: {inside: {kind: lambda}}}
`
	const some = "-- title money --\n-- fires a.py --\npay(a)\n-- quiet a.py --\npay(0)\n"
	if got, want := test(t, file, some), "any on line 10; with on line 11; unless on line 13; not on line 16"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	const rest = "~~~\npay(None)\n~~~\nf = lambda: pay(a)\n-- quiet a.py --\npay(a)\n-- title other --\n-- quiet a.py --\npay(a)\n-- untouched b.py --\nFREE = 1\n"
	if got := test(t, file, some+rest); got != "" {
		t.Error(got)
	}
}
