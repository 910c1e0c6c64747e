package match

import (
	"regexp"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/rules"
)

// OpenGap is a decision that a ticket raises and does not make.
type OpenGap struct {
	Gap *rules.Gap
	// Line is where Phrase starts, counted from 1. Sentence holds it.
	Line     int
	Phrase   string
	Sentence string
	// Values holds the phrase's captures, and the phrase as "match".
	Values map[string]string
}

// Gaps returns the gaps that a ticket leaves open, in the order of the rules.
//
// Patterns see one sentence at a time, in lower case, with wrapped lines joined and emphasis taken out. Code blocks
// raise no gap but can settle one. A sentence that asks, or says that something is undecided, settles nothing.
func Gaps(ticket string, gaps []*rules.Gap) []OpenGap {
	if strings.TrimSpace(ticket) == "" {
		return nil
	}
	sentences := splitTicket(ticket)
	var open []OpenGap
	for _, gap := range gaps {
		found, raised := raise(gap, sentences)
		if raised && (gap.About == nil || anySentence(sentences, gap.About, false)) &&
			(gap.Settled == nil || !anySentence(sentences, gap.Settled, true)) {
			open = append(open, found)
		}
	}
	return open
}

func raise(gap *rules.Gap, sentences []sentence) (OpenGap, bool) {
	for _, s := range sentences {
		if s.code {
			continue
		}
		if re, match := s.find(gap.Phrase); match != nil {
			phrase := s.text[match[0]:match[1]]
			values := map[string]string{"match": phrase}
			for _, b := range (bindings{}).capturing(re, s.text, match) {
				values[b.name] = b.text
			}
			return OpenGap{gap, s.lineAt(match[0]), strings.TrimSpace(phrase), strings.TrimSpace(s.text), values}, true
		}
	}
	return OpenGap{}, false
}

var undecided = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\?\W*$|\b(?:tbd|tbc|undecided|to be (?:decided|determined|confirmed)|not (?:yet )?(?:sure|decided)|open question)\b`)
})

func anySentence(sentences []sentence, pattern *rules.Pattern, decisive bool) bool {
	for _, s := range sentences {
		if _, match := s.find(pattern); match != nil && (!decisive || !undecided().MatchString(s.lower)) {
			return true
		}
	}
	return false
}

// find tries the lower-case text and then the text as written, for a pattern that has capitals.
func (s *sentence) find(pattern *rules.Pattern) (*regexp.Regexp, []int) {
	re := compiled(pattern, s.haystack)
	if re == nil {
		return nil, nil
	}
	if match := re.FindStringSubmatchIndex(s.lower); match != nil {
		return re, match
	}
	return re, re.FindStringSubmatchIndex(s.text)
}
