package surface

import (
	"bytes"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
)

const defaultValue = "default"

// settings keeps the settings that are new to the whole repository, or gone from it, and those whose default changed.
func (c *comparison) settings() []Change {
	changes := differences(c.facts(Setting), plainIdentity)
	changes = slices.DeleteFunc(changes, func(change Change) bool {
		switch {
		case strings.Contains(change.Name, snippet.Unknown):
			return true
		case change.Is == rules.WhenChanged:
			// A default that only came or went has mostly moved to the line that uses the value.
			return change.Old[defaultValue] == "" || change.New[defaultValue] == ""
		}
		other := edit.Before
		if change.Is == rules.WhenRemoved {
			other = edit.After
		}
		return slices.ContainsFunc(c.sides[other], func(f *scanned) bool { return namesSetting(f.File, change.Name) })
	})
	elsewhere := c.rest.settingsAmong(changes)
	changes = slices.DeleteFunc(changes, func(change Change) bool { return change.Is != rules.WhenChanged && elsewhere[change.Name] })
	for i := range changes {
		change := &changes[i]
		change.Unchecked = c.rest.partial && change.Is != rules.WhenChanged
		for _, values := range []Values{change.Old, change.New} {
			if mask.Value(change.Name, values[defaultValue]) == mask.Stars {
				delete(values, defaultValue)
			}
		}
	}
	return changes
}

// namesSetting reports whether code has a name as a string, which a helper that no extractor knows may read.
func namesSetting(file *lookup.File, name string) bool {
	return file.Kind == source.Source && strings.ContainsAny(name, "_.") &&
		(bytes.Contains(file.Text, []byte(`"`+name+`"`)) || bytes.Contains(file.Text, []byte("'"+name+"'")))
}

// settingsAmong says which of the settings an untouched file reads too.
func (u *untouched) settingsAmong(changes []Change) map[string]bool {
	found := map[string]bool{}
	if !slices.ContainsFunc(changes, func(c Change) bool { return c.Is != rules.WhenChanged }) {
		return found
	}
	forms := slices.DeleteFunc(slices.Clone(u.forms), func(f *rules.Form) bool { return f.Kind != Setting })
	u.each(func(path string, kind source.Kind) bool {
		return slices.ContainsFunc(forms, func(f *rules.Form) bool { return f.Reads(path, kind) })
	}, func(file *lookup.File) {
		// A name may be put together from a prefix and a field.
		for _, c := range changes {
			if !found[c.Name] && bytes.Contains(file.Text, []byte(c.Name[strings.LastIndexByte(c.Name, '.')+1:])) {
				found[c.Name] = namesSetting(file, c.Name) ||
					slices.ContainsFunc(u.scan(file, Setting).facts, func(s *site) bool { return s.name == c.Name })
			}
		}
	})
	return found
}
