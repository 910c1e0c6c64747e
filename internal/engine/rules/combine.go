package rules

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"sync"
)

// defaultQuestions is the budget where no layer sets one.
const defaultQuestions = 5

// Combine stacks layers so that every file of them applies. See [Target.Combine].
func Combine(layers ...*Layer) (*Set, []Problem) { return Target{}.Combine(layers...) }

// Combine stacks layers, the built-in one first and the repository's last, and reports what is wrong only in the light
// of earlier layers. A layer may be nil. With inherit: false the last leaves out all but the built-in one and locked rules.
//
// An entry with a mistake counts as not written, so an earlier layer's rule of the same id stays as it was.
func (t Target) Combine(layers ...*Layer) (*Set, []Problem) {
	earlier, own := layers[:len(layers)-1], layers[len(layers)-1]
	s := t.newStack()
	problems := s.addAll(earlier)
	locked := s.lock()
	if !own.Inherits(t.Repository) {
		s = t.newStack()
		problems = s.addAll(slices.DeleteFunc(slices.Clone(earlier), func(l *Layer) bool { return l != nil && !l.builtIn }))
	}
	if locked != nil {
		s.keep(locked)
	}
	problems = append(problems, s.addAll([]*Layer{own})...)
	set := s.finish()
	set.Digest, set.Locked = digestOfLayers(layers), locked
	if locked != nil {
		locked.Digest = set.Digest
	}
	for i, r := range set.Rules {
		if r.Locked && (locked == nil || !slices.Contains(locked.Rules, r)) {
			set.Rules[i] = new(*r)
			set.Rules[i].Locked = false // only an earlier layer can lock
		}
	}
	return set, problems
}

func digestOfLayers(layers []*Layer) string {
	digest := sha256.New()
	for _, l := range layers {
		if l != nil {
			digest.Write(l.digest)
		}
	}
	return hex.EncodeToString(digest.Sum(nil)[:4])
}

func (t Target) newStack() *stack {
	return &stack{target: t, inherited: newScope(nil), off: map[string]bool{}, written: map[string]bool{}}
}

func (s *stack) addAll(layers []*Layer) []Problem {
	var problems []Problem
	for _, l := range layers {
		if l != nil {
			problems = append(problems, s.add(l)...)
		}
	}
	return problems
}

// finish returns the set of the layers so far.
func (s *stack) finish() *Set {
	set := &Set{
		Layers: slices.Clone(s.names), stacked: slices.Clone(s.layers),
		MaxQuestions: cmp.Or(s.settings.MaxQuestions, defaultQuestions), Threshold: cmp.Or(s.settings.Threshold, ThresholdChanges),
		Mode: s.settings.Mode, Closing: s.settings.Closing, Skip: s.settings.Skip, Ignore: s.ignore, Zones: slices.Clone(s.zones),
	}
	for _, r := range s.rules.values {
		if r.Enabled != nil && !*r.Enabled {
			set.Off = append(set.Off, r)
		} else {
			set.Rules = append(set.Rules, r)
		}
	}
	set.Facts = slices.DeleteFunc(slices.Clone(s.facts.values), func(e *Extractor) bool { return s.off[e.ID] })
	set.Gaps = slices.DeleteFunc(slices.Clone(s.gaps.values), func(g *Gap) bool { return s.off[g.ID] })
	set.Controls = slices.DeleteFunc(slices.Clone(s.controls.values), func(c *Control) bool { return s.off[c.ID] })
	set.cases = sync.OnceValue(set.expand)
	return set
}

// stack is a Set in the making.
type stack struct {
	target Target
	// names holds those of the layers of which a file applies.
	names    []string
	layers   []*Layer
	settings File
	ignore   PathSet
	zones    []Zone
	// locked holds the rules that the layer in hand cannot touch. It may be nil.
	locked *Set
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
	fileOf map[string]*layerFile
}

// orderedByID keeps entries in the order in which their ids first came.
type orderedByID[T any] struct {
	values []*T
	index  map[string]int
}

func (o *orderedByID[T]) add(s *stack, r *reporter, f *layerFile, entries []entry[T]) {
	for _, e := range entries {
		_, replaces := o.index[e.id]
		first := s.fileOf[e.id]
		// While every file applies, two for different repositories may meet that never do elsewhere.
		apart := first != nil && s.target.Repository == "" && first.settings.For.Repositories != nil && f.settings.For.Repositories != nil
		s.written[e.id] = true
		switch {
		case first != nil && first != f && !apart:
			r.errorf(e.node, "id %s is used twice, first in %s", quote(e.id), quote(first.Name))
		case replaces && f.settings.For.Paths != nil && !apart:
			r.errorf(e.node, "a file for some paths cannot replace %s for all: use overrides, or disable it here and give yours another id", quote(e.id))
		case s.refuses(r, mention{e.id, e.node}):
		default:
			s.fileOf[e.id] = f
			if e.value != nil {
				delete(s.off, e.id)
				o.put(e.id, e.value)
			}
		}
	}
}

func (o *orderedByID[T]) put(id string, value *T) {
	if o.index == nil {
		o.index = map[string]int{}
	}
	if i, replaces := o.index[id]; replaces {
		o.values[i] = value
	} else {
		o.index[id] = len(o.values)
		o.values = append(o.values, value)
	}
}

// add applies the entries of all the layer's files, and then, file by file, what these say about entries.
func (s *stack) add(l *Layer) []Problem {
	l, problems := l.above(s.inherited)
	problems = l.ofApplying(problems, s.target.Repository)
	s.inherited, s.fileOf, s.layers = l.shared, map[string]*layerFile{}, append(s.layers, l)
	files := slices.DeleteFunc(slices.Clone(l.files), func(f *layerFile) bool { return !f.appliesTo(s.target.Repository) })
	slices.SortStableFunc(files, func(a, b *layerFile) int { return a.narrowness() - b.narrowness() })
	if len(files) > 0 {
		s.names = append(s.names, l.Name)
	}
	reporters := make([]reporter, len(files))
	for i, f := range files {
		r := &reporters[i]
		r.file = f.Name
		s.rules.add(s, r, f, f.rules)
		s.facts.add(s, r, f, f.facts)
		s.gaps.add(s, r, f, f.gaps)
		s.controls.add(s, r, f, f.controls)
	}
	for i, f := range files {
		s.settle(&f.settings)
		s.tune(&reporters[i], f)
		problems = append(problems, f.bounded(reporters[i].sorted())...)
	}
	return problems
}

func (s *stack) tune(r *reporter, f *layerFile) {
	within := f.settings.For.Paths
	for _, m := range f.replaced {
		s.check(r, m, "replaces")
	}
	for _, m := range f.enable {
		s.enable(r, m, within)
	}
	for _, off := range f.disable {
		s.disable(r, off, within)
	}
	for _, o := range f.overrides {
		s.override(r, o, within)
	}
}

func (s *stack) settle(file *File) {
	s.ignore = s.ignore.with(file.Ignore, file.For.Paths)
	if file.For.Paths != nil {
		if file.Mode != "" || file.Threshold != "" {
			s.zones = append(s.zones, Zone{file.For.Paths, file.Mode, file.Threshold})
		}
		return
	}
	for i := range s.zones { // these are an earlier layer's
		if file.Mode != "" {
			s.zones[i].Mode = ""
		}
		if file.Threshold != "" {
			s.zones[i].Threshold = ""
		}
	}
	all := &s.settings
	all.MaxQuestions = cmp.Or(file.MaxQuestions, all.MaxQuestions)
	all.Threshold = cmp.Or(file.Threshold, all.Threshold)
	all.Mode = cmp.Or(file.Mode, all.Mode)
	if file.Closing != nil {
		all.Closing = file.Closing
	}
	all.Skip = all.Skip.with(file.Skip)
}

// check warns of an id that no layer has. It is no mistake, since an upgrade may have deleted the rule.
func (s *stack) check(r *reporter, m mention, key string) {
	if s.written[m.id] || len(r.problems) >= maxProblems/2 {
		return
	}
	advice := `; "pr-walkthrough rules list" shows the ids`
	if near := Closest(m.id, slices.Sorted(maps.Keys(s.written))); near != "" {
		advice = "; did you mean " + quote(near) + "?"
	}
	r.warnf(m.at, "unknown rule %s in %s%s", quote(m.id), key, advice)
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

func (s *stack) enable(r *reporter, m mention, within Globs) {
	s.check(r, m, "enable")
	switch {
	case s.refuses(r, m):
	case within == nil:
		delete(s.off, m.id)
		s.edit(m.id, func(rule *Rule) { rule.Enabled, rule.OffUnder = nil, nil })
	case !s.edit(m.id, func(rule *Rule) { rule.enableWithin(within) }):
		s.onlyForRules(r, m, "enable for some paths")
	}
}

func (r *Rule) enableWithin(paths Globs) {
	if r.Enabled != nil && !*r.Enabled {
		r.Enabled, r.OffUnder = nil, PathSet{}.with(Globs{"**"})
	}
	r.OffUnder = r.OffUnder.with(Globs{"!**"}, paths)
}

func (s *stack) disable(r *reporter, off disabled, within Globs) {
	s.check(r, off.mention, "disable")
	switch {
	case s.refuses(r, off.mention):
	case off.paths == nil && within == nil:
		s.off[off.id] = true
		s.edit(off.id, func(rule *Rule) { rule.Enabled = new(false) })
	case !s.edit(off.id, func(rule *Rule) { rule.OffUnder = rule.OffUnder.with(Globs{"**"}, off.paths, within) }):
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
