package rules

import (
	"fmt"
	"reflect"
	"slices"
)

// Difference is what one set of rules does differently from another. Its lists hold ids of rules, facts, gaps and controls.
type Difference struct {
	// Added are new or switched on.
	Added   []string
	Changed []string
	// Off are removed or switched off.
	Off []string
	// Settings names the other top-level keys whose effect differs, such as max_questions.
	Settings []string
}

// Empty reports whether the sets do the same.
func (d Difference) Empty() bool {
	return len(d.Added)+len(d.Changed)+len(d.Off)+len(d.Settings) == 0
}

// Compare says what changes from one set to the next. An entry that only moved, or got other examples, is the same.
func Compare(before, after *Set) Difference {
	var d Difference
	compareEntries(&d, before.Rules, after.Rules, func(r *Rule) string { return r.ID })
	compareEntries(&d, before.Facts, after.Facts, func(e *Extractor) string { return e.ID })
	compareEntries(&d, before.Gaps, after.Gaps, func(g *Gap) string { return g.ID })
	compareEntries(&d, before.Controls, after.Controls, func(c *Control) string { return c.ID })
	for _, setting := range []struct {
		key  string
		same bool
	}{
		{"max_questions", before.MaxQuestions == after.MaxQuestions},
		{"threshold", slices.Equal(byPaths(before, zoneThreshold), byPaths(after, zoneThreshold))},
		{"mode", slices.Equal(byPaths(before, zoneMode), byPaths(after, zoneMode))},
		{"closing", slices.Equal(before.Closing, after.Closing)},
		{"ignore", same(reflect.ValueOf(before.Ignore), reflect.ValueOf(after.Ignore))},
		{"skip", same(reflect.ValueOf(before.Skip), reflect.ValueOf(after.Skip))},
	} {
		if !setting.same {
			d.Settings = append(d.Settings, setting.key)
		}
	}
	return d
}

func zoneThreshold(z Zone) string { return string(z.Threshold) }
func zoneMode(z Zone) string      { return string(z.Mode) }

// byPaths lists the values of one setting, each with its paths: the set's own, and then those of its zones.
func byPaths(s *Set, setting func(Zone) string) []string {
	var values []string
	for _, zone := range slices.Concat([]Zone{{Mode: s.Mode, Threshold: s.Threshold}}, s.Zones) {
		if value := setting(zone); value != "" {
			values = append(values, fmt.Sprintf("%s %q", value, zone.Paths))
		}
	}
	return values
}

func compareEntries[T any](d *Difference, before, after []*T, id func(*T) string) {
	left := make(map[string]*T, len(before))
	for _, e := range before {
		left[id(e)] = e
	}
	for _, e := range after {
		switch old := left[id(e)]; {
		case old == nil:
			d.Added = append(d.Added, id(e))
		case old != e && !same(reflect.ValueOf(old), reflect.ValueOf(e)):
			d.Changed = append(d.Changed, id(e))
		}
		delete(left, id(e))
	}
	for _, e := range before {
		if left[id(e)] != nil {
			d.Off = append(d.Off, id(e))
		}
	}
}

// same is reflect.DeepEqual, but compares patterns by their text and passes over what has no effect on a walkthrough.
func same(a, b reflect.Value) bool {
	switch a.Type() {
	case reflect.TypeFor[Origin](), reflect.TypeFor[[]Example](), reflect.TypeFor[*compiled]():
		return true
	case reflect.TypeFor[Pattern]():
		return a.FieldByName("source").String() == b.FieldByName("source").String()
	}
	var part func(reflect.Value, int) reflect.Value
	var parts int
	switch a.Kind() {
	case reflect.Pointer:
		return a.IsNil() == b.IsNil() && (a.IsNil() || same(a.Elem(), b.Elem()))
	case reflect.Slice:
		if a.Len() != b.Len() {
			return false
		}
		part, parts = reflect.Value.Index, a.Len()
	case reflect.Map:
		return a.Len() == b.Len() && !slices.ContainsFunc(a.MapKeys(), func(key reflect.Value) bool {
			return !b.MapIndex(key).IsValid() || !same(a.MapIndex(key), b.MapIndex(key))
		})
	case reflect.Struct:
		part, parts = reflect.Value.Field, a.NumField()
	default:
		return a.Equal(b)
	}
	for i := range parts {
		if !same(part(a, i), part(b, i)) {
			return false
		}
	}
	return true
}
