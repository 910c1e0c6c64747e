package rules

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// at returns where a value of the entry in hand stands, or else the entry itself.
func (d *decoder) at(value string, entry *yaml.Node) *yaml.Node {
	return cmp.Or(d.places[value], entry)
}

func (d *decoder) checkRule(n *yaml.Node, r *Rule) {
	silent := func(c Case) bool { return c.Ask == "" }
	if len(r.Any) <= maxCases && slices.ContainsFunc(r.Cases(), silent) && (d.sound() || !attempts(n, "ask") && !attempts(n, "any")) {
		d.errorf(n, "rule %s has no ask: give the question, on the rule or on every alternative of any", quote(r.ID))
	}
	d.checkCases(n, r.Case, r.Any, r.Topic, r.Answer, r.FollowUp, r.Trigger, r.Invariant)
}

// checkCases checks what spans several keys. texts are the templates that all the cases share.
func (d *decoder) checkCases(n *yaml.Node, shared Case, alternatives []Case, texts ...string) {
	if len(alternatives) > maxCases {
		d.errorf(n, "any has %d alternatives, and the limit is %d", len(alternatives), maxCases)
		return
	}
	cases := shared.Expand(alternatives)
	for _, c := range cases {
		if c.Changed != nil && (c.Added != nil || c.Removed != nil) {
			d.errorf(cmp.Or(child(n, "changed"), n), "changed cannot stand with added or removed: use its from and to")
		}
		// After a mistake, what is missing is mostly what the mistake took away.
		if d.sound() {
			d.checkConditions(n, &c)
		}
	}
	if !d.sound() || d.borrowed {
		return
	}
	known := make([]names, len(cases))
	for i := range cases {
		known[i] = caseNames(&cases[i], func(p *Pattern, name string, known names) {
			choices := slices.Concat(known.list(), slices.Sorted(maps.Keys(d.own)), slices.Sorted(maps.Keys(d.beneath)))
			d.errorf(d.at(p.source, n), "${%s} is no definition, and no earlier pattern captures it with (?P<%[1]s>…)%s", name, d.advise(name, choices))
		})
	}
	d.checkTemplates(cases, known, texts, func(text string) *yaml.Node { return d.at(text, n) })
}

func (d *decoder) checkConditions(n *yaml.Node, c *Case) {
	bare := *c
	bare.Ask, bare.Fact, bare.Weight, bare.In, bare.Not, bare.OnlyNew, bare.Unless = "", "", 0, nil, nil, nil, nil
	if isEmpty(reflect.ValueOf(bare)) {
		d.errorf(n, "this entry has no condition: give paths, added, removed, changed or another")
	}
	if c.Changed != nil && *c.Changed == (Edit{}) {
		d.errorf(n, "changed needs from, to, lost or gained")
	}
	if len(c.Paths) > 0 && !slices.ContainsFunc(c.Paths, func(glob string) bool { return glob[0] != '!' }) {
		d.warnf(cmp.Or(child(n, "paths"), n), `paths holds only exceptions, so it selects nothing: put "**" first`)
	}
	var lines []string
	for _, condition := range slices.Concat(c.With, c.Unless) {
		if isEmpty(reflect.ValueOf(Condition{Match: condition.Match, Paths: condition.Paths, Kinds: condition.Kinds})) {
			d.errorf(n, "a condition under with or unless needs match, paths or kinds")
		}
		if condition.Of != "" && !slices.Contains(lines, condition.Of) {
			d.errorf(d.at(condition.Of, n), "of names %s, but no earlier condition has that as its as%s", quote(condition.Of), d.advise(condition.Of, lines))
		}
		if condition.As != "" {
			if !isName(condition.As) {
				d.errorf(d.at(condition.As, n), "%s is no name for a line: use letters, digits and _", quote(condition.As))
			}
			lines = append(lines, condition.As)
		}
	}
}

// isEmpty reports whether no field of a struct is set. An empty list counts as not set.
func isEmpty(v reflect.Value) bool {
	for i := range v.NumField() {
		if field := v.Field(i); !field.IsZero() && (field.Kind() != reflect.Slice || field.Len() > 0) {
			return false
		}
	}
	return true
}

func (d *decoder) checkExample(n *yaml.Node, e *Example) {
	if e.Code != "" && e.Diff != "" {
		d.errorf(n, "an example has code or diff, not both")
	}
	if d.trusted {
		return
	}
	for line := range strings.Lines(e.Diff) {
		if line = strings.TrimSuffix(line, "\n"); line != "" && !strings.Contains("+- ", line[:1]) {
			d.warnf(n, "a line of an example's diff starts with +, - or a space; %s is taken as unchanged", quote(line))
			return
		}
	}
}
