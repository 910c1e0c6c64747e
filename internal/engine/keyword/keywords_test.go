package keyword

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestKeywordsRuleOut(t *testing.T) {
	for _, c := range []struct{ pattern, passes, fails string }{
		{`Debit\(`, "book.DEBIT(1)", "debit = 1"},
		{`(?i)drop\s+column`, "column, drop", "drop table"},
		{`\b(?:send|save)\w*\(.*retry`, "retry(save(", "send(a)"},
		{`.\.close`, "a.close", "closed"},
	} {
		k := OfRegex(c.pattern)
		if !k.In(NewHaystack(c.passes)) || k.In(NewHaystack(c.fails)) {
			t.Errorf("%s should pass %q and not %q", c.pattern, c.passes, c.fails)
		}
	}
}

func TestOnlyASCIILettersAreLowered(t *testing.T) {
	for c := range 256 {
		want := byte(c)
		if c >= 'A' && c <= 'Z' {
			want += 'a' - 'A'
		}
		got := AppendLower([]byte("X"), string(slices.Repeat([]byte{byte(c)}, 11)))
		if !slices.Equal(got, append([]byte("X"), slices.Repeat([]byte{want}, 11)...)) {
			t.Errorf("the byte %#x becomes %q", c, got)
		}
	}
}

// checkKeywords fails if the keywords rule out a text that the pattern matches.
func checkKeywords(t *testing.T, pattern, text string) (matched bool) {
	t.Helper()
	re, err := regexp.Compile(pattern)
	if err != nil || !re.MatchString(text) {
		return false
	}
	k, haystack := OfRegex(pattern), NewHaystack(text)
	var unindexed Haystack
	unindexed.ResetUnindexed([]byte(text))
	if rare := k.Rarest(); !k.In(haystack) || !k.In(&unindexed) || rare != nil && !slices.ContainsFunc(rare, haystack.Contains) {
		t.Errorf("%s matches %q, but its keywords %+v rule that out", pattern, text, k)
	}
	return true
}

func TestKeywordsNeverRuleOutAMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	var pattern func(depth int) string
	pattern = func(depth int) string {
		if depth == 0 {
			return pick("ab", "Ba", "abc", "a b", "[ab]", "[a-c]", "[^]a]", `\b`, `\w`, "é", ".", "ab?", "abc*", "b{1,2}", `\x61`, `a\.?`)
		}
		a, b := pattern(depth-1), pattern(random.IntN(depth))
		return pick(a+b, a+b, "(?:"+a+"|"+b+")", "(?:"+a+")?"+b, "("+a+")+", "(?i:"+a+")", "(?:"+a+"){0,2}"+b)
	}
	matches := 0
	for range 3000 {
		text := ""
		for range 8 {
			text += pick("ab", "Ba", "abc", "A", " ", "b", "É", "é")
		}
		if checkKeywords(t, pattern(3), text) {
			matches++
		}
	}
	if matches < 500 {
		t.Errorf("only %d patterns matched their text", matches)
	}
}

func FuzzKeywords(f *testing.F) {
	f.Add(`(?i)a[b\]]{2}(?P<c>d|e\.)?f+$`, "AB]e.ff")
	f.Fuzz(func(t *testing.T, pattern, text string) {
		// Two letters beyond ASCII fold to k and s. Keywords pass over that.
		if !strings.ContainsAny(text, "\u212a\u017f") {
			checkKeywords(t, pattern, text)
		}
	})
}
