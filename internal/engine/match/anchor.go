package match

import (
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// candidate is a line, or a file, that meets a case's own pattern. The conditions around it are still to be tested.
type candidate struct {
	plan *plan
	file *File
	// place is the zero place for a case about whole files.
	place place
	// endLine is where a match of find ends. It is 0 for a text rule.
	endLine  int
	bindings bindings
	verdict  verdict
	// fact is the name of the change that it stands for, if its plan has change.
	fact string
}

// miss says why a line that the first pattern matches is no candidate. It is empty if the pattern does not match at all.
type miss string

// anchor tries a plan on a changed line. The keywords of its first pattern are known to be there.
func (s *Subject) anchor(plan *plan, p place, b bindings) (*candidate, miss) {
	re, err := s.bind(plan.first, b, place{}).Regexp()
	if err != nil {
		return nil, ""
	}
	text := p.line().In(plan.view)
	if text == "" && plan.view != source.Everything {
		return nil, ""
	}
	match := re.FindStringSubmatchIndex(text)
	if partOnly := plan.Changed != nil && plan.Changed.From == nil && plan.Changed.To == nil; match == nil && !partOnly {
		return nil, ""
	}
	if !allows(plan.Kinds, p.kindAt(p.at)) {
		return nil, "kinds: the line is in a part of the file of another kind"
	}
	if plan.Changed != nil {
		return s.anchorEdit(plan, p, b)
	}
	if plan.OnlyNew == nil || *plan.OnlyNew {
		var stale staleness
		if match, stale = p.newMatch(re, plan.view, match); stale != "" {
			return nil, miss("only_new: " + stale)
		}
	}
	b = b.capturing(re, p.line().Text, match).with("match", p.line().Text[match[0]:match[1]])
	if plan.Not != nil && matches(s.bind(plan.Not, b, p), text) {
		return nil, "not: it matches the line"
	}
	return &candidate{plan: plan, file: p.file, place: p, bindings: b}, ""
}

// preamble tests the conditions on the change as a whole. It names the key that fails, or returns "".
func (s *Subject) preamble(plan *plan) (bindings, string) {
	switch {
	case plan.MaxLines > 0 && s.size > plan.MaxLines:
		return nil, "max_lines"
	case s.size < plan.MinLines:
		return nil, "min_lines"
	case !plan.Authors.Hold(s.Change.Author):
		return nil, "authors"
	case !plan.Labels.Hold(s.Change.Labels...):
		return nil, "labels"
	case !plan.BaseBranches.Hold(s.Change.BaseBranch):
		return nil, "base_branches"
	}
	var b bindings
	for _, check := range []struct {
		key, text string
		pattern   *rules.Pattern
	}{{"title", s.Change.Title, plan.Title}, {"description", s.Change.Description, plan.Description}} {
		if check.pattern == nil {
			continue
		}
		re, match := finds(s.bind(check.pattern, b, place{}), check.text)
		if match == nil {
			return nil, check.key
		}
		b = b.capturing(re, check.text, match).with("match", check.text[match[0]:match[1]])
	}
	return b, ""
}
