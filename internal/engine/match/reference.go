package match

import (
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/source"
)

// nothing is a pattern that never matches. Its keyword spares the compiling.
const nothing = `no-capture\b\B`

// expressionFor is what ${name|modifier} stands for in a pattern, when the capture holds text.
func expressionFor(text, modifier string) string {
	text = strings.ToValidUTF8(text, "")
	var expression string
	switch modifier {
	case "any_case":
		expression = inAnyCase(text)
	case "any_word":
		expression = anyWordOf(text)
	case "longest_name":
		expression = inAnyCase(longestName(text))
	default:
		expression = regexp.QuoteMeta(text)
	}
	if expression == "" {
		expression = nothing
	}
	return "(?:" + expression + ")"
}

// inAnyCase lets userId stand for user_id and USER-ID too.
func inAnyCase(text string) string {
	if text == "" {
		return ""
	}
	if words := source.Words(text); len(words) > 0 && !strings.ContainsAny(text, `0123456789"'.`) {
		return "(?i:" + strings.Join(words, `[_-]?`) + ")"
	}
	return "(?i:" + regexp.QuoteMeta(text) + ")"
}

// A word counts from shortestWord letters, and is known by its first stemLength, so that "expired" finds "expiry".
const shortestWord, stemLength = 4, 5

// syntaxWords stand in code of any subject.
var syntaxWords = []string{"this", "self", "null", "none", "true", "false", "undefined", "return", "await", "where", "with", "from"}

func anyWordOf(text string) string {
	var stems []string
	for _, word := range source.Words(text) {
		letters := []rune(strings.TrimSuffix(word, "s"))
		if len(letters) >= shortestWord && !slices.Contains(syntaxWords, word) {
			stems = append(stems, string(letters[:min(len(letters), stemLength)]))
		}
	}
	if len(stems) == 0 {
		return ""
	}
	return "(?i:" + strings.Join(stems, "|") + ")"
}

var nameInCode = regexp.MustCompile(`[A-Za-z_]\w*`)

// longestName is the name by which an expression is best known again. Of two as long, it is the later.
func longestName(text string) string {
	var longest string
	for _, name := range nameInCode.FindAllString(text, -1) {
		if len(name) >= len(longest) && !slices.Contains(syntaxWords, strings.ToLower(name)) {
			longest = name
		}
	}
	return longest
}
