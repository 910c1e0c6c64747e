package surface

import (
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
)

// subjectValue is the note that says what a guard stands on. A role or a scope that is only declared has none.
const subjectValue = "subject"

func (c *comparison) permissions() []Change {
	var changes []Change
	all := pairs(c.facts(Permission), func(f fact) string { return f.name + " " + f.notes[subjectValue] })
	came, went := map[string]bool{}, map[string]bool{}
	for _, p := range all {
		if p[edit.Before] == nil {
			came[p[edit.After].name] = true
		} else if p[edit.After] == nil {
			went[p[edit.Before].name] = true
		}
	}
	for _, p := range all {
		change, f := p.change(), p[edit.After]
		if f == nil {
			f = p[edit.Before]
		}
		// A check that leaves one function and comes to another has mostly moved to a helper.
		if f.notes["movable"] != "" && came[f.name] && went[f.name] {
			continue
		}
		// A guard that comes or goes together with what it guards changes nobody's access.
		other := f.file.side.Other()
		if subject := f.notes[subjectValue]; subject == "" || other != nil && (!other.Whole || hasWord(string(other.Text), subject[strings.LastIndexByte(subject, ':')+1:])) {
			changes = append(changes, change)
		}
	}
	return changes
}

// joinPermissions makes one change of a guard that came to, or went from, many things, and of one that took another's place.
func joinPermissions(changes []Change) []Change {
	var kept []Change
	places, subjects := map[string]int{}, map[int][]string{}
	for _, c := range changes {
		if c.Kind != Permission || c.Notes[subjectValue] == "" {
			kept = append(kept, c)
			continue
		}
		// A guard is found both on an endpoint and on its handler.
		key := c.Is + " " + c.Name
		if _, again := places[key]; !again {
			places[key], kept = len(kept), append(kept, c)
		}
		i := places[key]
		if _, route := splitRoute(kept[i].Notes[subjectValue]); route == "" || strings.Contains(c.Notes[subjectValue], "/") {
			subjects[i] = appendNew(subjects[i], c.Notes[subjectValue])
		}
	}
	for i, list := range subjects {
		kept[i].Notes = Values{subjectValue: list[0], "others": strconv.Itoa(len(list) - 1)}
	}
	return joinReplaced(kept)
}

func joinReplaced(changes []Change) []Change {
	byPlace := map[string][]int{}
	for i, c := range changes {
		if c.Kind == Permission && c.Notes[subjectValue] != "" {
			byPlace[c.Notes.String()] = append(byPlace[c.Notes.String()], i)
		}
	}
	for _, both := range byPlace {
		if len(both) != 2 {
			continue
		}
		now, before := &changes[both[0]], &changes[both[1]]
		if now.Is == rules.WhenRemoved {
			now, before = before, now
		}
		if now.Is == rules.WhenAdded && before.Is == rules.WhenRemoved {
			now.Is, now.Differs, now.Old, now.New = rules.WhenChanged, []string{guardValue}, Values{guardValue: before.Name}, Values{guardValue: now.Name}
			before.Kind = ""
		}
	}
	return slices.DeleteFunc(changes, func(c Change) bool { return c.Kind == "" })
}
