package rules

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/syntax"
)

// Find holds a rule object for each language.
type Find = map[string]*pattern.Rule

// Utils holds named rule objects, by language and then by name.
type Utils = map[string]map[string]*pattern.Rule

// The values of a case's When.
const (
	WhenAdded   = "added"
	WhenRemoved = "removed"
	WhenChanged = "changed"
)

// TreeLanguages lists the languages that find can have as keys.
func TreeLanguages() []string { return syntax.Names() }

// LookupPlaces lists the values of the key "in" under elsewhere.
func LookupPlaces() []string {
	return []string{"head", "base", "untouched", "added", "removed", "file", "visible"}
}

// languages reads a key such as "javascript, typescript".
func (d *decoder) languages(n *yaml.Node, key string) []string {
	var list []string
	for word := range strings.SplitSeq(n.Value, ",") {
		language := asWord(word)
		if slices.Contains(TreeLanguages(), language) {
			list = append(list, language)
		} else {
			d.errorf(n, "the keys of %s are languages with a syntax tree, and %s is none%s", key, quote(language), d.advise(language, TreeLanguages()))
		}
	}
	return list
}

func (d *decoder) find(n *yaml.Node, key string) Find {
	find := Find{}
	for _, p := range d.named(n, key, "python: {pattern: …}") {
		languages := d.languages(p.key, key)
		if len(languages) == 0 {
			continue
		}
		rule := d.ruleObject(p)
		for _, language := range languages {
			if find[language] != nil {
				d.errorf(p.key, "%s is given twice in %s: join the two with any", language, key)
			} else if rule != nil {
				find[language] = rule
			}
		}
	}
	return find
}

// ruleObject returns nil after a mistake.
func (d *decoder) ruleObject(p pair) *pattern.Rule {
	if isNull(p.value) {
		d.errorf(p.key, "%s has nothing under it: give a pattern, a kind or another key", quote(p.key.Value))
	}
	rule, _ := decodeAs[*pattern.Rule](d, p.value, quote(p.key.Value))
	return rule
}

// utils leaves out one that has a mistake, and so the rules that use it.
func (d *decoder) utils(n *yaml.Node) Utils {
	utils := Utils{}
	for _, group := range d.named(n, "utils", "python: {NAME: {pattern: …}}") {
		languages := d.languages(group.key, "utils")
		if len(languages) == 0 {
			continue
		}
		for _, p := range d.named(group.value, group.key.Value, "NAME: {pattern: …}") {
			rule := d.ruleObject(p)
			for _, language := range languages {
				if rule != nil && !addUtil(utils, language, p.key.Value, rule) {
					d.errorf(p.key, "the util %s is given twice for %s", quote(p.key.Value), language)
				}
			}
		}
	}
	return utils
}

// addUtil reports false if the name stands for another rule object already.
func addUtil(utils Utils, language, name string, rule *pattern.Rule) bool {
	if other := utils[language][name]; other != nil {
		return other == rule
	}
	if utils[language] == nil {
		utils[language] = map[string]*pattern.Rule{}
	}
	utils[language][name] = rule
	return true
}

// lend puts a file's utils into its scope, which other shared files may have used.
func (d *decoder) lend(n *yaml.Node, utils Utils) {
	for language, named := range sorted(utils) {
		for name, rule := range sorted(named) {
			if !addUtil(d.scope.utils, language, name, rule) {
				d.errorf(d.nodeOf(rule, n), "another shared file has a util %s for %s", quote(name), language)
			}
		}
	}
}

func (d *decoder) constraints(n *yaml.Node) map[string]*pattern.Rule {
	constraints := map[string]*pattern.Rule{}
	for _, p := range d.named(n, "constraints", "NAME: {regex: …}") {
		if rule := d.ruleObject(p); rule != nil {
			constraints[strings.TrimLeft(p.key.Value, "$")] = rule
		}
	}
	return constraints
}

func (d *decoder) stop(n *yaml.Node) *pattern.Stop {
	if n.Kind == yaml.MappingNode {
		rule, _ := decodeAs[*pattern.Rule](d, n, "stopBy")
		return &pattern.Stop{Rule: rule}
	}
	switch asWord(n.Value) {
	case "end":
		return &pattern.Stop{}
	case "neighbor", "neighbour":
	default:
		d.errorf(n, "stopBy is neighbor, end or a rule object, not %s", describe(n))
	}
	return nil
}

// isTreeType reports whether t is a rule object or a part of one.
func isTreeType(t reflect.Type) bool { return t.PkgPath() == reflect.TypeFor[pattern.Rule]().PkgPath() }

// treeValue reads a key of a rule object. Some have the names of a text rule's keys, and another meaning.
func (d *decoder) treeValue(n *yaml.Node, key string, out reflect.Value) {
	if isNull(n) {
		return
	}
	switch key {
	case "regex", "text":
		if p := d.pattern(n, key); p != nil {
			out.SetString(p.source)
		}
	case "context", "selector", "matches", "field":
		text, _ := d.text(n, key)
		out.SetString(strings.TrimSpace(text))
	case "in":
		text, ok := d.text(n, key)
		if ok && !slices.Contains(LookupPlaces(), asWord(text)) {
			d.errorf(n, "in cannot be %s under elsewhere%s", quote(text), d.advise(asWord(text), LookupPlaces()))
		}
		out.SetString(asWord(text))
	case "paths":
		globs, _ := decodeAs[Globs](d, n, key)
		out.Set(reflect.ValueOf([]string(globs)))
	case "stopBy":
		out.Set(reflect.ValueOf(d.stop(n)))
	case "constraints":
		out.Set(reflect.ValueOf(d.constraints(n)))
	default:
		d.value(n, key, out)
	}
}

// nodeOf returns where a rule object stands, if that is in this file.
func (d *decoder) nodeOf(rule *pattern.Rule, otherwise *yaml.Node) *yaml.Node {
	if n := d.objects[rule]; n != nil {
		return n
	}
	return otherwise
}
