package surface

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
)

func (c *comparison) endpoints() []Change {
	facts, versions := c.factsAndVersions(Endpoint)
	mounts := c.bareMounts(versions)
	for v := range facts {
		facts[v] = slices.DeleteFunc(append(facts[v], mounts[v]...), func(f fact) bool { return !isReadable(f) })
		for i := range facts[v] {
			facts[v][i].name = facts[v][i].fullRoute()
		}
	}
	var changes []Change
	for _, p := range pairs(facts, func(f fact) string { return routeShape(f.name) }) {
		change := p.change()
		if change.Is == rules.WhenChanged {
			changes = append(changes, guardChanges(p)...)
			change.Differs = slices.DeleteFunc(change.Differs, func(name string) bool { return name == guardValue || name == openValue })
		}
		if change.Is != rules.WhenChanged || len(change.Differs) > 0 {
			changes = append(changes, change)
		}
	}
	return withoutRepeats(changes, facts)
}

// isReadable holds for a name such as OrderService.Get, and for a path of which some part is known.
func isReadable(f fact) bool {
	if _, route := splitRoute(f.name); route == "" {
		return procedure.MatchString(f.name)
	}
	return !strings.Contains(f.name, snippet.Unknown) || strings.ContainsAny(f.prefix+f.name, "abcdefghijklmnopqrstuvwxyz")
}

var procedure = regexp.MustCompile(`^\w+(?:\.\w+)+$`)

// bareMounts stands in for the routes of untouched files: it makes a fact of each mount with a prefix that has no changed file under it.
func (c *comparison) bareMounts(versions [2]*version) (facts [2][]fact) {
	used := map[string]bool{}
	for _, v := range versions {
		for mount := range v.mounted {
			if mount != nil {
				used[mount.target] = true
			}
		}
	}
	for v, files := range c.sides {
		for _, file := range files {
			declared := map[int]bool{}
			for _, s := range file.facts {
				declared[s.at] = true
			}
			for _, g := range file.groups {
				if g.target != "" && g.target[0] != '@' && !declared[g.at] && !used[g.target] && strings.Trim(strings.Join(g.values[prefixValue], ""), "/") != "" {
					f := versions[v].complete(g)
					f.name = "/*"
					facts[v] = append(facts[v], f)
				}
			}
		}
	}
	return facts
}

// splitRoute cuts "GET /orders" in two. The path is empty for a name such as OrderService.Get, which no prefix changes.
func splitRoute(name string) (method, route string) {
	if strings.HasPrefix(name, "/") {
		return "", name
	}
	method, route, _ = strings.Cut(name, " ")
	if !strings.HasPrefix(route, "/") {
		return "", ""
	}
	return method, route
}

// fullRoute joins the prefixes to a route. A prefix may step back with "..".
// A note's name in square brackets stands for the note.
func (f *fact) fullRoute() string {
	method, route := splitRoute(f.name)
	if route == "" {
		return f.name
	}
	for name, note := range f.notes {
		route = strings.ReplaceAll(route, "["+name+"]", note)
	}
	if _, absolute, found := strings.Cut(route, "/~/"); found {
		route = absolute
	}
	full := path.Join("/", f.prefix, route)
	// Only Python's frameworks tell a path with a closing slash from one without.
	if source.LanguageOf(f.file.Path) == source.Python && strings.HasSuffix(route, "/") && strings.Trim(route, "/") != "" {
		full += "/"
	}
	return strings.TrimSpace(method + " " + full)
}

// resourceName is a parameter of a gRPC route that spans segments, such as {name=users/*}.
var resourceName = regexp.MustCompile(`\{[\w.]+=([^{}]*)\}`)

var parameter = regexp.MustCompile(`\{[^{}]*\}|<[^<>]*>|/:\w+|\[[^\[\]]*\]`)

// routeShape leaves out what a caller does not see: the names of parameters, and a closing slash.
func routeShape(name string) string {
	name = strings.ReplaceAll(resourceName.ReplaceAllString(name, "$1"), "/*", "/{}")
	shape := parameter.ReplaceAllStringFunc(name, func(found string) string {
		if found[0] == '/' {
			return "/{}"
		}
		return "{}"
	})
	return strings.TrimSuffix(shape, "/")
}

// withoutRepeats drops what an API's description says of a route that the code of the change declares too.
func withoutRepeats(changes []Change, facts [2][]fact) []Change {
	inCode := map[string]bool{}
	for _, f := range slices.Concat(facts[:]...) {
		if f.file.Kind == source.Source {
			for _, ending := range endings(f.name) {
				inCode[ending] = true
			}
			inCode["all of "+routeShape(f.name)] = true
		}
	}
	return slices.DeleteFunc(changes, func(c Change) bool {
		return c.Kind == Endpoint && c.Side.Kind != source.Source &&
			(inCode[routeShape(c.Name)] || slices.ContainsFunc(endings(c.Name), func(ending string) bool { return inCode["all of "+ending] }))
	})
}

// endings lists a route's shape with none, one and more of its first segments left off.
func endings(name string) []string {
	method, route := splitRoute(routeShape(name))
	var list []string
	for i, c := range route {
		if c == '/' && route[i:] != "/{}" {
			list = append(list, method+" "+route[i:])
		}
	}
	return list
}

// guardChanges makes a permission of each guard that an endpoint gained or lost.
func guardChanges(p pair) []Change {
	var changes []Change
	for v, is := range [2]string{edit.After: rules.WhenAdded, edit.Before: rules.WhenRemoved} {
		own, other := p[v], p[edit.Version(v).Other()]
		for _, guard := range own.guards {
			if !slices.Contains(other.guards, guard) {
				c := own.as(is)
				c.Kind, c.Name, c.Notes = Permission, guard, Values{subjectValue: own.name}
				changes = append(changes, c)
			}
		}
	}
	return changes
}
