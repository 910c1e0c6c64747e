package rules

import (
	"cmp"
	"maps"
	"slices"

	"go.yaml.in/yaml/v4"
)

// LocalOverride is an override in a file with for: paths.
type LocalOverride struct {
	Paths Globs
	Override
}

// Overrides reports whether the layer has an override for a rule. The layer may be nil.
func (l *Layer) Overrides(id string) bool {
	return l != nil && slices.ContainsFunc(l.files, func(f *layerFile) bool {
		return slices.ContainsFunc(f.overrides, func(o overridden) bool { return o.id == id })
	})
}

// override reads one. Each key stands alone, so the valid ones apply.
func (d *decoder) override(id mention, n *yaml.Node) overridden {
	d.begin()
	o := overridden{mention: id}
	o.Override, _ = decodeAs[Override](d, n, "overrides")
	if o.Mode == "" && n.Kind == yaml.MappingNode && attempts(n, "mode") && !d.sound() {
		o.Mode = ModeObserve
	}
	if len(o.Unless) == 0 {
		return o
	}
	d.earlierMistakes = d.mistakes
	guard := Case{Paths: Globs{"**"}, Unless: o.Unless}
	d.linkCases(n, &guard, nil)
	d.checkConditions(n, &guard)
	if d.sound() && !d.borrowed {
		d.checkCompiles(n, &guard)
	}
	if !d.sound() {
		o.Unless = nil
	}
	for i := range o.Unless {
		o.Unless[i].For = d.limit
	}
	o.utils = guard.Utils
	return o
}

func (s *stack) override(r *reporter, o overridden, within Globs) {
	s.check(r, o.mention, "overrides")
	if s.refuses(r, o.mention) {
		return
	}
	found := s.edit(o.id, func(rule *Rule) {
		o.dropBadTexts(r, rule)
		o.addUnless(r, rule)
		rule.Locked = rule.Locked || o.Locked
		if within == nil {
			o.apply(rule)
		} else {
			rule.Local = append(slices.Clip(rule.Local), LocalOverride{within, o.Override})
		}
	})
	if !found {
		s.onlyForRules(r, o.mention, "overrides")
	}
}

// dropBadTexts reports and clears each text that uses a name which the rule does not give.
func (o *overridden) dropBadTexts(r *reporter, rule *Rule) {
	var known []names
	for _, text := range []*string{&o.Ask, &o.Fact, &o.Answer, &o.FollowUp, &o.Topic} {
		if len(References(*text)) == 0 {
			continue
		}
		if known == nil {
			known, _ = casesNames(rule.Cases())
		}
		if !r.checkTemplate(o.at, *text, known, union(known)) {
			*text = ""
		}
	}
}

// addUnless gives the rule the override's conditions, or reports why it can't.
func (o *overridden) addUnless(r *reporter, rule *Rule) {
	if len(o.Unless) == 0 {
		return
	}
	known, _ := casesNames(rule.Cases())
	given := union(known)
	for _, condition := range o.Unless {
		for _, p := range []*Pattern{condition.Match, condition.Not} {
			if p == nil {
				continue
			}
			for _, ref := range References(p.source) {
				if !given[ref.Name] && (condition.Match == nil || !slices.Contains(groupNames(condition.Match.source), ref.Name)) {
					r.errorf(o.at, "unless uses ${%s}, which is no definition, and which the rule does not capture%s", ref.Name, r.advise(ref.Name, given.list()))
					return
				}
			}
		}
	}
	changed := *rule
	changed.Unless, changed.Any = slices.Concat(rule.Unless, o.Unless), slices.Clone(rule.Any)
	cases := []*Case{&changed.Case}
	for i := range changed.Any {
		cases = append(cases, &changed.Any[i])
	}
	for _, c := range cases {
		if name := c.lend(o.utils); name != "" {
			r.errorf(o.at, "the rule has a util %s of its own: give yours another name", quote(name))
			return
		}
	}
	*rule = changed
}

// lend adds utils to a copy of the case's. It returns a name that stands for something else there, if any.
func (c *Case) lend(utils Utils) (taken string) {
	if utils == nil {
		return ""
	}
	all := Utils{}
	for language, named := range c.Utils {
		all[language] = maps.Clone(named)
	}
	for language, named := range sorted(utils) {
		for name, rule := range sorted(named) {
			if !addUtil(all, language, name, rule) {
				return name
			}
		}
	}
	c.Utils, c.compiled = all, new(compiled)
	return ""
}

func (o *Override) apply(r *Rule) {
	r.Case = o.Reword(r.Case)
	r.Answer, r.FollowUp, r.Topic = cmp.Or(o.Answer, r.Answer), cmp.Or(o.FollowUp, r.FollowUp), cmp.Or(o.Topic, r.Topic)
	r.Part, r.Mode, r.Link = cmp.Or(o.Part, r.Part), cmp.Or(o.Mode, r.Mode), cmp.Or(o.Link, r.Link)
	if o.Minor != nil {
		r.Minor = *o.Minor
	}
	// An alternative's own wording and weight would otherwise win.
	r.Any = slices.Clone(r.Any)
	for i := range r.Any {
		r.Any[i] = o.Reword(r.Any[i])
	}
}

// Reword returns a case with the override's question, fact and weight.
func (o *Override) Reword(c Case) Case {
	c.Ask, c.Fact, c.Weight = cmp.Or(o.Ask, c.Ask), cmp.Or(o.Fact, c.Fact), cmp.Or(o.Weight, c.Weight)
	return c
}

// At returns the rule as it speaks of a path, and the overrides that make it differ there.
func (r *Rule) At(path string) (*Rule, []Override) {
	var applied []Override
	for _, local := range r.Local {
		if path != "" && local.Paths.Match(path) {
			r, applied = new(*r), append(applied, local.Override)
			local.apply(r)
		}
	}
	return r, applied
}
