package rules

import (
	"cmp"
	"slices"
)

// Overrides reports whether the layer rewords or reweights a rule. The layer may be nil.
func (l *Layer) Overrides(id string) bool {
	return l != nil && slices.ContainsFunc(l.files, func(f *layerFile) bool {
		return slices.ContainsFunc(f.overrides, func(o overridden) bool { return o.id == id })
	})
}

func (s *stack) override(r *reporter, o overridden) {
	s.check(r, o.mention, "overrides")
	found := s.edit(o.id, func(rule *Rule) {
		o.dropBadTexts(r, rule)
		o.apply(rule)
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

func (o *Override) apply(r *Rule) {
	r.Ask, r.Fact, r.Weight = cmp.Or(o.Ask, r.Ask), cmp.Or(o.Fact, r.Fact), cmp.Or(o.Weight, r.Weight)
	r.Answer, r.FollowUp, r.Topic = cmp.Or(o.Answer, r.Answer), cmp.Or(o.FollowUp, r.FollowUp), cmp.Or(o.Topic, r.Topic)
	r.Part, r.Mode = cmp.Or(o.Part, r.Part), cmp.Or(o.Mode, r.Mode)
	if o.Minor != nil {
		r.Minor = *o.Minor
	}
	// An alternative's own wording and weight would otherwise win.
	r.Any = slices.Clone(r.Any)
	for i := range r.Any {
		a := &r.Any[i]
		a.Ask, a.Fact, a.Weight = cmp.Or(o.Ask, a.Ask), cmp.Or(o.Fact, a.Fact), cmp.Or(o.Weight, a.Weight)
	}
}
