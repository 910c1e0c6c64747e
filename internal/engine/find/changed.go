package find

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/syntax"
)

// changed returns the new matches that took the place of an old one and differ from it as the rule asks.
func (m mover) changed(own, other []*match) []*match {
	rivals := map[syntax.Node][]*match{}
	for _, old := range other {
		rivals[old.declaration] = append(rivals[old.declaration], old)
	}
	var changed []*match
	for _, now := range own {
		home := m.pairs.Counterpart(m.ctx, now.declaration)
		if !home.Valid() {
			continue
		}
		old := closest(now, rivals[home], m.replaces)
		if old == nil {
			continue
		}
		old.paired = true
		if !m.goes(old, now) {
			m.search.note(now, "direction", "the number does not go "+m.search.Direction)
			continue
		}
		for name, text := range old.Captures.All() {
			now.old = now.old.With("OLD_"+name, text)
		}
		changed = append(changed, now)
	}
	return changed
}

// replaces reports whether two matches differ only where the rule allows. With nothing else captured
// to know them by, they must also stand in the same place.
func (m mover) replaces(now, old *match) bool {
	known := false
	for name := range now.Captures.All() {
		known = known || !slices.Contains(m.search.Differs, name)
	}
	ours, _ := firstBlock(now)
	theirs, _ := firstBlock(old)
	samePlace := now.side.Of == old.side.Of && ours == theirs && ours != edit.Block{}
	differs := slices.ContainsFunc(m.search.Differs, func(name string) bool { return spelling(now, name) != spelling(old, name) })
	return differs && (known || samePlace) && sameApartFrom(m.ctx, m.pairs, m.search.Differs, now, old)
}

// goes reports whether a number that differs moves in the rule's direction.
func (m mover) goes(old, now *match) bool {
	return m.search.Direction == "" || slices.ContainsFunc(m.search.Differs, func(name string) bool {
		from, oldUnit := amount(spelling(old, name))
		to, unit := amount(spelling(now, name))
		return unit == oldUnit && from != to && (to > from) == (m.search.Direction == "up")
	})
}

var factor = regexp.MustCompile(`\b\d[\d_]*(\.\d+)?\*?`)

// amount multiplies the numbers of a text such as 5*60*time.Second, and returns the rest as their unit.
func amount(text string) (value float64, unit string) {
	value = 1
	for _, number := range factor.FindAllString(text, -1) {
		parsed, _ := strconv.ParseFloat(strings.NewReplacer("_", "", "*", "").Replace(number), 64) // too large is infinite
		value *= parsed
	}
	return value, strings.TrimSuffix(factor.ReplaceAllString(text, ""), "s")
}
