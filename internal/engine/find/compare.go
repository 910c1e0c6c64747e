package find

import (
	"context"
	"slices"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/syntax"
)

// comparison is the matches of one file that its other side does not have.
type comparison struct {
	// own are on the side that the rule asks about.
	own, other []*match
}

// maxRivals is how many matches of the other side one match is compared with, at each step.
const maxRivals = 100

// compare pairs the matches that stayed in their place, from the surest sign to the weakest.
func (f *fileSides) compare(ctx context.Context, s *search, own, other []*match) *comparison {
	if s.OnlyNew != nil && !*s.OnlyNew {
		return &comparison{own: slices.DeleteFunc(own, func(m *match) bool { return !m.hasChangedLine() })}
	}
	same := func(a, b *match) bool { return sameQuestion(ctx, f.pairs, s, a, b) }
	// home is equal for matches in one declaration, on whichever side they are.
	home := func(m *match) syntax.Node {
		if m.side.Version == s.version {
			return m.declaration
		}
		return f.pairs.InFile(ctx, m.declaration)
	}
	type saying struct {
		home syntax.Node
		said string
	}
	pairBy(s, own, other, keptStart, same)
	pairBy(s, own, other, func(m *match) (saying, bool) { return saying{home(m), m.says()}, home(m).Valid() }, same)
	pairBy(s, own, other, func(m *match) (syntax.Node, bool) { return home(m), home(m).IsFunction() }, same)
	// In a class or at the top of a file, matches are many and alike, so only a neighbour can be the same one.
	// So it is in a hunk, which may hide where its function starts.
	pairBy(s, own, other, firstBlock, func(a, b *match) bool {
		apart := a.side.Whole && (a.declaration.IsFunction() || b.declaration.IsFunction())
		return !apart && same(a, b)
	})
	return &comparison{unpaired(own), unpaired(other)}
}

// pairBy pairs each match with the most alike of those on the other side that have its key and fit it.
func pairBy[K comparable](s *search, own, other []*match, key func(*match) (K, bool), fit func(own, other *match) bool) {
	if len(other) == 0 {
		return
	}
	rivals := map[K][]*match{}
	for _, m := range unpaired(other) {
		if k, has := key(m); has {
			rivals[k] = append(rivals[k], m)
		}
	}
	for _, m := range unpaired(own) {
		k, has := key(m)
		for has && len(rivals[k]) > 0 && rivals[k][0].paired {
			rivals[k] = rivals[k][1:]
		}
		if rival := closest(m, rivals[k], fit); has && rival != nil {
			m.paired, rival.paired = true, true
			if m.hasChangedLine() {
				s.note(m, "when", "the other side of the change has the same match, in "+rival.side.Path)
			}
		}
	}
}

// closest is the most alike of the free rivals that fit a match, or nil.
func closest(m *match, rivals []*match, fit func(own, other *match) bool) *match {
	var fitting []*match
	for _, rival := range rivals[:min(len(rivals), maxRivals)] {
		if rival.paired || rival.Node.Kind() != m.Node.Kind() && rival.says() == m.says() || !fit(m, rival) {
			continue
		}
		if rival.says() == m.says() {
			return rival
		}
		fitting = append(fitting, rival)
	}
	if len(fitting) == 0 {
		return nil
	}
	bag := edit.BagOf(m.Node)
	best, bestLikeness := fitting[0], -1.0
	for _, rival := range fitting {
		if likeness := bag.Likeness(edit.BagOf(rival.Node)); likeness > bestLikeness {
			best, bestLikeness = rival, likeness
		}
	}
	return best
}

func unpaired(matches []*match) []*match {
	return slices.DeleteFunc(slices.Clone(matches), func(m *match) bool { return m.paired })
}

type position struct{ line, column int }

// keptStart is where the head has the start of a match, if the change left that line alone.
func keptStart(m *match) (position, bool) {
	line := m.Node.Line()
	if m.side.Changed(line) {
		return position{}, false
	}
	if m.side.Version == edit.Before {
		line = m.side.Across(line)
	}
	return position{line, edit.Column(m.Node)}, true
}

// firstBlock is the first run of changed lines that a match overlaps.
func firstBlock(m *match) (edit.Block, bool) {
	span := edit.SpanOf(m.Node)
	for _, block := range m.side.Near(span) {
		if own := block[m.side.Version]; own.First <= span.Last && span.First <= own.Last {
			return block, true
		}
	}
	return edit.Block{}, false
}

func (m *match) hasChangedLine() bool {
	_, has := firstBlock(m)
	return has
}

// sameQuestion reports whether two matches would raise the same question, apart from names that the change renames.
func sameQuestion(ctx context.Context, pairs *edit.Pairs, s *search, a, b *match) bool {
	if s.When == rules.WhenChanged {
		return !slices.ContainsFunc(s.Differs, func(name string) bool { return spelling(a, name) != spelling(b, name) }) &&
			sameApartFrom(ctx, pairs, s.Differs, a, b)
	}
	return !slices.ContainsFunc(s.named, func(name string) bool { return !sameCapture(ctx, pairs, name, a, b) })
}

func sameApartFrom(ctx context.Context, pairs *edit.Pairs, apart []string, a, b *match) bool {
	for name := range a.Captures.All() {
		if !slices.Contains(apart, name) && !sameCapture(ctx, pairs, name, a, b) {
			return false
		}
	}
	return true
}
