package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// OldPrefix stands before a capture's name for its value in the base, in a case with when: changed.
const OldPrefix = "OLD_"

var metavariable = regexp.MustCompile(`\$([A-Z][A-Z0-9_]*)`)

// regexes lists the regular expressions that stand in the object's own keys.
func (o object) regexes() []string {
	list := []string{o.Regex}
	if o.Elsewhere != nil {
		list = append(list, o.Elsewhere.Text)
	}
	return slices.DeleteFunc(list, func(regex string) bool { return regex == "" })
}

// captures lists the names that the object's own keys capture.
func (o object) captures() []string {
	var list []string
	if o.Pattern != nil {
		for _, found := range metavariable.FindAllStringSubmatch(o.Pattern.Context, -1) {
			list = append(list, found[1])
		}
	}
	for _, regex := range o.regexes() {
		list = append(list, groupNames(regex)...)
	}
	return list
}

func groupNames(regex string) []string {
	if !strings.Contains(regex, "<") {
		return nil
	}
	parsed, err := parsePattern(regex)
	if err != nil {
		return nil
	}
	return captureNames(parsed.CapNames())
}

// capturesOf returns the names that a match of find may capture. A name is true if every language has it.
func capturesOf(find Find, utils Utils) names {
	counts := map[string]int{}
	for _, top := range objectsOf(find, false) {
		own := names{}
		top.walkAll(utils, func(o object) {
			for _, name := range o.captures() {
				if !o.negated && !own[name] {
					own[name] = true
					counts[name]++
				}
			}
		})
	}
	found := names{}
	for name, count := range counts {
		found[name] = count == len(find)
	}
	return found
}

// checkFind checks the keys that go with find.
func (d *decoder) checkFind(n *yaml.Node, c *Case) {
	at := func(key string) *yaml.Node { return cmp.Or(child(n, key), n) }
	switch {
	case len(c.Find) == 0 && (c.When != "" || len(c.Differs) > 0 || c.Direction != "" || c.Habit > 0):
		d.errorf(n, "when, differs, direction and habit go with find; for lines of text use added, removed or changed")
	case len(c.Find) == 0:
	case c.Added != nil || c.Removed != nil || c.Changed != nil:
		d.errorf(at("find"), "find cannot stand with added, removed or changed: say which with when")
	case c.Not != nil || len(c.In) > 0:
		d.errorf(cmp.Or(child(n, "not"), at("in")), "not and in look at a line of text: with find, put not under the language, beside its pattern")
	case c.When == WhenChanged && len(c.Differs) == 0:
		d.errorf(at("when"), "when: changed needs differs, the captures whose values change")
	case c.When != WhenChanged && (len(c.Differs) > 0 || c.Direction != ""):
		d.errorf(at("differs"), "differs and direction need when: changed")
	}
}

// checkCaptures reports a name that a rule object uses and nothing in its case captures. known holds the case's names.
func (d *decoder) checkCaptures(n *yaml.Node, c *Case, known names) {
	for _, name := range c.Differs {
		if !known[name] {
			d.errorf(d.at(name, n), "differs names %s, which not every language of find captures%s", quote(name), d.advise(name, known.list()))
		}
	}
	all := union([]names{known})
	var objects []object
	for _, top := range c.objects() {
		top.walkAll(c.Utils, func(o object) {
			objects = append(objects, o)
			for _, name := range o.captures() {
				all[name] = true
			}
		})
	}
	check := func(regex string, otherwise *yaml.Node) {
		for _, ref := range References(regex) {
			if !all[ref.Name] {
				d.unknownName(d.at(regex, otherwise), ref.Name, all)
			}
		}
	}
	for _, condition := range slices.Concat(c.With, c.Unless) {
		if condition.Elsewhere != nil {
			check(condition.Elsewhere.Text, n)
		}
	}
	for _, o := range objects {
		for _, regex := range o.regexes() {
			check(regex, d.nodeOf(o.Rule, n))
		}
	}
}
