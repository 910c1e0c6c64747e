package walkthrough

import (
	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/surface"
)

// maxName is the longest name of a change, in characters.
const maxName = 200

func changesOf(found []surface.Change) []Change {
	found = surface.Shown(found)
	changes := make([]Change, len(found))
	for i := range found {
		c := &found[i]
		changes[i] = Change{
			Kind: c.Kind, Change: c.Is, Name: shorten(printable(surface.Masked(c.Name)), maxName), Detail: printable(c.Detail()),
			Path: c.Side.Of.Path, Side: sideOf(c.Side.Version == edit.Before), Line: c.Side.Number(c.Span.First),
		}
	}
	return changes
}
