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

const (
	defaultValue = "default"
	// listedNote marks a setting that a sample file lists, which is no sign that anything reads it.
	listedNote = "listed"
	// fieldNote is the field of a setting that is named after its struct.
	fieldNote = "field"
)

// settings keeps the settings that are new to the whole repository, or gone from it, and those whose default changed.
func (c *comparison) settings() []Change {
	facts := c.facts(Setting)
	for _, list := range facts {
		// The code that reads a setting is better evidence than a sample file.
		slices.SortStableFunc(list, func(a, b fact) int { return len(a.notes[listedNote]) - len(b.notes[listedNote]) })
	}
	changes := slices.DeleteFunc(differences(facts, settingIdentity), func(change Change) bool { return strings.Contains(change.Name, snippet.Unknown) })
	changes = withoutMovedFields(changes)
	// Code that still has an old name as a string mostly warns of it, or falls back on it.
	closest := closestNames(changes)
	findRenames(changes, Setting, func(c *Change) []string { return settingSigns(c, closest[c.fact]) })
	changes = slices.DeleteFunc(changes, func(change Change) bool {
		switch {
		case change.Is == rules.WhenChanged:
			// A default that only came or went has mostly moved to the line that uses the value.
			return change.Old[defaultValue] == "" || change.New[defaultValue] == ""
		case change.Notes[listedNote] != "" && (change.Side.Other() == nil || change.Side.Other().Path != change.Side.Path), change.keepsItsField():
			return true
		case change.Is == rules.WhenRemoved && change.isCommentedOut():
			return true
		}
		other := edit.Before
		if change.Is == rules.WhenRemoved {
			other = edit.After
		}
		return slices.ContainsFunc(c.sides[other], func(f *scanned) bool { return change.isKnownTo(f.File) })
	})
	elsewhere := c.rest.settingsAmong(changes)
	changes = slices.DeleteFunc(changes, func(change Change) bool { return change.Is != rules.WhenChanged && elsewhere[change.Name] })
	for i := range changes {
		change := &changes[i]
		change.Unchecked = c.rest.partial && change.Is != rules.WhenChanged
		change.hideSecretDefault()
		if change.was != nil && elsewhere[change.was.Name] {
			change.was = nil
		} else if change.was != nil {
			change.was.Unchecked = change.Unchecked
			change.was.hideSecretDefault()
		}
	}
	return changes
}

// settingIdentity allows for Spring, which reads a.minAge and a.min-age as one.
func settingIdentity(f fact) string {
	if strings.Contains(f.name, ".") {
		return strings.ToLower(strings.ReplaceAll(f.name, "-", ""))
	}
	return f.name
}

// withoutMovedFields leaves out the fields that only go to another struct, whose name is no part of the variable's.
func withoutMovedFields(changes []Change) []Change {
	fields := map[string]bool{}
	for _, c := range changes {
		fields[c.Is+c.Notes[fieldNote]] = true
	}
	return slices.DeleteFunc(changes, func(c Change) bool {
		field := c.Notes[fieldNote]
		return field != "" && fields[rules.WhenAdded+field] && fields[rules.WhenRemoved+field]
	})
}

func (c *Change) hideSecretDefault() {
	for _, values := range []Values{c.Old, c.New} {
		if mask.Value(c.Name, values[defaultValue]) == mask.Stars {
			delete(values, defaultValue)
		}
	}
}

// keepsItsField reports a setting that only gained or lost its default: the struct field that takes it is in both versions.
func (c *Change) keepsItsField() bool {
	tag := []byte(`mapstructure:"` + c.Name[strings.LastIndexByte(c.Name, '.')+1:] + `"`)
	count, other := bytes.Count(c.Side.Text, tag), c.Side.Other()
	return count > 0 && other != nil && count == bytes.Count(other.Text, tag)
}

// isCommentedOut reports a key that a configuration file still offers, with no value of its own.
func (c *Change) isCommentedOut() bool {
	other := c.fact.file.side.Other()
	return other != nil && setsUp(other.Kind) && slices.ContainsFunc([]string{"#", "# "}, func(mark string) bool {
		return bytes.Contains(other.Text, []byte(mark+c.Name+"="))
	})
}

// setsUp reports the kinds of file that hand a program its settings.
func setsUp(kind source.Kind) bool {
	return kind == source.Config || kind == source.CI || kind == source.Manifest
}

// isKnownTo reports whether a file shows that a setting is neither new nor gone. Code that has its name as a string may read it
// through a helper that no extractor knows. A file that only sets it shows that it is not new, but may be left behind when it goes.
func (c *Change) isKnownTo(file *lookup.File) bool {
	switch {
	case c.Notes[prefixValue] != "" && bytes.Contains(file.Text, []byte(`"`+c.Notes[prefixValue]+`")`)):
		return true // a class takes all settings with that prefix
	case !strings.ContainsAny(c.Name, "_.") || !bytes.Contains(file.Text, []byte(c.Name)):
		return false
	case c.Notes[listedNote] != "", c.Is == rules.WhenAdded && setsUp(file.Kind):
		return hasWord(string(file.Text), c.Name)
	}
	return file.Kind == source.Source && (bytes.Contains(file.Text, []byte(`"`+c.Name+`"`)) || bytes.Contains(file.Text, []byte("'"+c.Name+"'")))
}

// settingsAmong says which of the settings an untouched file reads too.
func (u *untouched) settingsAmong(changes []Change) map[string]bool {
	found := map[string]bool{}
	if !slices.ContainsFunc(changes, func(c Change) bool { return c.Is != rules.WhenChanged }) {
		return found
	}
	forms := slices.DeleteFunc(slices.Clone(u.forms), func(f *rules.Form) bool { return f.Kind != Setting })
	u.each(func(path string, kind source.Kind) bool {
		return setsUp(kind) || slices.ContainsFunc(forms, func(f *rules.Form) bool { return f.Reads(path, kind) })
	}, func(file *lookup.File) {
		// A name may be put together from a prefix and a field.
		for _, c := range changes {
			if !found[c.Name] && bytes.Contains(file.Text, []byte(c.Name[strings.LastIndexByte(c.Name, '.')+1:])) {
				found[c.Name] = c.isKnownTo(file) ||
					slices.ContainsFunc(u.scan(file, Setting).facts, func(s *site) bool { return s.name == c.Name })
			}
		}
	})
	return found
}
