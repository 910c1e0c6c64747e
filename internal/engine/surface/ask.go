package surface

import (
	"cmp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
)

// Meets reports whether a change is one that a rule asks on, and returns the captures: rules.ChangeCaptures,
// each value under its name in capitals, and the named groups of the rule's patterns.
func (c *Change) Meets(on *rules.OnChange) (map[string]string, bool) {
	differs := c.Differs
	if len(on.Differs) > 0 {
		differs = slices.DeleteFunc(slices.Clone(on.Differs), func(name string) bool { return !slices.Contains(c.Differs, name) })
	}
	if !slices.Contains(on.Kind, c.Kind) || len(on.Is) > 0 && !slices.Contains(on.Is, c.Is) || len(on.Differs) > 0 && len(differs) == 0 {
		return nil, false
	}
	captures := c.captures(differs)
	holds := func(p *rules.Pattern, text string) bool {
		found := compiled(p).FindStringSubmatch(text)
		for i, name := range compiled(p).SubexpNames() {
			if found != nil && name != "" && found[i] != "" {
				captures[name] = found[i]
			}
		}
		return found != nil
	}
	if on.Name != nil && !holds(on.Name, c.Name) {
		return nil, false
	}
	for name, p := range on.Values {
		if !holds(p, captures[strings.ToUpper(name)]) {
			return nil, false
		}
	}
	return captures, true
}

func (c *Change) captures(differs []string) map[string]string {
	captures := map[string]string{}
	own := c.New
	if c.Is == rules.WhenRemoved {
		own = c.Old
	}
	for name, value := range joined(c.Notes, own) {
		captures[strings.ToUpper(name)] = value
	}
	for name, value := range c.Old {
		captures[rules.OldPrefix+strings.ToUpper(name)] = value
	}
	captures["NAME"], captures["KIND"], captures["SHORT"] = c.Name, c.Kind, c.Name[strings.LastIndexAny(c.Name, ".:")+1:]
	if len(differs) > 0 {
		captures["OLD"], captures["NEW"] = c.Old[differs[0]], c.New[differs[0]]
	}
	switch c.Kind {
	case Table:
		captures["TABLE"] = c.Name
	case Column:
		captures["TABLE"], captures["COLUMN"] = splitColumn(c.Name)
	case Endpoint:
		captures["METHOD"], captures["PATH"] = splitRoute(c.Name)
	}
	if model := cmp.Or(captures["MODEL"], captures["TABLE"]); model != "" {
		captures["MODEL"] = model
	}
	return captures
}
