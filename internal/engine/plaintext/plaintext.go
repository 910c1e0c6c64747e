// Package plaintext holds what the comment and the terminal both do to text that others wrote.
package plaintext

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line returns text as one line that shows what it holds: line breaks, control characters,
// marks that reorder text and bytes that are not UTF-8 are written as escapes, such as \n and \x1b.
func Line(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, unsafe) {
		return text
	}
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case unsafe(r):
			out.WriteString(strings.Trim(fmt.Sprintf("%+q", r), "'"))
		default:
			out.WriteString(text[:size])
		}
		text = text[size:]
	}
	return out.String()
}

func unsafe(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Sentence is Line for prose, in which any run of white space means one space.
func Sentence(text string) string { return Line(strings.Join(strings.Fields(text), " ")) }

// Excerpt splits code into safe lines, with tabs as spaces and without the indentation that all share.
func Excerpt(code string) []string {
	var lines []string
	indent := len(code) * 4
	for line := range strings.Lines(code) {
		line = Line(strings.ReplaceAll(strings.TrimRight(line, " \t\r\n"), "\t", "    "))
		if line == "" {
			continue
		}
		lines = append(lines, line)
		if line != "..." && line != "…" { // these stand for lines that were left out
			indent = min(indent, len(line)-len(strings.TrimLeft(line, " ")))
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, strings.Repeat(" ", indent))
	}
	return lines
}

// Fenced puts lines between Markdown fences that none of them can close. No lines give no block.
func Fenced(language string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	length := 3
	for _, line := range lines {
		for run := range strings.FieldsFuncSeq(line, func(r rune) bool { return r != '`' }) {
			length = max(length, len(run)+1)
		}
	}
	fence := strings.Repeat("`", length)
	return slices.Concat([]string{fence + language}, lines, []string{fence})
}

// Clip cuts text to at most limit bytes, ending it with an ellipsis if it was longer.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := max(limit-len("…"), 0)
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

// ClipPath cuts a path to at most limit bytes from its end, which says most. It keeps whole names where it can.
func ClipPath(path string, limit int) string {
	if len(path) <= limit {
		return path
	}
	tail := path[len(path)-max(limit-len("…"), 0):]
	for tail != "" && !utf8.RuneStart(tail[0]) {
		tail = tail[1:]
	}
	return "…" + tail[max(strings.IndexByte(tail, '/'), 0):]
}

// Span is a piece of a sentence: prose, or the code that stood between two backticks.
type Span struct {
	Text string
	Code bool
}

// Spans splits a sentence at its backticks. One without a partner is code that holds a backtick.
func Spans(text string) []Span {
	var spans []Span
	text = strings.ReplaceAll(text, "``", "") // so that prose and code alternate
	for text != "" {
		prose, rest, opened := strings.Cut(text, "`")
		code, after, closed := strings.Cut(rest, "`")
		if opened && !closed {
			code, after = "`", rest
		}
		if prose != "" {
			spans = append(spans, Span{prose, false})
		}
		if code != "" {
			spans = append(spans, Span{code, true})
		}
		text = after
	}
	return spans
}

// Count writes a number and its noun: "1 file", "3,000 files".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// Number writes a count with commas between the thousands.
func Number(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}
