package match

import (
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/lazyregexp"
	"pr-walkthrough/internal/engine/rules"
)

// Ticket is a ticket's text, ready to be searched.
//
// Patterns see one sentence at a time, in lower case, with wrapped lines joined and emphasis taken out.
type Ticket struct{ sentences []sentence }

// ReadTicket takes Markdown or plain text.
func ReadTicket(text string) Ticket { return Ticket{splitTicket(text)} }

// Quote is a sentence of a ticket. Line is counted from 1.
type Quote struct {
	Line     int
	Sentence string
}

// OpenGap is a decision that a ticket raises and does not make.
type OpenGap struct {
	Gap *rules.Gap
	// Quote holds Phrase, and has the line on which that starts.
	Quote
	Phrase string
	// Values holds the phrase's captures, and the phrase as "match".
	Values map[string]string
}

// Gaps returns the gaps that the ticket leaves open, in the order of the rules.
func (t Ticket) Gaps(gaps []*rules.Gap) []OpenGap {
	var open []OpenGap
	for _, gap := range gaps {
		found, raised := t.Raises(gap)
		if raised && t.leavesOpen(gap) {
			open = append(open, found)
		}
	}
	return open
}

func (t Ticket) leavesOpen(gap *rules.Gap) bool {
	return (gap.About == nil || t.Mentions(gap.About)) && !t.Settles(gap)
}

// Raises finds a gap's phrase. Code blocks, and sections on what is not to be done, raise nothing.
func (t Ticket) Raises(gap *rules.Gap) (OpenGap, bool) {
	read := 0
	for i, s := range t.sentences {
		if s.code {
			continue
		}
		if i > 0 && !strings.HasPrefix(s.text, "#") {
			read++
		}
		if gap.Within > 0 && read > gap.Within {
			break
		}
		re, match := s.findBeforeRemark(gap.Phrase)
		if match == nil || s.holds(gap.Not) || aside().MatchString(s.section) {
			continue
		}
		phrase := s.text[match[0]:match[1]]
		values := map[string]string{"match": phrase}
		for _, b := range (bindings{}).capturing(re, s.text, match) {
			values[b.name] = b.text
		}
		return OpenGap{gap, Quote{s.lineAt(match[0]), strings.TrimSpace(s.text)}, strings.Trim(phrase, "# "), values}, true
	}
	return OpenGap{}, false
}

// Mentions reports whether a pattern, which may be nil, stands anywhere in the ticket.
func (t Ticket) Mentions(pattern *rules.Pattern) bool {
	return slices.ContainsFunc(t.sentences, func(s sentence) bool { return s.holds(pattern) })
}

// Settles reports whether the ticket makes a gap's decision. A sentence that asks, or leaves something undecided, does not.
func (t Ticket) Settles(gap *rules.Gap) bool {
	return slices.ContainsFunc(t.sentences, func(s sentence) bool { return s.holds(gap.Settled) && !undecided().MatchString(s.lower) })
}

// Demands finds the first sentence that asks for what a pattern, which may be nil, describes.
// The pattern sees the sentence after its heading, so that an item under "Tests" is about a test.
func (t Ticket) Demands(pattern *rules.Pattern) (Quote, bool) {
	if pattern == nil || len(t.sentences) == 0 {
		return Quote{}, false
	}
	re, err := pattern.Regexp()
	if err != nil {
		return Quote{}, false
	}
	for _, s := range t.sentences {
		text := s.section + ": " + s.lower
		match := re.FindStringIndex(text)
		if match == nil || s.code || match[1] <= len(s.section) || aside().MatchString(s.section) {
			continue
		}
		if !undecided().MatchString(s.lower) && !denied().MatchString(text[:match[0]]) && !waived().MatchString(s.lower) {
			return Quote{s.lineAt(0), strings.TrimLeft(s.text, "-*+• ")}, true
		}
	}
	return Quote{}, false
}

var (
	undecided = lazyregexp.New(`\?\W*$|\b(?:tbd|tbc|undecided|to be (?:decided|determined|confirmed)|not (?:yet )?(?:sure|decided)|open question)\b`)
	aside     = lazyregexp.New(`alternatives?\b|out of scope|non.?goals?|not in scope|workarounds?\b|future work|checklist|code of conduct`)
	// denied matches the words before something that a sentence does not want.
	denied = lazyregexp.New(`(?:\b(?:no|not|never|without|instead of|rather than)|n't) (?:[\w-]+ ){0,3}$`)
	waived = lazyregexp.New(`\b(?:not|n't) (?:be )?(?:needed|required|necessary)|\bno need\b|out of scope|follow.up|\boptional\b`)
)

func (s *sentence) holds(pattern *rules.Pattern) bool {
	if pattern == nil {
		return false
	}
	_, match := s.find(pattern)
	return match != nil
}

// findBeforeRemark takes a match that starts before the remark. One that is anchored to the title must end there too.
func (s *sentence) findBeforeRemark(pattern *rules.Pattern) (*regexp.Regexp, []int) {
	re, match := s.find(pattern)
	if match == nil || s.remark == 0 || match[0] < s.remark && s.text[match[0]] != '#' {
		return re, match
	}
	request := sentence{text: s.text[:s.remark], lower: s.lower[:s.remark], haystack: s.haystack}
	return request.find(pattern)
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
