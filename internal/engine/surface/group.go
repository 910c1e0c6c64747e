package surface

import (
	"maps"
	"path"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
)

// The values that groups add up. Of any other value the innermost counts.
const (
	prefixValue     = "prefix"
	guardValue      = "guard"
	parametersValue = "parameters"
	// namespaceValue stands before a procedure's name, with a dot.
	namespaceValue = "namespace"
	// openValue names what lets everybody in, whatever guards stand around it.
	openValue = "open"
)

// maxHops is how many groups and mounts deep a fact is followed.
const maxHops = 32

// fact is a site with all that its groups give it.
type fact struct {
	*site
	name   string
	values Values
	guards []string
	prefix string
}

// version is one side of the change, in which facts find their groups.
type version struct {
	files []*scanned
	// rest is nil while only the changed files count.
	rest *untouched
	// mounted holds the mounts that some fact was found under.
	mounted map[*site]bool
	mounts  map[mountKey]*site
	// constants holds what is known of the names that a file uses and does not define.
	constants map[string]string
}

func newVersion(files []*scanned, rest *untouched) *version {
	return &version{files: files, rest: rest, mounted: map[*site]bool{}, mounts: map[mountKey]*site{}, constants: map[string]string{}}
}

// facts returns the facts of a kind in both versions. It reads untouched files only if the changed ones show a difference.
func (c *comparison) facts(kind string) [2][]fact {
	facts, _ := c.factsAndVersions(kind)
	return facts
}

func (c *comparison) factsAndVersions(kind string) (facts [2][]fact, versions [2]*version) {
	for _, rest := range []*untouched{nil, c.rest} {
		for v, files := range c.sides {
			versions[v] = newVersion(files, rest)
			facts[v] = versions[v].facts(kind)
		}
		if slices.EqualFunc(facts[edit.Before], facts[edit.After], sameFact) {
			break
		}
	}
	return facts, versions
}

func sameFact(a, b fact) bool {
	return a.file.Path == b.file.Path && a.name == b.name && a.prefix == b.prefix && maps.Equal(a.values, b.values)
}

func (v *version) facts(kind string) []fact {
	var facts []fact
	for _, file := range v.files {
		for _, s := range file.facts {
			if s.form.Kind == kind {
				facts = append(facts, v.complete(s))
			}
		}
	}
	return facts
}

// complete goes outwards from a site, through the groups around it and the mounts of its router.
func (v *version) complete(s *site) fact {
	f := fact{site: s, name: v.resolve(s.name, s.file), values: Values{}}
	seen := map[*site]bool{}
	take := func(from *site) {
		seen[from] = true
		for name, list := range from.values {
			text := v.resolve(strings.Join(list, ", "), from.file)
			switch {
			case len(list) == 0:
			case name == prefixValue:
				f.prefix = v.resolve(list[0], from.file) + "/" + f.prefix
			case name == namespaceValue:
				f.name = procedure.ReplaceAllString(f.name, text+".$0")
			case name == guardValue:
				f.guards = appendNew(f.guards, list...)
			case name == parametersValue:
				f.values[name] = strings.TrimSuffix(text+", "+f.values[name], ", ")
			case f.values[name] == "":
				f.values[name] = text
			}
		}
	}
	for at, hops := s, 0; at != nil && !seen[at] && hops < maxHops; hops++ {
		take(at)
		var holder *site
		for _, g := range slices.Backward(at.file.groups) {
			switch {
			case seen[g] || g.form.Kind != s.form.Kind || !g.reach.holds(at.at):
			case g.form.Reach == rules.ReachInside:
				if holder == nil {
					holder = g
				}
			case g.on == "" || g.on == at.on:
				take(g)
			}
		}
		at = v.next(at, holder)
	}
	if f.values[openValue] != "" {
		f.guards = nil
	}
	if len(f.guards) > 0 {
		f.values[guardValue] = strings.Join(f.guards, ", ")
	}
	return f
}

// next is the group that a site belongs to: the one that holds it, unless its router was made inside that.
func (v *version) next(at, holder *site) *site {
	mount := localMount(at)
	switch {
	case holder != nil && (mount == nil || !holder.reach.holds(mount.at)):
		return holder
	case mount == nil && at.form.Kind == Endpoint:
		mount = v.outerMount(at)
	}
	v.mounted[mount] = true
	return mount
}

// resolve fills in the constants that other files define.
func (v *version) resolve(text string, from *scanned) string {
	if !snippet.HasOpenConstants(text) {
		return text
	}
	if v.rest == nil {
		return snippet.Resolve(text, func(name string) string { return name })
	}
	return snippet.Resolve(text, func(name string) string {
		key := from.Path + " " + name
		if _, known := v.constants[key]; !known {
			v.constants[key] = snippet.Unknown // a definition may lead back to itself
			v.constants[key] = v.constant(name, from)
		}
		return v.constants[key]
	})
}

// constant is the text of a name, if all its definitions agree, or all those in files that its user names.
func (v *version) constant(name string, from *scanned) string {
	var texts, imported []string
	for _, file := range slices.Concat(v.files, v.rest.codeWith(name, from.Path)) {
		if !hasWord(string(file.Text), name) {
			continue
		}
		constants := constantsOf(string(file.Text))
		scope := snippet.Scope{Constant: func(name string) (string, bool) { return constants[name], constants[name] != "" }}
		if constants[name] == "" {
			continue
		}
		text := v.resolve(scope.String(constants[name]), from)
		texts = appendNew(texts, text)
		if hasWord(string(from.Text), path.Base(moduleOf(file.Path))) {
			imported = appendNew(imported, text)
		}
	}
	if len(imported) == 1 {
		return imported[0]
	}
	if len(texts) != 1 {
		return snippet.Unknown
	}
	return texts[0]
}
