package pattern

import (
	"errors"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/syntax"
)

func TestAMistakeHasItsPlaceAndAdvice(t *testing.T) {
	for _, c := range []struct{ rule, place, advice string }{
		{`{kind: call_expression}`, "kind", `"call"`},
		{`{kind: call, has: {field: argumnts, kind: argument_list}}`, "has.field", `"arguments"`},
		{`{any: [{kind: call}, {pattern: 'save(('}]}`, "any.1.pattern", "whole expression"},
		{`{pattern: "a()\nb()"}`, "pattern", "follows"},
		{`{pattern: $$$}`, "pattern", "save($$$)"},
		{`{kind: call, follows: {field: body, kind: call}}`, "follows.field", "inside or has"},
		{`{pattern: f($A), constraints: {$A: {kind: call}}}`, "constraints.$A", "Write A"},
	} {
		_, err := Compile(syntax.Python, readRule(t, c.rule), nil)
		mistake, is := errors.AsType[*Error](err)
		if !is || pathText(mistake.Path) != c.place || !strings.Contains(mistake.Advice, c.advice) {
			t.Errorf("%s: got %#v", c.rule, err)
		}
	}
}

func TestAStepLimitBoundsAMatch(t *testing.T) {
	tree := parse(t, syntax.Python, strings.Repeat("f(a, b, c)\n", 3000))
	m := compile(t, syntax.Python, `{kind: module, has: {stopBy: end, pattern: $A, inside: {stopBy: end, has: {stopBy: end, pattern: 'g($A)'}}}}`)
	if _, _, err := m.Match(tree.Root(), Captures{}, nil); !errors.Is(err, ErrTooManySteps) {
		t.Errorf("got %v", err)
	}
}

// FuzzPattern checks that no pattern breaks the matcher, and that the keyword filter never hides a match.
func FuzzPattern(f *testing.F) {
	for _, s := range samples(f) {
		for _, rule := range s.rules {
			if code := readRule(f, rule).Pattern; code != nil {
				f.Add(uint8(s.language-syntax.Go), code.Context, s.src)
			}
		}
	}
	f.Fuzz(func(t *testing.T, number uint8, code, src string) {
		language := syntax.Go + syntax.Language(number)%syntax.PHP
		m, err := Compile(language, &Rule{Pattern: &Code{Context: code}}, nil)
		if err != nil {
			return
		}
		tree, err := syntax.Parse(t.Context(), language, []byte(src))
		if err != nil {
			return
		}
		for n := range tree.Root().Descendants() {
			_, holds, _ := m.Match(n, Captures{}, nil)
			if holds && (!m.Accepts(n) || !m.MayMatch(tree.Words())) {
				t.Fatalf("%q matches %q, which the filter refuses", code, n.Text())
			}
		}
	})
}
