package match

import (
	"regexp"
	"slices"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/rules"
)

// bindings are the captures and the named lines of a match so far. Adding to them leaves the original as it was.
type bindings []binding

type binding struct {
	name, text string
	// line is set for a name that a condition gave to a line.
	line place
	// related is set, and there is no name, for the places that a look-up found.
	related []pattern.Place
}

func (b bindings) with(name, text string) bindings {
	return append(slices.Clip(b), binding{name: name, text: text})
}

// capturing adds the named groups of a match, cut from text.
func (b bindings) capturing(re *regexp.Regexp, text string, match []int) bindings {
	for i, name := range re.SubexpNames() {
		if start, end := match[2*i], min(match[2*i+1], len(text)); name != "" && start >= 0 && end > start {
			b = b.with(name, text[start:end])
		}
	}
	return b
}

func (b bindings) text(name string) string {
	for _, found := range slices.Backward(b) {
		if found.name == name && found.line.side == nil {
			return found.text
		}
	}
	return ""
}

func (b bindings) line(name string) (place, bool) {
	for _, found := range b {
		if found.name == name && found.line.side != nil {
			return found.line, true
		}
	}
	return place{}, false
}

// bind fills a pattern's references. at gives the function's name, and may be the zero place.
func (s *Subject) bind(pattern *rules.Pattern, b bindings, at place) *rules.Pattern {
	if !pattern.HasReferences() {
		return pattern
	}
	filled := rules.Substitute(pattern.String(), func(r rules.Reference) string {
		text := b.text(r.Name)
		if text == "" && r.Name == "function" && at.side != nil {
			text = at.outline().Function(at.at).Name
		}
		return expressionFor(text, r.Fallback)
	})
	cached, known := s.bound.Load(filled)
	if !known {
		cached, _ = s.bound.LoadOrStore(filled, rules.NewPattern(filled))
	}
	bound, _ := cached.(*rules.Pattern)
	return bound
}

// binder returns a function that binds a pattern when it is first called. The pattern may be nil.
func (s *Subject) binder(pattern *rules.Pattern, b bindings, at place, work *meter) func() *rules.Pattern {
	var bound *rules.Pattern
	return func() *rules.Pattern {
		if bound == nil && pattern != nil {
			bound = s.bind(pattern, b, at)
			if bound != pattern {
				work.spend(costOfFilling)
			}
		}
		return bound
	}
}

// compiled returns a pattern's expression if its keywords stand in a text, and nil if it can't match.
func compiled(pattern *rules.Pattern, text *keyword.Haystack) *regexp.Regexp {
	if !pattern.Keywords().In(text) {
		return nil
	}
	re, _ := pattern.Regexp() // a pattern that does not compile was reported when its file was read
	return re
}

// finds returns the first match of a pattern in text, or nil.
func finds(pattern *rules.Pattern, text string) (*regexp.Regexp, []int) {
	re := compiled(pattern, keyword.NewHaystack(text))
	if re == nil {
		return nil, nil
	}
	return re, re.FindStringSubmatchIndex(text)
}

func matches(pattern *rules.Pattern, text string) bool {
	re := compiled(pattern, keyword.NewHaystack(text))
	return re != nil && re.MatchString(text)
}
