package rules

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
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
		set:       &Set{MaxQuestions: defaultQuestions, Threshold: ThresholdChanges},
		inherited: newScope(nil), off: map[string]bool{}, written: map[string]bool{},
	}
	var problems []Problem
	digest := sha256.New()
	for _, l := range applying(layers) {
		problems = append(problems, s.add(l)...)
		digest.Write(l.digest)
	}
	s.set.Digest = hex.EncodeToString(digest.Sum(nil)[:4])
	for _, r := range s.rules.values {
		if r.Enabled != nil && !*r.Enabled {
			s.set.Off = append(s.set.Off, r)
		} else {
			s.set.Rules = append(s.set.Rules, r)
		}
	}
	s.set.Facts = slices.DeleteFunc(s.facts.values, func(e *Extractor) bool { return s.off[e.ID] })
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
	set *Set
	// inherited holds the shared names of the layers so far.
	inherited *scope
	rules     orderedByID[Rule]
	facts     orderedByID[Extractor]
	gaps      orderedByID[Gap]
	controls  orderedByID[Control]
	// off holds the ids of gaps and controls that are switched off. A rule says so itself.
	off map[string]bool
	// written holds every id, also of entries with a mistake, so that one mistake is not reported again at each use.
	written map[string]bool
	// fileOf holds the file of each id in the layer in hand.
	fileOf map[string]string
}

// orderedByID keeps entries in the order in which their ids first came.
type orderedByID[T any] struct {
	values []*T
	index  map[string]int
}

func (o *orderedByID[T]) add(s *stack, r *reporter, entries []entry[T]) {
	if o.index == nil {
		o.index = map[string]int{}
	}
	for _, e := range entries {
		s.written[e.id] = true
		if first, twice := s.fileOf[e.id]; twice && first != r.file {
			r.errorf(e.node, "id %s is used twice, first in %s", quote(e.id), quote(first))
			continue
		}
		s.fileOf[e.id] = r.file
		if e.value == nil {
			continue
		}
		delete(s.off, e.id)
		if i, replaces := o.index[e.id]; replaces {
			o.values[i] = e.value
		} else {
			o.index[e.id] = len(o.values)
			o.values = append(o.values, e.value)
		}
	}
}

// add applies the entries of all the layer's files, and then, file by file, what these say about entries.
func (s *stack) add(l *Layer) []Problem {
	l, problems := l.above(s.inherited)
	s.inherited, s.fileOf = l.shared, map[string]string{}
	s.set.Layers = append(s.set.Layers, l.Name)
	s.set.stacked = append(s.set.stacked, l)
	reporters := make([]reporter, len(l.files))
	for i, f := range l.files {
		r := &reporters[i]
		r.file = f.Name
		s.rules.add(s, r, f.rules)
		s.facts.add(s, r, f.facts)
		s.gaps.add(s, r, f.gaps)
		s.controls.add(s, r, f.controls)
	}
	for i, f := range l.files {
		s.settle(&f.settings)
		s.tune(&reporters[i], f)
		problems = append(problems, reporters[i].sorted()...)
	}
	return problems
}

func (s *stack) tune(r *reporter, f *layerFile) {
	for _, m := range f.replaced {
		s.check(r, m, "replaces")
	}
	for _, m := range f.enable {
		s.check(r, m, "enable")
		delete(s.off, m.id)
		s.edit(m.id, func(rule *Rule) { rule.Enabled, rule.OffUnder = nil, nil })
	}
	for _, off := range f.disable {
		s.disable(r, off)
	}
	for _, o := range f.overrides {
		s.override(r, o)
	}
}

func (s *stack) settle(file *File) {
	set := s.set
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
	if _, isExtractor := s.facts.index[m.id]; isExtractor {
		r.errorf(m.at, "%s is an entry of facts, and %s is only for rules", quote(m.id), what)
	}
	if _, isControl := s.controls.index[m.id]; isGap || isControl {
		r.errorf(m.at, "%s is a gap or a control, and %s is only for rules", quote(m.id), what)
	}
}
