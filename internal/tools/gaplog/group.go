package gaplog

import (
	"cmp"
	"slices"

	"pr-walkthrough/internal/tools/words"
)

// Group is the entries that name one missing decision.
type Group struct {
	// Decision is in the words of the first entry.
	Decision string  `json:"decision"`
	Count    int     `json:"count"`
	Entries  []Entry `json:"entries"`
	// Remedy is set for a decision that was missed more than once.
	Remedy *Remedy `json:"remedy,omitempty"`

	stems []string
}

// maxRivals bounds the groups that one word can suggest, which keeps the time linear.
const maxRivals = 100

// groupEntries joins an entry to the group whose decision is most like its own, if they are alike enough.
func groupEntries(entries []Entry) []Group {
	groups := []Group{}
	byStem := map[string][]int{}
	for _, e := range entries {
		own := words.Stems(e.Decision)
		shared := map[int]int{}
		for _, s := range own {
			for _, g := range byStem[s][max(0, len(byStem[s])-maxRivals):] {
				shared[g]++
			}
		}
		best, bestLikeness := len(groups), 0.0
		for g, n := range shared {
			if l := likeness(n, len(own), len(groups[g].stems)); l > bestLikeness || l > 0 && l == bestLikeness && g < best {
				best, bestLikeness = g, l
			}
		}
		if best == len(groups) {
			groups = append(groups, Group{Decision: e.Decision, stems: own})
			for _, s := range own {
				byStem[s] = append(byStem[s], best)
			}
		}
		groups[best].Entries = append(groups[best].Entries, e)
		groups[best].Count++
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(b.Count, a.Count) })
	return groups
}

// likeness is 0 unless two wordings share most words of the shorter one. One word in common is chance, unless it is all they say.
func likeness(shared, a, b int) float64 {
	if shared*3 < min(a, b)*2 || shared < min(2, max(a, b)) {
		return 0
	}
	return float64(shared) / float64(a+b-shared)
}
