package rules

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"go.yaml.in/yaml/v4"

	"pr-walkthrough/internal/engine/pattern"
)

// sorted goes through a map in the order of its keys, so that problems come in the same order on every run.
func sorted[V any](m map[string]V) iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		for _, key := range slices.Sorted(maps.Keys(m)) {
			if !yield(key, m[key]) {
				return
			}
		}
	}
}

// object is a rule object in the place where it is used.
type object struct {
	*pattern.Rule
	language string
	// negated is set if it must fail, or only bounds a search, so that it captures nothing.
	negated bool
}

// walk visits o and each rule object inside it, but does not follow matches.
func (o object) walk(visit func(object)) {
	if o.Rule == nil {
		return
	}
	visit(o)
	inner := slices.Concat(o.All, o.Any, []*pattern.Rule{o.Counterpart, o.Caller, o.Callee})
	for _, constraint := range sorted(o.Constraints) {
		inner = append(inner, constraint)
	}
	for _, relation := range []*pattern.Relation{o.Inside, o.Has, o.Precedes, o.Follows} {
		if relation == nil {
			continue
		}
		inner = append(inner, &relation.Rule)
		if relation.StopBy != nil {
			object{relation.StopBy.Rule, o.language, true}.walk(visit)
		}
	}
	for _, rule := range inner {
		object{rule, o.language, o.negated}.walk(visit)
	}
	object{o.Not, o.language, true}.walk(visit)
	if o.Elsewhere != nil {
		for _, found := range objectsOf(o.Elsewhere.Find, o.negated) {
			found.walk(visit)
		}
	}
}

// walkAll is walk, and goes into each util that is used.
func (o object) walkAll(utils Utils, visit func(object)) {
	seen := map[object]bool{}
	var follow func(object)
	follow = func(o object) {
		visit(o)
		if util := (object{utils[o.language][o.Matches], o.language, o.negated}); !seen[util] {
			seen[util] = true
			util.walk(follow)
		}
	}
	o.walk(follow)
}

func objectsOf(find Find, negated bool) []object {
	var list []object
	for language, rule := range sorted(find) {
		list = append(list, object{rule, language, negated})
	}
	return list
}

// objects lists the outermost rule objects of a case.
func (c *Case) objects() []object {
	list := objectsOf(c.Find, false)
	for i, condition := range slices.Concat(c.With, c.Unless) {
		if condition.Elsewhere != nil {
			list = append(list, objectsOf(condition.Elsewhere.Find, i >= len(c.With))...)
		}
	}
	return list
}

// linkCases gives each case the utils that it uses, in place of those that were written on it.
func (d *decoder) linkCases(n *yaml.Node, shared *Case, alternatives []Case) {
	shared.For = d.limit
	if !d.sound() {
		return
	}
	ofRule := &scope{utils: shared.Utils, outer: d.scope}
	d.checkUtils(n, shared.Utils, ofRule)
	shared.Utils = nil
	if len(alternatives) == 0 {
		shared.Utils, shared.compiled = d.link(n, shared.objects(), ofRule), new(compiled)
		return
	}
	for i, c := range shared.Expand(alternatives) {
		alternatives[i].Utils = d.link(n, c.objects(), &scope{utils: c.Utils, outer: ofRule})
		alternatives[i].compiled = new(compiled)
	}
}

// link returns the utils that some rule objects use, directly or through each other. It is nil if there are none.
func (d *decoder) link(n *yaml.Node, objects []object, from *scope) Utils {
	used := Utils{}
	var follow func(o object, from *scope)
	follow = func(o object, from *scope) {
		o.walk(func(o object) {
			if o.Matches == "" {
				return
			}
			util, home := from.util(o.language, o.Matches)
			switch known := used[o.language][o.Matches]; {
			case util == nil:
				d.unknownUtil(n, o, from)
			case known == nil:
				addUtil(used, o.language, o.Matches, util)
				follow(object{util, o.language, false}, home)
			case known != util:
				d.errorf(d.nodeOf(o.Rule, n), "a shared util that this rule uses needs the shared %s: give your own another name", quote(o.Matches))
			}
		})
	}
	for _, o := range objects {
		follow(o, from)
	}
	if len(used) == 0 {
		return nil
	}
	return used
}

func (d *decoder) unknownUtil(n *yaml.Node, o object, from *scope) {
	if !d.knowsEarlierLayers {
		d.borrow()
		return
	}
	at := d.nodeOf(o.Rule, n)
	d.errorf(cmp.Or(child(at, "matches"), at), "there is no valid util %s for %s%s",
		quote(o.Matches), o.language, d.advise(o.Matches, from.utilNames(o.language)))
}

// checkUtils finds the mistakes in utils, also in those that nothing uses yet.
func (d *decoder) checkUtils(n *yaml.Node, utils Utils, home *scope) {
	if d.trusted {
		return
	}
	for language, named := range sorted(utils) {
		for _, rule := range sorted(named) {
			d.link(n, []object{{rule, language, false}}, home)
		}
	}
}
