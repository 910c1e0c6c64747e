package pattern

import (
	"regexp"
	"strings"
)

var (
	reference = regexp.MustCompile(`\$\{(\w+)(~?)\}`)
	// opening is the start of a string literal: a prefix such as r, f or $@, Rust's hashes, and a quote.
	opening = regexp.MustCompile("^(?i:[rbfu$@]{0,2})(#*)(\"\"\"|'''|[\"'`])")
	// wordStart has the letter before a new word in its first or third group: userId, HTTPServer.
	wordStart = regexp.MustCompile(`([\p{Ll}\d])(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})`)
	word      = regexp.MustCompile(`[\pL\d]+`)
	hissing   = regexp.MustCompile(`(s|x|z|ch|sh)$`)
)

const matchesNothing = `[^\x00-\x{10FFFF}]`

// Fill puts captures into a regex. ${NAME} is the capture's Bare text, and ${NAME~} the same words in any case style,
// singular or plural. A name that was not captured matches nothing.
func Fill(regex string, c Captures) string {
	return reference.ReplaceAllStringFunc(regex, func(found string) string {
		name, anyStyle := strings.CutSuffix(found[len("${"):len(found)-len("}")], "~")
		text, ok := c.Get(name)
		if !ok {
			return matchesNothing
		}
		text = strings.ToValidUTF8(Bare(text), "\uFFFD")
		if anyStyle && word.MatchString(text) {
			return inAnyStyle(text)
		}
		return "(?:" + regexp.QuoteMeta(text) + ")"
	})
}

func inAnyStyle(name string) string {
	words := word.FindAllString(strings.ToLower(wordStart.ReplaceAllString(name, "$1$3 $2$4")), -1)
	last := len(words) - 1
	words[last] = "(?:" + strings.Join(numberForms(words[last]), "|") + ")"
	return "(?i:" + strings.Join(words, `[-_. ]?`) + ")"
}

// numberForms gives a word with its regular plurals and singulars. Some are no words, which does no harm.
func numberForms(w string) []string {
	forms := []string{w + "s", w}
	if hissing.MatchString(w) {
		forms[0] = w + "es"
	}
	if stem, ok := strings.CutSuffix(w, "y"); ok {
		forms = append(forms, stem+"ies")
	}
	if stem, ok := strings.CutSuffix(w, "s"); ok && stem != "" && !strings.HasSuffix(stem, "s") {
		forms = append(forms, stem)
	}
	if stem, ok := strings.CutSuffix(w, "es"); ok && hissing.MatchString(stem) {
		forms = append(forms, stem)
	}
	if stem, ok := strings.CutSuffix(w, "ies"); ok {
		forms = append(forms, stem+"y")
	}
	return forms
}

// Bare strips the quotes from a string literal and the colon from a symbol. Other text stays as it is.
func Bare(text string) string {
	if len(text) > 1 && text[0] == ':' && text[1] != ':' {
		text = text[1:]
	}
	start := opening.FindStringSubmatch(text)
	if start == nil {
		return text
	}
	if inner, closed := strings.CutSuffix(text[len(start[0]):], start[2]+start[1]); closed {
		return inner
	}
	return text
}
