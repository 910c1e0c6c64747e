package surface

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
)

// mountedNote marks a route that says nothing without the prefix of its mount.
const mountedNote = "mounted"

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
	for _, p := range pairs(facts, func(f fact) string { return wideShape(f.name) }) {
		if p.onlyVerbMarked() {
			continue
		}
		change := p.change()
		if change.Is == rules.WhenChanged {
			changes = append(changes, guardChanges(p)...)
			change.Differs = slices.DeleteFunc(change.Differs, func(name string) bool {
				return name == guardValue || name == openValue || p.typeOnlyRenamed(name)
			})
		}
		if change.Is != rules.WhenChanged || len(change.Differs) > 0 {
			changes = append(changes, change)
		}
	}
	changes, rewrites := withoutRedeclared(changes), c.newRewrites()
	return slices.DeleteFunc(c.withoutDocumentation(changes, facts), func(e Change) bool {
		return e.Kind == Endpoint && (isNameless(e.Name) || e.Notes[mountedNote] != "" && e.fact.prefix == "" ||
			e.Is == rules.WhenRemoved && mayRewrite(rewrites, e.Name))
	})
}

// withoutRedeclared leaves out the routes that are only declared in another way: with their methods in one version
// and for any method in the other, one by one and under a mount, or in code and in a description from which code is made.
func withoutRedeclared(changes []Change) []Change {
	opposite := map[string]string{rules.WhenAdded: rules.WhenRemoved, rules.WhenRemoved: rules.WhenAdded}
	declared, covered := map[string]bool{}, map[string]bool{}
	for _, c := range changes {
		if c.Kind == Endpoint && isDescribed(c) {
			declared[c.Is+" described "+routeShape(c.Name)] = true
		} else if c.Kind == Endpoint {
			declared[c.Is+wideShape(c.Name)] = true
			for _, wider := range widerShapes(c.Name) {
				covered[c.Is+wider] = true
			}
		}
	}
	return slices.DeleteFunc(changes, func(c Change) bool {
		other := opposite[c.Is]
		return c.Kind == Endpoint && other != "" && !isDescribed(c) && (covered[other+wideShape(c.Name)] ||
			slices.ContainsFunc(widerShapes(c.Name), func(wider string) bool { return declared[other+wider] }) ||
			c.Is == rules.WhenRemoved && declared[other+" described "+routeShape(c.Name)])
	})
}

// wideShape is a route's shape that tells a mount from a parameter, and has no method if any will do.
func wideShape(name string) string {
	name = strings.TrimPrefix(strings.TrimPrefix(name, "ANY "), "ALL ")
	if prefix, isMount := strings.CutSuffix(name, "/*"); isMount && strings.HasPrefix(name, "/") {
		return routeShape(prefix) + "/*"
	}
	return routeShape(name)
}

// widerShapes lists what would serve a route too: its path for any method, and a mount at each of its prefixes.
func widerShapes(name string) []string {
	_, route := splitRoute(routeShape(name))
	var shapes []string
	for prefix := route; len(prefix) > 1; prefix = path.Dir(prefix) {
		shapes = append(shapes, prefix+"/*")
	}
	return appendNew(shapes, route)
}

var routeWord = regexp.MustCompile(`[a-z]{2,}`)

// isNameless holds for a path of which only a prefix and parameters can be read.
func isNameless(name string) bool {
	_, route := splitRoute(routeShape(name))
	_, rest, unknown := strings.Cut(route, snippet.Unknown)
	return unknown && !routeWord.MatchString(strings.ToLower(rest))
}

// rewritesValue is the pattern of the URLs that a group passes on to other routes.
const rewritesValue = "rewrites"

func (c *comparison) newRewrites() []string {
	var patterns []string
	for _, file := range c.sides[edit.After] {
		for _, g := range file.groups {
			if len(g.values[rewritesValue]) > 0 && file.side.Touches(g.span) {
				patterns = append(patterns, g.values[rewritesValue]...)
			}
		}
	}
	return patterns
}

// mayRewrite reports whether a pattern shares a word with an endpoint's path, or has no word to tell by.
func mayRewrite(patterns []string, name string) bool {
	_, route := splitRoute(strings.ToLower(name))
	return route != "" && slices.ContainsFunc(patterns, func(pattern string) bool {
		pattern = snippet.Resolve(pattern, func(string) string { return snippet.Unknown })
		words := slices.DeleteFunc(routeWord.FindAllString(strings.ToLower(pattern), -1), func(word string) bool { return word == "api" })
		return len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return strings.Contains(route, word) })
	})
}

// isReadable holds for a name such as OrderService.Get, and for a path of which some part is known.
func isReadable(f fact) bool {
	if _, route := splitRoute(f.name); route == "" {
		return procedure.MatchString(f.name)
	}
	return !strings.Contains(f.name, snippet.Unknown) || strings.ContainsAny(f.prefix+f.name, "abcdefghijklmnopqrstuvwxyz")
}

var procedure = regexp.MustCompile(`^\w+(?:\.\w+)*$`)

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
	full := path.Join("/", f.prefix, route)
	if _, absolute, found := strings.Cut(route, "/~/"); found {
		full = path.Join("/", absolute)
	} else if route == conventionalRoute && strings.Trim(f.prefix, "/") != "" {
		full = path.Join("/", f.prefix)
	}
	for name, note := range f.notes {
		full = strings.ReplaceAll(full, "["+name+"]", note)
	}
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

// typeOnlyRenamed reports whether the type that a value names is declared under another name now.
func (p pair) typeOnlyRenamed(value string) bool {
	now, before := p[edit.After], p[edit.Before]
	declares := func(f *fact, name string) bool {
		return hasWord(string(f.file.Text), "message "+name) || hasWord(string(f.file.Text), "type "+name)
	}
	was, is := before.values[value], now.values[value]
	return declares(before, was) && !declares(now, was) && declares(now, is) && !declares(before, is)
}

// conventionalRoute is where ASP.NET serves an action that has no route of its own, with or without a verb.
const conventionalRoute = "/[controller]/[action]"

// onlyVerbMarked reports an action that both versions serve by convention, although only one says with which verb.
func (p pair) onlyVerbMarked() bool {
	f := cmp.Or(p[0], p[1])
	other := f.file.side.Other()
	return (p[0] == nil || p[1] == nil) && strings.HasSuffix(f.site.name, conventionalRoute) && other != nil && hasWord(string(other.Text), f.function)
}

// guardChanges makes a permission of each guard that an endpoint gained or lost.
func guardChanges(p pair) []Change {
	var changes []Change
	for v, is := range [2]string{edit.After: rules.WhenAdded, edit.Before: rules.WhenRemoved} {
		own, other := p[v], p[edit.Version(v).Other()]
		guards := slices.DeleteFunc(slices.Clone(own.guards), func(guard string) bool {
			return slices.ContainsFunc(other.guards, func(twin string) bool { return unqualified(twin) == unqualified(guard) })
		})
		if slices.ContainsFunc(guards, other.file.checksInCode) {
			continue
		}
		for _, guard := range guards {
			c := own.as(is)
			c.Kind, c.Name, c.Notes = Permission, guard, Values{subjectValue: own.name}
			changes = append(changes, c)
		}
	}
	return changes
}
