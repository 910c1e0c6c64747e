package surface

import (
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
)

// isDescribed reports an endpoint that stands in an API's description, such as an OpenAPI file, and not in code.
func isDescribed(c Change) bool { return c.Kind == Endpoint && c.Notes["described"] != "" }

// withoutDocumentation keeps what an API's description says only where no code says it, or says otherwise.
func (c *comparison) withoutDocumentation(changes []Change, facts [2][]fact) []Change {
	// A description that comes or goes as a whole tells nothing of what is served.
	changes = slices.DeleteFunc(changes, func(c Change) bool { return isDescribed(c) && c.Side.Other() == nil })
	completeNames(changes)
	before, now := newServed(facts[edit.Before]), newServed(facts[edit.After])
	// A description that catches up with the code in one place is not what the code is made from.
	lagging := map[*edit.File]bool{}
	var words []string
	changes = slices.DeleteFunc(changes, func(c Change) bool {
		if !isDescribed(c) {
			return false
		}
		if before.has(c.Name) && now.has(c.Name) {
			lagging[c.Side.Of] = true
		}
		return before.has(c.Name) || now.has(c.Name)
	})
	for _, change := range changes {
		if isDescribed(change) && !lagging[change.Side.Of] && len(words) < maxRouteFiles {
			words = appendNew(words, lastSegment(change.Name))
		}
	}
	if len(words) > 0 {
		elsewhere := newServed(c.rest.routesWith(words))
		for _, change := range changes {
			if isDescribed(change) && elsewhere.has(change.Name) {
				lagging[change.Side.Of] = true
			}
		}
	}
	return slices.DeleteFunc(changes, func(c Change) bool { return isDescribed(c) && lagging[c.Side.Of] })
}

var plainSegment = regexp.MustCompile(`/([\w.-]+)`)

func lastSegment(name string) string {
	all := plainSegment.FindAllStringSubmatch(name, -1)
	if len(all) == 0 {
		return ""
	}
	return all[len(all)-1][1]
}

// completeNames gives a route whose prefix is unknown the path of the one described route that came or went with it.
func completeNames(changes []Change) {
	described := map[string][]string{}
	for _, c := range changes {
		if isDescribed(c) {
			for _, ending := range endings(c.Name) {
				described[c.Is+ending] = appendNew(described[c.Is+ending], c.Name)
			}
		}
	}
	for i, c := range changes {
		names := described[c.Is+knownShape(c.Name)]
		if c.Kind == Endpoint && c.Is != rules.WhenChanged && !isDescribed(c) && len(names) == 1 && routeShape(names[0]) != routeShape(c.Name) {
			changes[i].Name = names[0]
		}
	}
}

// knownShape is a route's shape without an unknown start.
func knownShape(name string) string {
	return strings.Replace(routeShape(name), "/"+snippet.Unknown+"/", "/", 1)
}

// served holds the routes that code declares: whole, and by each of their endings.
type served struct{ whole, ends map[string]bool }

func newServed(facts []fact) served {
	s := served{map[string]bool{}, map[string]bool{}}
	for _, f := range facts {
		if f.file.Kind != source.Source || f.notes["described"] != "" {
			continue
		}
		_, route := splitRoute(f.name)
		for _, name := range []string{f.name, route} {
			s.whole[knownShape(name)] = true
			for _, ending := range endings(name) {
				s.ends[ending] = true
			}
		}
	}
	return s
}

// has allows for a prefix that only the code, or only the description, spells out.
func (s served) has(name string) bool {
	return s.ends[routeShape(name)] || slices.ContainsFunc(endings(name), func(ending string) bool { return s.whole[ending] })
}

// endings lists a route's shape with none, one and more of its first segments left off.
func endings(name string) []string {
	method, route := splitRoute(routeShape(name))
	var list []string
	for i, c := range route {
		if c == '/' && route[i:] != "/{}" {
			list = append(list, strings.TrimSpace(method+" "+route[i:]))
		}
	}
	return list
}
