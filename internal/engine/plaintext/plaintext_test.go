package plaintext_test

import (
	"slices"
	"testing"

	"pr-walkthrough/internal/engine/plaintext"
)

func TestText(t *testing.T) {
	for _, c := range [][2]string{
		{plaintext.Line("naïve 日本 \\n"), "naïve 日本 \\n"},
		{plaintext.Line("a\n\x1b[2J\u009b\u202e\u2028\xff"), `a\n\x1b[2J\u009b\u202e\u2028\xff`},
		{plaintext.Sentence(" two\r\n  lines\x07 "), `two lines\a`},
		{plaintext.Clip("ééé", 6), "ééé"},
		{plaintext.Clip("éééé", 6), "é…"},
		{plaintext.ClipPath("app/models/billing/card.rb", 22), "…/billing/card.rb"},
		{plaintext.ClipPath("éééé", 6), "…é"},
		{plaintext.Count(1, "file"), "1 file"},
		{plaintext.Count(1_003_040, "file"), "1,003,040 files"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestExcerptKeepsRelativeIndentation(t *testing.T) {
	got := plaintext.Excerpt("\t\tif a {\r\n...\n\n\t\t\tb(\x1b)\n")
	if want := []string{"if a {", "...", `    b(\x1b)`}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSpans(t *testing.T) {
	got := plaintext.Spans("`a` or ` b")
	if want := []plaintext.Span{{"a", true}, {" or ", false}, {"`", true}, {" b", false}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
