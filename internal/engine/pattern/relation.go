package pattern

import (
	"fmt"
	"slices"

	"pr-walkthrough/internal/engine/syntax"
)

// relation is a compiled Relation.
type relation struct {
	rule  *test
	field string
	far   bool  // looks past the neighbour
	stop  *test // nil for the end
}

func (c *compiler) relations(t *test, r *Rule, path []string) {
	if r.Inside != nil {
		at := below(path, "inside")
		t.add(at, nil, "is inside nothing that fits"+stopByHint(r.Inside), c.relation(r.Inside, at).inside)
	}
	if r.Has != nil {
		at := below(path, "has")
		t.add(at, nil, "has nothing that fits"+stopByHint(r.Has), c.relation(r.Has, at).has)
	}
	if r.Precedes != nil {
		at := below(path, "precedes")
		t.add(at, nil, "precedes nothing that fits"+stopByHint(r.Precedes), c.sibling(r.Precedes, at, syntax.Node.NextSibling))
	}
	if r.Follows != nil {
		at := below(path, "follows")
		t.add(at, nil, "follows nothing that fits"+stopByHint(r.Follows), c.sibling(r.Follows, at, syntax.Node.PrevSibling))
	}
}

func stopByHint(r *Relation) string {
	if r.StopBy == nil && r.Field == "" {
		return " (without `stopBy: end`, only one step away counts)"
	}
	return ""
}

func (c *compiler) relation(r *Relation, path []string) *relation {
	compiled := &relation{rule: c.rule(&r.Rule, path), field: r.Field, far: r.StopBy != nil}
	if compiled.far && r.StopBy.Rule != nil {
		compiled.stop = c.rule(r.StopBy.Rule, below(path, "stopBy"))
	}
	hasField := func(l syntax.Language) bool { return slices.Contains(l.Fields(), r.Field) }
	if r.Field != "" && !slices.ContainsFunc(c.family(), hasField) {
		advice := suggest(r.Field, c.language.Fields()) + "`pr-walkthrough rules tree` shows the fields in a piece of code."
		c.fail(below(path, "field"), fmt.Sprintf("%s has no field %q", c.language.Name(), r.Field), advice)
	}
	return compiled
}

// endsAt reports whether the search looks no further than n. As in ast-grep, stopBy sees no captures.
func (rel *relation) endsAt(r *run, n syntax.Node) bool {
	if rel.stop == nil {
		return !rel.far
	}
	_, v := rel.stop.try(r, n, found{})
	r.guessed = r.guessed || v == maybe
	return v == yes
}

func (rel *relation) inside(r *run, n syntax.Node, f found) (found, verdict) {
	best := choose(f)
	for outer := n.Parent(); outer.Valid() && r.spend(1); n, outer = outer, outer.Parent() {
		inField := rel.field == "" || n.FieldName() == rel.field && outer.Field(rel.field) == n
		if inField && best.offer(r, rel.rule, outer) || rel.endsAt(r, outer) {
			break
		}
	}
	return best.best, best.verdict
}

func (rel *relation) has(r *run, n syntax.Node, f found) (found, verdict) {
	best := choose(f)
	if rel.field == "" {
		rel.searchBelow(r, n, &best)
	} else if child := n.Field(rel.field); child.Valid() {
		rel.search(r, child, &best)
	}
	return best.best, best.verdict
}

// search tries n and what is below it, and reports whether the search is over.
func (rel *relation) search(r *run, n syntax.Node, best *choice) bool {
	return best.offer(r, rel.rule, n) || !rel.endsAt(r, n) && rel.searchBelow(r, n, best)
}

func (rel *relation) searchBelow(r *run, n syntax.Node, best *choice) bool {
	for child := n.FirstChild(); child.Valid(); child = child.NextSibling() {
		if rel.search(r, child, best) {
			return true
		}
	}
	return false
}

func (c *compiler) sibling(r *Relation, path []string, next func(syntax.Node) syntax.Node) tryFunc {
	if r.Field != "" {
		c.fail(below(path, "field"), "`field` does not go with precedes or follows", "Use it under inside or has.")
	}
	rel := c.relation(r, path)
	return func(r *run, n syntax.Node, f found) (found, verdict) {
		best := choose(f)
		for n = next(n); n.Valid() && !best.offer(r, rel.rule, n); n = next(n) {
			// A comment between two statements leaves them neighbours.
			between := !rel.far && (n.IsComment() || isBlank(n))
			if !between && rel.endsAt(r, n) {
				break
			}
		}
		return best.best, best.verdict
	}
}
