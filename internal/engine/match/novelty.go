package match

import (
	"regexp"
	"strings"

	"pr-walkthrough/internal/engine/source"
)

// staleness says why a match on a changed line is nothing new. It is empty for one that is new.
type staleness string

const (
	moved       staleness = "the same line stands on the other side of the change: it only moved"
	reformatted staleness = "the line was only reformatted"
	renamed     staleness = "only names changed on the line"
	untouched   staleness = "the pattern matches a part that did not change"
)

// maxMatches bounds the matches that are looked at on one line.
const maxMatches = 50

// newMatch returns the first match on the line that the change brought, or took away. first is the first of all.
func (p place) newMatch(re *regexp.Regexp, view source.View, first []int) ([]int, staleness) {
	if _, found := p.movedFrom(); found {
		return nil, moved
	}
	if p.wasReformatted(view) {
		return nil, reformatted
	}
	former := map[string]int{}
	if earlier, found := p.earlierLine(); found {
		former = spell(re, &earlier, view)
		if len(former) > 0 && swaps(&earlier, p.line()) != nil {
			return nil, renamed
		}
	}
	isNew := func(match []int) bool {
		spelling := Squeeze(p.line().Text[match[0]:match[1]])
		former[spelling]--
		return former[spelling] < 0 && p.regionGains(re, view, spelling)
	}
	if isNew(first) {
		return first, ""
	}
	for _, match := range re.FindAllStringSubmatchIndex(p.line().In(view), maxMatches)[1:] {
		if isNew(match) {
			return match, ""
		}
	}
	return nil, untouched
}

// earlierLine returns what the line is an edit of, whether that stood here or elsewhere.
func (p place) earlierLine() (source.Line, bool) {
	if closest := p.closest(); closest >= 0 {
		if _, stays := (place{p.other(), closest}).movedFrom(); !stays {
			return p.other().lines[closest], true
		}
	}
	text, found := p.textBeforeMove()
	lines := []source.Line{{Text: text}}
	if found {
		source.Scan(p.file.Language, lines, true)
	}
	return lines[0], found
}

// spell counts the texts that a pattern matches on a line.
func spell(re *regexp.Regexp, line *source.Line, view source.View) map[string]int {
	counts := map[string]int{}
	for _, match := range re.FindAllStringIndex(line.In(view), maxMatches) {
		counts[Squeeze(line.Text[match[0]:match[1]])]++
	}
	return counts
}

type spellingsKey struct {
	re     *regexp.Regexp
	view   source.View
	region int32
}

// regionGains reports whether this side of the region has more of a matched text than the other side.
func (p place) regionGains(re *regexp.Regexp, view source.View, spelling string) bool {
	if p.file.Additions == 0 || p.file.Deletions == 0 {
		return true
	}
	key := spellingsKey{re, view, p.info[p.at].region}
	theirs := p.other().regionSpellings(key)[spelling]
	return theirs == 0 || p.regionSpellings(key)[spelling] > theirs
}

func (s *side) regionSpellings(key spellingsKey) map[string]int {
	if counts, known := s.spellings[key]; known {
		return counts
	}
	counts := map[string]int{}
	for i := s.regions[key.region].First; i <= s.regions[key.region].Last; i++ {
		if s.info[i].changed {
			for spelling, n := range spell(key.re, &s.lines[i], key.view) {
				counts[spelling] += n
			}
		}
	}
	if s.spellings == nil {
		s.spellings = map[spellingsKey]map[string]int{}
	}
	s.spellings[key] = counts
	return counts
}

// maxReformatted is the largest region, in lines, that is searched for a line that was split or joined.
const maxReformatted = 1000

// wasReformatted reports whether the line's code stands, token for token, in the other side's changed lines.
func (p place) wasReformatted(view source.View) bool {
	if p.file.Additions == 0 || p.file.Deletions == 0 || p.line().IsBlank() ||
		view&source.Comments != 0 && len(p.line().In(view)) > len(p.line().In(source.Program)) {
		return false
	}
	return strings.Contains(p.other().regionTokens(int(p.info[p.at].region)), " "+p.spaced(p.at))
}

func (s *side) regionTokens(region int) string {
	if text, known := s.regionText[region]; known {
		return text
	}
	text := []byte{' '}
	if r := s.regions[region]; r.Last-r.First < maxReformatted {
		for i := r.First; i <= r.Last; i++ {
			if s.info[i].changed {
				text = append(text, s.spaced(i)...)
			}
		}
	}
	if s.regionText == nil {
		s.regionText = map[int]string{}
	}
	s.regionText[region] = string(text)
	return s.regionText[region]
}

// spaced returns a line's tokens with a space after each. In SQL, letter case is layout too.
func (s *side) spaced(i int) string {
	var text strings.Builder
	line := s.lines[i].In(source.Program)
	if s.file.Language == source.SQL {
		line = lowerCase(line)
	}
	for _, token := range withoutLayout(source.Tokens(line)) {
		if isQuote(token.Text) {
			token.Text = `"`
		}
		text.WriteString(token.Text)
		text.WriteByte(' ')
	}
	return text.String()
}
