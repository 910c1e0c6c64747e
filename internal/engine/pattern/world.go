package pattern

import (
	"slices"
	"sync"

	"pr-walkthrough/internal/engine/syntax"
)

// World answers the keys that look past the node.
type World interface {
	// Counterparts gives the declaration around n, as the other side of the change has it.
	Counterparts(n syntax.Node) ([]syntax.Node, error)
	// Callers gives the calls of the function around n.
	Callers(n syntax.Node) ([]syntax.Node, error)
	// Callees gives the declarations of the function that n calls.
	Callees(n syntax.Node) ([]syntax.Node, error)
	Elsewhere(l *Lookup, from syntax.Node, c Captures) (places []Place, found bool, err error)
	// Related gives the place to show for a node that a look-up found, if it is worth showing.
	Related(n syntax.Node) []Place
}

// Place is some lines of a file.
type Place struct {
	Path          string
	Line, EndLine int
	Excerpt       string
}

func (c *compiler) lookups(t *test, r *Rule, path []string) {
	if r.Counterpart != nil {
		at := below(path, "counterpart")
		t.add(at, nil, "has no counterpart that fits", c.lookup(r.Counterpart, at, World.Counterparts, false))
	}
	if r.Caller != nil {
		at := below(path, "caller")
		t.add(at, nil, "has no caller that fits", c.lookup(r.Caller, at, World.Callers, true))
	}
	if r.Callee != nil {
		at := below(path, "callee")
		t.add(at, nil, "calls no function that fits", c.lookup(r.Callee, at, World.Callees, true))
	}
	if r.Elsewhere != nil {
		at := below(path, "elsewhere")
		t.add(at, nil, "has nothing elsewhere that fits", c.elsewhere(r.Elsewhere, at))
	}
}

func (c *compiler) lookup(rule *Rule, path []string, ask func(World, syntax.Node) ([]syntax.Node, error), related bool) tryFunc {
	c.looksAround = true
	testFor := c.inAnyLanguage(rule, path)
	names := CaptureNames(rule, c.utils)
	return func(r *run, n syntax.Node, f found) (found, verdict) {
		if r.world == nil {
			unknown := func(name string) bool { return f.captures.find(name) == nil }
			r.guessed = r.guessed || slices.ContainsFunc(names, unknown)
			return f, maybe
		}
		if !n.Valid() || r.err != nil {
			return f, no
		}
		var others []syntax.Node
		others, r.err = ask(r.world, n)
		for _, other := range others {
			t := testFor(other.Tree().Language)
			if t == nil {
				continue
			}
			result, v := t.try(r, other, f)
			if v == yes && related {
				result = result.withPlaces(r.world.Related(other)...)
			}
			if v == yes {
				return result, yes
			}
		}
		return f, no
	}
}

// inAnyLanguage compiles a rule now for this language, and for another when a look-up first leads there.
// The function gives nil for a language in which the rule is not valid.
func (c *compiler) inAnyLanguage(rule *Rule, path []string) func(syntax.Language) *test {
	var mu sync.Mutex
	tests := map[syntax.Language]*test{c.language: c.rule(rule, path)}
	return func(l syntax.Language) *test {
		mu.Lock()
		defer mu.Unlock()
		if _, tried := tests[l]; !tried {
			other := &compiler{language: l, utils: c.utils, compiled: map[string]*test{}}
			tests[l] = other.rule(rule, path)
			if other.err != nil {
				tests[l] = nil
			}
		}
		return tests[l]
	}
}

func (c *compiler) elsewhere(l *Lookup, path []string) tryFunc {
	c.looksAround = true
	c.checkRegex(l.Text, below(path, "text"))
	return func(r *run, n syntax.Node, f found) (found, verdict) {
		if r.world == nil {
			return f, maybe
		}
		if !n.Valid() || r.err != nil {
			return f, no
		}
		places, ok, err := r.world.Elsewhere(l, n, f.captures)
		r.err = err
		return f.withPlaces(places...), verdictOf(ok)
	}
}
