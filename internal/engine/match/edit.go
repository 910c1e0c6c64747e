package match

import (
	"strconv"
	"strings"
	"unicode"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// anchorEdit tries a plan about a line and its replacement, given either of the two.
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
	if edit.Direction != "" && edit.Direction != direction(lostText, gainedText) {
		return nil, miss("changed.direction: no number goes " + edit.Direction)
	}
	if plan.Not != nil {
		if not := s.bind(plan.Not, b, now); matches(not, old.line().In(plan.view)) || matches(not, now.line().In(plan.view)) {
			return nil, "not: it matches the old or the new line"
		}
	}
	b = b.with("match", to).with("old_code", old.code()).with("lost", lostText).with("gained", gainedText)
	return &candidate{plan: plan, file: now.file, place: now, bindings: b}, ""
}

// direction compares the first number of each text. It is empty if one has none, or they are equal.
func direction(lost, gained string) string {
	var numbers []float64
	for _, text := range []string{lost, gained} {
		for _, token := range source.Tokens(text) {
			digits := strings.TrimRightFunc(strings.ReplaceAll(token.Text, "_", ""), unicode.IsLetter)
			if n, err := strconv.ParseFloat(digits, 64); err == nil {
				numbers = append(numbers, n)
				break
			}
		}
	}
	switch {
	case len(numbers) < 2 || numbers[0] == numbers[1]:
		return ""
	case numbers[1] > numbers[0]:
		return "up"
	}
	return "down"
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
	re := compiled(s.bind(pattern, b, p), keyword.NewHaystack(text))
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
