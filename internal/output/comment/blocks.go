package comment

import (
	"regexp"
	"strings"
	"sync"
)

var (
	fenceStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("^(?:[-*+] +|\\d+[.)] +)*(?:(```+)[^`]*|(~~~+).*)$")
	})
	htmlStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^\x60]*?<(!--|(?:pre|code|blockquote)\b)`) })
)

// voice says whose words a line holds.
type voice int

const (
	// nobody speaks in a blank line, in code or in hidden HTML.
	nobody voice = iota
	own
	quoted
	// underQuote is a line right under a quote. Its writer may mean it as their own, but Markdown shows it as quoted.
	underQuote
)

// blockReader follows just enough of Markdown's blocks to tell what a person says from what they cite.
type blockReader struct {
	fence string
	// closer ends the HTML that is open.
	closer string
	// inQuote is set until the blank line that ends a quote.
	inQuote bool
	// inSpan is set while the paragraph has opened a code span and not closed it.
	inSpan bool
}

// read takes the next line.
func (b *blockReader) read(line string) voice {
	text := strings.ToLower(strings.TrimSpace(line))
	if b.skips(text) {
		return nobody
	}
	b.inQuote = b.inQuote || text[0] == '>'
	if m := htmlStart().FindStringSubmatch(text); m != nil && !b.inQuote {
		b.closer = "</" + m[1] + ">"
		if m[1] == "!--" {
			b.closer = "-->"
		}
		if strings.Contains(text, b.closer) {
			b.closer = ""
		}
	}
	startsInSpan := b.inSpan
	b.inSpan = b.inSpan != (strings.Count(text, "`")%2 == 1)
	switch {
	case text[0] == '>':
		return quoted
	case startsInSpan, strings.HasPrefix(line, "    "), strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		return nobody
	case b.inQuote:
		return underQuote
	}
	return own
}

// skips reports whether a line is blank, or belongs to a block of code or HTML.
func (b *blockReader) skips(text string) bool {
	switch {
	case b.fence != "":
		if strings.HasPrefix(text, b.fence) && strings.Trim(text, b.fence[:1]) == "" {
			b.fence = ""
		}
	case b.closer != "":
		if strings.Contains(text, b.closer) {
			b.closer = ""
		}
	case text == "":
		b.inQuote, b.inSpan = false, false
	default:
		m := fenceStart().FindStringSubmatch(text)
		if m == nil {
			return false
		}
		*b = blockReader{fence: m[1] + m[2]}
	}
	return true
}
