package comment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// group holds the changes of one kind that go the same way.
type group struct {
	verb, kind string
	changes    []walkthrough.Change
}

// groups puts removals first, since those break what exists, and additions last.
func groups(changes []walkthrough.Change) []group {
	verbs := map[string]string{"removed": "removes", "added": "adds"}
	var all []group
	index := map[[2]string]int{}
	for _, c := range changes {
		key := [2]string{cmp.Or(verbs[c.Change], "changes"), c.Kind}
		if _, known := index[key]; !known {
			index[key] = len(all)
			all = append(all, group{verb: key[0], kind: key[1]})
		}
		all[index[key]].changes = append(all[index[key]].changes, c)
	}
	order := []string{"removes", "changes", "adds"}
	slices.SortStableFunc(all, func(a, b group) int { return slices.Index(order, a.verb) - slices.Index(order, b.verb) })
	return all
}

// countOf counts things of a kind, which may be a team's own word.
func countOf(n int, kind string) string {
	const longest = 40
	kind = plaintext.Clip(plaintext.Sentence(kind), longest)
	switch stem, endsInY := strings.CutSuffix(kind, "y"); {
	case n == 1:
	case endsInY && strings.TrimRight(stem, "aeiou") == stem:
		kind = stem + "ie"
	case strings.HasSuffix(kind, "s"), strings.HasSuffix(kind, "x"), strings.HasSuffix(kind, "ch"), strings.HasSuffix(kind, "sh"):
		kind += "e"
	}
	return plaintext.Count(n, kind)
}

func (w *writer) changes() string {
	const maxLines, maxNames = 6, 4
	all := groups(w.Walkthrough.Changes)
	var lines []string
	rest := len(w.Walkthrough.Changes)
	for _, g := range all[:min(len(all), w.room.items(maxLines))] {
		rest -= len(g.changes)
		if c := g.changes[0]; len(g.changes) == 1 {
			lines = append(lines, "- "+join(" ", g.verb, Text(plaintext.Clip(g.kind, maxName)), join(", ", w.changeName(c), w.detail(c))))
			continue
		}
		lines = append(lines, "- "+g.verb+" "+Text(countOf(len(g.changes), g.kind))+": "+list(g.changes, w.room.items(maxNames), func(c walkthrough.Change) string {
			return join(" ", w.changeName(c), wrapped("(", w.detail(c), ")"))
		}))
	}
	return prefixed("**What this changes**\n\n", join("\n", strings.Join(lines, "\n"), prefixed("-", more(rest))))
}

func (w *writer) detail(c walkthrough.Change) string { return Text(plaintext.Clip(c.Detail, maxName)) }

func (w *writer) changeName(c walkthrough.Change) string {
	if c.Path == "" {
		return Code(c.Name)
	}
	side := "R"
	if c.Side == walkthrough.Old {
		side = "L"
	}
	return w.toDiff(Code(c.Name), w.listedAs(walkthrough.Evidence{Path: c.Path}), flag(c.Line > 0, fmt.Sprint(side, c.Line)))
}

// changesInBrief is for the first line: "removes 1 column; adds 2 endpoints, 1 job".
func (w *writer) changesInBrief() string {
	const maxGroups = 4
	all := groups(w.Walkthrough.Changes)
	brief := ""
	for i, g := range all[:min(len(all), maxGroups)] {
		count := Text(countOf(len(g.changes), g.kind))
		if i > 0 && g.verb == all[i-1].verb {
			brief += ", " + count
		} else {
			brief = join("; ", brief, g.verb+" "+count)
		}
	}
	return brief + flag(len(all) > maxGroups, " and more")
}

// changesByKind is plain text for a title: "1 endpoint, 2 columns".
func changesByKind(changes []walkthrough.Change) string {
	var kinds []string
	counts := map[string]int{}
	for _, c := range changes {
		if counts[c.Kind] == 0 {
			kinds = append(kinds, c.Kind)
		}
		counts[c.Kind]++
	}
	const maxKinds = 4
	return list(kinds, maxKinds, func(kind string) string { return countOf(counts[kind], kind) })
}
