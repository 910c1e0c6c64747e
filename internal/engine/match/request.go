package match

import (
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/lazyregexp"
	"pr-walkthrough/internal/engine/rules"
)

// leastPressing is the weight below which a gap most often has an obvious answer.
const leastPressing = 50

// PressingGaps returns the weightiest open gaps of each sentence that states the request, and every open gap that has no weight.
func (t Ticket) PressingGaps(gaps []*rules.Gap) []OpenGap {
	title, body := t.request()
	// A title that mentions a feature leaves no doubt about the subject, even if it asks for something else.
	named := slices.ContainsFunc(gaps, func(gap *rules.Gap) bool { return gap.Weight > 0 && Ticket{title}.Mentions(gap.Phrase) })
	if len(title) > 0 && touchUp().MatchString(title[0].lower) {
		title, named = nil, true
	}
	request := Ticket{slices.Concat(title, body)}
	var open []OpenGap
	heaviest := map[string]int{}
	for _, gap := range gaps {
		read := request
		if gap.Weight == 0 {
			read = t
		} else if named && gap.Within == 1 {
			read = Ticket{title}
		}
		found, raised := read.Raises(gap)
		if raised && t.leavesOpen(gap) {
			open = append(open, found)
			heaviest[found.Sentence] = max(heaviest[found.Sentence], gap.Weight)
		}
	}
	return slices.DeleteFunc(open, func(o OpenGap) bool {
		return o.Gap.Weight > 0 && o.Gap.Weight < max(heaviest[o.Sentence], leastPressing)
	})
}

// request finds the title, if there is one, and the sentences that say what is to be built. Of a ticket that wishes for something,
// those are its first wish and its outright demands. Any other is a specification, and demands all that is not background.
func (t Ticket) request() (title, body []sentence) {
	wishes := slices.ContainsFunc(t.sentences, func(s sentence) bool { return wish().MatchString(s.lower) })
	stated := false
	for i, s := range t.sentences {
		switch {
		case i == 0 && s.isTitle():
			s.text = "# " + strings.TrimLeft(s.text, "# ")
			s.lower, s.haystack = lowerCase(s.text), keyword.NewHaystack(s.text)
			s.remark = objectEnd(s.lower)
			title = []sentence{s}
		case s.code || strings.HasPrefix(s.text, "#") || aside().MatchString(s.section) || hearsay().MatchString(s.lower):
		case demand().MatchString(s.lower) || !wishes && !background().MatchString(s.section):
			s.remark = reasonStart(s.lower)
			body = append(body, s)
		case wishes && !stated && (proposal().MatchString(s.lower) || solution().MatchString(s.section)):
			s.remark = objectEnd(s.lower)
			body, stated = append(body, s), true
		}
	}
	return title, body
}

func (s *sentence) isTitle() bool {
	return !s.code && (strings.HasPrefix(s.text, "#") || len(s.text) < maxHeading && !strings.HasSuffix(s.text, "."))
}

// reasonStart is where a sentence turns to a reason, an example or a comparison.
func reasonStart(text string) int {
	found := reason().FindStringIndex(text)
	if found == nil {
		return len(text)
	}
	return found[0]
}

// objectEnd is where a request has named its object: "show the owner in the export" asks for no export.
func objectEnd(text string) int {
	end := reasonStart(text)
	for _, found := range preposition().FindAllStringIndex(text[:end], -1) {
		if !leadIn().MatchString(text[:found[1]]) {
			return found[0]
		}
	}
	return end
}

var (
	wish       = lazyregexp.New(`\b(?:would|could)(?: \w+)? (?:be|like|love|you|we)\b|'d (?:like|love|be)\b|\bi (?:want|need|wish|think|propose|suggest)\b|\bplease\b|\bis (?:it possible|there an?y? )|feature request|^#+ \W*(?:feature|fr|request|suggestion|idea|enhancement)\b`)
	proposal   = lazyregexp.New(`\b(?:would|could|should|wants?|needs?|wish|propose|suggest|please|possible|ability)\b|'d |^\W*(?:add|allow|let|implement|support|provide|create)\b`)
	demand     = lazyregexp.New(`\b(?:must|has to)\b[^-]|(?:^\W*|\b(?:so|and|also|please|should) )(?:handle|ensure|make sure)\b`)
	solution   = lazyregexp.New(`solution|propos|expected|desired`)
	background = lazyregexp.New(`problem|motivation|background|context|current|\bwhy\b|use.case|benefit|impact|\bnotes?\b|related|references`)
	// touchUp matches a title that mends or describes a feature, and so does not raise the decisions of building it.
	touchUp = lazyregexp.New(`\b(?:docs|documentation|readme|tutorial|typo|icons?|colou?rs?|layout|styling|tooltip|wording|translations?|bug|broken|not working)\b|^# \W*(?:\w+[:\]] )?(?:fix|rename|hide|refactor|redesign)\b`)
	// hearsay matches a sentence on how things are today, or a template's own words.
	hearsay     = lazyregexp.New(`\b(?:currently|right now|at the moment|at present|so far)\b|\b(?:we|i|it|you) already\b|^today\b|clear and concise|^\W*\[x\]|please describe|^describe\b|related to a problem`)
	reason      = lazyregexp.New(`\b(?:so (?:that|i|we|they)|because|such as|similar to|just like|like (?:in|the|on)|instead of|rather than|for (?:example|instance)|e\.g|without having)\b`)
	preposition = lazyregexp.New(` (?:in|into|on|to|for|from|of|when|after|during|inside|within)\b`)
	// leadIn matches the words up to a preposition after which the object is still to come.
	leadIn = lazyregexp.New(`(?:\b(?:support|options?|\w+bility|able|way|means|button|feature|function\w*|request|settings?|system|endpoint|api|ui|like|love|wants?|needs?|have|nice|great|good|cool|useful|helpful|awesome|possible|idea|is|be|how) (?:to|for|of)` +
		`|\b(?:allow|enabl|permit|for|giv)\w* (?:\S+ ){0,3}to|\b(?:log|sign|logged|signed|opt|built|check) (?:in|on)|\bright to|\b(?:deletion|removal|creation|implementation|merging|sharing|scheduling) of)$`)
)
