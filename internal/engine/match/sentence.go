package match

import (
	"sort"
	"strings"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/lazyregexp"
)

// sentence is a sentence of a ticket, or a line of one of its code blocks.
type sentence struct {
	text, lower string
	haystack    *keyword.Haystack
	code        bool
	// section is the heading, or the line that ends in a colon, under which it stands, in lower case.
	section string
	// remark is the offset at which it stops stating the request, or 0 if all of it counts.
	remark int
	// firstLine is the line of its paragraph's start, breaks the offsets in the paragraph of the later lines,
	// and start its own offset there.
	firstLine int
	breaks    []int
	start     int
}

func (s *sentence) lineAt(offset int) int {
	return s.firstLine + sort.SearchInts(s.breaks, s.start+offset+1)
}

// maxHeading is the longest line that counts as a heading, in bytes.
const maxHeading = 100

// boldHeading matches a line that is all bold and no statement, as the headings of issue templates are.
var boldHeading = lazyregexp.New(`^\*\*(?:[^*]{1,80}[^*.]|[^*]{1,70}\? [^*]{1,20})\*\*$`)

func splitTicket(ticket string) []sentence {
	var (
		sentences []sentence
		paragraph strings.Builder
		current   sentence
		fenced    bool
		section   string
	)
	flush := func() {
		if text := paragraph.String(); !current.code && len(text) < maxHeading && (strings.HasPrefix(text, "#") || strings.HasSuffix(text, ":")) {
			section = lowerCase(strings.Trim(text, "#: "))
		}
		sentences = append(sentences, current.split(paragraph.String())...)
		paragraph.Reset()
	}
	plain := strings.NewReplacer("**", "", "__", "", "`", "", "\u00a0", " ", "’", "'", "\u2011", "-")
	for i, line := range strings.Split(withoutHTMLComments(ticket), "\n") {
		line = strings.TrimSpace(strings.TrimLeft(readable(line), "> \t"))
		if !fenced && boldHeading().MatchString(line) {
			line = "### " + line
		}
		fence := strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
		if fence || fenced || line == "" || startsBlock(line) {
			flush()
		}
		if fenced = fenced != fence; fence || line == "" {
			continue
		}
		if paragraph.Len() == 0 {
			current = sentence{firstLine: i + 1, code: fenced, section: section}
		} else {
			paragraph.WriteByte(' ')
			current.breaks = append(current.breaks, paragraph.Len())
		}
		paragraph.WriteString(strings.Join(strings.Fields(plain.Replace(line)), " "))
		if line[0] == '#' {
			flush()
		}
	}
	flush()
	return sentences
}

// startsBlock reports a heading, a list item or a table row.
func startsBlock(line string) bool {
	mark, _, spaced := strings.Cut(line, " ")
	number := strings.TrimLeft(mark, "0123456789")
	return line[0] == '#' || line[0] == '|' || spaced && (mark == "-" || mark == "*" || mark == "+" || mark == "•" ||
		number != mark && (number == "." || number == ")"))
}

// split cuts a paragraph after each full stop, question mark or exclamation mark that a space follows. A heading stays whole.
func (s sentence) split(paragraph string) []sentence {
	var sentences []sentence
	start := 0
	for i := 1; i <= len(paragraph); i++ {
		if i < len(paragraph) && (paragraph[0] == '#' || paragraph[i] != ' ' || strings.IndexByte(".?!", paragraph[i-1]) < 0 ||
			strings.HasSuffix(paragraph[:i], "e.g.") || strings.HasSuffix(paragraph[:i], "i.e.")) {
			continue
		}
		one, text := s, paragraph[start:i]
		one.start, one.text, one.lower, one.haystack = start, text, lowerCase(text), keyword.NewHaystack(text)
		sentences, start = append(sentences, one), i+1
	}
	return sentences
}

// withoutHTMLComments drops the hints of a template, and keeps the numbers of the lines.
func withoutHTMLComments(text string) string {
	var kept strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "<!--")
		comment, after, closed := strings.Cut(rest, "-->")
		if !closed {
			return kept.String() + text
		}
		kept.WriteString(before + strings.Repeat("\n", strings.Count(comment, "\n")))
		text = after
	}
}
