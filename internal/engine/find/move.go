package find

import (
	"context"
	"slices"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

const (
	// editedOnTheWay is how alike a match must stay to count as moved to a related function.
	editedOnTheWay = 0.6
	// leastMovedText is how many characters of code, in a row, must move together between unrelated places.
	leastMovedText = 40
)

// withoutMoves returns the matches that are new: those that no other declaration or file of the change accounts for.
func (f *Finder) withoutMoves(ctx context.Context, s *search) ([]*match, error) {
	var own []*match
	for _, c := range s.compared {
		if c != nil {
			own = append(own, c.own...)
		}
	}
	if len(own) == 0 || s.OnlyNew != nil && !*s.OnlyNew {
		return own, nil
	}
	other, err := f.othersLeft(ctx, s, own)
	if err != nil {
		return nil, err
	}
	m := mover{ctx, f.pairs, s}
	pairBy(s, own, other, func(m *match) (string, bool) { return m.says(), true }, m.moved)
	pairBy(s, own, other, func(m *match) (string, bool) { return edit.Title(m.declaration), true }, m.moved)
	pairBy(s, own, other, func(m *match) (bool, bool) { return true, true }, m.moved)
	if s.When == rules.WhenChanged {
		return m.changed(unpaired(own), unpaired(other)), nil
	}
	return unpaired(own), nil
}

// othersLeft returns the matches that the other side has and this one lacks, in all files that could be their origin.
func (f *Finder) othersLeft(ctx context.Context, s *search, own []*match) ([]*match, error) {
	var languages []syntax.Language
	for _, m := range own {
		if language := m.Node.Tree().Language; !slices.Contains(languages, language) {
			languages = append(languages, language)
		}
	}
	related := map[*edit.File]bool{}
	for _, language := range languages {
		files, err := f.change.LoadFamily(ctx, language)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			related[file] = [2]int{edit.After: file.Additions, edit.Before: file.Deletions}[s.version.Other()] > 0
		}
	}
	var other []*match
	quiet := *s
	quiet.Query = &Query{Case: s.Case}
	for i, file := range f.change.Files {
		c := s.compared[i]
		if c == nil && related[file] {
			sides := newFileSides(file, f.pairs)
			if theirs := sides.matches(ctx, s, s.version.Other()); len(theirs) > 0 {
				c = sides.compare(ctx, &quiet, sides.matches(ctx, s, s.version), theirs)
			}
		}
		if c != nil {
			other = append(other, c.other...)
		}
	}
	return other, nil
}

// mover tells a move from the same code in an unrelated place.
type mover struct {
	ctx    context.Context
	pairs  *edit.Pairs
	search *search
}

// moved reports whether a is b in another place.
func (m mover) moved(a, b *match) bool {
	if !edit.SameFamily(b.side.Path, a.Node.Tree().Language) || !isProduction(b) && isProduction(a) ||
		!sameQuestion(m.ctx, m.pairs, m.search, a, b) {
		return false
	}
	ours, theirs := m.pairs.Counterpart(m.ctx, a.declaration), m.pairs.Counterpart(m.ctx, b.declaration)
	if ours == b.declaration && ours.IsFunction() {
		return true
	}
	equal := sameCode(m.ctx, m.pairs, a, b, a.Node, b.Node)
	if !equal && m.pairs.Bag(a.Node).Likeness(m.pairs.Bag(b.Node)) < editedOnTheWay {
		return false
	}
	nested := ours.Contains(b.declaration) || theirs.Contains(a.declaration)
	if nested && (equal || ours != b.declaration) {
		return true
	}
	// A guard that one route loses and another gains has not moved.
	if edit.InDecorator(a.Node) && edit.InDecorator(b.Node) {
		return false
	}
	return m.calls(theirs, a.declaration) || m.calls(ours, b.declaration) ||
		m.calls(a.declaration, b.declaration) || m.calls(b.declaration, a.declaration) ||
		equal && (a.side.Of == b.side.Of && !ours.Valid() && !theirs.Valid() || movedText(a, b) >= leastMovedText)
}

func isProduction(m *match) bool { return m.side.KindAt(m.Node) != source.Test }

// calls reports whether one declaration names another.
func (m mover) calls(caller, callee syntax.Node) bool {
	name := callee.Name()
	return caller.IsFunction() && name != "" && name != caller.Name() && m.pairs.Bag(caller).Count(name) > 0
}

// movedText is the length of the changed code that is equal around two equal matches.
func movedText(a, b *match) int {
	length := 0
	for token := range edit.Tokens(a.Node) {
		length += len(token.Text())
	}
	for _, step := range []func(syntax.Node) syntax.Node{edit.TokenBefore, edit.TokenAfter} {
		x, y := step(a.Node), step(b.Node)
		for length < leastMovedText && x.Valid() && y.Valid() && edit.Spelling(x) == edit.Spelling(y) &&
			a.side.Changed(x.Line()) && b.side.Changed(y.Line()) {
			length += len(x.Text())
			x, y = step(x), step(y)
		}
	}
	return length
}
