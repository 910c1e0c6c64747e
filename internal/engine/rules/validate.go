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
	if slices.ContainsFunc(r.Cases(), silent) && (d.sound() || !attempts(n, "ask") && !attempts(n, "any")) {
		d.errorf(n, "rule %s has no ask: give the question, on the rule or on every alternative of any", quote(r.ID))
	}
	d.checkCases(n, r.Case, r.Any, r.Topic, r.Answer, r.FollowUp, r.Trigger, r.Invariant)
}

// checkCases checks what spans several keys. texts are the templates that all the cases share.
func (d *decoder) checkCases(n *yaml.Node, shared Case, alternatives []Case, texts ...string) {
	if d.conditions > maxConditions {
		d.errorf(n, "the file has more than %d conditions up to here, counting those beside any once for each alternative", maxConditions)
		return
	}
	cases := shared.Expand(alternatives)
	for _, c := range cases {
		d.conditions += 1 + len(c.With) + len(c.Unless)
		if c.Changed != nil && (c.Added != nil || c.Removed != nil) {
			d.errorf(cmp.Or(child(n, "changed"), n), "changed cannot stand with added or removed: use its from and to")
		}
		// After a mistake, what is missing is mostly what the mistake took away.
		if d.sound() {
			d.checkConditions(n, &c)
			d.checkFind(n, &c)
			d.checkOnChange(n, &c)
		}
	}
	if !d.sound() || d.borrowed {
		return
	}
	known, early := casesNames(cases)
	inAny := union(known)
	for _, p := range slices.SortedFunc(maps.Keys(early), func(a, b *Pattern) int { return cmp.Compare(a.source, b.source) }) {
		d.unknownName(d.at(p.source, n), early[p], inAny)
	}
	for _, text := range texts {
		d.checkTemplate(d.at(text, n), text, known, inAny)
	}
	users := map[string][]names{}
	for i, c := range cases {
		d.checkCaptures(n, &c, known[i])
		users[c.Ask], users[c.Fact] = append(users[c.Ask], known[i]), append(users[c.Fact], known[i])
	}
	for _, text := range slices.Sorted(maps.Keys(users)) {
		d.checkTemplate(d.at(text, n), text, users[text], inAny)
	}
	for i := range cases {
		if d.sound() && !d.compilesLater {
			d.checkCompiles(n, &cases[i])
		}
	}
}

func (d *decoder) unknownName(at *yaml.Node, name string, captured names) {
	advice := ""
	if !captured[name] && !d.full() {
		advice = d.advise(name, slices.Concat(captured.list(), d.scope.definitionNames()))
	}
	d.errorf(at, "${%s} is no definition, and no earlier pattern captures it with (?P<%[1]s>…)%s", name, advice)
}

func (d *decoder) checkConditions(n *yaml.Node, c *Case) {
	bare := *c
	bare.Ask, bare.Fact, bare.Weight, bare.In, bare.Not, bare.OnlyNew, bare.Unless = "", "", 0, nil, nil, nil, nil
	bare.For = nil
	bare.When, bare.Differs, bare.Direction, bare.Habit, bare.Utils, bare.compiled = "", nil, "", 0, nil, nil
	if isEmpty(reflect.ValueOf(bare)) && c.For == nil {
		d.errorf(n, "this entry has no condition: give paths, find, added, removed, changed or another")
	}
	if c.Changed != nil && *c.Changed == (Edit{}) {
		d.errorf(n, "changed needs from, to, lost or gained")
	}
	if len(c.Paths) > 0 && !slices.ContainsFunc(c.Paths, func(glob string) bool { return glob[0] != '!' }) {
		d.warnf(cmp.Or(child(n, "paths"), n), `paths holds only exceptions, so it selects nothing: put "**" first`)
	}
	var lines []string
	for _, condition := range slices.Concat(c.With, c.Unless) {
		rest := condition
		rest.Elsewhere = nil
		if condition.Elsewhere != nil && !isEmpty(reflect.ValueOf(rest)) {
			d.errorf(n, "elsewhere stands alone in its condition: put text, paths, kinds and count under it")
		} else if condition.Elsewhere == nil && condition.Match == nil && len(condition.Paths)+len(condition.Kinds) == 0 {
			d.errorf(n, "a condition under with or unless needs match, paths, kinds or elsewhere")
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
		if field := v.Field(i); !field.IsZero() && (field.Kind() != reflect.Slice && field.Kind() != reflect.Map || field.Len() > 0) {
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
		if line = strings.TrimSuffix(line, "\n"); line != "" && !strings.ContainsAny(line[:1], "+- ") {
			d.warnf(n, "a line of an example's diff starts with +, - or a space; %s is taken as unchanged", quote(line))
			return
		}
	}
}
