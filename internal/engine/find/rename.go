package find

import (
	"context"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/syntax"
)

var withoutLayout = strings.NewReplacer(" ", "", "\t", "", "\n", "", ",", "", "'", `"`)

// spelling is a capture without its layout.
func spelling(m *match, name string) string {
	text, _ := m.Captures.Get(name)
	if n := m.Captures.Node(name); n.Text() == text && n.Valid() {
		text = edit.Said(n)
	}
	return withoutLayout.Replace(text)
}

// sameCapture reports whether a capture is the same in two matches, once renamed names are allowed for.
func sameCapture(ctx context.Context, pairs *edit.Pairs, name string, a, b *match) bool {
	if spelling(a, name) == spelling(b, name) {
		return true
	}
	ours, theirs := captured(a, name), captured(b, name)
	return ours.Valid() && theirs.Valid() && sameCode(ctx, pairs, a, b, ours, theirs)
}

// captured is the node that a capture holds. For a regex's group it is the name in the match that has the same text.
func captured(m *match, name string) syntax.Node {
	text, _ := m.Captures.Get(name)
	if n := m.Captures.Node(name); n.Valid() && n.Text() == text {
		return n
	}
	for token := range edit.Tokens(m.Node) {
		if token.Text() == text {
			return token
		}
	}
	return syntax.Node{}
}

// sameCode reports whether two nodes of two matches say the same, once renamed names are allowed for.
func sameCode(ctx context.Context, pairs *edit.Pairs, a, b *match, ours, theirs syntax.Node) bool {
	return slices.EqualFunc(slices.Collect(edit.Tokens(ours)), slices.Collect(edit.Tokens(theirs)), func(x, y syntax.Node) bool {
		return edit.Spelling(x) == edit.Spelling(y) || x.IsIdentifier() && y.IsIdentifier() && renamed(ctx, pairs, a, b, x, y)
	})
}

// renamed reports whether the name x in a is the name y in b: a variable that took the other's place all through
// their declarations, or a function or type that the change declares under one name and no longer under the other.
func renamed(ctx context.Context, pairs *edit.Pairs, a, b *match, x, y syntax.Node) bool {
	const declaredAndUsed = 2
	ours, theirs := pairs.Bag(a.declaration), pairs.Bag(b.declaration)
	if isVariable(x) && isVariable(y) && ours.Count(x.Text()) >= declaredAndUsed && theirs.Count(y.Text()) >= declaredAndUsed &&
		theirs.Count(x.Text()) < ours.Count(x.Text()) && ours.Count(y.Text()) < theirs.Count(y.Text()) {
		return true
	}
	language := x.Tree().Language
	return pairs.Has(ctx, x.Text(), a.side.Version, language) && pairs.Has(ctx, y.Text(), b.side.Version, language)
}

// isVariable is false for the name of a member, and for a name that is called.
func isVariable(name syntax.Node) bool {
	switch name.PrevSibling().Text() {
	case ".", "?.", "&.", "->", "?->", "::", "@":
		return false
	}
	return name.Parent().CalleeName() != name.Text()
}
