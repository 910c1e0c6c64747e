// Package words compares English texts by the words that they share.
package words

import (
	"slices"
	"strings"
	"unicode"
)

// Of splits text into its words, in lower case.
func Of(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

const fillers = " a an and are as at be by can do does for from happen happens how if in is it its of on one or our should " +
	"that the their this to use used was we what when where whether which who whose with "

// Keywords returns the words of text that carry meaning, or all if none does.
func Keywords(text string) []string {
	all := Of(strings.NewReplacer("timezone", "time zone", "time-out", "timeout", "'s ", " ").Replace(strings.ToLower(text)))
	if kept := slices.DeleteFunc(slices.Clone(all), func(w string) bool { return strings.Contains(fillers, " "+w+" ") }); len(kept) > 0 {
		return kept
	}
	return all
}

// Stems returns the stems of text's keywords, sorted, and each once.
func Stems(text string) []string {
	found := Keywords(text)
	for i, w := range found {
		found[i] = Stem(w)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// Stem cuts an English ending, so that "retry", "retries" and "retried" are one word.
func Stem(word string) string {
	for _, ending := range []string{"ies", "ied", "ing", "ed", "es", "s", "y", "e"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= 3 && !strings.HasSuffix(word, "ss") {
			return strings.TrimSuffix(rest, "y")
		}
	}
	return word
}

// Set holds stems.
type Set map[string]bool

// NewSet holds the stems of all the words of text.
func NewSet(text string) Set {
	set := Set{}
	for _, word := range Of(text) {
		set[Stem(word)] = true
	}
	return set
}

// Has reports whether the set holds the stem of a word in lower case.
func (s Set) Has(word string) bool { return s[Stem(word)] }
