package find

import (
	"bytes"
	"regexp"
	"strings"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/source"
)

// maxHitsInFile is how many places of a text in one file a look-up considers.
const maxHitsInFile = 1000

// textSearch is the text of a look-up. It is tried on each line, unless it speaks of line ends itself.
type textSearch struct {
	// regex is nil if a capture made the text too large to compile.
	regex      *regexp.Regexp
	keywords   *keyword.Keywords
	spansLines bool
	hits       map[*lookup.File][]textHit
}

type textHit struct {
	offset, line int
	excerpt      string
}

func (f *Finder) textSearch(text string) *textSearch {
	if f.texts[text] == nil {
		regex, _ := regexp.Compile("(?m)" + text)
		spansLines := strings.Contains(strings.ReplaceAll(text, `[^\n]`, ""), `\n`) || strings.Contains(text, "(?s") || strings.Contains(text, "(?is")
		f.texts[text] = &textSearch{regex: regex, keywords: pattern.RegexKeywords(text), spansLines: spansLines, hits: map[*lookup.File][]textHit{}}
	}
	return f.texts[text]
}

// in returns where the text stands in a file, outside its comments.
func (t *textSearch) in(file *lookup.File, scratch *keyword.Haystack) []textHit {
	if hits, known := t.hits[file]; known || t.regex == nil {
		return hits
	}
	words := file.WordsFor(t.keywords, scratch)
	if !t.keywords.In(words) {
		return nil
	}
	t.hits[file] = outsideComments(file, t.offsets(file.Text, words))
	return t.hits[file]
}

func (t *textSearch) offsets(text []byte, words *keyword.Haystack) []int {
	var offsets []int
	if t.spansLines {
		for _, match := range t.regex.FindAllIndex(text, maxHitsInFile) {
			offsets = append(offsets, match[0])
		}
		return offsets
	}
	start := 0
	for line := range bytes.Lines(text) {
		own := words.Part(start, start+len(line))
		if len(offsets) < maxHitsInFile && t.keywords.In(&own) {
			for _, match := range t.regex.FindAllIndex(bytes.TrimRight(line, "\r\n"), maxHitsInFile) {
				offsets = append(offsets, start+match[0])
			}
		}
		start += len(line)
	}
	return offsets
}

// outsideComments takes rising offsets, and gives their lines.
func outsideComments(file *lookup.File, offsets []int) []textHit {
	if len(offsets) == 0 {
		return nil
	}
	var lines []source.Line
	starts := []int{0}
	for line := range bytes.Lines(file.Text) {
		start := starts[len(lines)]
		if start > offsets[len(offsets)-1] {
			break
		}
		lines, starts = append(lines, source.Line{Text: string(bytes.TrimRight(line, "\r\n"))}), append(starts, start+len(line))
	}
	source.Scan(source.LanguageOf(file.Path), lines, true)
	var hits []textHit
	i := 0
	for _, offset := range offsets {
		for i+1 < len(lines) && starts[i+1] <= offset {
			i++
		}
		// A text may start with the blanks before what it looks for.
		line, column := &lines[i], min(offset-starts[i], len(lines[i].Text))
		column = len(line.Text) - len(strings.TrimLeft(line.Text[column:], " \t"))
		if comments := line.In(source.Comments); column >= len(comments) || comments[column] == ' ' {
			hits = append(hits, textHit{starts[i] + column, i + 1, line.Text})
		}
	}
	return hits
}
