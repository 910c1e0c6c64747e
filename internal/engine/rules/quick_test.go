package rules

import (
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	prwalkthrough "pr-walkthrough"
)

// difference names the first place where two trees differ, or is empty.
func difference(got, want *yaml.Node) string {
	show := func(n *yaml.Node) string {
		return fmt.Sprintf("line %d: kind %d, style %d, %q, null %v, %d children, from line %d",
			n.Line, n.Kind, n.Style, n.Value, isNull(n), len(n.Content), resolve(n).Line)
	}
	if show(got) != show(want) {
		return show(got) + "\nbut the library reads " + show(want)
	}
	for i := range got.Content {
		if d := difference(got.Content[i], want.Content[i]); d != "" {
			return d
		}
	}
	return ""
}

func TestQuickLoadReadsTheBuiltInFileAsTheLibraryDoes(t *testing.T) {
	text := plainText([]byte(prwalkthrough.Rules()))
	want, err := loadDocuments(text)
	if err != nil {
		t.Fatal(err)
	}
	got, failedOn := quickLoad(text)
	if failedOn > 0 {
		t.Fatalf("rules.yaml:%d: this makes every start slower. Keep each scalar on one line, indent lists, "+
			"leave no value empty, and anchor only flow values and list items", failedOn)
	}
	if d := difference(got, want[0]); d != "" {
		t.Error(d)
	}
}

func TestParseBuiltInTakesAnyYAML(t *testing.T) {
	for _, closing := range []string{
		"[a b]", "[a b]\r", "\n- a b", ">\n  a\n  b", "a\n  b", "'a\n  b'", "[a\n  b]", "&x a b", "\n  - \"a\\x20b\" # c\nmode:", "[\n  a b,\n]",
	} {
		layer, problems := ParseBuiltIn("closing: " + closing + "\n")
		if got := layer.settings.Closing; len(problems) > 0 || len(got) != 1 || got[0] != "a b" {
			t.Errorf("%q: got %q, %v", closing, got, problems)
		}
	}
}

func FuzzQuickLoad(f *testing.F) {
	f.Add("a:\n  - b: c d # e\n    f: {g: ['h''i', \"j\\\\\"], k: l}\n\n  - [m,\n    n]\no: p:q#r\n")
	f.Add("a:\n  - &b\n    c: &d {e: &f g}\n  - {<<: *d, h: *f}\n  - *b\n")
	f.Fuzz(func(t *testing.T, text string) {
		got, failedOn := quickLoad(text)
		// The built-in file has no tabs, other line breaks, document marks or escapes that Go and YAML read differently.
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') }) ||
			strings.Contains(text, "---") || strings.Contains(text, "...") || strings.Contains(text, `\x`) || strings.Contains(text, `\0`) {
			return
		}
		if want, err := loadDocuments(text); failedOn == 0 && err == nil && len(want) == 1 {
			if d := difference(got, want[0]); d != "" {
				t.Error(d)
			}
		}
	})
}
