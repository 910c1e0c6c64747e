package surface

import (
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
)

// maxBrackets is how far, in bytes, the end of a bracket is looked for.
const maxBrackets = 64 << 10

func (s *scanner) matchText(form *rules.Form) {
	if !s.mayHold(form.Text) || !s.mayHold(form.Within) {
		return
	}
	text := s.visible(form)
	if form.Within == nil {
		for _, region := range s.nearKeywords(form.Text.Keywords()) {
			s.matchRegion(form, text, region, nil)
		}
		return
	}
	within := compiled(form.Within)
	openers := within.FindAllStringSubmatchIndex(text, maxSites)
	for i, opener := range openers {
		limit := len(text)
		if i+1 < len(openers) {
			limit = openers[i+1][0]
		}
		s.matchRegion(form, text, regionAfter(text[:limit], opener[1]), func(m *match) { m.keep(within, opener, text, 0) })
	}
}

// nearKeywords returns the paragraphs that hold a text's keywords, each with the one before and the one after it.
// Most of a long file need not be tried.
func (s *scanner) nearKeywords(keywords *keyword.Keywords) []extent {
	if keywords.NeedsWholeText {
		return []extent{{0, len(s.text)}}
	}
	starts := []int{0}
	for paragraph := range strings.SplitAfterSeq(s.text, "\n\n") {
		starts = append(starts, starts[len(starts)-1]+len(paragraph))
	}
	var regions []extent
	for i := range len(starts) - 1 {
		near := extent{starts[max(i-1, 0)], starts[min(i+2, len(starts)-1)]}
		own := s.Words().Part(starts[i], starts[i+1])
		words := s.Words().Part(near.start, near.end)
		switch rare := keywords.Rarest(); {
		case len(rare) > 0 && !slices.ContainsFunc(rare, own.Contains), !keywords.In(&words):
		case len(regions) > 0 && regions[len(regions)-1].end >= near.start:
			regions[len(regions)-1].end = near.end
		default:
			regions = append(regions, near)
		}
	}
	return regions
}

func (s *scanner) matchRegion(form *rules.Form, text string, region extent, inherit func(*match)) {
	re, part, limit := compiled(form.Text), text[region.start:region.end], region.end
	if form.Within == nil {
		limit = len(text)
	}
	for _, found := range re.FindAllStringSubmatchIndex(part, maxSites+1) {
		start, end := region.start+found[0], region.start+found[1]
		start = end - len(strings.TrimLeft(text[start:end], " \t\r\n,"))
		if start == end || s.matched > maxMatchedBytes {
			continue
		}
		m := &match{scanner: s, whole: extent{start, end}, at: start, captures: map[string]snippet.Value{}}
		if last := text[end-1]; isOpener(last) || last == ':' {
			inner := regionAfter(text[:min(limit, end+maxBrackets)], end)
			m.captures["ARGS"], m.whole.end = snippet.Value{Text: text[inner.start:inner.end], At: inner.start}, min(inner.end+1, len(text))
		}
		if inherit != nil {
			inherit(m)
		}
		m.keep(re, found, part, region.start)
		s.add(form, m)
	}
}

func isOpener(c byte) bool { return c == '(' || c == '[' || c == '{' }

// regionAfter is what a match that ends at an offset opens: a bracket's content, a colon's indented block, or else the rest of the statement.
func regionAfter(text string, offset int) extent {
	switch {
	case offset == 0:
	case isOpener(text[offset-1]):
		return extent{offset, snippet.Closing(text, offset-1)}
	case text[offset-1] == ':':
		return extent{offset, blockEnd(text, offset)}
	}
	statement, _, _ := strings.Cut(text[offset:], ";")
	return extent{offset, offset + len(statement)}
}

func blockEnd(text string, offset int) int {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	end, own := start, indent(text[start:offset])
	for line := range strings.Lines(text[start:]) {
		if end > start && strings.TrimSpace(line) != "" && indent(line) <= own {
			return end - 1
		}
		end += len(line)
	}
	return end
}

// comments finds the comments that start a line or follow a space. A line of SQL in a string has its comments too.
func comments(text string, language source.Language) [][]int {
	mark, hasBlocks := "//", true
	switch language {
	case source.SQL:
		mark = "--"
	case source.Python, source.Ruby, "yaml", "toml", "shell", "properties", "graphql", "dockerfile", "elixir":
		mark, hasBlocks = "#", false
	}
	var spans [][]int
	for at := 0; at < len(text); {
		line, _, _ := strings.Cut(text[at:], "\n")
		code, end := strings.TrimLeft(line, " \t"), at+len(line)
		trailing := strings.Index(line, " "+mark+" ")
		switch {
		case hasBlocks && strings.HasPrefix(code, "/*"):
			inside, _, _ := strings.Cut(text[end-len(code):], "*/")
			end = min(len(text), end-len(code)+len(inside)+len("*/"))
			spans = append(spans, []int{at, end})
		case strings.HasPrefix(code, mark), strings.HasPrefix(code, "-- "):
			spans = append(spans, []int{at, end})
		case trailing >= 0:
			spans = append(spans, []int{at + trailing, end})
		}
		at = end + 1
	}
	return spans
}

// visible is the text with spaces in place of its comments, and of what the form skips.
func (s *scanner) visible(form *rules.Form) string {
	if s.code == "" {
		s.code = blank(s.text, comments(s.text, source.LanguageOf(s.Path)))
	}
	if form.Skip == nil || !s.mayHold(form.Skip) {
		return s.code
	}
	key := form.Skip.String()
	if s.skipped[key] == "" {
		// The mark that starts a migration's way back is often a comment.
		s.skipped[key] = blank(s.code, compiled(form.Skip).FindAllStringIndex(s.text, -1))
	}
	return s.skipped[key]
}

func blank(text string, spans [][]int) string {
	if len(spans) == 0 {
		return text
	}
	out := []byte(text)
	for _, span := range spans {
		for i := span[0]; i < span[1]; i++ {
			if out[i] != '\n' {
				out[i] = ' '
			}
		}
	}
	return string(out)
}

// hasWord reports whether a name stands in a text with no letter, digit or _ beside it.
func hasWord(text, name string) bool {
	for from := 0; name != ""; {
		i := strings.Index(text[from:], name)
		if i < 0 {
			break
		}
		start, end := from+i, from+i+len(name)
		if (start == 0 || !source.IsNameByte(text[start-1])) && (end == len(text) || !source.IsNameByte(text[end])) {
			return true
		}
		from = end
	}
	return false
}
