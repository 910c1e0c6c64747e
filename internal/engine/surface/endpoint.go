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
		facts[v] = slices.DeleteFunc(append(facts[v], mounts[v]...), func(f fact) bool { return !hasKnownPart(f.prefix + f.name) })
		for i := range facts[v] {
			facts[v][i].name = fullRoute(facts[v][i].prefix, facts[v][i].name)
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

// hasKnownPart is false for a route of which no more than the method could be read.
func hasKnownPart(route string) bool {
	return !strings.Contains(route, snippet.Unknown) || strings.ContainsAny(route, "abcdefghijklmnopqrstuvwxyz")
}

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
			for _, g := range file.groups {
				if g.target != "" && !used[g.target] && strings.Trim(strings.Join(g.values[prefixValue], ""), "/") != "" {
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
func fullRoute(prefix, name string) string {
	method, route := splitRoute(name)
	if route == "" {
		return name
	}
	full := path.Join("/", prefix, route)
	if strings.HasSuffix(route, "/") && strings.Trim(route, "/") != "" {
		full += "/"
	}
	return strings.TrimSpace(method + " " + full)
}

var parameter = regexp.MustCompile(`\{[^{}]*\}|<[^<>]*>|/:\w+|\[[^\[\]]*\]`)

// routeShape leaves out what a caller does not see: the names of parameters, and a closing slash.
func routeShape(name string) string {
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
