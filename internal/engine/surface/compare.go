package surface

import (
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
)

// pair is one fact in both versions. It is nil in a version that lacks it.
type pair [2]*fact

func plainIdentity(f fact) string { return f.form.Step + " " + f.name }

// pairs matches up the facts of the two versions, and leaves out those that are the same in both.
// A fact that is declared several times counts as there while one declaration is.
func pairs(facts [2][]fact, identity func(fact) string) []pair {
	var ids []string
	byID := map[string]*[2][]*fact{}
	for v := range facts {
		for i, f := range facts[v] {
			id := identity(f)
			if byID[id] == nil {
				ids, byID[id] = append(ids, id), &[2][]*fact{}
			}
			byID[id][v] = append(byID[id][v], &facts[v][i])
		}
	}
	var found []pair
	for _, id := range ids {
		all := byID[id]
		p := pair{withoutTwin(all[edit.After], all[edit.Before]), withoutTwin(all[edit.Before], all[edit.After])}
		if len(all[edit.After]) == 0 || len(all[edit.Before]) == 0 || p[edit.After] != nil && p[edit.Before] != nil {
			found = append(found, p)
		}
	}
	return found
}

// withoutTwin returns the first fact that is left when each of the others has cancelled one with the same values.
func withoutTwin(facts, others []*fact) *fact {
	twins := map[string]int{}
	for _, other := range others {
		twins[other.values.String()]++
	}
	for _, f := range facts {
		if twins[f.values.String()] == 0 {
			return f
		}
		twins[f.values.String()]--
	}
	return nil
}

// String lists the values in the order of their names.
func (v Values) String() string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(v)) {
		text.WriteString(name + "=" + v[name] + "\n")
	}
	return text.String()
}

func differences(facts [2][]fact, identity func(fact) string) []Change {
	var changes []Change
	for _, p := range pairs(facts, identity) {
		if c := p.change(); strings.Trim(c.Name, snippet.Unknown) != "" {
			changes = append(changes, c)
		}
	}
	return changes
}

func (p pair) change() Change {
	now, before := p[edit.After], p[edit.Before]
	var c Change
	switch {
	case before == nil:
		c = now.as(rules.WhenAdded)
		c.New = now.values
	case now == nil:
		c = before.as(rules.WhenRemoved)
		c.Old = before.values
	default:
		c = now.as(rules.WhenChanged)
		c.New, c.Old = now.values, before.values
	}
	if now != nil && now.form.Step == rules.StepAlter || before != nil && before.form.Step == rules.StepAlter {
		c.Is = rules.WhenChanged
	}
	if c.Is == rules.WhenChanged {
		c.Differs = differing(c.Old, c.New)
	}
	return c
}

func differing(a, b Values) []string {
	var names []string
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(b)), slices.Sorted(maps.Keys(a))) {
		if a[name] != b[name] {
			names = appendNew(names, name)
		}
	}
	return names
}

// as starts a change that stands on the fact's own line if that changed, and else on the nearest one that did.
func (f *fact) as(is string) Change {
	side := f.file.side
	c := Change{Kind: f.form.Kind, Is: is, Name: f.name, Notes: f.notes, fact: f, Side: side, Span: edit.Span{First: f.line, Last: max(f.line, f.span.Last)}}
	blocks := side.Near(f.span)
	if len(blocks) == 0 {
		blocks = side.Near(edit.Span{First: 1, Last: len(side.Text)})
	}
	if side.Changed(f.line) || len(blocks) == 0 {
		return c
	}
	distance := func(b edit.Block) int { return max(b[side.Version].First-f.line, f.line-b[side.Version].Last) }
	nearest := slices.MinFunc(blocks, func(a, b edit.Block) int { return distance(a) - distance(b) })
	if nearest[side.Version].Empty() {
		c.Side = side.Other()
	}
	c.Span = nearest[c.Side.Version]
	return c
}

// merged joins the changes to one thing, such as a new job and its new schedule.
func merged(changes []Change) []Change {
	slices.SortStableFunc(changes, func(a, b Change) int { return len(a.Differs) - len(b.Differs) })
	var kept []Change
	places := map[string]int{}
	for _, c := range changes {
		i, again := places[c.Name]
		if !again {
			places[c.Name], kept = len(kept), append(kept, c)
			continue
		}
		kept[i].New, kept[i].Old = joined(c.New, kept[i].New), joined(c.Old, kept[i].Old)
		if kept[i].Is == rules.WhenChanged {
			kept[i].Differs = appendNew(kept[i].Differs, c.Differs...)
		}
	}
	return kept
}

// joined lets later values replace earlier ones.
func joined(all ...Values) Values {
	sum := Values{}
	for _, values := range all {
		maps.Copy(sum, values)
	}
	return sum
}
