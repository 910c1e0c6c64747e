package match

import (
	"strings"

	"pr-walkthrough/internal/rules"
	"pr-walkthrough/internal/source"
)

// candidate is a line, or a file, that meets a case's own pattern. The conditions around it are still to be tested.
type candidate struct {
	plan *plan
	file *File
	// place is the zero place for a case about whole files.
	place    place
	bindings bindings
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
	partOnly := plan.Changed != nil && plan.Changed.From == nil && plan.Changed.To == nil
	if text == "" && plan.view != source.Everything || !partOnly && !re.MatchString(text) {
		return nil, ""
	}
	if !allows(plan.Kinds, p.kindAt(p.at)) {
		return nil, "kinds: the line is in a part of the file of another kind"
	}
	if plan.Changed != nil {
		return s.anchorEdit(plan, p, b)
	}
	var match []int
	if plan.OnlyNew != nil && !*plan.OnlyNew {
		match = re.FindStringSubmatchIndex(text)
	} else if found, stale := p.newMatch(re, plan.view); stale == "" {
		match = found
	} else {
		return nil, miss("only_new: " + stale)
	}
	b = b.capturing(re, p.line().Text, match).with("match", p.line().Text[match[0]:match[1]])
	if plan.Not != nil && matches(s.bind(plan.Not, b, p), text) {
		return nil, "not: it matches the line"
	}
	return &candidate{plan, p.file, p, b}, ""
}

func (s *Subject) anchorEdit(plan *plan, p place, b bindings) (*candidate, miss) {
	partner := p.partner()
	if partner < 0 {
		return nil, "changed: no line on the other side is an edit of this one"
	}
	old, now := p, place{p.other(), partner}
	if p.version == after {
		old, now = now, old
	}
	lostText, gainedText := lostAndGained(old, now, plan.view)
	if lostText == "" && gainedText == "" {
		return nil, miss("changed: " + reformatted)
	}
	if old.movedWithinFile() || now.movedWithinFile() {
		return nil, miss("changed: " + moved)
	}
	edit := plan.Changed
	lost, gained := difference(old.line().In(plan.view), now.line().In(plan.view))
	b, from, ok := s.touch(edit.From, old, plan.view, lost, b)
	if !ok {
		return nil, miss("changed.from: " + untouched)
	}
	b, to, ok := s.touch(edit.To, now, plan.view, gained, b)
	if !ok || edit.From != nil && edit.To != nil && Squeeze(from) == Squeeze(to) {
		return nil, "changed.to: it does not match the part that changed"
	}
	if b, ok = s.part(edit.Lost, lostText, b); !ok {
		return nil, miss("changed.lost: it does not match `" + lostText + "`")
	}
	if b, ok = s.part(edit.Gained, gainedText, b); !ok {
		return nil, miss("changed.gained: it does not match `" + gainedText + "`")
	}
	if plan.Not != nil {
		if not := s.bind(plan.Not, b, now); matches(not, old.line().In(plan.view)) || matches(not, now.line().In(plan.view)) {
			return nil, "not: it matches the old or the new line"
		}
	}
	b = b.with("match", to).with("old_code", old.code()).with("lost", lostText).with("gained", gainedText)
	return &candidate{plan, now.file, now, b}, ""
}

func (p place) movedWithinFile() bool {
	o, found := p.movedFrom()
	return found && p.file.subject.Files[o.file].File == p.file.File
}

// lostAndGained compares two lines, or their statements if these were broken into lines anew.
func lostAndGained(old, now place, view source.View) (lost, gained string) {
	view |= source.Strings // else a changed string would leave no trace
	was, is := old.line().In(view), now.line().In(view)
	a, b := old.outline().Statement(old.at), now.outline().Statement(now.at)
	const rewrapped = 8 // a longer statement is a list, whose lines change one by one
	if a.Last-a.First != b.Last-b.First && min(a.Last-a.First, b.Last-b.First) < rewrapped/2 && max(a.Last-a.First, b.Last-b.First) < 2*rewrapped {
		was, _ = old.outline().Join(a, view)
		is, _ = now.outline().Join(b, view)
	}
	from, to := difference(was, is)
	return from.of(was), to.of(is)
}

// touch finds a match of pattern that touches the changed part of a line. A nil pattern always does.
func (s *Subject) touch(pattern *rules.Pattern, p place, view source.View, part stretch, b bindings) (bindings, string, bool) {
	if pattern == nil {
		return b, "", true
	}
	text := p.line().In(view)
	re := compiled(s.bind(pattern, b, p), lowerCase(text))
	if re == nil {
		return b, "", false
	}
	for _, match := range re.FindAllStringSubmatchIndex(text, maxMatches) {
		if part.touches(match[0], match[1]) {
			return b.capturing(re, p.line().Text, match), p.line().Text[match[0]:match[1]], true
		}
	}
	return b, "", false
}

// part matches the text that went or came. A nil pattern always does.
func (s *Subject) part(pattern *rules.Pattern, text string, b bindings) (bindings, bool) {
	if pattern == nil {
		return b, true
	}
	text = strings.TrimSpace(text)
	re, match := finds(s.bind(pattern, b, place{}), text)
	if match == nil {
		return b, false
	}
	return b.capturing(re, text, match), true
}

// preamble tests the title and the description. It names the key that fails, or returns "".
func (s *Subject) preamble(plan *plan) (bindings, string) {
	var b bindings
	for _, check := range []struct {
		key, text string
		pattern   *rules.Pattern
	}{{"title", s.title, plan.Title}, {"description", s.description, plan.Description}} {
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
