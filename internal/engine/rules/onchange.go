package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// OnChange chooses among the changes to the system's outside. A case with it stands on the line of each that it chooses.
type OnChange struct {
	Kind []string `yaml:"kind"`
	// Is holds some of WhenAdded, WhenRemoved and WhenChanged. The default is all.
	Is   []string `yaml:"is,omitempty"`
	Name *Pattern `yaml:"name,omitempty"`
	// Differs names values, of which one must have changed.
	Differs []string `yaml:"differs,omitempty"`
	// Values must each match. One that the fact lacks is empty, and old_NAME is the base's.
	Values map[string]*Pattern `yaml:"values,omitempty"`
}

// captures lists the names that the change gives to its case. Some are empty for some kinds.
func (on *OnChange) captures() []string {
	if on == nil {
		return nil
	}
	list := []string{"NAME", "KIND", "SHORT", "OLD", "NEW", "TABLE", "COLUMN", "MODEL", "METHOD", "PATH", "SUBJECT"}
	builtIn := []string{"type", "nullable", "default", "index", "guard", "arguments", "queue", "schedule", "task", "parameters"}
	for _, value := range slices.Concat(builtIn, on.Differs, slices.Collect(maps.Keys(on.Values))) {
		list = append(list, strings.ToUpper(value), OldPrefix+strings.ToUpper(value))
	}
	for _, p := range append(slices.Collect(maps.Values(on.Values)), on.Name) {
		if p != nil {
			list = append(list, groupNames(p.source)...)
		}
	}
	return list
}

func (d *decoder) checkOnChange(n *yaml.Node, c *Case) {
	if c.Change != nil && (len(c.Find) > 0 || c.Added != nil || c.Removed != nil || c.Changed != nil || c.Not != nil) {
		d.errorf(cmp.Or(child(n, "change"), n), "change cannot stand with find, added, removed, changed or not: look further with with and unless")
	}
}
