package rules

import (
	"cmp"
	"maps"
	"slices"
)

// defaultQuestions is the budget where no layer sets one.
const defaultQuestions = 5

// Combine stacks layers, the built-in one first, and reports what is wrong only in the light of earlier layers.
// Nil layers are skipped. A layer with inherit: false leaves out all before it but the built-in one.
//
// An entry with a mistake counts as not written, so an earlier layer's rule of the same id stays as it was.
func Combine(layers ...*Layer) (*Set, []Problem) {
	s := stack{
		set:     &Set{MaxQuestions: defaultQuestions, Threshold: ThresholdNormal},
		defined: definitions{}, off: map[string]bool{}, written: map[string]bool{},
	}
	var problems []Problem
	for _, l := range applying(layers) {
		problems = append(problems, s.add(l)...)
	}
	for _, r := range s.rules.values {
		if r.Enabled != nil && !*r.Enabled {
			s.set.Off = append(s.set.Off, r)
		} else {
			s.set.Rules = append(s.set.Rules, r)
		}
	}
	s.set.Gaps = slices.DeleteFunc(s.gaps.values, func(g *Gap) bool { return s.off[g.ID] })
	s.set.Controls = slices.DeleteFunc(s.controls.values, func(c *Control) bool { return s.off[c.ID] })
	return s.set, problems
}

func applying(layers []*Layer) []*Layer {
	var list []*Layer
	for _, l := range layers {
		if !l.Inherits() {
			list = slices.DeleteFunc(list, func(earlier *Layer) bool { return !earlier.builtIn })
		}
		if l != nil {
			list = append(list, l)
		}
	}
	return list
}

// stack is a Set in the making.
type stack struct {
	set      *Set
	defined  definitions
	rules    shelf[Rule]
	gaps     shelf[Gap]
	controls shelf[Control]
	// off holds the ids of gaps and controls that are switched off. A rule says so itself.
	off map[string]bool
	// written holds every id, also of entries with a mistake, so that one mistake is not reported again at each use.
	written map[string]bool
}

// shelf keeps entries in the order in which their ids first came.
type shelf[T any] struct {
	values []*T
	index  map[string]int
}

func (sh *shelf[T]) add(s *stack, d *decoder, entries []entry[T], read reader[T]) {
	if sh.index == nil {
		sh.index = make(map[string]int, len(entries))
	}
	for _, e := range entries {
		s.written[e.id] = true
		if e.borrows {
			e.value = readEntry(d, e.node, read)
		}
		if e.value == nil {
			continue
		}
		delete(s.off, e.id)
		if i, replaces := sh.index[e.id]; replaces {
			sh.values[i] = e.value
		} else {
			sh.index[e.id] = len(sh.values)
			sh.values = append(sh.values, e.value)
		}
	}
}

func (s *stack) add(l *Layer) []Problem {
	s.settle(l)
	d := newDecoder(l.Name, false)
	d.own, d.beneath = l.definitions, s.defined
	s.rules.add(s, d, l.rules, readRule)
	s.gaps.add(s, d, l.gaps, readGap)
	s.controls.add(s, d, l.controls, readControl)
	// Parse has given the warnings of the entries that were read again.
	r := &reporter{file: l.Name, problems: slices.DeleteFunc(d.problems, func(p Problem) bool { return p.Warning })}

	defined := maps.Clone(s.defined)
	for name, fragment := range l.definitions {
		defined[name] = s.defined.expand(fragment)
	}
	s.defined = defined

	for _, m := range l.replaced {
		s.check(r, m, "replaces")
	}
	for _, m := range l.enable {
		s.check(r, m, "enable")
		delete(s.off, m.id)
		s.edit(m.id, func(rule *Rule) { rule.Enabled, rule.OffUnder = nil, nil })
	}
	for _, off := range l.disable {
		s.disable(r, off)
	}
	for _, o := range l.overrides {
		s.override(r, o)
	}
	return r.sorted()
}

func (s *stack) settle(l *Layer) {
	set, file := s.set, &l.settings
	set.Layers = append(set.Layers, l.Name)
	set.MaxQuestions = cmp.Or(file.MaxQuestions, set.MaxQuestions)
	set.Threshold = cmp.Or(file.Threshold, set.Threshold)
	set.Mode = cmp.Or(file.Mode, set.Mode)
	if file.Closing != nil {
		set.Closing = file.Closing
	}
	set.Ignore = slices.Concat(set.Ignore, file.Ignore)
	set.Skip = set.Skip.with(file.Skip)
}

// check reports an id that no layer has.
func (s *stack) check(r *reporter, m mention, key string) {
	if s.written[m.id] || r.full() {
		return
	}
	advice := `; "pr-walkthrough rules list" shows the ids`
	if near := Closest(m.id, slices.Sorted(maps.Keys(s.written))); near != "" {
		advice = "; did you mean " + quote(near) + "?"
	}
	r.errorf(m.at, "unknown rule %s in %s%s", quote(m.id), key, advice)
}

// edit changes a copy of a rule, since its layer may be in use elsewhere. It reports whether there is such a rule.
func (s *stack) edit(id string, change func(*Rule)) bool {
	i, found := s.rules.index[id]
	if found {
		rule := *s.rules.values[i]
		change(&rule)
		s.rules.values[i] = &rule
	}
	return found
}

func (s *stack) disable(r *reporter, off disabled) {
	s.check(r, off.mention, "disable")
	if off.paths == nil {
		s.off[off.id] = true
		s.edit(off.id, func(rule *Rule) { rule.Enabled = new(false) })
	} else if !s.edit(off.id, func(rule *Rule) { rule.OffUnder = append(slices.Clip(rule.OffUnder), off.paths) }) {
		s.onlyForRules(r, off.mention, "disable with paths")
	}
}

// onlyForRules reports the id of a gap or a control where only a rule's will do.
func (s *stack) onlyForRules(r *reporter, m mention, what string) {
	_, isGap := s.gaps.index[m.id]
	if _, isControl := s.controls.index[m.id]; isGap || isControl {
		r.errorf(m.at, "%s is a gap or a control, and %s is only for rules", quote(m.id), what)
	}
}
