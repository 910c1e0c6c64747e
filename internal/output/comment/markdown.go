package comment

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"pr-walkthrough/internal/engine/plaintext"
)

// The longest sentence, name and line of code that are shown, in bytes.
const (
	maxSentence = 2000
	maxName     = 200
	maxCodeLine = 200
)

// live finds what GitHub turns into a mention, a reference, a link or an emoji. It does so after reading the Markdown,
// so a backslash is no help: only code is left alone.
var live = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)@[\w.+-]|#\d|\bgh-\d|://|www\.|:[a-z_+-][\w+-]*:|(^|\D):(100|1234|[0-9][a-z]\w*):|\b[0-9a-f]{7,40}\b`)
})

// Text returns Markdown that shows a sentence as it is, with what stood between backticks as code.
// Plain prose comes back unchanged, so that the raw body stays readable.
func Text(sentence string) string {
	sentence = plaintext.Clip(plaintext.Sentence(sentence), maxSentence)
	formula := strings.Count(sentence, "$") > 1
	var out inline
	for _, span := range plaintext.Spans(sentence) {
		if span.Code {
			out.code += span.Text
			continue
		}
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			out.word(word, formula)
		}
	}
	out.flush()
	return escapeStart(strings.TrimSpace(out.String()))
}

// inline joins prose and code. Code waits until prose follows, because two spans that touch would read as one.
type inline struct {
	strings.Builder
	code string
}

func (w *inline) word(word string, formula bool) {
	core := strings.TrimRight(word, ` .,;?!)"'`)
	start := len(core) - len(strings.TrimLeft(core, `("'`))
	number := strings.Trim(core[start:], "0123456789") == ""
	if !number && live().MatchString(word) || formula && strings.Contains(core, "$") {
		w.prose(core[:start])
		w.code += core[start:]
		word = word[len(core):]
	}
	w.prose(word)
}

func (w *inline) flush() {
	w.WriteString(span(w.code))
	w.code = ""
}

func (w *inline) prose(word string) {
	if word == "" {
		return
	}
	w.flush()
	for i, r := range word {
		if special(r, word[:i], word[i+utf8.RuneLen(r):]) {
			w.WriteByte('\\')
		}
		w.WriteRune(r)
	}
}

// special reports whether a character would mean something to Markdown where it stands in its word.
func special(r rune, before, after string) bool {
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	switch r {
	case '\\', '*', '[', ']', '~':
		return true
	case '_':
		return !inWord(previous) || !inWord(next)
	case '<':
		return next != ' ' && after != "= "
	case '&':
		return strings.Contains(after, ";")
	}
	return false
}

// escapeStart keeps a sentence that opens a line from opening a heading, a list, a quote or a table.
func escapeStart(text string) string {
	rest := strings.TrimLeft(text, "0123456789")
	switch {
	case rest == "":
	case rest == text && strings.ContainsAny(text[:1], "#>-+=|:"):
		return `\` + text
	case rest != text && strings.ContainsAny(rest[:1], ".)") && (len(rest) == 1 || rest[1] == ' '):
		return text[:len(text)-len(rest)] + `\` + rest
	}
	return text
}

// Code returns Markdown that shows a name as code, whatever it holds.
func Code(name string) string { return span(plaintext.Clip(plaintext.Line(name), maxName)) }

func span(code string) string {
	if code == "" {
		return ""
	}
	// The shortest run that the code lacks: GitHub does not take very long runs for delimiters.
	runs := map[int]bool{}
	for run := range strings.FieldsFuncSeq(code, func(r rune) bool { return r != '`' }) {
		runs[len(run)] = true
	}
	n := 1
	for runs[n] {
		n++
	}
	// Markdown takes one space from each end of a span.
	if edges := code[:1] + code[len(code)-1:]; strings.Contains(edges, "`") || edges == "  " && strings.Trim(code, " ") != "" {
		code = " " + code + " "
	}
	return strings.Repeat("`", n) + code + strings.Repeat("`", n)
}

// fenced returns the lines of a code block that holds an excerpt.
func fenced(excerpt, language string) []string {
	const maxLines = 3
	lines := plaintext.Excerpt(excerpt)
	lines = lines[:min(len(lines), maxLines)]
	for i := range lines {
		lines[i] = plaintext.Clip(lines[i], maxCodeLine)
	}
	if language == "markup" {
		language = "html"
	} else if len(language) > maxName || strings.Trim(language, "abcdefghijklmnopqrstuvwxyz") != "" {
		language = ""
	}
	return plaintext.Fenced(language, lines)
}

// list joins the first few of some things, and counts the rest.
func list[T any](things []T, limit int, show func(T) string) string {
	shown := make([]string, min(len(things), limit))
	for i := range shown {
		shown[i] = show(things[i])
	}
	return strings.Join(shown, ", ") + more(len(things)-len(shown))
}

func more(n int) string {
	if n <= 0 {
		return ""
	}
	return " and " + plaintext.Number(n) + " more"
}
