package compare

import (
	"slices"

	"pr-walkthrough/internal/engine/surface"
	"pr-walkthrough/internal/engine/walkthrough"
)

// Difference is something that only some candidates do to the system's outside.
type Difference struct {
	Kind   string `json:"kind"`
	Change string `json:"change"`
	Name   string `json:"name"`
	Detail string `json:"detail,omitempty"`
	// Candidates are those that do it, the safest first.
	Candidates []string `json:"candidates"`
}

// differences leaves out tests, whose names always differ.
func differences(ranked []Rival) []Difference {
	found, places := []Difference{}, map[walkthrough.Change]int{}
	for _, r := range ranked {
		for _, c := range r.changes {
			key := walkthrough.Change{Kind: c.Kind, Change: c.Change, Name: c.Name, Detail: c.Detail}
			if _, known := places[key]; !known {
				places[key], found = len(found), append(found, Difference{c.Kind, c.Change, c.Name, c.Detail, nil})
			}
			if d := &found[places[key]]; !slices.Contains(d.Candidates, r.Name) {
				d.Candidates = append(d.Candidates, r.Name)
			}
		}
	}
	return slices.DeleteFunc(found, func(d Difference) bool { return d.Kind == surface.Test || len(d.Candidates) == len(ranked) })
}
